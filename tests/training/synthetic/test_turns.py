import json
import os
import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from spanfill.training.synthetic.held_out import is_held_out
from spanfill.training.synthetic.noise import carrier_answer, empty_utterance, roughen
from spanfill.training.synthetic.turns import LABELS, ROLES, random_turn, unknown_labels

CASES = Path(__file__).parents[2] / "cases" / "turns.jsonl"


def words(text):
    return tuple(re.findall(r"\w+", text.casefold()))


@pytest.fixture(scope="module")
def sample():
    rng = Random(0)
    return [random_turn(rng) for _ in range(15_000)]


@pytest.fixture(scope="module")
def case_utterances():
    return [json.loads(line)["utterance"] for line in CASES.read_text("utf-8").splitlines()]


def test_every_label_is_filled_and_requested(sample):
    filled = Counter(label for turn in sample for label in turn.spans)
    assert set(filled) == set(LABELS)
    assert min(filled.values()) > 100
    assert {label for turn in sample for label in turn.requested_slots} == set(LABELS)


def test_about_a_quarter_of_turns_fill_nothing(sample):
    assert 0.2 < sum(not turn.spans for turn in sample) / len(sample) < 0.33


def test_spans_lie_on_whole_words(sample):
    for turn in sample:
        for start, end in turn.spans.values():
            text = turn.utterance[start:end]
            assert text and text == text.strip(), turn
            assert not turn.utterance[start - 1 : start].isalnum(), turn
            assert not turn.utterance[end : end + 1].isalnum(), turn


def test_a_lone_role_is_also_its_kind_and_two_leave_the_kind_unknown(sample):
    counts = set()
    for turn in sample:
        for kind in ("place", "date", "time"):
            roles = [label for label in turn.spans if ROLES.get(label) == kind]
            counts.add(len(roles))
            assert (kind in unknown_labels(turn)) == (len(roles) == 2), turn
            if len(roles) == 1:
                assert turn.spans[kind] == turn.spans[roles[0]]
    assert counts == {0, 1, 2}


def test_only_the_request_tells_what_a_bare_number_is(sample):
    bare = [turn for turn in sample if turn.utterance == "6"]
    assert {"time", "party_size", "number"} <= {label for turn in bare for label in turn.spans}
    assert all(turn.spans.keys() <= set(turn.requested_slots) for turn in bare)


def test_every_acceptance_case_is_held_out(case_utterances):
    assert all(is_held_out(f" {utterance}!") for utterance in case_utterances)
    assert not is_held_out("a table for nine")


def test_no_acceptance_case_is_generated(sample, case_utterances):
    rng = Random(1)
    generated = [turn.utterance for turn in sample]
    generated += [roughen(turn, rng).utterance for turn in sample]
    generated += [carrier_answer("time", "7", rng).utterance for _ in range(200)]
    generated += [empty_utterance(rng) for _ in range(2000)]
    assert not set(map(words, generated)) & set(map(words, case_utterances))


def test_a_seed_gives_the_same_turns_in_another_process(sample):
    script = (
        "import random; from spanfill.training.synthetic.turns import random_turn;"
        "rng = random.Random(0); print(ascii([random_turn(rng) for _ in range(1000)]))"
    )
    environment = {**os.environ, "PYTHONHASHSEED": "123"}
    output = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert output.strip() == ascii(sample[:1000])
