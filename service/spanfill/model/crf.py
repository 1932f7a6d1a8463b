"""Exact decoding of the span CRF, for all slots at once.

The tags run BEFORE* (BEGIN INSIDE* AFTER*)*. A path scores the sum of its spans' scores, which
cumulative sums give all at once. Heads of format 1 allow one span at most.
"""

import numpy as np
from numpy.typing import NDArray

# What a head says at each subword: the score of each move into it, less that of staying BEFORE.
MOVES = ("begin", "begin_inside", "begin_after", "inside_inside", "inside_after", "after_after")

MAX_SPAN_SUBWORDS = 48  # keeps the cost linear in the turn's length
IMPOSSIBLE = -1e4
# Where no span scores more, a second one has no chance, and the slot skips the forward pass.
_NO_CHANCE = -9.0


def span_probabilities(
    moves: NDArray[np.float32],
    is_start: NDArray[np.float32],
    is_end: NDArray[np.float32],
    several: NDArray[np.bool_],
) -> NDArray[np.float32]:
    """The probability that each span is on the path, as (slots, first subword, length - 1).

    `moves` is (slots, subwords, MOVES). `several` says of each slot whether a span may follow one.
    """
    slots, count, _ = moves.shape
    longest = min(count, MAX_SPAN_SUBWORDS)
    following = np.zeros((len(MOVES), slots, count + 1), np.float32)  # at i: the moves into i + 1
    following[:, :, : count - 1] = moves.transpose(2, 0, 1)[:, :, 1:]
    _, begin_inside, begin_after, middle, inside_after, _ = following[:, :, :count]
    inside = moves[:, :, 3].cumsum(1)
    begin = moves[:, :, 0] + (1 - is_start) * IMPOSSIBLE
    tail = following[5, :, :0:-1].cumsum(1)[:, ::-1] + (1 - is_end) * IMPOSSIBLE
    only, first, last = begin + begin_after + tail, begin + begin_inside, inside_after + tail

    closing = np.full((slots, count + longest), -np.inf, np.float32)  # nothing ends past the turn
    closing[:, :count] = inside + last
    ends = np.arange(count)[:, None] + np.arange(longest)
    # `take` keeps a slot's cells together, so that their sum does not depend on the other slots.
    scores = closing.take(ends, axis=1)
    scores += (first - inside - middle)[:, :, None]
    scores[:, :, 0] = only

    best = scores.max((1, 2))
    top = np.maximum(best, 0)[:, None, None]  # "no span" scores 0
    # The floor spares exp its slow path for tiny results.
    weights: NDArray[np.float32] = np.exp(np.maximum(scores - top, -60))
    weights /= weights.sum((1, 2), keepdims=True) + np.exp(-top)
    if len(rows := np.flatnonzero(several & (best > _NO_CHANCE))):
        before, after = _around(np.array([only, first, last, middle])[:, rows])
        joint = after.take(ends + 1, axis=1, mode="clip") + scores[rows]
        joint += (before[:, :-1] - before[:, -1:])[:, :, None]
        weights[rows] = np.exp(np.maximum(joint, -60))
    return weights


def _around(parts: NDArray[np.float32]) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """The log weight of all paths before each gap between subwords, and of all after it.

    `parts` is (4, slots, subwords): a subword's score as a whole span, and as the first, the last
    and a middle subword of one. Both results are (slots, subwords + 1).
    """
    _, slots, count = parts.shape
    # A subword is a 2 x 2 matrix, from whether a span is open before it to whether one is after.
    # The backward pass runs beside the forward one, as further slots.
    steps = np.concatenate([parts, parts[[0, 2, 1, 3], :, ::-1]], axis=1, dtype=np.float64)
    steps[0] = np.logaddexp(steps[0], 0)
    states = np.zeros((count + 1, 2, 1, 2 * slots))
    states[0, 1] = IMPOSSIBLE
    matrices = steps.transpose(2, 0, 1).reshape(count, 2, 2, -1)
    for step, state, result in zip(matrices, states, states[1:, :, 0], strict=False):
        paths = step + state
        np.logaddexp(paths[0], paths[1], result)
    closed = states[:, 0, 0].T
    return closed[:slots], closed[slots:, ::-1]
