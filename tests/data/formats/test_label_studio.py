import json

import pytest
from tests.data.reading import found, labels, read, texts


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


@pytest.mark.parametrize("control", ["label", "slots", "entities"])
def test_json_min_is_read_under_any_control_name(tmp_path, control):
    spans = [span(0, 4, "Rome"), span(5, 9, "Oslo")]
    row = {"text": "Rome Oslo", "id": 1, "annotation_id": 4, control: spans}
    assert [words for _, words, *_ in labels(export(tmp_path, row))] == ["Rome", "Oslo"]


def test_in_json_min_only_an_annotated_task_without_spans_fills_nothing(tmp_path):
    rows = [{"text": "to Rome", "annotation_id": None}, {"text": "hello", "annotation_id": 4}]
    dataset = export(tmp_path, *rows)
    assert texts(dataset) == [("hello", {})]
    assert found(dataset) == [("line 1", "unlabelled_task")]


def test_the_csv_export_is_read_as_json_min_is(tmp_path):
    spans = json.dumps([span(3, 7, "Rome")]).replace('"', '""')
    content = f'annotation_id,id,label,text\n4,1,"{spans}",to Rome\n,2,,to Oslo\n5,3,,hi\n'
    assert texts(read(tmp_path, "a.csv", content)) == [("to Rome", {"city": "Rome"}), ("hi", {})]


def test_controls_on_a_region_give_its_stance_and_group(tmp_path):
    edges = {"start": 5, "end": 9, "text": "Oslo"}
    results = [
        {"id": "a", "type": "labels", "value": span(0, 4, "Rome")},
        {"id": "b", "from_name": "stance", "value": {**edges, "choices": ["Rejected"]}},
        {"id": "b", "type": "labels", "value": span(5, 9, "Oslo")},
        {"id": "b", "from_name": "group", "value": {**edges, "number": 1}},
    ]
    assert labels(export(tmp_path, task("Rome Oslo", {"result": results}))) == [
        ("city", "Rome", None, 0, None),
        ("city", "Oslo", "rejected", 1, None),
    ]


def test_json_min_with_stances_is_refused_since_it_loses_their_spans(tmp_path):
    row = {"text": "Rome", "annotation_id": 4, "label": [span(0, 4, "Rome")], "stance": "rejected"}
    assert "Export as JSON" in export(tmp_path, row).problems[0].message
