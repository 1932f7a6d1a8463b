"""How heads are trained. Users never set these; the benchmark turns them off one at a time."""

from dataclasses import dataclass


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
    # A trial on part of the turns, scored and calibrated on the rest. It changes no span.
    trial: bool = True

    extra_turns: int = 1200
    learning_rate: float = 4e-3
    dropout: float = 0.3
    weight_decay: float = 0.01
    step_scale: float = 1.0
    filters: tuple[int, int] = (64, 32)

    def steps(self, turns: int) -> int:
        """Steps of 32 turns: 400 for 64 labelled turns, 3,000 for 8,000."""
        return round(self.step_scale * min(4000, max(400, 33 * turns**0.5 + 136)))
