"""Labelled turns as arrays, and batches of them."""

import random
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from spanfill.model.tokenizer import Subwords
from spanfill.training.crf import NO_SPAN
from spanfill.turns import LabelledTurn


@dataclass(frozen=True, slots=True)
class Example:
    """One turn, ready for a fixed list of heads."""

    subwords: Subwords
    embeddings: NDArray[np.floating]  # (subwords, width)
    requests: NDArray[np.float32]  # (slots, 2): this slot was requested; only others were
    spans: NDArray[np.int64]  # (slots, 2): first and last subword, or NO_SPAN
    known: NDArray[np.float32]  # (slots,): 0 where the turn does not say whether it fills the slot
    synthetic: bool = False


def make_example(
    turn: LabelledTurn,
    slots: Sequence[str],
    subwords: Subwords,
    embeddings: NDArray[np.floating],
    unknown: Collection[str] = (),
    synthetic: bool = False,
) -> Example:
    """Lay a turn's labels out in the order of `slots`."""
    asked = turn.requested_slots
    requests = [(1, 0) if slot in asked else (0, bool(asked)) for slot in slots]
    covered = [subwords.covering(turn.spans[s]) if s in turn.spans else None for s in slots]
    return Example(
        subwords,
        embeddings,
        np.array(requests, np.float32),
        np.array([span or (NO_SPAN, NO_SPAN) for span in covered], np.int64),
        np.array([slot not in unknown for slot in slots], np.float32),
        synthetic,
    )


@dataclass(frozen=True, slots=True)
class Batch:
    """Examples padded with zeros to one length."""

    embeddings: Tensor  # (turns, subwords, width)
    features: Tensor  # (turns, subwords, FEATURES)
    mask: Tensor  # (turns, subwords)
    requests: Tensor  # (slots, turns, 2)
    spans: Tensor  # (slots, turns, 2)
    known: Tensor  # (slots, turns)
    synthetic: Tensor  # (turns,)

    @classmethod
    def of(cls, examples: Sequence[Example]) -> "Batch":
        """Pad and stack."""

        def by_slot(arrays: list[NDArray[np.generic]]) -> Tensor:
            return torch.from_numpy(np.stack(arrays, axis=1))

        return cls(
            _padded([each.embeddings for each in examples]),
            _padded([each.subwords.features for each in examples]),
            _padded([np.ones(len(each.subwords)) for each in examples]),
            by_slot([each.requests for each in examples]),
            by_slot([each.spans for each in examples]),
            by_slot([each.known for each in examples]),
            torch.tensor([float(each.synthetic) for each in examples]),
        )

    @property
    def boundaries(self) -> tuple[Tensor, Tensor]:
        """Where a span may start, and where it may end."""
        return self.features[..., -2], self.features[..., -1]


def in_batches(examples: Sequence[Example], size: int = 64) -> Iterator[Batch]:
    """Every example once, in batches of like length."""
    ordered = sorted(examples, key=lambda each: len(each.subwords))
    for start in range(0, len(ordered), size):
        yield Batch.of(ordered[start : start + size])


def shuffled_batches(examples: Sequence[Example], size: int, rng: random.Random) -> Iterator[Batch]:
    """Batches without end. Turns of like length share one, so that little of it is padding."""
    pool: list[Example] = []
    wanted = size * 6
    while True:
        while len(pool) < wanted:
            pool += rng.sample(examples, len(examples))
        chunk = sorted(pool[-wanted:], key=lambda each: len(each.subwords))
        del pool[-wanted:]
        for start in rng.sample(range(0, wanted, size), wanted // size):
            yield Batch.of(chunk[start : start + size])


def _padded(arrays: Sequence[NDArray[np.floating]]) -> Tensor:
    padded = np.zeros((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), np.float32)
    for row, array in zip(padded, arrays, strict=True):
        row[: len(array)] = array
    return torch.from_numpy(padded)
