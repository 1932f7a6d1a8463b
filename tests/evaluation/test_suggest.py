import numpy as np

from spanfill.evaluation.suggest import distinct, spread
from spanfill.turns import LabelledTurn


def test_a_near_copy_of_a_picked_turn_waits_behind_less_doubtful_ones():
    meanings = np.array([[1, 0, 0], [1, 0.01, 0], [0, 1, 0], [0, 0, 1]], np.float32) + 50
    assert spread(np.array([0.9, 0.8, 0.3, 0.5]), meanings, 9) == [0, 3, 2, 1]


def test_repeats_and_labelled_turns_are_not_offered():
    asked = LabelledTurn("for two", requested_slots=("people",))
    turns = [LabelledTurn("for two"), LabelledTurn("For  two"), asked, LabelledTurn("at 7")]
    assert distinct(turns, [LabelledTurn("At 7")]) == [turns[0], asked]
