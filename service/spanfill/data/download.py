"""Fetch the public data sets from their pinned commits."""

import gzip
import hashlib
import json
import os
import zlib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from http.client import HTTPException
from importlib.resources import files
from pathlib import Path
from typing import Literal
from urllib.request import urlopen

from spanfill.errors import SpanfillError

GITHUB = "https://raw.githubusercontent.com"
# The few-shot benchmarks are made of these SGD services, so nothing shared may learn from them.
BENCHMARK_SERVICES = ("Buses", "Events", "Homes", "RentalCars", "Restaurants")
MAX_FILE_BYTES = 64 << 20  # the largest real file has a few MB
_TIMEOUT_SECONDS = 30


@dataclass(frozen=True, slots=True)
class PublicSet:
    """Where a set is published, and on what terms."""

    location: str  # owner/repository/commit[/folder]
    credit: str


_POLYAI = "PolyAI-LDN/task-specific-datasets/57ec275d8078af65b7731c2a98be812d844a6d6b"
_COOPE = "Coope, Farghly, Gerz, Vulić and Henderson (2020), CC BY 4.0"
PUBLIC_SETS = {
    "restaurants-8k": PublicSet(f"{_POLYAI}/span_extraction/restaurant8k", _COOPE),
    "dstc8": PublicSet(f"{_POLYAI}/span_extraction/dstc8", f"{_COOPE}, derived from SGD"),
    "sgd": PublicSet(
        "google-research-datasets/dstc8-schema-guided-dialogue/"
        "e852981ae34990f4358979625854259302feaa78",
        "Rastogi, Zang, Sunkara, Gupta and Khaitan (2020), CC BY-SA 4.0",
    ),
    "slurp": PublicSet(
        "pswietojanski/slurp/8eb16545762be97ace75334109d73824217311f1/dataset/slurp",
        "Bastianelli, Vanzo, Swietojanski and Rieser (2020), CC BY 4.0",
    ),
}


def pinned_files(sets: Collection[str]) -> Mapping[str, str]:
    """Each file's path within the data folder, and the SHA-256 of its content before gzip.

    An SGD file's content is what remains without the benchmark services, as `json.dumps` writes
    it. The files of which nothing would remain are not listed.
    """
    for name in sets:
        if name not in PUBLIC_SETS:
            raise SpanfillError(
                "unknown_set", f'Unknown data set "{name}". The sets: {", ".join(PUBLIC_SETS)}.'
            )
    lines = files("spanfill.data").joinpath("public_sets.sha256").read_text("ascii").splitlines()
    return {name: digest for digest, name in map(str.split, lines) if name.split("/")[0] in sets}


def ensure_file(
    folder: Path, name: str, digest: str, base_url: str = GITHUB
) -> Literal["present", "fetched", "replaced"]:
    """Fetch one of `pinned_files`, unless it is already there and right.

    A file that differs may hold someone's edits, so it is kept beside the new one, as NAME.old.
    """
    path = folder / name
    unfinished = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        existed = path.exists()
        if existed and _is_intact(path, digest):
            return "present"
        path.parent.mkdir(parents=True, exist_ok=True)
        content = _fetch(name, digest, base_url)
        try:
            unfinished.write_bytes(
                gzip.compress(content, compresslevel=6, mtime=0)
                if path.suffix == ".gz"
                else content
            )
            if existed:
                _set_aside(path)
            unfinished.replace(path)
        finally:
            unfinished.unlink(missing_ok=True)
    except OSError as error:
        raise SpanfillError(
            "cannot_write", f"Cannot save {path}: {error.strerror}. Choose another folder."
        ) from None
    return "replaced" if existed else "fetched"


def _is_intact(path: Path, digest: str) -> bool:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            return hashlib.sha256(file.read(MAX_FILE_BYTES)).hexdigest() == digest
    except (gzip.BadGzipFile, EOFError, zlib.error):
        return False


def _set_aside(path: Path) -> None:
    aside = path
    while aside.exists():
        aside = aside.with_name(f"{aside.name}.old")
    path.rename(aside)


def _fetch(name: str, digest: str, base_url: str) -> bytes:
    if not base_url.startswith(("https://", "http://")):
        raise SpanfillError(
            "bad_url", f'The base URL "{base_url}" must start with https:// or http://.'
        )
    set_name, _, within = name.partition("/")
    url = f"{base_url.rstrip('/')}/{PUBLIC_SETS[set_name].location}/{within.removesuffix('.gz')}"
    try:
        with urlopen(url, timeout=_TIMEOUT_SECONDS) as response:
            content: bytes = response.read(MAX_FILE_BYTES + 1)
    except (OSError, HTTPException, ValueError) as error:
        raise SpanfillError(
            "download_failed",
            f"Cannot fetch {url}: {error}. Run the command again to carry on from this file, "
            "or name a mirror with --base-url.",
        ) from None
    if len(content) > MAX_FILE_BYTES:
        raise _not_the_file(url, f"it is larger than {MAX_FILE_BYTES >> 20} MiB")
    if set_name == "sgd":
        try:
            content = _without_benchmark_services(content)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise _not_the_file(url, "it is not a whole SGD file") from None
    if (found := hashlib.sha256(content).hexdigest()) != digest:
        raise _not_the_file(url, f"its checksum is {found}, not {digest}")
    return content


def _without_benchmark_services(content: bytes) -> bytes:
    """Filter a list of dialogues, or a schema's list of services."""
    kept = [
        entry
        for entry in json.loads(content)
        if not any(
            service.startswith(BENCHMARK_SERVICES)
            for service in entry.get("services") or [entry["service_name"]]
        )
    ]
    return json.dumps(kept).encode()


def _not_the_file(url: str, reason: str) -> SpanfillError:
    return SpanfillError(
        "bad_checksum",
        f"{url} is not the pinned file: {reason}. It was not saved. Run the command again, "
        "or name another mirror with --base-url.",
    )
