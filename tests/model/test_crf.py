import itertools
import math
import re
from collections import Counter

import numpy as np
import pytest
import torch

from spanfill.model.crf import MAX_SPAN_SUBWORDS, MOVES, span_probabilities
from spanfill.training import crf
from spanfill.training.crf import EMITTED, emissions_to_moves, log_likelihood

ONE, SEVERAL = np.array([False]), np.array([True])


def enumerate_paths(moves, is_start, is_end, pattern):
    """The probability of each set of spans, from every sequence of the tags O, B and I."""
    weights = {}
    for tags in map("".join, itertools.product("OBI", repeat=len(moves))):
        spans = tuple((m.start(), m.end() - 1) for m in re.finditer("BI*", tags))
        if re.fullmatch(pattern, tags) and all(is_start[a] and is_end[b] for a, b in spans):
            total = 0.0
            for first, last in spans:
                later = ["begin_inside", *["inside_inside"] * (last - first - 1), "inside_after"]
                names = ["begin", *(later if last > first else ["begin_after"])]
                steps = zip(moves[first:], names, strict=False)  # none leads out of the turn
                total += sum(move[MOVES.index(name)] for move, name in steps)
            weights[spans] = math.exp(total)
    return {spans: weight / sum(weights.values()) for spans, weight in weights.items()}


def random_turn(length, seed):
    rng = np.random.default_rng(seed)
    moves = torch.from_numpy(rng.normal(size=(length, EMITTED))).float() @ emissions_to_moves()
    cuts = rng.random(length - 1) < (0.6 if seed else 1)
    return moves.numpy(), np.float32([1, *cuts]), np.float32([*cuts, 1])


TURNS = pytest.mark.parametrize(("length", "seed"), list(itertools.product(range(1, 8), range(2))))


@TURNS
@pytest.mark.parametrize(("several", "pattern"), [(ONE, "O*(BI*)?O*"), (SEVERAL, "(O|BI*)*")])
def test_decoding_agrees_with_enumeration_of_all_paths(length, seed, several, pattern):
    moves, is_start, is_end = random_turn(length, seed)
    expected = Counter()
    for spans, chance in enumerate_paths(moves, is_start, is_end, pattern).items():
        expected.update(dict.fromkeys(spans, chance))
    decoded = span_probabilities(moves[None], is_start, is_end, several)[0]
    for (first, extra), chance in np.ndenumerate(decoded):
        assert chance == pytest.approx(expected[first, first + extra], abs=1e-4)


@TURNS
def test_the_likelihood_of_a_padded_turn_agrees_with_enumeration(length, seed):
    moves, is_start, is_end = random_turn(length, seed)
    paths = enumerate_paths(moves, is_start, is_end, "(O|BI*)*")
    parts = torch.zeros(len(paths), 1, length + 2, dtype=torch.long)
    for row, spans in zip(parts, paths, strict=True):
        for first, last in spans:
            row[0, first : last + 1] = crf.MIDDLE
            row[0, first], row[0, last] = crf.FIRST, crf.LAST if last > first else crf.ONLY
    padded = torch.from_numpy(np.pad(moves, [(0, 2), (0, 0)])).expand(len(paths), 1, -1, -1)
    edges = (torch.from_numpy(np.pad(each, (0, 2)))[None] for each in (is_start, is_end))
    chances = log_likelihood(padded, *edges, parts).exp()[:, 0].tolist()
    assert chances == pytest.approx(list(paths.values()), abs=1e-4)


def test_slots_of_both_kinds_decode_together_as_they_do_alone():
    turns = [random_turn(6, seed)[0] for seed in range(3)]
    edges, several = [np.ones(6, np.float32)] * 2, np.array([True, False, True])
    together = span_probabilities(np.stack(turns), *edges, several)
    for moves, flag, chances in zip(turns, several, together, strict=True):
        assert np.array_equal(span_probabilities(moves[None], *edges, flag[None])[0], chances)


def test_a_thousand_sure_spans_neither_overflow_nor_grow_the_table():
    moves, everywhere = np.zeros((1, 2000, len(MOVES)), np.float32), np.ones(2000, np.float32)
    moves[..., MOVES.index("begin")] = np.tile([30, -30], 1000)
    moves[..., MOVES.index("begin_inside")] = -30
    chances = span_probabilities(moves, everywhere, everywhere, SEVERAL)
    assert chances.shape == (1, 2000, MAX_SPAN_SUBWORDS)
    assert chances[0, :, 0] == pytest.approx(np.tile([1, 0], 1000), abs=1e-3)


@pytest.mark.parametrize("several", [ONE, SEVERAL])
def test_no_span_ends_past_a_long_turn_whatever_its_sums_come_to(several):
    moves, everywhere = np.zeros((1, 2000, len(MOVES)), np.float32), np.ones(2000, np.float32)
    moves[..., MOVES.index("begin")] = moves[..., MOVES.index("inside_inside")] = -30
    assert span_probabilities(moves, everywhere, everywhere, several).sum() < 1e-6
