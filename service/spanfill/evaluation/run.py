"""Running a domain over labelled turns, through the code that serves it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from spanfill.evaluation.scores import Scores, calibration_error, outcome, score
from spanfill.pipeline import Extractor
from spanfill.turns import LabelledTurn, Span


@dataclass(frozen=True, slots=True)
class Answer:
    """One slot in one turn, where it was labelled, predicted or both."""

    turn: LabelledTurn
    slot: str
    predicted: Span | None
    confidence: float  # 0 where nothing was predicted

    @property
    def labelled(self) -> Span | None:
        return self.turn.spans.get(self.slot)

    @property
    def outcome(self) -> str | None:
        return outcome(self.labelled, self.predicted)


@dataclass(frozen=True, slots=True)
class Evaluation:
    """How a domain did. Only the slots that some turn labels are scored."""

    domain: str
    model_version: str
    turns: int
    scores: Scores
    answers: Sequence[Answer]
    unscored_slots: Sequence[str]

    @property
    def calibration_error(self) -> float:
        """Over the predicted spans, which are all that a caller gets a confidence for."""
        found = [answer for answer in self.answers if answer.predicted]
        return calibration_error(
            [answer.confidence for answer in found],
            [answer.outcome == "correct" for answer in found],
        )


def evaluate_turns(extractor: Extractor, domain: str, turns: Iterable[LabelledTurn]) -> Evaluation:
    """Extract each turn, and compare the spans with its labels."""
    trained = extractor.trained(domain)
    seen, predicted, answers = [], [], []
    for turn in turns:
        filled = extractor.extract(
            turn.utterance, requested_slots=turn.requested_slots, domain=domain
        ).slots
        spans = {name: Span(slot.start, slot.end) for name, slot in filled.items()}
        seen.append(turn)
        predicted.append(spans)
        answers += [Answer(turn, name, spans[name], filled[name].confidence) for name in filled]
        answers += [Answer(turn, name, None, 0.0) for name in turn.spans if name not in filled]
    labelled = {slot for turn in seen for slot in turn.spans}
    return Evaluation(
        domain,
        trained.version,
        len(seen),
        score(seen, predicted, [slot for slot in trained.domain.slots if slot in labelled]),
        [answer for answer in answers if answer.slot in labelled],
        [slot for slot in trained.domain.slots if slot not in labelled],
    )
