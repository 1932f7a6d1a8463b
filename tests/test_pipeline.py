import inspect
import json
import subprocess
import sys
import tomllib
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import UTC, datetime
from unittest.mock import Mock

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from tests.api.directories import add_domain, copy_of_shipped

import spanfill
from spanfill.schema import Turn, Value

SPOKEN = {"reference_time": "2025-03-12T14:00:00", "timezone": "Europe/London"}
BOOKING = "a table for 4 people tomorrow at 7pm"
AT_EIGHT = {"utterance": "at 8", "requested_slots": ["time"], **SPOKEN}


def values(extraction):
    return {name: slot.value for name, slot in extraction.slots.items()}


def test_a_turn_gives_its_slots_in_the_order_spoken(extractor):
    found = values(extractor.extract(BOOKING, **SPOKEN))
    assert list(found.items()) == [("people", 4), ("date", "2025-03-13"), ("time", "19:00")]


def test_extract_takes_every_field_of_the_route(extractor):
    assert set(inspect.signature(extractor.extract).parameters) == set(Turn.model_fields)


@pytest.mark.parametrize("utterance", ["", " \n", "\x00"])
def test_an_empty_turn_fills_nothing(extractor, utterance):
    assert extractor.extract(utterance, requested_slots=["time"]).slots == {}


def test_the_requested_slot_is_a_hint_and_not_a_filter(extractor):
    assert values(extractor.extract("7", requested_slots=["people"])) == {"people": 7}
    assert values(extractor.extract("7", requested_slots=["time"])) == {"time": "19:00"}
    assert "date" in extractor.extract(BOOKING, requested_slots=["time"]).slots


def test_hints_that_name_no_slot_are_ignored_with_a_warning(extractor):
    hinted = extractor.extract(BOOKING, requested_slots=["tme"], known_values={"x": 1}, **SPOKEN)
    assert hinted.slots == extractor.extract(BOOKING, **SPOKEN).slots
    assert [warning.code for warning in hinted.warnings] == ["unknown_slot"] * 2
    assert '"tme"' in hinted.warnings[0].message


def test_warnings_do_not_grow_with_the_request(extractor):
    warnings = extractor.extract("", requested_slots=list(map(str, range(1000)))).warnings
    assert (len(warnings), warnings[-1].message[:8]) == (11, "990 more")


@pytest.mark.parametrize("slots", [[], ["time"], ["time", "people", "time"]])
def test_only_the_named_slots_are_run(extractor, slots):
    assert set(extractor.extract(BOOKING, slots=slots).slots) == set(slots)


@pytest.mark.parametrize("slots", [["time"], None])
def test_the_encoder_runs_once_for_any_number_of_slots(extractor, slots, monkeypatch):
    encoder = extractor.trained().encoder
    monkeypatch.setattr(encoder, "embed", Mock(wraps=encoder.embed))
    assert extractor.extract(BOOKING, slots=slots, max_candidates=5).slots
    assert encoder.embed.call_count == 1


def test_nothing_but_the_heads_goes_through_all_the_slots(extractor):
    class Unlistable(dict):
        __iter__ = keys = values = items = copy = None

    trained = extractor.trained()
    domain = trained.domain.model_copy(update={"slots": Unlistable(trained.domain.slots)})
    guarded = spanfill.Extractor(extractor.models)
    trained = replace(trained, record=trained.record.model_copy(update={"domain": domain}))
    guarded.models = replace(extractor.models, domains={domain.name: trained})
    fields = {"slot_options": {"time": {"earliest_hour": 7}}, "max_candidates": 2, **SPOKEN}
    assert guarded.extract(BOOKING, **fields) == extractor.extract(BOOKING, **fields)


def test_slot_options_change_only_what_they_name_and_only_for_that_turn(extractor):
    known = {"date": "2025-03-20"}
    early = extractor.extract(
        **AT_EIGHT, known_values=known, slot_options={"time": {"earliest_hour": 7}}
    )
    assert values(early) == {"time": "08:00"}  # and the known date is not returned
    assert early.slots["time"].details == {"datetime": "2025-03-20T08:00:00+00:00"}
    assert values(extractor.extract(**AT_EIGHT)) == {"time": "20:00"}


def test_slots_below_the_minimum_confidence_are_left_out(extractor):
    slots = extractor.extract("maybe 4 or so, around 7ish on sat").slots
    best = max(slot.confidence for slot in slots.values())
    kept = extractor.extract("maybe 4 or so, around 7ish on sat", min_confidence=best).slots
    assert list(kept) == [name for name in slots if slots[name].confidence == best] != list(slots)


def test_candidates_are_other_spans_in_falling_confidence_read_in_the_same_turn(extractor):
    slot = extractor.extract("tomorrow at 7:30 pm", max_candidates=5, **SPOKEN).slots["time"]
    ranked = [slot, *slot.candidates]
    assert len({(each.start, each.end) for each in ranked}) == len(ranked) > 2
    assert ranked == sorted(ranked, key=lambda each: -each.confidence)
    dated = {each.details["datetime"][:10] for each in slot.candidates if each.value is not None}
    assert dated == {"2025-03-13"}


