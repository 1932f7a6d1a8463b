"""A turn's time in each language, on our own restaurant turns of the same kinds."""

import json
from itertools import cycle

from benchmarks.speed.bench import ROOT, Bench
from benchmarks.speed.measure import interleave

import spanfill
from spanfill.turns import LabelledTurn

LANGUAGES = ("en", "es", "fr", "de")


class _Speaker:
    """Answers the next of its own turns, whichever it is given."""

    def __init__(self, extractor: "spanfill.Extractor", language: str) -> None:
        lines = (ROOT / f"tests/cases/own/{language}.jsonl").read_text(encoding="utf-8")
        fields = ("utterance", "requested_slots", "known_values", "domain")
        rows = [
            {k: row[k] for k in fields if k in row} for row in map(json.loads, lines.splitlines())
        ]
        self._extractor, self._rows = extractor, cycle(rows)
        extractor.warm_up([rows[0].get("domain", extractor.domain)])

    def prepare(self, turn: LabelledTurn) -> dict:
        return next(self._rows)

    def run(self, fields: dict) -> "spanfill.Extraction":
        return self._extractor.extract(**fields)


def measure(bench: Bench) -> dict:
    systems = {language: _Speaker(bench.extractor, language) for language in LANGUAGES}
    times = interleave(systems, bench.turns[: bench.size(180, 5)])
    return {"mean_ms": {language: figures["mean_ms"] for language, figures in times.items()}}
