"""Writing to a model directory, so that an interruption leaves it as it was.

New files get names that nothing refers to. Renaming a new manifest into place makes them live.
"""

import io
import os
import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from filelock import FileLock

from spanfill.errors import SpanfillError
from spanfill.model import manifest as layout
from spanfill.model.directory import DomainRecord
from spanfill.model.heads import Weights
from spanfill.model.manifest import Manifest, read_manifest, sha256
from spanfill.training.heads_graph import heads_graph

_LOCK = ".lock"


def is_vacant(path: Path) -> bool:
    """Whether a model directory can be created here."""
    return not path.exists() or (path.is_dir() and not any(path.iterdir()))


def require_vacant(path: Path) -> None:
    """Refuse to put a new encoder where something is already."""
    require_writable(path)
    if not is_vacant(path):
        raise SpanfillError(
            "directory_exists",
            f"{path} is not empty. Heads fit one encoder, so a new encoder needs a new folder.",
        )


def require_writable(path: Path) -> None:
    """Find out before training, not after it, that the result could not be saved."""
    nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise SpanfillError(
            "not_writable",
            f"Cannot save to {path}: {nearest} is not a folder that you can write to.",
        )


def create_directory(
    path: Path, files: Mapping[str, bytes], domains: Mapping[str, str] | None = None
) -> None:
    """Make a model directory of `files`."""
    hashes = {name: sha256(content) for name, content in files.items()}
    manifest = Manifest(domains=dict(domains or {}), files=hashes)
    if path.exists():  # perhaps a mount point, which cannot be replaced
        _commit(path, files, manifest)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=path.parent, prefix=".spanfill-") as staging:
        _commit(Path(staging, "models"), files, manifest)
        Path(staging, "models").rename(path)


def save_domain(path: Path, record: DomainRecord, weights: Weights, *, template: Path) -> None:
    """Add or replace one domain. A missing directory starts as a copy of `template`."""
    contents = {
        layout.DOMAIN_RECORD: record.model_dump_json(indent=1, exclude_defaults=True).encode(),
        layout.HEADS_GRAPH: heads_graph(),
        layout.HEADS_WEIGHTS: pack_arrays(weights),
    }
    name = record.domain.name
    folder = f"domains/{name}-{sha256(b''.join(contents.values()))[:8]}"
    files = {f"{folder}/{file}": content for file, content in contents.items()}
    if is_vacant(path):
        manifest = read_manifest(template)
        copies = {
            file: manifest.verify(template, file).read_bytes()
            for file in _files_outside(manifest, manifest.domains.get(name))
        }
        create_directory(path, copies | files, manifest.domains | {name: folder})
    else:
        update_directory(path, files, domain=(name, folder))


def update_directory(
    path: Path, files: Mapping[str, bytes], *, domain: tuple[str, str] | None = None
) -> None:
    """Add files, and with `domain` (a name and its folder) retire that domain's old ones."""
    with FileLock(path / _LOCK):
        old = read_manifest(path)
        retired = old.domains.get(domain[0]) if domain else None
        hashes = _files_outside(old, retired) | {n: sha256(data) for n, data in files.items()}
        domains = old.domains | dict([domain] if domain else [])
        _commit(path, files, Manifest(domains=domains, files=hashes))
        for folder in path.glob("domains/*"):  # never a path that only the manifest names
            if f"domains/{folder.name}" == retired and retired not in domains.values():
                shutil.rmtree(folder)


def pack_arrays(arrays: Weights) -> bytes:
    """Arrays as the bytes of an .npz file."""
    buffer = io.BytesIO()
    np.savez(buffer, allow_pickle=False, **arrays)
    return buffer.getvalue()


def _files_outside(manifest: Manifest, folder: str | None) -> dict[str, str]:
    return {
        name: hash_ for name, hash_ in manifest.files.items() if name.rpartition("/")[0] != folder
    }


def _commit(path: Path, files: Mapping[str, bytes], manifest: Manifest) -> None:
    listing = manifest.model_dump_json(indent=1).encode() + b"\n"
    new_folders = {(path / name).parent for name in files if not (path / name).parent.exists()}
    try:
        for name, content in files.items():
            _write(path / name, content)
        _write(path / layout.MANIFEST, listing)
    except BaseException:
        live = path / layout.MANIFEST
        if not live.exists() or live.read_bytes() != listing:
            for folder in new_folders:
                shutil.rmtree(folder, ignore_errors=True)
        raise


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
