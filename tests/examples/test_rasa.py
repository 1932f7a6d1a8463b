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
def component(examples, keyed_server, api_key, monkeypatch):
    for name, contents in STAND_INS.items():
        monkeypatch.setitem(sys.modules, f"rasa.{name}", SimpleNamespace(**contents))
    monkeypatch.setenv("SPANFILL_API_KEY", api_key)
    monkeypatch.delenv("SPANFILL_URL", raising=False)
    kind = runpy.run_path(str(examples / "rasa/spanfill_extractor.py"))["SpanfillExtractor"]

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


@pytest.mark.optional
@pytest.mark.skipif("RASA_PYTHON" not in os.environ, reason="needs RASA_PYTHON, a Python with Rasa")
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
