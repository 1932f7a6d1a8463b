"""A CRFsuite tagger, with the kinds of word feature that Rasa's CRFEntityExtractor uses."""

import re
from collections.abc import Sequence
from pathlib import Path

from spanfill.turns import LabelledTurn, Span

_WORD = re.compile(r"\d+|[^\W\d]+|\S")


def train(turns: Sequence[LabelledTurn], folder: Path) -> None:
    import pycrfsuite

    settings = {"c1": 0.1, "c2": 0.1, "max_iterations": 50, "feature.possible_transitions": True}
    trainer = pycrfsuite.Trainer("lbfgs", settings, verbose=False)
    for turn in turns:
        if words := list(_WORD.finditer(turn.utterance)):
            trainer.append(_features(words, turn), _tags(words, turn))
    trainer.train(str(folder / "tagger.crfsuite"))


def _features(words: Sequence[re.Match[str]], turn: LabelledTurn) -> list[list[str]]:
    texts = [word[0] for word in words]
    looks = [
        [f"low={text.lower()}", f"title={text.istitle()}", f"upper={text.isupper()}"]
        for text in texts
    ]
    around = [["start"], *looks, ["end"]]
    return [
        [
            "bias",
            f"digit={text.isdigit()}",
            *looks[i],
            *(f"prefix{size}={text[:size]}" for size in (2, 5)),
            *(f"suffix{size}={text[-size:]}" for size in (2, 3, 5)),
            *(f"before:{feature}" for feature in around[i]),
            *(f"after:{feature}" for feature in around[i + 2]),
            *(f"requested={slot}" for slot in set(turn.requested_slots)),
        ]
        for i, text in enumerate(texts)
    ]


def _tags(words: Sequence[re.Match[str]], turn: LabelledTurn) -> list[str]:
    tags = ["O"] * len(words)
    # A word has one tag, so of two overlapping spans the longer, written last, stays.
    for slot, span in sorted(turn.spans.items(), key=lambda item: item[1].end - item[1].start):
        inside = [i for i, w in enumerate(words) if w.start() < span.end and w.end() > span.start]
        for i in inside:
            tags[i] = f"{'B' if i == inside[0] else 'I'}-{slot}"
    return tags


class CrfSuite:
    def __init__(self, folder: Path) -> None:
        import pycrfsuite

        self._tagger = pycrfsuite.Tagger()
        self._tagger.open(str(folder / "tagger.crfsuite"))

    def prepare(self, turn: LabelledTurn) -> LabelledTurn:
        return turn

    def run(self, turn: LabelledTurn) -> dict[str, Span]:
        words = list(_WORD.finditer(turn.utterance))
        spans: dict[str, Span] = {}
        growing = None
        for word, tag in zip(words, self._tagger.tag(_features(words, turn)), strict=True):
            place, _, slot = tag.partition("-")
            if place == "I" and slot == growing:
                spans[slot] = Span(spans[slot].start, word.end())
            elif place != "O" and slot not in spans:
                spans[slot], growing = Span(*word.span()), slot
            else:
                growing = None
        return spans
