"""The endless, varied stream of turns that shared parts learn from."""

import itertools
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from random import Random

from spanfill.training.adaptation.dialogues import (
    OPEN_KINDS,
    Sample,
    read_sgd,
    read_slurp,
)
from spanfill.training.synthetic.edits import splice
from spanfill.training.synthetic.noise import roughen
from spanfill.training.synthetic.turns import LABELS, ROLES, random_turn, unknown_labels
from spanfill.training.synthetic.values import KINDS, random_value

_SLURP_CATEGORIES = ("food_type", "music_genre", "news_topic", "event_name", "business_type")


def synthetic_sample(rng: Random) -> Sample:
    """A generated turn, clean or rough."""
    turn = random_turn(rng)
    known = frozenset(LABELS) - unknown_labels(turn)
    return Sample(roughen(turn, rng) if rng.random() < 0.7 else turn, known)


class Corpus:
    """Generated turns, and SGD and SLURP with their values swapped and their text roughened."""

    def __init__(self, data: Path) -> None:
        exchanges = read_sgd(data)
        self._pairs = [(prompt, reply) for prompt, reply in exchanges if prompt]
        replies = _distinct(each.reply for each in exchanges)
        self._sources = {
            "filled": [each for each in replies if each.turn.spans],
            "empty": [each for each in replies if not each.turn.spans],
            "system": _distinct(e.prompt for e in exchanges if e.prompt and e.prompt.turn.spans),
            "slurp": read_slurp(data),
        }
        samples = list(itertools.chain(*self._sources.values()))
        self.labels = sorted(set(LABELS).union(*{each.known for each in samples}))
        values = defaultdict(set)
        for turn, _ in samples:
            for label in turn.spans:
                values[label].add(turn.text_of(label))
        self._values = {label: sorted(texts) for label, texts in values.items()}

    def sample(self, rng: Random) -> Sample:
        """One turn from any source."""
        (source,) = rng.choices([None, *self._sources.values()], (38, 36, 7, 7, 12))
        return self._varied(rng.choice(source), rng) if source else synthetic_sample(rng)

    def exchange(self, rng: Random) -> tuple[Sample, Sample]:
        """A system turn and the user's reply to it."""
        return rng.choice(self._pairs)

    def _varied(self, sample: Sample, rng: Random) -> Sample:
        """SGD has a few dozen values for most slots, which an encoder would learn by heart."""
        turn = sample.turn
        for span in sorted(set(turn.spans.values()), reverse=True):
            nested = any(
                o != span and o[0] < span[1] and span[0] < o[1] for o in turn.spans.values()
            )
            if not nested and rng.random() < 0.55:
                labels = [label for label, own in turn.spans.items() if own == span]
                turn = splice(turn, *span, self._other_value(labels, rng))
        return Sample(roughen(turn, rng) if rng.random() < 0.5 else turn, sample.known)

    def _other_value(self, labels: list[str], rng: Random) -> str:
        kind = next((k for k in (ROLES.get(x, x) for x in labels) if k in KINDS + OPEN_KINDS), None)
        # "in 3 days" does not fit after "on", so most dates and times keep SGD's own wording.
        if (
            kind in KINDS
            and kind != "number"
            and rng.random() < (0.4 if kind in KINDS[:2] else 0.8)
        ):
            return random_value(kind, rng)
        if kind == "category" and rng.random() < 0.5:
            return rng.choice(self._values[f"slurp.{rng.choice(_SLURP_CATEGORIES)}"])
        return rng.choice(self._values[kind if kind == "title" else rng.choice(labels)])


def _distinct(samples: Iterable[Sample]) -> list[Sample]:
    return list({each.turn.utterance: each for each in samples}.values())
