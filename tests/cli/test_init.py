from tests.data.reading import SAMPLES, saved
from typer.testing import CliRunner

from spanfill.cli import app
from spanfill.data import read_domain


def init(*args):
    return CliRunner().invoke(app, ["init", *map(str, args)])


def test_it_writes_a_domain_named_after_its_file(tmp_path):
    init("--data", SAMPLES / "turns.csv", "--out", tmp_path / "my inn.yaml")
    domain = read_domain(tmp_path / "my inn.yaml")
    assert domain.name == "my_inn"
    assert {name: slot.type for name, slot in domain.slots.items()} == {
        "check_in": "date",
        "check_out": "date",
        "guests": "party_size",
        "room": "text",
        "name": "person_name",
    }


def test_an_existing_file_is_replaced_only_by_force(tmp_path):
    out = saved(tmp_path, "d.yaml", "mine")
    assert init("--data", SAMPLES / "turns.csv", "--out", out).exception.code == "file_exists"
    assert out.read_text() == "mine"
    init("--data", SAMPLES / "turns.csv", "--out", out, "--force", "--name", "inn")
    assert read_domain(out).name == "inn"


def test_a_bad_row_is_reported_beside_the_proposal(tmp_path):
    result = init("--data", saved(tmp_path, "a.csv", "utterance,dish\nsoup,soup\npie,tart\n"))
    assert "dish: {type: text}" in result.stdout
    assert "a.csv, line 3" in result.stderr


def test_turns_without_labels_are_refused(tmp_path):
    assert init("--data", saved(tmp_path, "a.csv", "utterance\nhi\n")).exception.code == "no_labels"
