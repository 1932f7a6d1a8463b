"""Rasa needs an older Python than spanfill, so all but the last test use stand-ins for it."""

import json
import os
import runpy
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest
import yaml
from tests.servers import environment


class Message(dict):
    def set(self, name, value, add_to_output):
        self[name] = value


class Mixin:
    def add_extractor_name(self, entities):
        return [{**entity, "extractor": type(self).__name__} for entity in entities]


RECIPE = MagicMock(register=lambda *_, **__: lambda component: component)
STAND_INS = {
    "engine.graph": {"ExecutionContext": object, "GraphComponent": type("Component", (), {})},
    "engine.recipes.default_recipe": {"DefaultV1Recipe": RECIPE},
    "engine.storage.resource": {"Resource": object},
    "engine.storage.storage": {"ModelStorage": object},
    "nlu.extractors.extractor": {"EntityExtractorMixin": Mixin},
    "shared.core.constants": {"REQUESTED_SLOT": "requested_slot"},
    "shared.core.trackers": {"DialogueStateTracker": object},
    "shared.nlu.constants": {"ENTITIES": "entities", "TEXT": "text"},
    "shared.nlu.training_data.message": {"Message": Message},
}


@pytest.fixture
def module(examples, monkeypatch):
    for name, contents in STAND_INS.items():
        monkeypatch.setitem(sys.modules, f"rasa.{name}", SimpleNamespace(**contents))
    return runpy.run_path(str(examples / "rasa/spanfill_extractor.py"))


@pytest.fixture
def component(module, keyed_server, api_key, monkeypatch):
    monkeypatch.setenv("SPANFILL_API_KEY", api_key)
    monkeypatch.delenv("SPANFILL_URL", raising=False)
    kind = module["SpanfillExtractor"]

    def component(**settings):
        config = kind.get_default_config() | {"url": keyed_server.url, "timeout": 60} | settings
        return kind.create(config, None, None, None)

    return component


def hear(extractor, text, earlier=(), **slots):
    """The entities of one turn, in a form that holds `slots`."""
    tracker = SimpleNamespace(
        active_loop_name="booking_form",
        get_slot=slots.get,
        current_slot_values=lambda: slots,
        events=[object(), SimpleNamespace(entities=list(earlier))],
    )
    [message] = extractor.process([Message(text=text)], tracker)
    return message["entities"]


def values(entities):
    return {entity["entity"]: entity["value"] for entity in entities}


def test_the_forms_requested_slot_decides_what_a_number_is(component):
    assert values(hear(component(), "7", requested_slot="people")) == {"people": 7}
    assert values(hear(component(), "7", requested_slot="time")) == {"time": "19:00"}


def test_an_entity_has_its_place_and_the_other_readings(component):
    text = "🎉 a table at 7:30 please"
    [entity] = hear(component(), text)
    assert text[entity["start"] : entity["end"]] == "7:30"
    assert entity["additional_info"]["other_values"] == ["07:30"]


def test_only_slots_that_it_filled_itself_guide_later_turns(component):
    earlier = hear(component(), "a table at 8am please")
    slots = {"requested_slot": "time", "time": "08:00"}
    assert values(hear(component(), "at 7:30", earlier, **slots)) == {"time": "07:30"}
    assert values(hear(component(), "at 7:30", **slots)) == {"time": "19:30"}


def test_settings_reach_the_server_and_a_problem_gives_no_entity(component):
    british = component(locale="en-GB")
    assert values(hear(british, "on 04/05/2031", requested_slot="date")) == {"date": "2031-05-04"}
    assert hear(british, "on the 31st of April", requested_slot="date") == []


def test_a_failed_call_is_logged_and_the_bot_goes_on(component, dead_url, caplog):
    assert hear(component(domain="nowhere"), "at 7pm") == []
    assert hear(component(url=dead_url), "at 7pm") == []
    assert "answered 422" in caplog.text
    assert "gave no answer" in caplog.text


def test_a_list_that_the_bot_holds_is_not_sent_as_a_known_value(component):
    earlier = hear(component(), "a table at 8am please")
    assert values(hear(component(), "at 7pm", earlier, time=["08:00"])) == {"time": "19:00"}


SLOTS = {
    "time": {},
    "extra": {"many": True},
    "size": {"group": "item"},
    "topping": {"many": True, "group": "item"},
}


def mention(slot, value, stance="stated", **fields):
    place = {"text": "x", "start": 0, "end": 1, "confidence": 0.9}
    return {"slot": slot, "stance": stance, "value": value, **place, **fields}


ORDER = [
    mention("size", "large", group=0),
    mention("topping", "ham", group=0),
    mention("topping", "olives", "rejected", group=0),
    mention("size", "small", group=1),
]
ITEMS = [{"size": "large", "topping": ["ham"], "topping_rejected": ["olives"]}, {"size": "small"}]


