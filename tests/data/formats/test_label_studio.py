import json

import pytest
from tests.data.reading import found, read, texts


def span(start, end, text, label="city"):
    return {"start": start, "end": end, "text": text, "labels": [label]}


def annotation(*spans, **fields):
    return {"result": [{"type": "labels", "value": value} for value in spans], **fields}


def task(text, *annotations, **fields):
    return {"id": 7, "data": {"text": text}, "annotations": list(annotations), **fields}


def export(tmp_path, *tasks, slots=None):
    return read(tmp_path, "project.json", json.dumps(tasks), slots)


@pytest.mark.parametrize("start", [6, 8], ids=["code points", "UTF-16 units"])
def test_offsets_after_emoji_are_right_in_old_and_new_exports(tmp_path, start):
    dataset = export(tmp_path, task("🙂🙂 to Rome ok", annotation(span(start, start + 4, "Rome"))))
    assert texts(dataset) == [("🙂🙂 to Rome ok", {"city": "Rome"})]


def test_offsets_that_miss_their_text_are_an_error_that_names_the_task(tmp_path):
    dataset = export(tmp_path, task("to Rome ok", annotation(span(4, 8, "Rome"))))
    assert found(dataset) == [('line 1, task "7"', "bad_offsets")]


def test_a_line_break_in_a_span_is_read_as_the_editor_writes_it(tmp_path):
    dataset = export(tmp_path, task("New\nYork", annotation(span(0, 8, "New\\nYork"))))
    assert texts(dataset) == [("New\nYork", {"city": "New\nYork"})]


def test_a_task_nobody_labelled_is_left_out_but_an_empty_annotation_is_a_turn(tmp_path):
    dataset = export(
        tmp_path,
        task("Rome", predictions=[annotation(span(0, 4, "Rome"))]),
        task("Oslo", annotation(was_cancelled=True)),
        task("hello", annotation()),
    )
    assert texts(dataset) == [("hello", {})]
    assert [problem.severity for problem in dataset.problems] == ["left_out"] * 2


def test_annotations_that_agree_count_once_and_ground_truth_settles_the_rest(tmp_path):
    rome, oslo = annotation(span(0, 4, "Rome")), annotation(span(5, 9, "Oslo"))

    def cities(*annotations):
        turns = texts(export(tmp_path, task("Rome Oslo", *annotations)))
        return [spans["city"] for _, spans in turns]

    assert cities(rome, rome) == ["Rome"]
    assert cities(rome, oslo) == ["Rome", "Oslo"]
    assert cities(rome, oslo | {"ground_truth": True}) == ["Oslo"]


def test_the_labelled_field_is_found_by_its_spans_and_labels_take_the_domains_spelling(tmp_path):
    labelled = annotation(span(3, 7, "Rome", "To City"))
    data = {"channel": "phone", "said": "to Rome"}
    dataset = export(tmp_path, task("", labelled, data=data), slots=["to_city"])
    assert texts(dataset) == [("to Rome", {"to_city": "Rome"})]


def test_json_min_is_read_too(tmp_path):
    row = {"text": "to Rome", "id": 1, "annotation_id": 4, "label": [span(3, 7, "Rome")]}
    assert texts(export(tmp_path, row)) == [("to Rome", {"city": "Rome"})]
