"""Opening a model directory: one encoder with its tokenizer, and any number of domains."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from pydantic import BaseModel, JsonValue

from spanfill.domain import Domain
from spanfill.errors import SpanfillError
from spanfill.model import manifest as layout
from spanfill.model.encoder import Encoder, EncoderConfig
from spanfill.model.heads import HeadGroup, Heads
from spanfill.model.manifest import Manifest, read_manifest, read_record
from spanfill.model.tokenizer import Tokenizer


class TrainingRun(BaseModel):
    """One run of `train`, and the heads that still come from it."""

    slots: dict[str, str]  # name: a hash of all that its head was trained from
    peers: list[str]
    provenance: dict[str, JsonValue]


class DomainRecord(BaseModel):
    """The content of `domain.json`. The heads' weights are stacked in the order of the slots."""

    domain: Domain
    encoder_version: str
    runs: list[TrainingRun]


@dataclass(frozen=True)
class TrainedDomain:
    """A domain with its heads."""

    domain: Domain
    version: str
    heads: Heads
    runs: list[TrainingRun]

    @property
    def provenance(self) -> list[dict[str, JsonValue]]:
        """What the heads were trained on, an entry for each run."""
        return [{"slots": list(run.slots), **run.provenance} for run in self.runs]


@dataclass(frozen=True)
class Models:
    """An open model directory."""

    path: Path
    encoder_version: str
    tokenizer: Tokenizer
    encoder: Encoder
    domains: Mapping[str, TrainedDomain]

    @classmethod
    def open(cls, path: Path, *, threads: int = 1, previous: "Models | None" = None) -> "Models":
        """Check every file and load it. What `previous` holds unchanged is not loaded again."""
        manifest = read_manifest(path)
        config_path, vocabulary_path, graph_path = (
            manifest.verify(path, name)
            for name in (layout.ENCODER_CONFIG, layout.TOKENIZER, layout.ENCODER_GRAPH)
        )
        if layout.STARTING_HEADS in manifest.files:
            manifest.verify(path, layout.STARTING_HEADS)
        if previous and previous.encoder_version == manifest.encoder_version:
            tokenizer, encoder, loaded = previous.tokenizer, previous.encoder, previous.domains
        else:
            config = read_record(config_path, EncoderConfig)
            tokenizer = Tokenizer(vocabulary_path.read_bytes(), uncased=config.uncased)
            encoder = Encoder(graph_path, config, threads=threads)
            loaded = {}
        domains = {
            name: _open_domain(path, manifest, folder, loaded.get(name))
            for name, folder in manifest.domains.items()
        }
        return cls(path, manifest.encoder_version, tokenizer, encoder, domains)


def shipped_models() -> Path:
    """The model directory that comes with spanfill: in the package, or at a checkout's root."""
    package = Path(__file__).resolve().parents[1]
    in_wheel = package / "models"
    return in_wheel if in_wheel.is_dir() else package.parents[1] / "models"


def _open_domain(
    path: Path, manifest: Manifest, folder: str, loaded: TrainedDomain | None
) -> TrainedDomain:
    names = [
        f"{folder}/{n}" for n in (layout.DOMAIN_RECORD, layout.HEADS_GRAPH, layout.HEADS_WEIGHTS)
    ]
    record_path, graph_path, weights_path = (manifest.verify(path, name) for name in names)
    version = manifest.version_of(*names)
    if loaded and loaded.version == version:
        return loaded
    record = read_record(record_path, DomainRecord)
    if record.encoder_version != manifest.encoder_version:
        raise SpanfillError(
            "wrong_encoder",
            f'{record_path}: the heads of domain "{record.domain.name}" were trained on encoder '
            f"{record.encoder_version}, but this directory holds encoder "
            f"{manifest.encoder_version}. Train the domain again in a new folder.",
        )
    with np.load(weights_path, allow_pickle=False) as arrays:
        weights = dict(arrays)
    groups = [HeadGroup(list(run.slots), run.peers) for run in record.runs]
    heads = Heads(graph_path.read_bytes(), weights, list(record.domain.slots), groups)
    return TrainedDomain(record.domain, version, heads, record.runs)
