import json
import sys
from pathlib import Path

import pytest
from tests.data.reading import found, saved

from spanfill.data import load_checked
from spanfill.data.check import check
from spanfill.errors import SpanfillError

DOMAINS = Path(__file__).parents[2] / "domains"
NLU = """\
nlu:
- intent: fly
  examples: |
    - to [NYC]{"entity": "city", "role": "to", "value": "New York"}
    - to [Rome]{"entity": "city", "role": "to"}
    - in [biz](cabin:business) or so
    - in [steerage](cabin)
- synonym: New York
  examples: |
    - the big apple
- synonym: economy
  examples: |
    - coach
    - club
- lookup: city
  examples: |
    - Oslo
    - nyc
- lookup: airline
  examples: |
    - Any Air
"""


def lines(*rows):
    return "".join(json.dumps(row) + "\n" for row in rows)


def at_seven(slot="time", **fields):
    return {"utterance": "7", "slots": {slot: "7"}, **fields}


@pytest.fixture
def domain(tmp_path):
    return saved(tmp_path, "d.yaml", "name: d\nslots:\n  time: time\n  people: party_size\n")


def test_synonyms_and_lookup_tables_fill_in_the_choices(tmp_path):
    slots = "{city_to: choice, cabin: {type: choice, values: {economy: [], business: [club]}}}"
    domain = saved(tmp_path, "d.yaml", f"name: d\nslots: {slots}")
    checked = check(domain, [saved(tmp_path, "nlu.yml", NLU)])
    assert checked.domain.slots["city_to"].values == {
        "Oslo": [],
        "New York": ["NYC", "the big apple"],
        "Rome": [],
    }
    assert checked.domain.slots["cabin"].values == {
        "economy": ["coach"],
        "business": ["club", "biz"],
    }
    assert found(checked)[:2] == [("line 19", "unused_list"), ("line 7", "unknown_entry")]


def test_a_slot_that_is_no_choice_stays_open_with_its_lookup_table_as_examples(tmp_path):
    domain = saved(tmp_path, "d.yaml", "name: d\nslots: {city_to: place, cabin: text}")
    checked = check(domain, [saved(tmp_path, "nlu.yml", NLU)])
    city = checked.domain.slots["city_to"]
    assert (city.examples, city.values) == (["Oslo", "nyc"], {})
    assert checked.domain.slots["cabin"].values == {}
    assert found(checked)[:3] == [(f"line {line}", "unused_list") for line in (8, 11, 19)]


def test_a_choice_with_no_entries_anywhere_is_an_error(tmp_path):
    with pytest.raises(SpanfillError, match='line 2: the choice "size" has no entries'):
        load_checked(saved(tmp_path, "d.yaml", "name: d\nslots: {size: choice}"), [])


def test_the_same_turn_labelled_two_ways_names_both_places(tmp_path, domain):
    first = saved(tmp_path, "a.jsonl", lines(*[at_seven()] * 10))
    asked = at_seven("people", requested_slots=["people"])
    second = saved(tmp_path, "b.jsonl", lines(*[asked] * 10, at_seven("people")))
    [problem] = check(domain, [first, second]).problems
    assert (problem.origin, problem.severity) == (f"{second}, line 11", "warning")
    assert f'slot "people" is "7" here and absent at {first}, line 1' in problem.message


def test_too_few_examples_is_a_warning_at_the_slots_line(tmp_path, domain):
    data = saved(tmp_path, "a.jsonl", lines(*[at_seven()] * 10))
    assert found(check(domain, [data])) == [("line 4", "too_few_examples")]
    assert check(domain, []).problems == []


def test_training_gets_a_few_warnings_of_each_kind_and_a_count(tmp_path, domain):
    rows = [at_seven(requested_slots=[f"other{n}"]) for n in range(10)]
    _, turns, warnings = load_checked(domain, [saved(tmp_path, "a.jsonl", lines(*rows))])
    assert len(turns) == 10
    assert len(warnings) == 3
    assert "8 more of this kind" in warnings[1]


def test_training_is_refused_with_the_first_errors_and_a_count(tmp_path, domain):
    data = saved(tmp_path, "a.jsonl", lines(*[at_seven("peple")] * 25))
    with pytest.raises(SpanfillError) as error:
        load_checked(domain, [data])
    listed = error.value.detail.splitlines()
    assert listed[0] == f'{data}, line 1: unknown slot "peple". The domain\'s slots: people, time.'
    assert listed[20:] == ["And 5 more. `spanfill check` lists them all."]


@pytest.mark.parametrize(
    ("name", "folder", "count"),
    [
        ("restaurants", "restaurants-8k", 8198),
        ("buses", "dstc8/Buses_1", 1133),
        ("events", "dstc8/Events_1", 1498),
        ("homes", "dstc8/Homes_1", 2064),
        ("rental_cars", "dstc8/RentalCars_1", 874),
    ],
)
def test_the_public_sets_pass_with_brief_warnings(public_data, name, folder, count):
    data = public_data / folder / "train_0.json"
    _, turns, warnings = load_checked(DOMAINS / f"{name}.yaml", [data])
    assert len(turns) == count
    assert len(warnings) <= 4


def test_a_repeated_label_warns_once_for_its_slot_and_stays_trainable(tmp_path):
    slots = "{size: {group: item}, topping: {group: item, many: true}, side: {}}"
    domain = saved(tmp_path, "d.yaml", f"name: d\nslots: {slots}")
    fine = {
        "size": ["a", {"text": "b", "group": 1}],
        "topping": ["c", "d"],
        "side": ["e", {"text": "f", "stance": "rejected"}],
    }
    faulty = [{"side": ["e", "f"]}] * 3 + [
        {"size": ["a", "b"]},
        {"side": {"text": "e", "group": 1}},
    ]
    rows = [{"utterance": f"a b c d e f {n}", "slots": s} for n, s in enumerate([fine, *faulty])]
    _, turns, warnings = load_checked(domain, [saved(tmp_path, "a.jsonl", lines(*rows))])
    assert [len(turn.labels) for turn in turns] == [6, 2, 2, 2, 2, 1]
    side, size, ungrouped = warnings[:3]
    assert 'line 2: slot "side" is stated more than once, as "e" and "f" (and in 2 other' in side
    assert '"many: true"' in side
    assert 'give each label its "group"' in size
    assert 'line 6: a label of slot "side" belongs to a later item' in ungrouped


def test_a_labels_value_that_its_words_would_not_get_is_a_warning(tmp_path):
    domain = saved(tmp_path, "d.yaml", "name: d\nslots: {size: {type: choice, values: [S, large]}}")
    rows = [
        {"utterance": "large", "slots": {"size": {"text": "large", "value": value}}}
        for value in ("large", "S")
    ]
    checked = check(domain, [saved(tmp_path, "a.jsonl", lines(*rows))])
    assert found(checked)[0] == ("line 2", "unknown_entry")


def test_a_long_list_bounds_how_many_texts_are_tried_against_it(tmp_path, monkeypatch):
    monkeypatch.setattr(sys.modules[check.__module__], "_MAX_COMPARISONS", 0)
    domain = saved(tmp_path, "d.yaml", "name: d\nslots: {dish: {type: choice, values: [soup]}}")
    rows = [{"utterance": f"pie {n}", "slots": {"dish": f"pie {n}"}} for n in range(250)]
    *tried, rest = check(domain, [saved(tmp_path, "a.jsonl", lines(*rows))]).problems
    assert [problem.kind for problem in tried] == ["unknown_entry"] * 200
    assert 'line 201: from here on, 50 texts of slot "dish"' in str(rest)
