import pytest
from tests.data.reading import found, labels, read, saved, texts

from spanfill.data import read_turns
from spanfill.errors import SpanfillError
from spanfill.slots import Slot

SLOTS = ("check_in", "guests")


@pytest.mark.parametrize(
    "content",
    [
        'utterance,check_in,guests\n"2, from Friday",Friday,2\n',
        "utterance;check_in;guests\n2, from Friday;Friday;2\n",
        "```csv\nutterance;check_in;guests\n2, from Friday;Friday;2\n```\n",
        "sep=;\nText;Check-in;GUESTS\n2, from Friday;friday;2\n",
        "Check In\tguests\t Utterance \nFriday \t2.0\t2, from Friday\n",
        'Utterances,,\nMay 2025,,\n,,\nutterance,checkIn,guests\n,,\n"2, from Friday",Friday,2,,\n',
        ',utterance, check_in, guests\n0, "2, from Friday", Friday, 2\n',
    ],
)
def test_a_sheet_reads_the_same_however_it_is_laid_out(tmp_path, content):
    assert texts(read(tmp_path, "a.csv", content, SLOTS)) == [
        ("2, from Friday", {"check_in": "Friday", "guests": "2"})
    ]


def test_rows_and_columns_that_are_not_read_are_reported(tmp_path):
    content = "Bookings\nid,utterance,guests,source\n2,for 2,2,phone\n"
    dataset = read(tmp_path, "a.csv", content, SLOTS)
    assert texts(dataset) == [("for 2", {"guests": "2"})]
    assert found(dataset) == [("line 1", "above_header"), *[("line 2", "unread_column")] * 2]


def test_read_turns_refuses_to_leave_out_a_column(tmp_path):
    with pytest.raises(SpanfillError, match='the column "time" is left out'):
        read_turns(saved(tmp_path, "a.csv", "utterance,time\nat seven,19:00\n"))


def test_a_misspelt_heading_over_spans_is_an_error(tmp_path):
    dataset = read(tmp_path, "a.csv", "utterance,gests\nfor 2,2\n", SLOTS)
    assert found(dataset) == [("line 2", "unknown_slot")]


def test_lines_are_counted_through_cells_that_hold_line_breaks(tmp_path):
    content = 'utterance,guests\n"hi\nfor 2",2\nyes, for 3,3\nfor 4,four\n,5\n"open,6\n'
    assert found(read(tmp_path, "a.csv", content, SLOTS))[-1] == ("line 7", "bad_csv")
    assert found(read(tmp_path, "a.csv", content.removesuffix('"open,6\n'), SLOTS)) == [
        ("line 4", "bad_row"),
        ("line 5", "missing_span"),
        ("line 6", "empty_utterance"),
    ]


def test_two_columns_of_one_slot_cannot_hide_a_label(tmp_path):
    dataset = read(tmp_path, "a.csv", "utterance,guests,Guests\n2 or 3,2,3\n", SLOTS)
    assert [words for _, words, *_ in labels(dataset)] == ["2", "3"]


def test_a_placeholder_is_an_empty_cell_unless_the_user_said_it(tmp_path):
    content = "utterance,guests\ncheck-in,-\nbanana,NA\nnone of us,none\n"
    assert [spans for _, spans in texts(read(tmp_path, "a.csv", content, SLOTS))] == [
        {},
        {},
        {"guests": "none"},
    ]


@pytest.mark.parametrize(
    "cell", ["check_in guests", "Check in; Guests", "check_in|guests", "['check_in', 'guests']"]
)
def test_requested_slots_may_be_listed_in_several_ways(tmp_path, cell):
    dataset = read(tmp_path, "a.tsv", f"utterance\tRequested slots\nhi\t{cell}\n", SLOTS)
    assert dataset.turns[0].requested_slots == SLOTS


def test_a_sheet_without_a_header_is_refused(tmp_path):
    assert found(read(tmp_path, "a.csv", "for 2,2\n")) == [("", "no_header")]


@pytest.mark.parametrize(
    ("headings", "cells"),
    [
        ("topping", "ham | egg"),
        ("topping", "egg|ham"),
        ("topping", "ham; egg"),
        ("topping", '"ham\negg"'),
        ("topping", '"ham, egg"'),
        ("topping", "\"['ham', 'egg']\""),
        ("topping,topping.1", "ham,egg"),
        ("Topping 1,Topping 2", "ham,egg"),
    ],
)
def test_a_slots_labels_may_be_listed_in_several_ways(tmp_path, headings, cells):
    content = f'utterance,{headings}\n"ham, egg and chips",{cells}\n'
    dataset = read(tmp_path, "a.csv", content, {"topping": Slot(many=True)})
    assert [label[:2] for label in labels(dataset)] == [("topping", "ham"), ("topping", "egg")]


def test_a_cell_that_the_utterance_has_whole_is_one_label(tmp_path):
    content = 'utterance,check_in\n"on May 3, 2025","May 3, 2025"\n"2.5 days","2,5"\n'
    dataset = read(tmp_path, "a.csv", content, SLOTS)
    assert dataset.turns[0].text_of("check_in") == "May 3, 2025"
    assert found(dataset) == [("line 3", "missing_span")]


def test_brackets_after_a_label_give_its_stance_and_group(tmp_path):
    content = 'utterance,dish\nsoup not pie or tea,"soup, pie [Rejected], tea [any, group 1]"\n'
    assert labels(read(tmp_path, "a.csv", content)) == [
        ("dish", "soup", None, 0, None),
        ("dish", "pie", "rejected", 0, None),
        ("dish", "tea", "any", 1, None),
    ]


def test_a_quote_in_a_tsv_cell_is_text_unless_it_encloses_the_cell(tmp_path):
    rows = ['"2" please\t2', '"for 3\t3', 'a 12"\t', '"say ""4""\nnow"\t4', "for 5\tfive"]
    dataset = read(tmp_path, "a.tsv", "\n".join(["utterance\tguests", *rows]), SLOTS)
    utterances = [turn.utterance for turn in dataset.turns]
    assert utterances[:4] == ['"2" please', '"for 3', 'a 12"', 'say "4"\nnow']
    assert found(dataset) == [("line 7", "missing_span")]
