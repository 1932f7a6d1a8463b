"""A domain's heads, run fused: one pass over stacked weights serves every slot."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from spanfill.model.crf import span_probabilities
from spanfill.model.runtime import open_session
from spanfill.model.tokenizer import Subwords

Weights = Mapping[str, NDArray[np.generic]]  # the first axis of each array is the slot
_Rows = slice | NDArray[np.int64]  # a slice gives a view, where an array makes a copy

_CELLS_AT_ONCE = 4096  # slots x subwords; bounds the memory of a long turn in a wide domain
_NEGLIGIBLE = 1e-20  # a runner-up below this is no legal span, or as good as none


class FoundSpan(NamedTuple):
    """A span in code points, and its probability."""

    start: int
    end: int
    confidence: float


class HeadGroup(NamedTuple):
    """Heads trained together, and the slots whose being requested means something to them."""

    slots: Sequence[str]
    peers: Collection[str]


class Heads:
    """Finds one span or none for each slot."""

    def __init__(
        self, graph: bytes, weights: Weights, slots: Sequence[str], groups: Sequence[HeadGroup]
    ) -> None:
        self.slots = tuple(slots)
        self.weights = weights
        self._session = open_session(graph, threads=1)
        self._rows = {slot: row for row, slot in enumerate(slots)}
        self._peers = [frozenset(group.peers) for group in groups]
        group_of = {slot: i for i, group in enumerate(groups) for slot in group.slots}
        self._groups = np.array([group_of[slot] for slot in slots])

    def find_spans(
        self,
        subwords: Subwords,
        embeddings: NDArray[np.float32],
        requested_slots: Collection[str],
        *,
        slots: Sequence[str] | None = None,
        runners_up: int = 0,
    ) -> dict[str, list[FoundSpan]]:
        """The slots that the turn fills, each with its best span and then its runners-up."""
        found = {}
        for names, chances in self._probabilities(subwords, embeddings, requested_slots, slots):
            flat = chances.reshape(len(names), -1)
            for row in np.flatnonzero(flat.max(1) > 1 - flat.sum(1)).tolist():
                ranked = (-flat[row]).argsort(kind="stable") if runners_up else [flat[row].argmax()]
                spans = []
                for cell in ranked[: runners_up + 1]:
                    first, extra = divmod(int(cell), chances.shape[2])
                    if (chance := float(flat[row, cell])) > _NEGLIGIBLE:
                        start, end = (
                            subwords.pieces[first].start,
                            subwords.pieces[first + extra].end,
                        )
                        spans.append(FoundSpan(start, end, chance))
                found[names[row]] = spans
        return found

    def doubt(
        self, subwords: Subwords, embeddings: NDArray[np.float32], requested_slots: Collection[str]
    ) -> dict[str, float]:
        """For each slot, the probability that its best answer, a span or none, is wrong."""
        doubts = dict.fromkeys(self.slots, 0.0)
        for names, chances in self._probabilities(subwords, embeddings, requested_slots, None):
            best = np.maximum(chances.max((1, 2)), 1 - chances.sum((1, 2)))
            doubts.update(zip(names, (1 - best).tolist(), strict=True))
        return doubts

    def _probabilities(
        self,
        subwords: Subwords,
        embeddings: NDArray[np.float32],
        requested_slots: Collection[str],
        slots: Sequence[str] | None,
    ) -> Iterator[tuple[Sequence[str], NDArray[np.float32]]]:
        if not subwords:
            return
        inputs = np.concatenate([embeddings, subwords.features], axis=1)
        wanted = self.slots if slots is None else slots
        step = max(1, _CELLS_AT_ONCE // len(subwords))
        for start in range(0, len(wanted), step):
            names = wanted[start : start + step]
            rows = slice(start, start + step) if slots is None else self._rows_of(names)
            feed = {name: array[rows] for name, array in self.weights.items()}
            feed["inputs"] = inputs
            feed["requests"] = self._requests(requested_slots, names, rows)
            moves = self._session.run(None, feed)
            yield names, span_probabilities(moves[0], subwords.is_start, subwords.is_end)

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
