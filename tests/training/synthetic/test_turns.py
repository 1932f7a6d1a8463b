import os
import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

import pytest

from spanfill.domain import Language
from spanfill.training.synthetic.frames import STANCE_FRAMES
from spanfill.training.synthetic.labels import KINDS, LABELS, ROLES, unknown_labels
from spanfill.training.synthetic.speaker import Speaker
from spanfill.training.synthetic.turns import random_turn
from spanfill.turns import STANCES, LabelledTurn, Span


@pytest.fixture(scope="module", params=get_args(Language))
def speaker(request):
    return Speaker(Random(0), request.param)


@pytest.fixture(scope="module")
def sample(speaker):
    return [random_turn(speaker) for _ in range(8000)]


def test_every_label_and_stance_is_generated(sample):
    filled = Counter(label for turn in sample for label in turn.slots)
    assert set(filled) == set(LABELS)
    assert min(filled.values()) > 20
    assert {label for turn in sample for label in turn.requested_slots} >= {*KINDS, *ROLES}
    assert {label.stance for turn in sample for label in turn.labels} >= set(STANCES)
    assert any(label.group for turn in sample for label in turn.labels)


def test_about_a_sixth_of_turns_mention_nothing(sample):
    assert 0.12 < sum(not turn.labels for turn in sample) / len(sample) < 0.25


def test_spans_have_no_space_at_their_edges(sample):
    for turn in sample:
        assert all(turn.words(label) == turn.words(label).strip() != "" for label in turn.labels)


def test_a_lone_role_is_also_its_kind_and_two_leave_the_kind_unknown(sample):
    counts = set()
    for turn in sample:
        roles = [label for label in turn.slots if ROLES.get(label) == "place"]
        counts.add(len(roles))
        if len(roles) == 1:
            assert "place" in turn.slots
        assert ("place" in unknown_labels(turn)) == (len(roles) == 2 and "place" not in turn.slots)
    assert counts == {0, 1, 2}


def test_only_the_request_tells_what_a_bare_number_is(sample):
    bare = [turn for turn in sample if turn.utterance.isdecimal() and len(turn.utterance) == 1]
    assert {"time", "party_size"} <= {label for turn in bare for label in turn.slots}
    assert all(set(turn.slots) <= set(turn.requested_slots) for turn in bare)


def test_values_are_exactly_a_span(speaker):
    for kind in KINDS:
        values = {speaker.say(kind) for _ in range(300)}
        assert len(values) > 25, kind
        for value in values:
            assert value == " ".join(value.split(" ")).strip()
            assert not set(value) & set("<>{}[]|^")


def test_every_frame_that_training_uses_has_a_value(speaker):
    inline = ["inline.rejected", "inline.replaced", "inline.list", "inline.list_rejected"]
    for frame in [*STANCE_FRAMES, *inline] * 50:
        turn = speaker.expand(frame, {"value": lambda: "X", "slot_name": lambda: "size"})
        assert turn.slots == ["value"], turn
        assert frame not in inline or turn.spans
    assert speaker.say_next("next_item")


def test_a_reference_that_is_a_decoy_teaches_nothing_about_codes():
    decoy = LabelledTurn.of("ref 1930, at 8", {"time": Span(13, 14)})
    assert "code" in unknown_labels(decoy)
    assert "code" not in unknown_labels(LabelledTurn.of("at 8", {"time": Span(3, 4)}))


def test_a_seed_gives_the_same_turns_in_another_process():
    script = (
        "import random; from spanfill.training.synthetic import speaker, turns;"
        "who = speaker.Speaker(random.Random(0));"
        "print(ascii([turns.random_turn(who) for _ in range(1000)]))"
    )
    first, second = (
        subprocess.check_output(
            [sys.executable, "-c", script], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    )
    assert first == second
