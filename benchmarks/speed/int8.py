"""What int8 costs: the shipped heads on the shipped encoder, and on the same encoder in fp32."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import interleave
from benchmarks.speed.systems import Spanfill

import spanfill
from spanfill.model import Models

_SAME_ENCODER = 0.98  # mean cosine; rounding alone stays above it


def _exact_models(bench: Bench) -> Models:
    """The shipped models, with the fp32 encoder in place of the int8 one."""
    from spanfill.training.export import export_encoder

    shipped = bench.extractor.models
    source, layers = bench.checkpoint, shipped.encoder.config.provenance["layers"]

    with TemporaryDirectory() as folder:
        export_encoder(source, Path(folder), layers=layers, quantize=False)
        exact = Models.open(Path(folder))
    if (cosine := _mean_cosine(bench, shipped, exact)) < _SAME_ENCODER:
        raise spanfill.SpanfillError(
            "other_encoder",
            f"{source} is not what the shipped encoder was exported from (mean cosine "
            f"{cosine:.3f}). Pass that model's folder as --checkpoint.",
        )
    return replace(shipped, encoder=exact.encoder)


def measure(bench: Bench) -> dict:
    exact = _exact_models(bench)
    systems = {"int8": Spanfill(bench.extractor), "fp32": Spanfill(spanfill.Extractor(exact))}
    figures = interleave(systems, bench.turns[:200])
    for name, system in systems.items():
        figures[name]["f1"] = bench.f1([system.spans(turn) for turn in bench.turns])
    return {**figures, "mean_cosine": _mean_cosine(bench, bench.extractor.models, exact)}


def _mean_cosine(bench: Bench, one: Models, other: Models) -> float:
    turns = [one.tokenizer.split(turn.utterance) for turn in bench.turns[:50]]
    a, b = (np.concatenate([m.encoder.embed(turn) for turn in turns]) for m in (one, other))
    return float(np.mean((a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)))
