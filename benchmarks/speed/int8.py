"""What int8 costs: the shipped heads on the shipped encoder, and on the same encoder in fp32."""

from dataclasses import replace

import numpy as np
from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import interleave
from benchmarks.speed.systems import Spanfill

import spanfill
from spanfill.model import Models

_SAME_ENCODER = 0.98  # mean cosine; rounding alone stays above it


def prepare(bench: Bench) -> Models:
    """The shipped models, with the fp32 encoder in place of the int8 one."""
    shipped = bench.extractor.models
    provenance = shipped.encoder.config.provenance
    source = bench.checkpoint or str(provenance["source"])

    def export(folder):
        from spanfill.training.export import export_encoder

        export_encoder(source, folder, layers=provenance["layers"], quantize=False)
        cosine = _mean_cosine(bench, shipped, Models.open(folder))
        if cosine < _SAME_ENCODER:
            raise spanfill.SpanfillError(
                "other_encoder",
                f"{source} is not what the shipped encoder was exported from (mean cosine "
                f"{cosine:.3f}). Pass that model's folder as --checkpoint.",
            )

    exact = Models.open(bench.cached(f"fp32-{shipped.encoder_version}", export))
    return replace(shipped, encoder=exact.encoder)


def measure(bench: Bench) -> dict:
    exact = prepare(bench)
    systems = {"int8": Spanfill(bench.extractor), "fp32": Spanfill(spanfill.Extractor(exact))}
    figures = interleave(systems, bench.turns[:200])
    for name, system in systems.items():
        figures[name]["f1"] = bench.f1([system.spans(turn) for turn in bench.turns])
    return {**figures, "mean_cosine": _mean_cosine(bench, bench.extractor.models, exact)}


def _mean_cosine(bench: Bench, one: Models, other: Models) -> float:
    turns = [one.tokenizer.split(turn.utterance) for turn in bench.turns[:50]]
    a, b = (np.concatenate([m.encoder.embed(turn) for turn in turns]) for m in (one, other))
    return float(np.mean((a * b).sum(1) / np.linalg.norm(a, axis=1) / np.linalg.norm(b, axis=1)))
