import json

import pytest
from tests.data.reading import saved
from typer.testing import CliRunner

from spanfill.cli import app

# The last label is wrong on purpose, and no turn labels the date that the first one has.
TURNS = """\
utterance,requested_slots,time,people
tomorrow at 7pm,,7pm,
7,people,,7
7,time,7,
thank you,,,you
"""


@pytest.fixture
def evaluate(tmp_path):
    def run(*args, turns=TURNS):
        data = saved(tmp_path, "turns.csv", turns)
        return CliRunner().invoke(app, ["evaluate", "--data", str(data), *map(str, args)])

    return run


def test_only_the_labelled_slots_are_scored(evaluate):
    report = json.loads(evaluate("--json").stdout)
    assert (report["domain"], report["turns"]) == ("restaurants", 4)
    assert report["mean_f1"] == pytest.approx((1 + 2 / 3) / 2)
    assert report["slots"]["people"]["errors"]["missed"] == 1
    assert report["unscored_slots"] == ["date", "first_name", "last_name"]


@pytest.mark.parametrize(("floor", "exit_code"), [(0.8, 0), (0.9, 1)])
def test_a_mean_below_the_floor_exits_1_after_the_table(evaluate, floor, exit_code):
    result = evaluate("--min-f1", floor)
    assert result.exit_code == exit_code
    assert ["mean", "0.833"] in map(str.split, result.stdout.splitlines())


def test_the_report_holds_the_errors_and_never_replaces_the_data(evaluate, tmp_path):
    evaluate("--report", tmp_path / "out.html")
    assert '<mark class="labelled">you</mark>' in (tmp_path / "out.html").read_text("utf-8")
    assert evaluate("--report", tmp_path / "turns.csv").exception.code == "file_exists"


def test_a_slot_that_the_domain_lacks_is_refused_with_its_line(evaluate):
    error = evaluate(turns="utterance,time,dish\nsoup at 7,7,soup\n").exception
    assert 'line 2: unknown slot "dish"' in error.detail


def test_turns_without_labels_are_refused(evaluate):
    assert evaluate(turns="utterance\nhello\n").exception.code == "no_labels"
