import itertools
import math
import re

import numpy as np
import pytest
import torch

from spanfill.model.crf import MAX_SPAN_SUBWORDS, MOVES, span_probabilities
from spanfill.training.crf import EMITTED, NO_SPAN, emissions_to_moves, log_likelihood

BEFORE, BEGIN, INSIDE, AFTER = range(4)


def enumerate_paths(emitted, is_start, is_end):
    """The probability of each span, and of None, from every sequence of tags."""
    weights = {}
    for tags in itertools.product(range(4), repeat=len(emitted)):
        if not re.fullmatch("0*(12*3*)?", "".join(map(str, tags))):
            continue
        inside = [i for i, tag in enumerate(tags) if tag in (BEGIN, INSIDE)]
        span = (inside[0], inside[-1]) if inside else None
        if span and not (is_start[span[0]] and is_end[span[1]]):
            continue
        total = 0
        for scores, before, tag in zip(emitted, (BEFORE, *tags), tags, strict=False):
            if before == tag == AFTER:  # staying outside scores the same on either side
                before = tag = BEFORE
            total += scores[tag] + scores[4:].reshape(4, 4)[before, tag]
        weights[span] = math.exp(total)
    return {span: weight / sum(weights.values()) for span, weight in weights.items()}


@pytest.mark.parametrize(("length", "seed"), list(itertools.product(range(1, 7), range(2))))
def test_decoding_and_likelihood_agree_with_enumeration_of_all_paths(length, seed):
    rng = np.random.default_rng(seed)
    emitted = rng.normal(size=(length, EMITTED)).astype(np.float32)
    cuts = rng.random(length - 1) < (0.6 if seed else 1)
    is_start, is_end = np.float32([1, *cuts]), np.float32([*cuts, 1])
    expected = enumerate_paths(emitted, is_start, is_end)
    moves = torch.from_numpy(emitted) @ emissions_to_moves()

    decoded = span_probabilities(moves.numpy()[None], is_start, is_end)[0]
    for (first, extra), chance in np.ndenumerate(decoded):
        assert chance == pytest.approx(expected.get((first, first + extra), 0), abs=1e-5)

    def padded(values):
        return torch.nn.functional.pad(torch.as_tensor(values).T, (0, 2)).T

    for span, chance in expected.items():
        labelled = torch.tensor([[span or (NO_SPAN, NO_SPAN)]])
        edges = (padded(each[:, None]).T for each in (is_start, is_end))
        likelihood = log_likelihood(padded(moves)[None, None], *edges, labelled)
        assert likelihood.exp().item() == pytest.approx(chance, abs=1e-4)


def test_the_table_of_spans_grows_linearly_with_the_turn():
    everywhere = np.ones(1000, np.float32)
    chances = span_probabilities(
        np.zeros((1, 1000, len(MOVES)), np.float32), everywhere, everywhere
    )
    assert chances.shape == (1, 1000, MAX_SPAN_SUBWORDS)
    assert chances.sum() == pytest.approx(1, abs=1e-3)


def test_no_span_ends_past_a_long_turn_whatever_its_sums_come_to():
    moves, everywhere = np.zeros((1, 2000, len(MOVES)), np.float32), np.ones(2000, np.float32)
    moves[..., MOVES.index("begin")] = moves[..., MOVES.index("inside_inside")] = -30
    assert span_probabilities(moves, everywhere, everywhere).sum() < 1e-6
