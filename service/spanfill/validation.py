"""From a request's bytes or fields to its model, or to an error that says what to change."""

import json
import re
from codecs import BOM_UTF8
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, NoReturn, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from spanfill.errors import SpanfillError
from spanfill.slots import SlotOptions

MAX_JSON_DEPTH = 16
MAX_JSON_VALUES = 50_000

_MAX_REPORTED = 3
_MAX_QUOTED_CHARS = 80
# The closing quote is optional so that an unclosed string is passed once, not once per escape.
_STRING = re.compile(rb'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))

Model = TypeVar("Model", bound=BaseModel)


def quote(text: str) -> str:
    """A user's word as a message shows it: in quotes, escaped, and cut if it is long."""
    shown = text if len(text) <= _MAX_QUOTED_CHARS else text[:_MAX_QUOTED_CHARS] + "..."
    return json.dumps(shown, ensure_ascii=not shown.isprintable())


def listing(names: Iterable[str]) -> str:
    """The options, as a message shows them."""
    return ", ".join(sorted(names))


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a JSON number")


_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def read_json(body: bytes) -> Any:
    """Parse UTF-8 JSON. pydantic's parser is not used: it refuses lone surrogates."""
    # A body with few brackets and commas cannot be past either limit, and nearly all are such.
    if body.count(b"[") + body.count(b"{") > MAX_JSON_DEPTH or len(body) > MAX_JSON_VALUES:
        _check_shape(body)
    try:
        return _decode(body.removeprefix(BOM_UTF8).decode())
    except ValueError as error:
        raise SpanfillError(
            "invalid_json",
            f"The request is not valid JSON ({error}). Send one JSON object, in UTF-8.",
        ) from None


def _check_shape(body: bytes) -> None:
    """Refuse before parsing what would take far more memory as objects than as bytes."""
    bare = _STRING.sub(b"", body)
    brackets = bare.translate(None, _NOT_BRACKETS)
    depths = accumulate(1 if bracket in b"[{" else -1 for bracket in brackets[:MAX_JSON_VALUES])
    if any(depth > MAX_JSON_DEPTH for depth in depths):
        raise SpanfillError(
            "too_deep",
            f"The request nests more than {MAX_JSON_DEPTH} levels deep, which no field needs. "
            "Send the fields that /docs lists.",
        )
    if bare.count(b",") + len(brackets) > MAX_JSON_VALUES:
        raise SpanfillError(
            "too_many_values",
            f"The request holds more than {MAX_JSON_VALUES:,} commas and brackets outside its "
            "strings. Split it into smaller requests.",
        )


def validate(model: type[Model], fields: object, *, strict: bool = True) -> Model:
    """Check `fields` against `model`. Strictly, "2" is not a number and a tuple is not a list."""
    try:
        return model.model_validate(fields, strict=strict)
    except ValidationError as error:
        faults = error.errors(include_url=False)
    unknown = [fault for fault in faults if fault["type"] == "extra_forbidden"]
    # A misspelt field is also a missing one, and the misspelling is the cause.
    sentences = dict.fromkeys(_explain(model, fault) for fault in (unknown or faults)[:12])
    code = "unknown_field" if unknown else "invalid_request"
    raise SpanfillError(code, " ".join(list(sentences)[:_MAX_REPORTED]))


def _explain(model: type[BaseModel], fault: ErrorDetails) -> str:
    path, kind = fault["loc"], fault["type"]
    if path[:1] == ("known_values",) and len(path) > 2:
        # There is one fault for each member of the union, with the member's name last.
        return (
            f"The field {_name(path[:2])} should be a string, a finite number, a boolean or null: "
            'the "value" of an earlier answer.'
        )
    subject = f"The field {_name(path)}" if path else "The request"
    match kind:
        case "extra_forbidden":
            fields = (model if len(path) == 1 else SlotOptions).model_fields
            return f"Unknown field {_name(path)}. The fields there: {listing(fields)}."
        case "missing":
            return f"{subject} is required. Add it."
        case "model_type" | "dict_type":
            return f"{subject} should be a JSON object, {{...}}."
        case "list_type":
            return f"{subject} should be a list, [...]."
        case "too_long":
            sizes = fault["ctx"]
            return (
                f"{subject} has {sizes['actual_length']} items, and the limit is "
                f"{sizes['max_length']}. Split it into smaller requests."
            )
        case "string_unicode":
            return f"{subject} has a lone surrogate in a name or keyword. Remove it."
        case "value_error":
            return f"{subject} {fault['ctx']['error']}."
    return f"{subject} {fault['msg'].removeprefix('Input ')}."


def _name(path: tuple[int | str, ...]) -> str:
    return quote(".".join(map(str, path)))
