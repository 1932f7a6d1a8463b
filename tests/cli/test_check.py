import pytest
from tests.data.reading import SAMPLES, saved
from typer.testing import CliRunner

from spanfill.cli import app

HOTEL = SAMPLES / "hotel.yaml"


def check(*args):
    return CliRunner().invoke(app, ["check", *map(str, args)])


def test_every_problem_of_every_file_is_listed_and_errors_exit_2(tmp_path):
    table = saved(tmp_path, "a.csv", "utterance,guests\n" + "for two,2\n" * 30)
    rows = saved(tmp_path, "b.jsonl", '\n{"utterance": "x", "slots": {"gests": "x"}}')
    result = check(HOTEL, "--data", table, rows)
    errors = [line for line in result.stdout.splitlines() if line.startswith("error: ")]
    assert result.exit_code == 2
    assert len(errors) == 31
    assert errors[29].startswith(f"error: {table}, line 31: ")
    assert errors[30].startswith(f'error: {rows}, line 2: unknown slot "gests"')


@pytest.mark.parametrize(("options", "exit_code"), [([], 0), (["--strict"], 2)])
def test_warnings_fail_only_when_strict(options, exit_code):
    result = check(HOTEL, "--data", SAMPLES / "turns.csv", *options)
    assert result.exit_code == exit_code
    assert result.stdout.endswith("4 turns with 6 spans: 0 errors, 5 warnings.\n")


def test_a_domain_file_or_data_can_be_checked_alone():
    assert check(HOTEL).stdout == "0 turns with 0 spans: 0 errors, 0 warnings.\n"
    assert check("--data", SAMPLES / "nlu.yml").stdout.startswith("4 turns with 6 spans: 0 errors")
