"""Where a slot's labels mostly put its edges: "the [4th]" or "[the 4th]", "[7] pm" or "[7 pm]".

Made turns follow that habit. Otherwise a generator's own habit would outvote the few real turns,
and swaps would multiply a labeller's slips.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from spanfill.turns import LabelledTurn, Span

_WORD = re.compile(r"\d+|[^\W\d_]+")
_NO_SLIP = 30  # so many labels are a habit of their own, and the head can learn when it holds


class _Place(NamedTuple):
    """A word at one side of a slot's span."""

    slot: str
    side: str  # "start" or "end"
    word: str
    beside_digits: bool  # "the" may belong to "the day after" and not to "the 4th"


class _Move(NamedTuple):
    """A word that an edge could move past, and where the edge would then be."""

    place: _Place
    inside: bool
    offset: int


class Edges:
    """The habits of some labelled turns."""

    def __init__(self, turns: Sequence[LabelledTurn]) -> None:
        self._seen = Counter(
            (move.place, move.inside)
            for turn in turns
            for slot in turn.spans
            for move in _moves(turn, slot)
        )

    def conform(self, turn: LabelledTurn) -> LabelledTurn:
        """The turn with each edge moved past a word that most labels have on the other side."""
        spans = dict(turn.spans)
        for slot in spans:
            for place, inside, offset in _moves(turn, slot):
                own, other = self._seen[place, inside], self._seen[place, not inside]
                if other > 2 * own and own < _NO_SLIP:
                    moved = spans[slot]._replace(**{place.side: offset})
                    spans[slot] = moved if moved.start < moved.end else spans[slot]
        return replace(turn, spans=spans)

    def trim(self, slot: str, value: str) -> str:
        """A generated value, without a first or last word that the labels leave out."""
        return self.conform(LabelledTurn(value, {slot: Span(0, len(value))})).text_of(slot)


def _moves(turn: LabelledTurn, slot: str) -> Iterator[_Move]:
    start, end = turn.spans[slot]
    words = list(_WORD.finditer(turn.utterance))
    within = [start < word.end() and word.start() < end for word in words]
    if True not in within:
        return
    first = within.index(True)
    last = first + within.count(True) - 1
    # Each is a word, and its neighbour towards the span's middle.
    for side, outer, inner in (
        ("start", first - 1, first),
        ("start", first, first + 1),
        ("end", last + 1, last),
        ("end", last, last - 1),
    ):
        if not (0 <= outer < len(words) and first <= inner <= last) or words[outer][0].isdigit():
            continue
        left, right = words[min(outer, inner)], words[max(outer, inner)]
        if not turn.utterance[left.end() : right.start()].strip():
            place = _Place(slot, side, words[outer][0].casefold(), words[inner][0].isdigit())
            edge = words[inner if within[outer] else outer]
            yield _Move(place, within[outer], edge.start() if side == "start" else edge.end())
