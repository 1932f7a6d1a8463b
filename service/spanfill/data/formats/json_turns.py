"""Turns in JSON: spanfill's own rows and the restaurants-8k format, told apart by their fields."""

from typing import Any

from spanfill.data.dataset import Dataset
from spanfill.data.formats import label_studio
from spanfill.data.formats.fields import expect, optional, slot_names
from spanfill.data.json_rows import json_rows
from spanfill.data.labels import Label, name_key
from spanfill.data.problems import UnreadableError, quoted

_FIELD_BY_KEY = {name_key(field): field for field in ("utterance", "requested_slots", "slots")}
# To go on without one of these would turn a labelled turn into one that fills nothing.
_MEANT_AS = {
    **dict.fromkeys(("slot", "label", "labels", "entities", "spans"), "slots"),
    **dict.fromkeys(("requested", "requestedslot"), "requested_slots"),
}


def read(text: str, dataset: Dataset) -> None:
    for line, value in json_rows(text, dataset):
        with dataset.reading(line):
            row = expect(value, dict, "a row")
            if "userInput" in row:
                _read_restaurants_8k(line, row, dataset)
            elif label_studio.recognizes(row):
                label_studio.read_task(line, row, dataset)
            else:
                _read_turn(line, row, dataset)


def _read_turn(line: int, row: dict[str, Any], dataset: Dataset) -> None:
    fields = {_FIELD_BY_KEY.get(name_key(key), key): value for key, value in row.items()}
    if len(fields) < len(row):
        raise UnreadableError("bad_row", "a field is given twice, in two spellings. Keep one.")
    if "utterance" not in fields:
        raise UnreadableError(
            "bad_row",
            'the row has no "utterance". A turn looks like '
            '{"utterance": "at 7", "slots": {"time": {"text": "7"}}}.',
        )
    utterance = expect(fields["utterance"], str, '"utterance"')
    labels = []
    if not dataset.unlabelled:
        _report_unknown_fields(line, fields, dataset)
        for slot, given in optional(fields, "slots", dict).items():
            spans = given if isinstance(given, list) else [given]
            labels += [_label(slot, span) for span in spans if span not in (None, "")]
    dataset.add(line, utterance, labels, slot_names(fields.get("requested_slots")))


def _report_unknown_fields(line: int, fields: dict[str, Any], dataset: Dataset) -> None:
    for field, value in fields.items():
        if field in _FIELD_BY_KEY.values():
            continue
        meant = _MEANT_AS.get(name_key(field))
        names = [field, *value] if isinstance(value, dict) else [field]
        if meant is None and any(map(dataset.declared, names)):
            meant = "slots"
        if meant and meant not in fields:
            dataset.report(line, "bad_row", f'unknown field {quoted(field)}. Use "{meant}".')
        else:
            dataset.warn_once(
                line, "unread_field", f"the field {quoted(field)} (first seen here) is not read."
            )


def _label(slot: str, span: object) -> Label:
    if isinstance(span, str):
        return Label(slot, text=span)
    fields = expect(span, dict, f"the span of slot {quoted(slot)}")
    if type(text := fields.get("text")) is int:
        text = str(text)
    elif text is not None:
        expect(text, str, f"the text of slot {quoted(slot)}")
    return Label(slot, fields.get("start"), fields.get("end"), text)


def _read_restaurants_8k(line: int, row: dict[str, Any], dataset: Dataset) -> None:
    utterance = optional(optional(row, "userInput", dict), "text", str)
    labels = []
    for item in optional(row, "labels", list):
        label = expect(item, dict, "a label")
        span = optional(label, "valueSpan", dict)
        slot = expect(label.get("slot"), str, 'a label\'s "slot"')
        # The files were written from protocol buffers, which leave out a zero.
        labels.append(Label(slot, span.get("startIndex", 0), span.get("endIndex")))
    requested = slot_names(optional(row, "context", dict).get("requestedSlots"))
    # The spans stay as published, so that scores compare with published ones.
    dataset.add(line, utterance, labels, requested, trim=False)
