import pytest

from spanfill.evaluation.scores import calibration_error, format_table, score
from spanfill.turns import LabelledTurn, Span

LABEL = Span(2, 5)


def test_each_kind_of_error_counts_against_precision_recall_or_both():
    labels = [LABEL, LABEL, LABEL, LABEL, LABEL, None, None]
    guesses = [LABEL, None, None, Span(5, 7), Span(4, 7), LABEL, None]
    turns = [LabelledTurn.of("x" * 9, {"a": span} if span else {}) for span in labels]
    slot = score(turns, [{"a": span} if span else {} for span in guesses], ["a"]).slots["a"]
    assert slot.errors == {"missed": 2, "spurious": 1, "no_overlap": 1, "overlap": 1}
    assert (slot.labelled, slot.precision, slot.recall) == (5, 1 / 4, 1 / 5)
    assert slot.f1 == pytest.approx(2 / 9)


def test_the_mean_weighs_the_named_slots_alike_and_no_others():
    turns = [LabelledTurn.of("x" * 9, {"a": LABEL})] * 9 + [LabelledTurn.of("x" * 9, {"b": LABEL})]
    scores = score(turns, [{"a": LABEL}] * 9 + [{"c": LABEL}], ["a", "b"])
    assert scores.mean_f1 == 0.5
    assert [line.split()[:5] for line in format_table(scores).splitlines()[1:]] == [
        ["a", "9", "1.000", "1.000", "1.000"],
        ["b", "1", "0.000", "0.000", "0.000"],
        ["mean", "0.500"],
    ]


def test_too_much_and_too_little_confidence_do_not_cancel():
    assert calibration_error([0.75] * 4, [True, True, True, False]) == 0
    assert calibration_error([1.0, 0.6], [False, True]) == pytest.approx(0.7)
    assert calibration_error([], []) == 0
