"""An evaluation as one self-contained page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

import jinja2

from spanfill.evaluation.report import caveats
from spanfill.evaluation.run import Answer, Evaluation
from spanfill.evaluation.scores import ERROR_KINDS
from spanfill.evaluation.thresholds import Point, curve, suggested
from spanfill.evaluation.verdicts import Comparison

_ERRORS_SHOWN_PER_KIND = 1000
_THRESHOLDS_SHOWN = (0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99)


def html_report(
    evaluation: Evaluation, sources: Sequence[Path], comparison: Comparison | None = None
) -> str:
    by_slot: dict[str, list[Answer]] = {slot: [] for slot in evaluation.scores.slots}
    errors: dict[str, list[Answer]] = {kind: [] for kind in ERROR_KINDS}
    # The surest errors first: they are often wrong labels.
    for answer in sorted(evaluation.answers, key=lambda answer: (-answer.confidence, answer.slot)):
        by_slot[answer.slot].append(answer)
        if answer.outcome in errors:
            errors[answer.outcome].append(answer)
    points = curve(evaluation.answers)
    best = suggested(points)
    environment = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    template = files(__package__).joinpath("report.html").read_text(encoding="utf-8")
    return environment.from_string(template).render(
        evaluation=evaluation,
        sources=[path.name for path in sources],
        caveats=caveats(evaluation),
        best=best,
        best_by_slot={slot: suggested(curve(answers)) for slot, answers in by_slot.items()},
        rows=[p for p in points if p.threshold in (*_THRESHOLDS_SHOWN, best.threshold)],
        **_chart([point for point in points if point.kept]),
        errors=errors,
        errors_shown=_ERRORS_SHOWN_PER_KIND,
    )


@dataclass(frozen=True, slots=True)
class _Axis:
    """From `low` to 1, drawn from pixel `start` to pixel `end`."""

    low: float
    start: int
    end: int

    def at(self, value: float) -> float:
        return round(self.start + (self.end - self.start) * (value - self.low) / (1 - self.low), 1)

    @property
    def ticks(self) -> list[float]:
        return [self.low + (1 - self.low) * fifth / 5 for fifth in range(6)]


def _chart(points: Sequence[Point]) -> dict[str, object]:
    def floor(values: list[float]) -> float:
        # A good model's curve sits in one corner, so an axis starts just below its lowest point.
        return min(math.floor(min(values, default=0) * 20) / 20, 0.95)

    return {
        "points": points,
        "x": _Axis(floor([point.recall for point in points]), 60, 490),
        "y": _Axis(floor([point.precision for point in points]), 270, 24),
    }
