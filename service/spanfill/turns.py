"""Spans, and turns labelled with them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

MAX_UTTERANCE_CHARS = 2000


class Span(NamedTuple):
    """A stretch of an utterance in code points, its end excluded."""

    start: int
    end: int


@dataclass(frozen=True, slots=True)
class LabelledTurn:
    """One user turn, with the span of every slot that it fills."""

    utterance: str
    spans: Mapping[str, Span] = field(default_factory=dict)
    requested_slots: tuple[str, ...] = ()
    origin: str = field(default="", compare=False)  # for messages: "train.jsonl, line 14"

    def text_of(self, slot: str) -> str:
        """The words labelled as `slot`."""
        start, end = self.spans[slot]
        return self.utterance[start:end]
