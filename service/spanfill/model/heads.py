"""A domain's heads, run fused: one pass over stacked weights serves every slot."""

import math
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import compress, islice
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanfill.model.crf import MOVES, best_scores, likely_spans, part_scores, part_weights
from spanfill.model.runtime import open_session
from spanfill.model.tokenizer import Subwords
from spanfill.turns import STANCES, Span, Stance

Weights = Mapping[str, NDArray[np.generic]]  # the first axis of each array is the slot
_Rows = slice | NDArray[np.int64]  # a slice gives a view, where an array makes a copy

# After its MOVES, a head scores each stance, and whether a new item starts. Format 1 does not.
TRAITS = (*STANCES, "new_item")
SEVERAL = "several"  # the array that says of each head whether it finds more than one span

_CELLS_AT_ONCE = 4096  # slots x subwords; bounds the memory of a long turn in a wide domain
_NO_MENTION, _NO_DOUBT = -2.0, -9.0  # a slot whose best span scores less is not decoded
_IN_THE_RUNNING = 0.005  # a less likely span takes no part in choosing mentions
_NEGLIGIBLE = 1e-20  # a runner-up below this is no legal span, or as good as none


class FoundSpan(NamedTuple):
    """A span in code points, and its probability."""

    start: int
    end: int
    confidence: float


class FoundMention(NamedTuple):
    """A slot's span, and the probability that both it and its stance are right."""

    slot: str
    span: Span
    confidence: float
    stance: Stance = "stated"
    new_item: float = 0.0  # the log odds that it is the first mention of another item
    runners_up: tuple[FoundSpan, ...] = ()


_Cell = tuple[float, int, int]  # a span's probability, and its first and last subword


class _Scored(NamedTuple):
    """What one slot's head made of a turn."""

    slot: str
    several: bool
    weights: list[list[float]]
    traits: NDArray[np.float32]  # (subwords, TRAITS), or empty

    def spans(self, floor: float) -> list[_Cell]:
        return sorted(likely_spans(self.weights, several=self.several, floor=floor), reverse=True)


class HeadGroup(NamedTuple):
    """Heads trained together, and the slots whose being requested means something to them."""

    slots: Sequence[str]
    peers: Collection[str]