def test_the_zone_is_the_turns_then_the_extractors_then_the_offset(extractor):
    def tomorrow(using, **fields):
        moment = "2025-03-12T22:00:00-08:00"
        return using.extract("tomorrow please", reference_time=moment, **fields).slots["date"].value

    in_tokyo = spanfill.Extractor(extractor.models, timezone="Asia/Tokyo")
    assert tomorrow(extractor) == tomorrow(in_tokyo, timezone="America/Los_Angeles") == "2025-03-13"
    assert tomorrow(in_tokyo) == "2025-03-14"


@pytest.mark.parametrize(
    "moment", [datetime(2025, 3, 12, 14, tzinfo=UTC), "20250312T1400", "2025-03-12t14:00:00z"]
)
def test_a_reference_time_is_a_datetime_or_any_iso_form(extractor, moment):
    assert values(extractor.extract(BOOKING, reference_time=moment))["date"] == "2025-03-13"


def test_a_turn_at_the_limit_is_read_to_its_end(extractor):
    utterance = ("Sorry, the line is bad. " * 100)[: 2000 - 37] + " " + BOOKING
    assert extractor.extract(utterance).slots["time"].end == len(utterance) == 2000


@pytest.mark.parametrize("unit", ["1,", "🎉", "똠", "\ufdfa", "\ud800", "at 7 "], ids=ascii)
def test_a_turn_at_the_limit_of_the_most_subwords_gets_spans_within_it(extractor, unit):
    utterance = (unit * 2000)[:2000]
    assert len(extractor.trained().encoder.tokenizer.split(utterance)) <= 2 * len(utterance)
    for slot in extractor.extract(utterance, max_candidates=5).slots.values():
        assert all(0 <= span.start < span.end <= 2000 for span in (slot, *slot.candidates))


ANY_TEXT = st.text(
    st.characters(exclude_categories=[]) | st.sampled_from("İßﬁ\u0301\x00\ud800👍🏽 "), max_size=12
)


@settings(derandomize=True, deadline=None, max_examples=100, database=None)
@given(before=ANY_TEXT, inside=ANY_TEXT, after=ANY_TEXT)
def test_a_spans_text_is_the_utterance_between_its_offsets(extractor, before, inside, after):
    utterance = f"{before} {BOOKING}, my name is Zoë{inside} {after}"
    slots = extractor.extract(utterance, max_candidates=2).slots
    for slot in slots.values():
        for span in (slot, *slot.candidates):
            assert utterance[span.start : span.end] == span.text != ""
    # The text is cut by the offsets, so a shift would show only against words known beforehand.
    assert {slot.text for slot in slots.values()} & {"tomorrow", "7pm"}


@pytest.mark.parametrize("text", ["Zoë 🎉", "\x00\u2028", "lone \ud800"], ids=ascii)
def test_json_is_ascii_and_keeps_any_text(text):
    written = Value(value=text).to_json()
    assert written.isascii()
    assert json.loads(written) == {"value": text}


def test_threads_get_the_answers_that_one_thread_gets(extractor):
    def answer(number):
        return extractor.extract(f"{number} people on 3 March at {number % 12 + 1}", **SPOKEN)

    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(answer, range(40))) == list(map(answer, range(40)))


def test_a_slot_name_given_as_a_string_is_refused_and_not_split_into_letters(extractor):
    with pytest.raises(spanfill.SpanfillError, match='"requested_slots" should be a list'):
        extractor.extract("7", requested_slots="time")


@pytest.mark.parametrize("default", [{"domain": "x"}, {"timezone": "x"}, {"locale": "x"}])
def test_a_bad_default_fails_at_once(extractor, default):
    with pytest.raises(spanfill.SpanfillError, match=next(iter(default))):
        spanfill.Extractor(extractor.models, **default)


def test_a_type_that_is_not_registered_stops_the_load(tmp_path):
    models = copy_of_shipped(tmp_path / "models")
    add_domain(models, "cafes", people={"type": "covers"})
    with pytest.raises(spanfill.SpanfillError, match=r'"people" of domain "cafes".*"covers"'):
        spanfill.load(models)


def modules_after(code):
    script = f"import sys; {code}; print(*sys.modules)"
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    return set(done.stdout.split())


def test_the_package_and_the_command_import_nothing_heavy():
    assert not modules_after("import spanfill.cli") & {"numpy", "onnxruntime", "fastapi", "torch"}


def test_serving_imports_nothing_that_only_training_needs():
    loaded = modules_after("import spanfill.api.worker; spanfill.load().warm_up()")
    assert "onnxruntime" in loaded
    assert not loaded & {"torch", "onnx", "transformers", "faker", "filelock"}


def test_every_public_name_exists():
    assert all(getattr(spanfill, name) for name in spanfill.__all__)


def test_the_version_is_the_packages(pytestconfig):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())["project"]
    assert spanfill.__version__ == project["version"]
