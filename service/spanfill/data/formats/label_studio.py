"""Label Studio's JSON and JSON-MIN exports of a project that labels spans of text."""

from collections import defaultdict
from typing import Any

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import expect, optional, slot_names
from spanfill.data.labels import RawLabel
from spanfill.data.problems import UnreadableError, quoted
from spanfill.turns import MAX_UTTERANCE_CHARS

_Json = dict[str, Any]
_TEXT_FIELDS = ("utterance", "text")
_REGION_FIELDS = ("stance", "group", "value")  # the names of controls with perRegion="true"


def recognizes(row: _Json) -> bool:
    """A <Labels> tag may have any name, "slots" too, but it gives a list."""
    if isinstance(row.get("slots"), dict):
        return False
    return "annotation_id" in row or _is_full_task(row) or bool(_spans(row))


def _is_full_task(row: _Json) -> bool:
    return isinstance(row.get("data"), dict) and "utterance" not in row


def read_task(line: int, task: _Json, dataset: Dataset) -> None:
    """Add the task once for each different way in which it was labelled."""
    # An export is one long line, so the line alone would not find the task.
    with (
        dataset.within(f"task {quoted(task['id'])}" if "id" in task else ""),
        dataset.reading(line),
    ):
        data = task["data"] if _is_full_task(task) else task
        requested = slot_names(data.get("requested_slots"))
        if dataset.unlabelled:
            dataset.add(line, _utterance(data, []), [], requested)
            return
        annotations = _annotations(line, task, dataset) if _is_full_task(task) else _minimal(task)
        if not annotations:
            dataset.report(
                line, "unlabelled_task", "it was skipped or not labelled: left out.", "left_out"
            )
            return
        utterance = _utterance(data, [span for spans in annotations for span in spans])
        if len(utterance) > MAX_UTTERANCE_CHARS:
            annotations = [[]]  # it is refused for its length, so its spans are not worth finding
        ways: list[list[RawLabel]] = []
        seen = set()
        for spans in annotations:
            labels = [label for span in spans for label in _labels(utterance, span)]
            if (key := frozenset(map(repr, labels))) not in seen:
                seen.add(key)
                ways.append(labels)
        for labels in ways:
            dataset.add(line, utterance, labels, requested)


def _annotations(line: int, task: _Json, dataset: Dataset) -> list[list[_Json]]:
    """The spans of each annotation. A model's "predictions" are not labels."""
    listed = optional(task, "annotations", list) or optional(
        task, "completions", list
    )  # before 1.0
    done = [expect(item, dict, "an annotation") for item in listed]
    done = [annotation for annotation in done if not annotation.get("was_cancelled")]
    annotations = []
    for annotation in [a for a in done if a.get("ground_truth")] or done:
        results = [expect(item, dict, "a result") for item in optional(annotation, "result", list)]
        spans = []
        about: dict[str, _Json] = defaultdict(dict)  # by the id that a region's results share
        for result in results:
            value = optional(result, "value", dict)
            region, control = str(result.get("id")), str(result.get("from_name")).lower()
            if "labels" in value:
                spans.append((value, region))
            elif control in _REGION_FIELDS and "start" in value:
                answer = value.get("choices", value.get("number", value.get("text")))
                if isinstance(answer, list) and len(answer) == 1:
                    [answer] = answer
                about[region][control] = answer
            elif "start" in value and str(result.get("type")).endswith("labels"):
                raise _not_text_spans(result["type"])
            else:
                kind = quoted(result.get("type"))
                message = f"results of type {kind} (first seen here) are not read."
                dataset.warn_once(line, "unread_field", message)
        annotations.append([value | about[region] for value, region in spans])
    return annotations


def _minimal(row: _Json) -> list[list[_Json]]:
    """The one annotation in a row of JSON-MIN, or none if nobody labelled the task."""
    if row.get("annotation_id", 0) in (None, "") or row.get("was_cancelled") is True:
        return []
    spans = _spans(row)
    if spans and row.get("stance"):
        raise UnreadableError(
            "bad_row", "JSON-MIN does not say which span a stance belongs to. Export as JSON."
        )
    items = (item for value in row.values() if isinstance(value, list) for item in value)
    for kind in (key for item in items if isinstance(item, dict) for key in item):
        if kind.endswith("labels") and kind != "labels":
            raise _not_text_spans(kind)
    return [spans]


def _not_text_spans(kind: object) -> UnreadableError:
    return UnreadableError(
        "bad_row", f"spans of type {quoted(kind)} are not read. Label a <Text> with <Labels>."
    )


def _spans(row: _Json) -> list[_Json]:
    """JSON-MIN lists the spans under the name of the <Labels> tag, whatever that is."""
    lists = (value for value in row.values() if isinstance(value, list))
    return [
        item for items in lists for item in items if isinstance(item, dict) and "labels" in item
    ]


def _utterance(data: _Json, spans: list[_Json]) -> str:
    """The export does not say which field was shown, so go by its name, then by the spans."""
    texts = {field: value for field, value in data.items() if isinstance(value, str)}
    for field in ("requested_slots", "annotator", "annotation_id", "created_at", "updated_at"):
        texts.pop(field, None)
    words = [span["text"] for span in spans[:20] if isinstance(span.get("text"), str)]
    fitting = {f: text for f, text in texts.items() if all(w in text for w in words)} or texts
    for field in _TEXT_FIELDS:
        if field in fitting:
            return fitting[field]
    if len(fitting) != 1:
        raise UnreadableError(
            "bad_row", 'it is unclear which field is the utterance. Name it "text" or "utterance".'
        )
    return next(iter(fitting.values()))


def _labels(utterance: str, span: _Json) -> list[RawLabel]:
    start, end = span.get("start"), span.get("end")
    text = span["text"] if isinstance(span.get("text"), str) else None
    if text is not None and text not in utterance:
        text = text.replace("\\n", "\n")  # the editor writes a line break as two characters
    if text is not None and isinstance(start, int) and isinstance(end, int):
        start, end = _in_code_points(utterance, start, end, text)
    slots = [expect(slot, str, "a label") for slot in optional(span, "labels", list)]
    if not slots:
        raise UnreadableError("bad_row", f"the span {quoted(text)} has no label. Give it one.")
    about = {name: span.get(name) for name in _REGION_FIELDS}
    return [RawLabel(slot, start, end, text, **about) for slot in slots]


def _in_code_points(utterance: str, start: int, end: int, text: str) -> tuple[int, int]:
    """Label Studio counts code points, but early releases counted UTF-16 units: two an emoji."""
    if utterance[start:end] == text:
        return start, end
    units = utterance.encode("utf-16-le", "surrogatepass")
    before = units[: 2 * start].decode("utf-16-le", "surrogatepass")
    inside = units[2 * start : 2 * end].decode("utf-16-le", "surrogatepass")
    return (len(before), len(before) + len(inside)) if inside == text else (start, end)
