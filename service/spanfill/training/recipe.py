"""How heads are trained. Users never set these; the benchmark turns them off one at a time."""

from dataclasses import dataclass
from typing import NamedTuple


class Schedule(NamedTuple):
    """The settings that follow the number of labelled turns."""

    steps: int
    batch_size: int
    learning_rate: float
    dropout: float
    synthetic_until: float  # the share of the steps that see generated turns


@dataclass(frozen=True)
class Recipe:
    """The defaults are what `spanfill train` uses."""

    requested_feature: bool = True
    starting_heads: bool = True
    value_swaps: bool = True
    bare_answers: bool = True
    corrections: bool = True
    noise: bool = True  # lower case, fillers, missing punctuation
    empty_turns: bool = True
    long_turns: bool = True
    synthetic_turns: bool = True  # generated turns, for slots of a built-in type
    edge_habits: bool = True  # made turns put a span's edges where most labels do
    # A trial on part of the turns, scored and calibrated on the rest. It changes no span.
    trial: bool = True

    extra_turns: int = 1200
    step_scale: float = 1.0

    def schedule(self, turns: int, *, from_nothing: bool) -> Schedule:
        """A few turns only nudge the starting heads. Many get longer, larger and bolder steps."""
        plenty = min(1.0, (turns / 6000) ** 0.5)
        steps = 33 * turns**0.5 + 136 + 0.4 * max(0, turns - 256)
        return Schedule(
            steps=round(self.step_scale * min(7000, max(400, steps))),
            batch_size=max(32, round(96 * plenty)),
            learning_rate=4e-3 if from_nothing else 1e-3 + 2e-3 * plenty**2,
            dropout=0.3 + 0.1 * plenty,
            # A few turns need the last word. Many hold wrong labels, which generated turns outvote.
            synthetic_until=0.6 + 0.4 * min(1.0, turns / 1000),
        )

    def slip_rate(self, labels: int) -> float:
        """How often a slot's label is taken to be wrong. Among a few, every one is believed."""
        return 0.03 if labels >= 100 else 0.0
