"""A domain's heads, run fused: one pass over stacked weights serves every slot."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanfill.model.crf import MOVES, span_probabilities
from spanfill.model.runtime import open_session
from spanfill.model.tokenizer import Subwords
from spanfill.turns import STANCES, Span, Stance

Weights = Mapping[str, NDArray[np.generic]]  # the first axis of each array is the slot
_Rows = slice | NDArray[np.int64]  # a slice gives a view, where an array makes a copy

# After its MOVES, a head scores each stance, and whether a new item starts. Format 1 does not.
TRAITS = (*STANCES, "new_item")
SEVERAL = "several"  # the array that says of each head whether it finds more than one span

_CELLS_AT_ONCE = 4096  # slots x subwords; bounds the memory of a long turn in a wide domain
_IN_THE_RUNNING = 0.01  # a less likely span takes no part in choosing mentions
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


class _Cell(NamedTuple):
    """A span in subwords."""

    chance: float
    row: int
    first: int
    last: int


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
        self._several = np.asarray(weights.get(SEVERAL, np.zeros(len(slots))), bool)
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
        for names, several, traits, chances in self._run(
            subwords, embeddings, requested_slots, slots
        ):
            cells = _chosen(chances, several)
            for cell, (stances, new_item) in zip(cells, _traits_of(cells, traits), strict=True):
                stance = 0 if stances[0] >= 0.5 else stances.index(max(stances[1:]), 1)
                others = tuple(
                    FoundSpan(pieces[x.first].start, pieces[x.last].end, x.chance * stances[stance])
                    for x in (_runners_up(cell, cells, chances, runners_up) if runners_up else ())
                )
                span = Span(pieces[cell.first].start, pieces[cell.last].end)
                confidence = min(cell.chance * stances[stance], 1.0)  # float32 sums can pass 1
                found.append(
                    FoundMention(
                        names[cell.row], span, confidence, STANCES[stance], new_item, others
                    )
                )
        return sorted(found, key=lambda mention: mention.span.start)

    def doubt(
        self, subwords: Subwords, embeddings: NDArray[np.float32], requested_slots: Collection[str]
    ) -> dict[str, float]:
        """For each slot, about how many of its spans would be wrong or missing."""
        doubts = dict.fromkeys(self.slots, 0.0)
        for names, _, _, chances in self._run(subwords, embeddings, requested_slots, None):
            expected = np.minimum(chances, 1 - chances).sum((1, 2))
            doubts.update(zip(names, expected.tolist(), strict=True))
        return doubts

    def _run(
        self,
        subwords: Subwords,
        embeddings: NDArray[np.float32],
        requested_slots: Collection[str],
        slots: Sequence[str] | None,
    ) -> Iterator[
        tuple[Sequence[str], NDArray[np.bool_], NDArray[np.float32], NDArray[np.float32]]
    ]:
        """Some slots at a time: their names, which may repeat, their traits and their spans."""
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
            (scores,), several = self._session.run(None, feed), self._several[rows]
            moves, traits = scores[..., : len(MOVES)], scores[..., len(MOVES) :]
            chances = span_probabilities(moves, subwords.is_start, subwords.is_end, several)
            yield names, several, traits, chances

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


def _chosen(chances: NDArray[np.float32], several: NDArray[np.bool_]) -> list[_Cell]:
    """The spans that are likelier than their rivals, and than nothing in their place."""
    where = np.nonzero(chances > _IN_THE_RUNNING)
    by_row: dict[int, list[_Cell]] = {}
    for chance, row, first, extra in zip(
        chances[where].tolist(), *(axis.tolist() for axis in where), strict=True
    ):
        by_row.setdefault(row, []).append(_Cell(chance, row, first, first + extra))
    chosen = []
    for row, cells in by_row.items():
        cells.sort(key=lambda cell: -cell.chance)
        while cells:
            best = cells[0]
            if several[row]:
                anything = sum(cell.chance for cell in cells if _overlap(cell, best))
                cells = [cell for cell in cells if not _overlap(cell, best)]
            else:
                anything, cells = float(chances[row].sum()), []
            if best.chance > 1 - anything:
                chosen.append(best)
    return chosen


def _overlap(one: _Cell, other: _Cell) -> bool:
    return one.first <= other.last and other.first <= one.last


def _traits_of(
    cells: Sequence[_Cell], traits: NDArray[np.float32]
) -> Iterator[tuple[list[float], float]]:
    """Each span's chance of each stance, from the mean of its subwords' scores, and of an item."""
    if not cells or not traits.size:
        return (([1.0, 0.0, 0.0, 0.0], 0.0) for _ in cells)
    rows, firsts, lasts = np.array([cell[1:] for cell in cells]).T
    sums, opening = traits.cumsum(1), traits[rows, firsts]
    means = (sums[rows, lasts] - sums[rows, firsts] + opening) / (lasts - firsts + 1)[:, None]
    weights = np.exp(means[:, :-1] - means[:, :-1].max(1, keepdims=True))
    stances = weights / weights.sum(1, keepdims=True)
    return zip(stances.tolist(), opening[:, -1].tolist(), strict=True)


def _runners_up(
    cell: _Cell, chosen: Sequence[_Cell], chances: NDArray[np.float32], count: int
) -> list[_Cell]:
    """The slot's next likeliest spans, but for those that belong to another of its mentions."""
    others = [other for other in chosen if other.row == cell.row and other != cell]
    own, ranked = chances[cell.row], list[_Cell]()
    for index in (-own).argsort(axis=None, kind="stable"):
        first, extra = divmod(int(index), own.shape[1])
        each = _Cell(float(own[first, extra]), cell.row, first, first + extra)
        if len(ranked) == count or each.chance <= _NEGLIGIBLE:
            break
        if each != cell and not any(_overlap(each, other) for other in others):
            ranked.append(each)
    return ranked
