from random import Random

from spanfill.training.synthetic.noise import carrier_answer, corrected, replace_spans, roughen
from spanfill.training.synthetic.turns import random_turn
from spanfill.turns import LabelledTurn, Span

TURN = LabelledTurn.of(
    "İlse Straße, at 6 p.m. on Monday.",
    {
        "given": Span(0, 4),
        "name": Span(0, 11),
        "time": Span(16, 22),
        "date": Span(26, 32),
    },
    ("time",),
)


def texts(turn):
    return {slot: turn.text_of(slot) for slot in turn.spans}


def folded(turn):
    return {slot: text.upper().casefold() for slot, text in texts(turn).items()}


def test_roughening_changes_the_turn_but_not_the_words_of_its_spans():
    rng = Random(0)
    turns = [TURN] * 1000 + [random_turn(rng) for _ in range(2000)]
    rough = [roughen(turn, rng) for turn in turns]
    assert sum(a != b for a, b in zip(turns, rough, strict=True)) > 1500
    for before, after in zip(turns, rough, strict=True):
        assert folded(after) == folded(before)
        assert after.requested_slots == before.requested_slots


def test_replacing_spans_moves_the_others_and_keeps_those_that_overlap():
    turn = replace_spans(TURN, {"time": "noon", "given": "Jo", "date": "the 3rd of May"})
    assert turn.utterance == "İlse Straße, at noon on the 3rd of May."
    assert texts(turn) == {**texts(TURN), "time": "noon", "date": "the 3rd of May"}


def test_replacing_a_span_leaves_a_touching_one_whole():
    turn = LabelledTurn.of("4x7", {"a": Span(0, 1), "b": Span(1, 2), "c": Span(2, 3)})
    assert texts(replace_spans(turn, {"b": " by "})) == {"a": "4", "b": " by ", "c": "7"}


def test_a_correction_adds_the_wrong_value_on_either_side_and_labels_none_of_it():
    rng = Random(0)
    for slot in TURN.spans:
        turns = [corrected(TURN, slot, "WRONG", rng) for _ in range(50)]
        assert all(texts(turn) == texts(TURN) for turn in turns)
        assert {turn.utterance.index("WRONG") < turn.spans[slot].start for turn in turns} == {
            True,
            False,
        }


def test_a_value_is_not_corrected_with_itself():
    assert corrected(TURN, "date", "monday", Random(0)) == TURN


def test_an_answer_is_bare_or_carried_and_its_slot_is_requested():
    rng = Random(0)
    answers = [carrier_answer("size", "extra large", rng) for _ in range(100)]
    assert all(texts(answer) == {"size": "extra large"} for answer in answers)
    assert all(answer.requested_slots == ("size",) for answer in answers)
    assert 20 < sum(answer.utterance == "extra large" for answer in answers) < 80
