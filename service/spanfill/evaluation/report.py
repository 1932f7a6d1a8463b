"""An evaluation as text, as JSON and as one self-contained page."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

import jinja2

from spanfill.data.problems import counted
from spanfill.evaluation.run import Answer, Evaluation
from spanfill.evaluation.scores import ERROR_KINDS, format_table
from spanfill.evaluation.thresholds import Point, curve, suggested

FEW_SPANS = 30  # below this, one span moves a slot's recall by more than three points
_ERRORS_SHOWN_PER_KIND = 1000
_THRESHOLDS_SHOWN = (0, 0.5, 0.7, 0.8, 0.9, 0.95, 0.99)


def text_report(evaluation: Evaluation) -> str:
    best = suggested(curve(evaluation.answers))
    return "\n".join(
        [
            f'Domain "{evaluation.domain}" on {counted(evaluation.turns, "turn")}',
            format_table(evaluation.scores),
            f"Calibration error: {evaluation.calibration_error:.3f}",
            f"Suggested min_confidence: {best.threshold:.2f} "
            f"(precision {best.precision:.3f}, recall {best.recall:.3f})",
            *_caveats(evaluation),
        ]
    )


def json_report(evaluation: Evaluation) -> dict[str, object]:
    return {
        "domain": evaluation.domain,
        "model_version": evaluation.model_version,
        "turns": evaluation.turns,
        "mean_f1": evaluation.scores.mean_f1,
        "calibration_error": evaluation.calibration_error,
        "suggested_min_confidence": suggested(curve(evaluation.answers)).threshold,
        "slots": {
            name: {
                "precision": slot.precision,
                "recall": slot.recall,
                "f1": slot.f1,
                "labelled": slot.labelled,
                "predicted": slot.predicted,
                "errors": dict(slot.errors),
            }
            for name, slot in evaluation.scores.slots.items()
        },
        "unscored_slots": list(evaluation.unscored_slots),
    }


def html_report(evaluation: Evaluation, sources: Sequence[str]) -> str:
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
        sources=sources,
        caveats=_caveats(evaluation),
        best=best,
        best_by_slot={slot: suggested(curve(answers)) for slot, answers in by_slot.items()},
        rows=[p for p in points if p.threshold in (*_THRESHOLDS_SHOWN, best.threshold)],
        **_chart([point for point in points if point.kept]),
        errors=errors,
        errors_shown=_ERRORS_SHOWN_PER_KIND,
    )


def _caveats(evaluation: Evaluation) -> list[str]:
    few = [name for name, slot in evaluation.scores.slots.items() if slot.labelled < FEW_SPANS]
    caveats = {
        f"Too few labelled spans (under {FEW_SPANS}) to trust the scores of": few,
        "Not scored, because no turn labels them": evaluation.unscored_slots,
    }
    return [f"{caveat}: {', '.join(slots)}." for caveat, slots in caveats.items() if slots]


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
