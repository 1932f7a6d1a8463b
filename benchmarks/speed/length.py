"""A turn of 2,000 characters against turns of 200, cut from the same text."""

from itertools import cycle, islice

from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import interleave
from benchmarks.speed.systems import Spanfill

from spanfill.turns import MAX_UTTERANCE_CHARS, LabelledTurn

SHORT = 200


class _InPieces(Spanfill):
    def prepare(self, turn: LabelledTurn) -> list[LabelledTurn]:
        text = turn.utterance
        return [LabelledTurn(text[start : start + SHORT]) for start in range(0, len(text), SHORT)]

    def run(self, pieces: list[LabelledTurn]) -> None:
        for piece in pieces:
            super().run(piece)


def measure(bench: Bench) -> dict:
    utterances = cycle(turn.utterance for turn in bench.turns)
    turns = [
        LabelledTurn(" ".join(islice(utterances, 200))[:MAX_UTTERANCE_CHARS])
        for _ in range(bench.size(60, 2))
    ]
    systems = {"whole": Spanfill(bench.extractor), "pieces": _InPieces(bench.extractor)}
    times = interleave(systems, turns, block=1)
    return {
        "long_ms": times["whole"]["mean_ms"],
        "short_ms": times["pieces"]["mean_ms"] * SHORT / MAX_UTTERANCE_CHARS,
    }
