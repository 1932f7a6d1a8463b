import json

import pytest
from pydantic import ValidationError

from spanfill import SpanfillError
from spanfill.schema import Turn
from spanfill.validation import MAX_JSON_DEPTH, MAX_JSON_VALUES, read_json, validate


def code_of(body):
    with pytest.raises(SpanfillError) as raised:
        validate(Turn, read_json(body))
    return raised.value.code


def test_nesting_is_read_up_to_the_limit_and_no_further():
    nested = b"[" * MAX_JSON_DEPTH + b"]" * MAX_JSON_DEPTH
    assert read_json(nested)
    assert code_of(b"[" + nested + b"]") == "too_deep"


def test_brackets_commas_and_quotes_inside_strings_do_not_count():
    fields = {"a": '\\"[{,' * MAX_JSON_VALUES, "b": "\\", "c": "[" * 100}
    assert read_json(json.dumps(fields).encode()) == fields


@pytest.mark.parametrize(
    ("body", "code"),
    [
        (b"[" + b"[]," * 300_000 + b"[]]", "too_many_values"),
        (b"[" + b"1," * 300_000 + b"1]", "too_many_values"),
        (b"]" * MAX_JSON_VALUES + b"[" * 5000, "too_many_values"),
        (b'"' + b'\\"' * 500_000, "invalid_json"),
        (b'{"utterance": "", "min_confidence": NaN}', "invalid_json"),
        (b'{"utterance": "", "known_values": {"people": 1e999}}', "invalid_request"),
        (b'{"utterance": "caf\xe9"}', "invalid_json"),
    ],
    ids=lambda value: ascii(value[:16]),
)
def test_what_would_cost_too_much_or_is_not_json_is_refused(body, code):
    assert code_of(body) == code


def test_a_byte_order_mark_is_ignored():
    assert read_json('{"a": "é"}'.encode("utf-8-sig")) == {"a": "é"}


def test_an_error_stays_short_however_wrong_the_request():
    fields = {"utterance": "", **{"x" * 1000 + str(number): 1 for number in range(500)}}
    with pytest.raises(SpanfillError) as raised:
        validate(Turn, fields)
    assert len(raised.value.detail) < 1000


@pytest.mark.parametrize(
    "wrong",
    [
        {"requested_slots": [1] * 1000},
        {"slots": [1] * 1000},
        {"known_values": {str(number): [] for number in range(1000)}},
        {"slot_options": {str(number): [] for number in range(1000)}},
    ],
    ids=lambda wrong: next(iter(wrong)),
)
def test_checking_stops_at_the_first_bad_item(wrong):
    with pytest.raises(ValidationError) as raised:
        Turn(utterance="", **wrong)
    assert raised.value.error_count() < 10
