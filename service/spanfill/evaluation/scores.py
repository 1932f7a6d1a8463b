"""Exact-span scores, as in the Span-ConveRT paper."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from spanfill.turns import LabelledTurn, Span

ERROR_KINDS = ("missed", "spurious", "no_overlap", "overlap")


@dataclass(frozen=True, slots=True)
class SlotScore:
    """One slot's counts. A ratio of nothing to nothing is 0."""

    correct: int
    errors: Mapping[str, int]  # by kind, with every one of ERROR_KINDS

    @property
    def labelled(self) -> int:
        return self.correct + sum(self.errors.values()) - self.errors["spurious"]

    @property
    def predicted(self) -> int:
        return self.correct + sum(self.errors.values()) - self.errors["missed"]

    @property
    def precision(self) -> float:
        return self.correct / max(self.predicted, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.labelled, 1)

    @property
    def f1(self) -> float:
        return 2 * self.correct / max(self.predicted + self.labelled, 1)


@dataclass(frozen=True, slots=True)
class Scores:
    """The scores of some slots on the same turns."""

    slots: Mapping[str, SlotScore]

    @property
    def mean_f1(self) -> float:
        """The slots' F1, averaged without weights."""
        return fmean(slot.f1 for slot in self.slots.values()) if self.slots else 0.0


def outcome(labelled: Span | None, predicted: Span | None) -> str | None:
    """Either "correct" or one of ERROR_KINDS; None where there is no span on either side."""
    if labelled is None:
        return None if predicted is None else "spurious"
    if predicted is None:
        return "missed"
    if predicted == labelled:
        return "correct"
    return "overlap" if predicted.overlaps(labelled) else "no_overlap"


def score(
    turns: Sequence[LabelledTurn], predicted: Sequence[Mapping[str, Span]], slots: Iterable[str]
) -> Scores:
    """Score `slots`, given one prediction per turn."""
    outcomes = []
    for turn, spans in zip(turns, predicted, strict=True):
        labelled = turn.spans
        outcomes += [(s, outcome(labelled.get(s), spans.get(s))) for s in {*labelled, *spans}]
    return tally(outcomes, slots)


def tally(outcomes: Iterable[tuple[str, str | None]], slots: Iterable[str]) -> Scores:
    """Score `slots`, given the slot and the outcome of each span."""
    counts: dict[str, Counter[str | None]] = {slot: Counter() for slot in slots}
    for slot, kind in outcomes:
        if slot in counts:
            counts[slot][kind] += 1
    return Scores(
        {
            slot: SlotScore(count["correct"], {kind: count[kind] for kind in ERROR_KINDS})
            for slot, count in counts.items()
        }
    )


def calibration_error(
    confidences: Sequence[float], correct: Sequence[bool], *, bins: int = 10
) -> float:
    """Expected calibration error: the mean gap between confidence and accuracy, in equal bins."""
    if len(confidences) == 0:
        return 0.0
    confidence = np.asarray(confidences, dtype=float)
    bin_of = np.minimum((confidence * bins).astype(int), bins - 1)
    gaps = np.bincount(bin_of, weights=confidence - np.asarray(correct, dtype=float))
    return float(np.abs(gaps).sum() / len(confidence))


def format_table(scores: Scores) -> str:
    """The scores as aligned plain text."""
    kinds = [kind.replace("_", " ") for kind in ERROR_KINDS]
    rows = [["slot", "labelled", "precision", "recall", "F1", *kinds]]
    for name, slot in scores.slots.items():
        ratios = [f"{ratio:.3f}" for ratio in (slot.precision, slot.recall, slot.f1)]
        rows.append([name, str(slot.labelled), *ratios, *map(str, slot.errors.values())])
    rows.append(["mean", "", "", "", f"{scores.mean_f1:.3f}", *[""] * len(kinds)])
    return aligned(rows)


def aligned(rows: Sequence[Sequence[str]]) -> str:
    """A table of plain text: names on the left, and figures flush right."""
    first, *widths = (max(map(len, column)) for column in zip(*rows, strict=True))
    return "\n".join(
        "  ".join([name.ljust(first), *map(str.rjust, cells, widths)]).rstrip()
        for name, *cells in rows
    )
