"""What each `min_confidence` would do to precision and recall."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from spanfill.evaluation.run import Answer


@dataclass(frozen=True, slots=True)
class Point:
    """The spans at or above one confidence."""

    threshold: float
    kept: int
    correct: int
    labelled: int

    @property
    def precision(self) -> float:
        return self.correct / max(self.kept, 1)

    @property
    def recall(self) -> float:
        return self.correct / max(self.labelled, 1)

    @property
    def f_half(self) -> float:
        """F0.5: precision counts double, since a wrong value costs a bot more than asking again."""
        return 5 * self.correct / max(4 * self.kept + self.labelled, 1)


def curve(answers: Sequence[Answer]) -> list[Point]:
    """A point for each threshold from 0 to 0.99, in hundredths."""
    found = [answer for answer in answers if answer.predicted]
    confidence = np.array([answer.confidence for answer in found])
    correct = np.array([answer.outcome == "correct" for answer in found], dtype=bool)
    labelled = sum(answer.labelled is not None for answer in answers)
    points = []
    for threshold in (hundredths / 100 for hundredths in range(100)):
        kept = confidence >= threshold
        points.append(Point(threshold, int(kept.sum()), int(correct[kept].sum()), labelled))
    return points


def suggested(points: Sequence[Point]) -> Point:
    """The lowest threshold with the best F0.5."""
    return max(points, key=lambda point: point.f_half)