@pytest.mark.parametrize(
    ("mentions", "held", "expected"),
    [
        ([mention("time", "19:00", "rejected")], None, [("time_rejected", "19:00")]),
        ([mention("time", "19:00", "rejected")], "18:00", [("time_rejected", "19:00")]),
        (
            [mention("time", "19:00", "rejected")],
            "19:00",
            [("time_rejected", "19:00"), ("time", None)],
        ),
        ([mention("time", None, "any")], None, [("time_any", True)]),
        (
            [mention("time", "20:00"), mention("time", "19:00", "replaced")],
            "19:00",
            [("time", "20:00"), ("time_replaced", "19:00")],
        ),
        ([mention("time", "19:00"), mention("time", "20:00")], None, [("time", "19:00")]),
        (
            [mention("extra", "dip"), mention("extra", "ice")],
            None,
            [("extra", "dip"), ("extra", "ice")],
        ),
        ([mention("extra", "dip"), mention("extra", None)], None, []),
        ([*ORDER, mention("topping", None, group=1)], None, []),
    ],
    ids=[
        "a rejected value fills nothing",
        "another value that is held stays",
        "a rejected value that is held is emptied",
        "no preference",
        "the new value alone fills the slot",
        "the first value of a single slot",
        "each value of a list",
        "no part of a list",
        "no part of an order",
    ],
)
def test_mentions_become_entities(module, mentions, held, expected):
    entities = module["entities_of"](mentions, SLOTS, {"time": held} if held else {})
    assert [(entity["entity"], entity["value"]) for entity in entities] == expected


def test_a_group_gives_an_entity_per_item_and_numbers_its_parts(module):
    entities = module["entities_of"](ORDER, SLOTS, {})
    assert [each["value"] for each in entities if each["entity"] == "item"] == ITEMS
    assert [each["group"] for each in entities if each["entity"] == "size"] == ["0", "1"]


needs_rasa = pytest.mark.skipif(
    "RASA_PYTHON" not in os.environ, reason="needs RASA_PYTHON, a Python with Rasa"
)
SLOTS_IN_RASA = """
import asyncio, json, sys
from rasa.core.actions.action import ActionExtractSlots
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker

kinds = {"time": "text", "extra": "list", "item": "list", "size": "text"}
slots = {
    name: {"type": kind, "mappings": [{"type": "from_entity", "entity": name}]}
    for name, kind in kinds.items()
}
domain = Domain.from_dict({"entities": list(kinds), "slots": slots})
events = [SlotSet("time", "19:00"), UserUttered("x", entities=json.load(sys.stdin))]
tracker = DialogueStateTracker.from_events("caller", events, domain.slots)
events = asyncio.run(ActionExtractSlots(None).run(None, None, tracker, domain))
print(json.dumps({event.key: event.value for event in events}))
"""


@pytest.mark.optional
@needs_rasa
def test_real_rasa_fills_lists_and_items_and_empties_a_rejected_slot(module, tmp_path):
    extras = [
        mention("extra", "dip"),
        mention("extra", "ice"),
        mention("extra", "nuts", "rejected"),
    ]
    mentions = [mention("time", "19:00", "rejected"), *extras, *ORDER]
    printed = subprocess.check_output(
        [os.environ["RASA_PYTHON"], "-c", SLOTS_IN_RASA],
        input=json.dumps(module["entities_of"](mentions, SLOTS, {"time": "19:00"})).encode(),
        env=environment({"HOME": tmp_path, "RASA_TELEMETRY_ENABLED": "false"}),
    )
    assert json.loads(printed) == {"time": None, "extra": ["dip", "ice"], "item": ITEMS}


@pytest.mark.optional
@needs_rasa
def test_real_rasa_fills_the_form_and_reads_ducklings_protocol(
    examples, keyed_server, api_key, tmp_path
):
    bot = shutil.copytree(examples / "rasa", tmp_path / "bot")
    config = yaml.safe_load((bot / "config.yml").read_text())
    duckling = {"name": "DucklingEntityExtractor", "dimensions": ["duration", "amount-of-money"]}
    config["pipeline"] = [
        *config["pipeline"][:-1],
        config["pipeline"][-1] | {"timeout": 60},
        duckling | {"timeout": 60},
    ]
    (bot / "config.yml").write_text(yaml.safe_dump(config))
    variables = {
        "HOME": tmp_path,
        "RASA_TELEMETRY_ENABLED": "false",
        "RASA_DUCKLING_HTTP_URL": keyed_server.url.replace("//", f"//rasa:{api_key}@"),
        "SPANFILL_URL": keyed_server.url,
        "SPANFILL_API_KEY": api_key,
    }
    turns = "book a table on 5 May 2031", "7", "7", "hi, is it under £50?"
    script = Path(__file__).with_name("in_rasa.py")
    command = [os.environ["RASA_PYTHON"], script, *turns]
    subprocess.run(command, cwd=bot, env=environment(variables), check=True)

    log = json.loads((bot / "conversation.json").read_text())
    assert [turn["replies"] for turn in log[:3]] == [
        ["For how many people?"],
        ["At what time?"],
        ["Booked a table for 7 on 2031-05-05 at 19:00."],
    ]
    assert values(log[3]["entities"])["amount-of-money"] == {"from": None, "to": 50}
