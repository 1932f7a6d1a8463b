import json

import pytest
from tests.data.reading import SAMPLES, read, saved

from spanfill.data import load_checked, read_domain
from spanfill.data.proposal import propose
from spanfill.slots import Slot


def proposed(tmp_path, **values):
    rows = [
        json.dumps({"utterance": text, "slots": {slot: text}})
        for slot, texts in values.items()
        for text in texts
    ]
    proposal = propose("d", read(tmp_path, "a.jsonl", "\n".join(rows)))
    return read_domain(saved(tmp_path, "d.yaml", proposal)).slots


@pytest.mark.parametrize(
    ("slot", "texts", "slot_type"),
    [
        ("x", ["tomorrow", "3 May", "next Friday"], "date"),
        ("x", ["7", "half past six", "8pm", "19:30"], "time"),
        ("x", ["2", "me and my wife", "four people"], "party_size"),
        ("x", ["2", "three", "12"], "number"),
        ("guests", ["2", "three", "12"], "party_size"),
        ("number_of_people", ["2", "three"], "party_size"),
        ("start_time", ["7", "8"], "time"),
        ("x", ["three nights", "two hours", "90 minutes"], "duration"),
        ("x", ["$20", "15 pounds", "€7.50"], "money"),
        ("x", ["+44 20 7946 0958", "212-555-0142"], "phone"),
        ("x", ["a@example.com", "b.c@example.org"], "email"),
        ("x", ["07700900123", "07700900456"], "phone"),
        ("date_of_birth", ["3 May 1980", "12/04/1975"], "birth_date"),
        ("birthday_cake", ["lemon", "carrot"], "text"),
        ("zip", ["94107", "10001"], "postcode"),
        ("x", ["SW1A 1AA", "M1 1AE"], "postcode"),
        ("order_number", ["123456", "998877"], "code"),
        ("flight", ["BA117", "LH4001"], "code"),
        ("order_date", ["12/04/2025", "01/02/2025"], "date"),
        ("account_balance", ["100", "2500"], "number"),
        ("account_type", ["savings", "current"], "text"),
        ("x", ["yes please", "no", "Nope."], "yes_no"),
        ("x", ["no onions", "no ice"], "text"),
        ("x", ["every Monday", "weekly"], "recurrence"),
        ("x", ["5 miles", "500 grams", "2 litres"], "quantity"),
        ("size", ["12", "14"], "number"),
        ("firstName", ["April", "May", "June"], "given_name"),
        ("name", ["Ada Obi", "Li Wei"], "person_name"),
        ("pickup_city", ["Rome", "Oslo"], "place"),
        ("hotel_name", ["The Swan", "Seaview"], "text"),
        ("date", ["whenever", "you choose"], "text"),
        ("x", ["small", "large", "Large"] * 2, "choice"),
    ],
)
def test_the_type_is_guessed_from_the_values_then_the_name(tmp_path, slot, texts, slot_type):
    assert proposed(tmp_path, **{slot: texts})[slot].type == slot_type


def test_codes_get_the_formats_that_several_of_them_share(tmp_path):
    codes = ["BK-1234", "bk-9921", "BK-0007", "AB123", "XY654", "QQ000"]
    slots = proposed(tmp_path, reference=codes, ticket=[*codes, "Z99999"])
    assert (slots["reference"].formats, slots["ticket"].formats) == (["BK-####", "@@###"], [])


def test_times_and_later_dates_are_linked_to_their_dates(tmp_path):
    dates, times = ["3 May", "Friday"], ["7pm", "noon"]
    slots = proposed(tmp_path, pickup_date=dates, dropoff_date=dates, pickup_time=times)
    assert slots == {
        "pickup_date": Slot(type="date"),
        "dropoff_date": Slot(type="date", after="pickup_date"),
        "pickup_time": Slot(type="time", date_slot="pickup_date"),
    }


def test_any_value_stays_text_in_the_file(tmp_path):
    texts = ["no", "a: b", "#1 [x]", "two\nlines", "*y", "🙂 ok", "long " * 60 + "end"]
    [slot] = proposed(tmp_path, **{"Room type?": texts * 3}).values()
    assert list(slot.values) == [text.replace("\n", " ") for text in texts]


def test_rasa_synonyms_make_a_choice(tmp_path):
    nlu = "nlu:\n- intent: a\n  examples: |\n    - [NYC](city:New York)\n    - [Rome](city)\n"
    domain = read_domain(saved(tmp_path, "d.yaml", propose("d", read(tmp_path, "nlu.yml", nlu))))
    assert domain.slots["city"] == Slot(type="choice", values={"New York": ["NYC"], "Rome": []})


def test_the_proposal_accepts_the_data_it_came_from(tmp_path):
    data = (SAMPLES / "nlu.yml").read_bytes()
    proposal = saved(tmp_path, "d.yaml", propose("d", read(tmp_path, "nlu.yml", data)))
    domain, turns, _ = load_checked(proposal, [SAMPLES / "nlu.yml"])
    assert domain.slots["check_out"] == Slot(type="date", after="check_in")
    assert len(turns) == 4


def from_rasa(tmp_path, *examples, lists=""):
    nlu = "nlu:\n- intent: a\n  examples: |\n" + "".join(f"    - {e}\n" for e in examples) + lists
    path = saved(tmp_path, "d.yaml", propose("d", read(tmp_path, "nlu.yml", nlu)))
    return load_checked(path, [tmp_path / "nlu.yml"])[0].slots


@pytest.mark.parametrize(
    ("city", "lists"),
    [("[NYC](city:York)", ""), ("[NYC](city)", "- synonym: York\n  examples: |\n    - NYC\n")],
    ids=["a label's value", "a list"],
)
def test_one_entitys_synonyms_leave_another_entity_open(tmp_path, city, lists):
    names = [f"[{name}](surname)" for name in ("York", "Obi", "Lindqvist")]
    slots = from_rasa(tmp_path, city, "[Rome](city)", *names, lists=lists)
    assert slots["city"] == Slot(type="choice", values={"York": ["NYC"], "Rome": []})
    assert slots["surname"] == Slot(type="family_name")


def test_lists_and_items_are_proposed_from_the_labels(tmp_path):
    def entity(words, name, group):
        return f'[{words}]{{"entity": "{name}", "group": "{group}"}}'

    slots = from_rasa(
        tmp_path,
        f"{entity('large', 'size', 1)} and {entity('small', 'size', 2)} for [Ada](name)",
        f"{entity('ham', 'topping', 1)} and {entity('egg', 'topping', 1)}",
        "[chips](side) and [slaw](side)",
    )
    assert {name: (slot.many, slot.group) for name, slot in slots.items()} == {
        "size": (False, "item"),
        "name": (False, None),
        "topping": (True, "item"),
        "side": (True, None),
    }


def test_a_rare_repeat_makes_no_list(tmp_path):
    slots = from_rasa(tmp_path, *["[Rome](city)"] * 60, "[Rome](city), I mean [Oslo](city)")
    assert not slots["city"].many