class Heads:
    """Finds each slot's mentions."""

    def __init__(
        self, graph: bytes, weights: Weights, slots: Sequence[str], groups: Sequence[HeadGroup]
    ) -> None:
        self.slots = tuple(slots)
        self.weights = weights
        self._fed = {name: array for name, array in weights.items() if name != SEVERAL}
        self._several = set(compress(slots, weights.get(SEVERAL, ())))
        self._session = open_session(graph, threads=1)
        self._rows = {slot: row for row, slot in enumerate(slots)}
        self._peers = [frozenset(group.peers) for group in groups]
        group_of = {slot: i for i, group in enumerate(groups) for slot in group.slots}
        self._groups = np.array([group_of[slot] for slot in slots])

    def find_mentions(
        self,
        subwords: Subwords,
        embeddings: NDArray[np.float32],
        requested_slots: Collection[str],
        *,
        slots: Sequence[str] | None = None,
        runners_up: int = 0,
    ) -> list[FoundMention]:
        """What the heads find, in the order spoken. Each slot decides for itself."""
        found, pieces = [], subwords.pieces
        for scored in self._run(subwords, embeddings, requested_slots, slots, _NO_MENTION):
            chosen = _chosen(scored.spans(_IN_THE_RUNNING), several=scored.several)
            ranked = scored.spans(_NEGLIGIBLE) if runners_up and chosen else []
            for cell, anything in chosen.items():
                chance, first, last = cell
                stance, sureness, new_item = _traits_of(scored.traits[first : last + 1].tolist())
                if stance == "stated" and anything * sureness < 0.5:  # likelier not stated at all
                    continue
                others = tuple(
                    FoundSpan(pieces[start].start, pieces[end].end, other * sureness)
                    for other, start, end in _runners_up(cell, chosen, ranked, runners_up)
                )
                span = Span(pieces[first].start, pieces[last].end)
                confidence = min(chance * sureness, 1.0)  # sums of floats can pass 1
                found.append(FoundMention(scored.slot, span, confidence, stance, new_item, others))
        return sorted(found, key=lambda mention: mention.span.start)

    def doubt(
        self, subwords: Subwords, embeddings: NDArray[np.float32], requested_slots: Collection[str]
    ) -> dict[str, float]:
        """For each slot, about how many of its spans would be wrong or missing."""
        doubts = dict.fromkeys(self.slots, 0.0)
        for scored in self._run(subwords, embeddings, requested_slots, None, _NO_DOUBT):
            chances = (cell[0] for cell in scored.spans(math.exp(_NO_DOUBT)))
            doubts[scored.slot] = sum(min(chance, 1 - chance) for chance in chances)
        return doubts

    def _run(
        self,
        subwords: Subwords,
        embeddings: NDArray[np.float32],
        requested_slots: Collection[str],
        slots: Sequence[str] | None,
        least: float,
    ) -> Iterator[_Scored]:
        """The slots that have a span which scores more than `least`."""
        if not subwords:
            return
        inputs = np.concatenate([embeddings, subwords.features], axis=1)
        wanted = self.slots if slots is None else slots
        step = max(1, _CELLS_AT_ONCE // len(subwords))
        for start in range(0, len(wanted), step):
            names = wanted[start : start + step]
            rows = slice(start, start + step) if slots is None else self._rows_of(names)
            feed = {name: array[rows] for name, array in self._fed.items()}
            feed["inputs"] = inputs
            feed["requests"] = self._requests(requested_slots, names, rows)
            (scores,) = self._session.run(None, feed)
            parts = part_scores(scores, subwords.is_start, subwords.is_end)
            if live := [i for i, best in enumerate(best_scores(parts).tolist()) if best > least]:
                for i, weights in zip(live, part_weights(parts.take(live, 1)), strict=True):
                    name = names[i]
                    yield _Scored(name, name in self._several, weights, scores[i, :, len(MOVES) :])

    def _rows_of(self, names: Sequence[str]) -> _Rows:
        rows = [self._rows[name] for name in names]
        neighbours = rows == list(range(rows[0], rows[0] + len(rows)))
        return slice(rows[0], rows[-1] + 1) if neighbours else np.array(rows)

    def _requests(
        self, requested_slots: Collection[str], names: Sequence[str], rows: _Rows
    ) -> NDArray[np.float32]:
        requests = np.zeros((len(names), 1, 2), np.float32)
        if requested := set(requested_slots):
            # A head heeds only the slots it was trained beside, so a new slot does not move it.
            others = np.array([not peers.isdisjoint(requested) for peers in self._peers])
            requests[:, 0, 1] = others[self._groups[rows]]
            for row, name in enumerate(names):
                if name in requested:
                    requests[row] = 1, 0
        return requests


def _chosen(cells: list[_Cell], *, several: bool) -> dict[_Cell, float]:
    """The spans that beat their rivals and nothing, each with the chance of some span there."""
    chosen = {}
    while cells:
        best, anything, apart = cells[0], 0.0, []
        for cell in cells:
            if several and not _overlap(cell, best):
                apart.append(cell)
            else:
                anything += cell[0]
        if best[0] > 1 - anything:
            chosen[best] = anything
        cells = apart
    return chosen


def _overlap(one: _Cell, other: _Cell) -> bool:
    return one[1] <= other[2] and other[1] <= one[2]


def _traits_of(rows: list[list[float]]) -> tuple[Stance, float, float]:
    """A span's stance and its probability, by the mean of the subwords' scores; and `new_item`."""
    if not rows[0]:
        return "stated", 1.0, 0.0
    *means, _ = (sum(column) / len(rows) for column in zip(*rows, strict=True))
    top = max(means)
    weights = [math.exp(mean - top) for mean in means]
    total = sum(weights)
    # The other stances all leave the slot empty, so they count together against "stated".
    index = 0 if weights[0] >= total / 2 else weights.index(max(weights[1:]), 1)
    return STANCES[index], weights[index] / total, rows[0][-1]


def _runners_up(
    cell: _Cell, chosen: Collection[_Cell], ranked: Sequence[_Cell], count: int
) -> Iterator[_Cell]:
    """The slot's next likeliest spans, but for those that belong to another of its mentions."""
    others = [other for other in chosen if other != cell]
    rivals = (x for x in ranked if x[1:] != cell[1:] and not any(_overlap(x, y) for y in others))
    return islice(rivals, count)
