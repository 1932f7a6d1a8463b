"""The manifest of a model directory: its format version, and the hash of every file."""

import hashlib
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from spanfill.errors import SpanfillError

FORMAT_VERSION = 1
MANIFEST = "manifest.json"

ENCODER_GRAPH = "encoder/encoder.onnx"
ENCODER_CONFIG = "encoder/encoder.json"
TOKENIZER = "encoder/tokenizer.model"
STARTING_HEADS = "encoder/starting_heads.npz"

# In each domain's folder.
DOMAIN_RECORD = "domain.json"
HEADS_GRAPH = "heads.onnx"
HEADS_WEIGHTS = "heads.npz"

_Model = TypeVar("_Model", bound=BaseModel)


class _Versioned(BaseModel):
    format_version: int


class Manifest(_Versioned):
    """The content of `manifest.json`."""

    format_version: int = FORMAT_VERSION
    domains: dict[str, str]  # name: folder
    files: dict[str, str]  # path within the directory: SHA-256

    @property
    def encoder_version(self) -> str:
        """Changes whenever the embeddings could."""
        return self.version_of(ENCODER_GRAPH, ENCODER_CONFIG, TOKENIZER)

    def version_of(self, *names: str) -> str:
        """A short hash over some files."""
        return sha256("".join(self.files.get(name, "") for name in names).encode())[:12]

    def verify(self, directory: Path, name: str) -> Path:
        """The path of a file, once it is seen to be the one that was saved."""
        path = directory / name
        if name not in self.files:
            raise damaged(directory / MANIFEST, f"it does not list {name}")
        try:
            with path.open("rb") as file:
                digest = hashlib.file_digest(file, "sha256").hexdigest()
        except OSError as error:
            raise damaged(path, f"it cannot be read ({error.strerror})") from None
        if digest != self.files[name]:
            raise damaged(path, f"its hash is not the one in {MANIFEST}")
        return path


def read_manifest(directory: Path) -> Manifest:
    """Read a directory's manifest, refusing a format that this release does not know."""
    path = directory / MANIFEST
    if not path.is_file():
        raise SpanfillError(
            "no_models",
            f"{directory} is not a model directory: it has no {MANIFEST}. "
            "`spanfill train --models DIR` makes one.",
        )
    version = read_record(path, _Versioned).format_version
    if version > FORMAT_VERSION:
        raise SpanfillError(
            "newer_format",
            f"{path} has format version {version}, and this release of spanfill reads up to "
            f"{FORMAT_VERSION}. Upgrade spanfill.",
        )
    return read_record(path, Manifest)


def read_record(path: Path, kind: type[_Model]) -> _Model:
    """Read one of a model directory's JSON files."""
    try:
        return kind.model_validate_json(path.read_bytes())
    except OSError as error:
        raise damaged(path, f"it cannot be read ({error.strerror})") from None
    except ValidationError as error:
        first = error.errors()[0]
        raise damaged(path, " ".join([*map(str, first["loc"]), first["msg"]])) from None


def sha256(content: bytes) -> str:
    """The hash that the manifest uses."""
    return hashlib.sha256(content).hexdigest()


def damaged(path: Path, reason: str) -> SpanfillError:
    """The error for a file that is not as it was saved."""
    return SpanfillError(
        "damaged_model", f"{path} is damaged: {reason}. Restore it, or train again in a new folder."
    )
