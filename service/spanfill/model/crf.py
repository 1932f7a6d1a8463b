"""Exact decoding of the span CRF, for all slots at once.

The tags run BEFORE* (BEGIN INSIDE* AFTER*)?, so the legal paths are "no span" and one for each
(first, last) subword. Cumulative sums score them all, with no loop over subwords or slots.
"""

import numpy as np
from numpy.typing import NDArray

# What a head says at each subword: the score of each move into it, less that of staying BEFORE.
MOVES = ("begin", "begin_inside", "begin_after", "inside_inside", "inside_after", "after_after")

MAX_SPAN_SUBWORDS = 48  # keeps the cost linear in the turn's length
IMPOSSIBLE = -1e4


def span_probabilities(
    moves: NDArray[np.float32], is_start: NDArray[np.float32], is_end: NDArray[np.float32]
) -> NDArray[np.float32]:
    """Each span's probability, as (slots, first subword, length - 1). The rest is "no span".

    `moves` is (slots, subwords, MOVES).
    """
    slots, count, _ = moves.shape
    longest = min(count, MAX_SPAN_SUBWORDS)
    following = np.zeros((len(MOVES), slots, count + 1), np.float32)  # at i: the moves into i + 1
    following[:, :, : count - 1] = moves.transpose(2, 0, 1)[:, :, 1:]
    _, begin_inside, begin_after, _, inside_after, _ = following[:, :, :count]
    inside = moves[:, :, 3].cumsum(1)
    begin = moves[:, :, 0] + (1 - is_start) * IMPOSSIBLE
    tail = following[5, :, :0:-1].cumsum(1)[:, ::-1] + (1 - is_end) * IMPOSSIBLE

    opening = begin + begin_inside - inside - following[3, :, :count]
    closing = np.full((slots, count + longest), -np.inf, np.float32)  # nothing ends past the turn
    closing[:, :count] = inside + inside_after + tail
    # `take` keeps a slot's cells together, so that their sum does not depend on the other slots.
    scores = closing.take(np.arange(count)[:, None] + np.arange(longest), axis=1)
    scores += opening[:, :, None]
    scores[:, :, 0] = begin + begin_after + tail

    top = scores.max((1, 2), keepdims=True, initial=0)  # "no span" scores 0
    # The floor spares exp its slow path for tiny results.
    weights: NDArray[np.float32] = np.exp(np.maximum(scores - top, -60))
    weights /= weights.sum((1, 2), keepdims=True) + np.exp(-top)
    return weights
