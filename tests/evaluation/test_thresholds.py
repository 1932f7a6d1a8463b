from spanfill.evaluation.run import Answer
from spanfill.evaluation.thresholds import curve, suggested
from spanfill.turns import LabelledTurn, Span

SPAN = Span(0, 1)
FILLED, EMPTY = LabelledTurn.of("7", {"time": SPAN}), LabelledTurn("7")


def test_the_suggested_threshold_is_the_lowest_that_drops_the_unsure_wrong_spans():
    answers = [
        *[Answer(FILLED, "time", SPAN, SPAN, 0.9)] * 3,
        *[Answer(EMPTY, "time", None, SPAN, 0.6)] * 2,
        Answer(FILLED, "time", SPAN, None, 0),
    ]
    points = curve(answers)
    assert (points[0].precision, points[0].recall) == (3 / 5, 3 / 4)
    best = suggested(points)
    assert (best.threshold, best.precision, best.recall) == (0.61, 1, 3 / 4)


def test_no_threshold_is_suggested_where_none_helps():
    assert suggested(curve([Answer(FILLED, "time", SPAN, SPAN, 0.6)])).threshold == 0
    assert suggested(curve([Answer(FILLED, "time", SPAN, None, 0)])).threshold == 0
