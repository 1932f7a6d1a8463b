"""Judgements taken together: their shares, by kind and by slot, and what another model changes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spanfill.evaluation.meaning import VERDICTS, Judgement, Verdict

NO_KIND = "(none)"


@dataclass(frozen=True, slots=True)
class Tally:
    """How many turns got each verdict."""

    counts: Counter[Verdict]

    @property
    def turns(self) -> int:
        return self.counts.total()

    def share(self, verdict: Verdict) -> float:
        return self.counts[verdict] / max(self.turns, 1)


@dataclass(frozen=True, slots=True)
class Comparison:
    """The same cases under other models. Each pair is (theirs, ours)."""

    theirs: Tally
    better: Sequence[tuple[Judgement, Judgement]]
    worse: Sequence[tuple[Judgement, Judgement]]


def overall(judgements: Iterable[Judgement]) -> Tally:
    return Tally(Counter(judged.verdict for judged in judgements))


def by_kind(judgements: Sequence[Judgement]) -> dict[str, Tally]:
    """Nothing, where no case has a kind."""
    if not any(judged.case.kind for judged in judgements):
        return {}
    return _grouped((judged.case.kind or NO_KIND, judged.verdict) for judged in judgements)


def by_slot(judgements: Iterable[Judgement]) -> dict[str, Tally]:
    """Each slot is judged alone, in the turns that expect it or fill it."""
    return _grouped(sorted(pair for judged in judgements for pair in judged.slots.items()))


def failures(judgements: Iterable[Judgement]) -> list[Judgement]:
    """The turns that are not right: the silently wrong first, and the surest first among them."""

    def harm(judged: Judgement) -> float:
        return max((f.got.confidence for f in judged.faults if f.got and f.silent), default=0)

    return sorted((judged for judged in judgements if judged.faults), key=harm, reverse=True)


def compare(theirs: Sequence[Judgement], ours: Sequence[Judgement]) -> Comparison:
    """Asking again is better than being silently wrong, and worse than being right."""
    pairs = list(zip(theirs, ours, strict=True))
    steps = [VERDICTS.index(new.verdict) - VERDICTS.index(old.verdict) for old, new in pairs]
    return Comparison(
        overall(theirs),
        better=[pair for pair, step in zip(pairs, steps, strict=True) if step < 0],
        worse=[pair for pair, step in zip(pairs, steps, strict=True) if step > 0],
    )


def _grouped(verdicts: Iterable[tuple[str, Verdict]]) -> dict[str, Tally]:
    counts: dict[str, Counter[Verdict]] = defaultdict(Counter)
    for name, verdict in verdicts:
        counts[name][verdict] += 1
    return {name: Tally(count) for name, count in counts.items()}
