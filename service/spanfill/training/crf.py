"""The span CRF's likelihood, in PyTorch. `spanfill.model.crf` decodes the same model."""

import torch
from torch import Tensor
from torch.nn.functional import pad

from spanfill.model.crf import IMPOSSIBLE, MOVES

TAGS = ("before", "begin", "inside", "after")
EMITTED = len(TAGS) + len(TAGS) ** 2  # at each subword: unary scores, then a transition matrix
NO_SPAN = -1


def emissions_to_moves(*, tied: bool = True) -> Tensor:
    """The (EMITTED, MOVES) matrix that keeps of a head's scores what legal paths can use.

    `tied` gives staying AFTER the score of staying BEFORE. Untied, as in the paper, every subword
    that follows a span adds to its score, and over a long turn those small sums drown the span.
    """

    def move(source: str, target: str) -> Tensor:
        row = torch.zeros(EMITTED)
        row[TAGS.index(target)] = 1
        row[len(TAGS) * (1 + TAGS.index(source)) + TAGS.index(target)] = 1
        return row

    pairs = [name.split("_") if "_" in name else ("before", name) for name in MOVES]
    matrix = torch.stack([move(*pair) - move("before", "before") for pair in pairs], dim=1)
    if tied:
        matrix[:, MOVES.index("after_after")] = 0
    return matrix


def log_likelihood(moves: Tensor, is_start: Tensor, is_end: Tensor, spans: Tensor) -> Tensor:
    """The log probability of each labelled span, as (slots, turns).

    `moves` is (slots, turns, subwords, MOVES) and zero on padding. `is_start` and `is_end` are
    (turns, subwords). `spans` is (slots, turns, 2): first and last subword, or NO_SPAN.
    """
    following = pad(moves[:, :, 1:], (0, 0, 0, 1))  # at i: the moves into i + 1
    _, begin_inside, begin_after, inside_next, inside_after, after = following.unbind(-1)
    inside = moves[..., 3].cumsum(-1)
    begin = moves[..., 0] + (1 - is_start) * IMPOSSIBLE
    tail = after.sum(-1, keepdim=True) - after.cumsum(-1) + (1 - is_end) * IMPOSSIBLE

    single = begin + begin_after + tail
    opening = begin + begin_inside - inside - inside_next
    closing = inside + inside_after + tail
    longer = opening.logcumsumexp(-1)[..., :-1] + closing[..., 1:]
    total = pad(torch.cat([single, longer], -1), (0, 1)).logsumexp(-1)  # "no span" scores 0

    first, last = spans.clamp(min=0).chunk(2, -1)
    labelled = torch.where(
        first == last,
        single.gather(-1, first),
        opening.gather(-1, first) + closing.gather(-1, last),
    )
    return labelled[..., 0] * (spans[..., 0] != NO_SPAN) - total
