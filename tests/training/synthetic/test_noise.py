from random import Random

import pytest

from spanfill.training.synthetic.edits import excerpt, splice
from spanfill.training.synthetic.frames import carrier_answer, framed, reframed
from spanfill.training.synthetic.noise import roughen
from spanfill.training.synthetic.speaker import Speaker
from spanfill.training.synthetic.turns import random_turn
from spanfill.turns import LabelledTurn, Span

TURN = LabelledTurn.of(
    "Ilse Strand, at 6 p.m. on Monday.",
    {"given": Span(0, 4), "name": Span(0, 11), "time": Span(16, 22), "date": Span(26, 32)},
    ("time",),
)


@pytest.fixture
def speaker():
    return Speaker(Random(0))


def mentions(turn):
    return [(label.slot, turn.words(label), label.stance) for label in turn.labels]


def test_roughening_changes_the_turn_but_not_the_words_of_its_spans(speaker):
    turns = [TURN] * 1000 + [random_turn(speaker) for _ in range(2000)]
    turns = [turn for turn in turns if turn.utterance.isascii()]
    rough = [roughen(turn, speaker) for turn in turns]
    assert sum(a != b for a, b in zip(turns, rough, strict=True)) > 1500
    for before, after in zip(turns, rough, strict=True):
        assert str(mentions(after)).lower() == str(mentions(before)).lower().replace("  ", " ")
        assert after.requested_slots == before.requested_slots


def test_german_loses_its_umlauts_both_ways_and_keeps_its_labels():
    speaker = Speaker(Random(0), "de")
    turn = LabelledTurn.of("für fünf um zwölf", {"people": Span(4, 8), "time": Span(12, 17)})
    rough = [roughen(turn, speaker) for _ in range(200)]
    assert {(each.text_of("people").lower(), each.text_of("time").lower()) for each in rough} == {
        ("fünf", "zwölf"),
        ("fuenf", "zwoelf"),
        ("funf", "zwolf"),
    }


def test_replacing_a_span_leaves_a_touching_one_whole():
    turn = LabelledTurn.of("4x7", {"a": Span(0, 1), "b": Span(1, 2), "c": Span(2, 3)})
    assert [words for _, words, _ in mentions(splice(turn, 1, 2, " by "))] == ["4", " by ", "7"]


def test_an_excerpt_keeps_the_labels_inside_it():
    assert mentions(excerpt(TURN, 5, 25)) == [("time", "6 p.m.", None)]


@pytest.mark.parametrize("stance", ["rejected", "replaced"])
def test_a_frame_puts_another_value_beside_a_label(speaker, stance):
    for _ in range(30):
        turn = reframed(TURN, TURN.labels[2], f"inline.{stance}", lambda: "noon", speaker)
        assert {slot: turn.text_of(slot) for slot in turn.spans} == {
            slot: TURN.text_of(slot) for slot in TURN.spans
        }
        assert ("time", "noon", stance) in mentions(turn)


def test_a_value_is_not_corrected_with_itself(speaker):
    assert reframed(TURN, TURN.labels[3], "inline.replaced", lambda: "monday", speaker) == TURN


def test_indifference_that_names_no_slot_answers_a_request(speaker):
    turns = [
        framed("frame.any", "fit", "cut", lambda: "slim", speaker, evident=True) for _ in range(200)
    ]
    assert all("fit" in turn.slots for turn in turns)
    unasked = [turn for turn in turns if not turn.requested_slots]
    assert unasked
    assert all("cut" in turn.utterance or len(turn.labels) > 1 for turn in unasked)


def test_an_answer_is_bare_or_carried_and_its_slot_is_requested(speaker):
    answers = [carrier_answer("size", "extra large", speaker) for _ in range(100)]
    assert all(mentions(answer) == [("size", "extra large", None)] for answer in answers)
    assert all(answer.requested_slots == ("size",) for answer in answers)
    assert 20 < sum(answer.utterance == "extra large" for answer in answers) < 80
