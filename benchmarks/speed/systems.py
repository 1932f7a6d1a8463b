"""What is timed: `prepare` is left out of the time, and `run` is what counts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, Protocol

import spanfill
from spanfill.turns import LabelledTurn, Span


class System(Protocol):
    def prepare(self, turn: LabelledTurn) -> Any: ...
    def run(self, prepared: Any) -> Any: ...


class Spanfill:
    """A whole turn through the public call: checks, spans and values."""

    def __init__(self, extractor: "spanfill.Extractor", slots: Sequence[str] | None = None) -> None:
        self._extractor = extractor
        self._slots = slots

    @classmethod
    def open(cls, models: Path) -> "Spanfill":
        extractor = spanfill.load(models)
        extractor.warm_up()
        return cls(extractor)

    def prepare(self, turn: LabelledTurn) -> LabelledTurn:
        return turn

    def run(self, turn: LabelledTurn) -> "spanfill.Extraction":
        return self._extractor.extract(
            turn.utterance, requested_slots=turn.requested_slots, slots=self._slots
        )

    def spans(self, turn: LabelledTurn) -> dict[str, Span]:
        return {name: Span(slot.start, slot.end) for name, slot in self.run(turn).slots.items()}
