import csv

import pytest
from tests.data.reading import found, read

from spanfill.data.files import write_text
from spanfill.data.writers import writer_for
from spanfill.slots import Slot
from spanfill.turns import Label, LabelledTurn, Span

SLOTS = ["time", "people", "Phone"]
TURNS = [
    LabelledTurn.of("7 at 7", {"people": Span(0, 1), "time": Span(5, 6)}, ("time", "Phone")),
    LabelledTurn.of("=1+1 at 07:30", {"time": Span(8, 13)}),
    LabelledTurn.of("+44 20 7946 0000", {"Phone": Span(0, 16)}),
    LabelledTurn.of('@home, "May 5";\n🙂\tnow', {"time": Span(8, 13)}),
    LabelledTurn.of("'til 7", {"time": Span(0, 6)}),
    LabelledTurn.of("'-2", {}),
    LabelledTurn.of("none", {"people": Span(0, 4)}),
    LabelledTurn.of("TRUE", {}),
]


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.tsv"])
def test_what_is_written_is_read_back_the_same(tmp_path, name):
    dataset = read(tmp_path, name, writer_for(tmp_path / name)(TURNS, SLOTS), SLOTS)
    assert found(dataset) == []
    assert dataset.turns == TURNS


def test_no_cell_is_a_formula_a_number_or_a_date_to_a_spreadsheet(tmp_path):
    path = tmp_path / "out.csv"
    write_text(path, writer_for(path)(TURNS, SLOTS))
    with path.open(encoding="utf-8-sig", newline="") as file:
        cells = {cell for row in csv.reader(file) for cell in row}
    assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)
    assert {"'=1+1 at 07:30", "'07:30", "'May 5", "'TRUE", "7 at 7"} <= cells


def test_json_lines_keep_a_lone_surrogate(tmp_path):
    turns = [LabelledTurn.of("\ud83d at 7", {"time": Span(5, 6)})]
    assert read(tmp_path, "a.jsonl", writer_for(tmp_path / "a.jsonl")(turns, SLOTS)).turns == turns


@pytest.mark.parametrize("name", ["out.jsonl", "out.csv", "out.tsv"])
def test_lists_stances_and_groups_are_read_back_the_same(tmp_path, name):
    labels = (
        Label("time", Span(4, 5), "rejected"),
        Label("time", Span(7, 8), "stated", 1),
        Label("time", Span(12, 13), None, 2),
        Label("people", Span(14, 23), "any"),
    )
    turns = [LabelledTurn("not 7, 8 or 7 a|b [any]", labels)]
    assert read(tmp_path, name, writer_for(tmp_path / name)(turns, SLOTS), SLOTS).turns == turns


def test_a_label_with_a_comma_stays_one_in_a_slot_that_lists_values(tmp_path):
    turns = [LabelledTurn.of("to Paris, France", {"stop": Span(3, 16)})]
    table = writer_for(tmp_path / "a.csv")(turns, ["stop"])
    assert read(tmp_path, "a.csv", table, {"stop": Slot(many=True)}).turns == turns


def test_json_lines_keep_a_labels_value(tmp_path):
    turns = [LabelledTurn("no", (Label("people", Span(0, 2), value=False),))]
    assert read(tmp_path, "a.jsonl", writer_for(tmp_path / "a.jsonl")(turns, SLOTS)).turns == turns
