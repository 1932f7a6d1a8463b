import json
from pathlib import Path

import pytest
from tests.data.reading import saved
from typer.testing import CliRunner

from spanfill.cli import app
from spanfill.data import load_checked

RESTAURANTS = Path(__file__).parents[2] / "domains" / "restaurants.yaml"
LOG = "thank you\ntomorrow at 7pm\nThank you\n=7 or 8 9 for may june 10 ish 🙂\nyes please\n"


@pytest.fixture
def suggest(tmp_path):
    log = saved(tmp_path, "log.txt", LOG)
    return lambda *args: CliRunner().invoke(app, ["suggest", "--data", str(log), *map(str, args)])


def test_the_doubtful_turn_comes_first(suggest):
    [line] = suggest("--count", 1).stdout.splitlines()
    assert json.loads(line)["utterance"].startswith("=7 or 8")


@pytest.mark.parametrize("name", ["next.jsonl", "next.csv"])
def test_training_reads_back_the_models_own_labels(suggest, tmp_path, extractor, name):
    done = saved(tmp_path, "done.jsonl", '{"utterance": "yes please", "slots": {}}')
    result = suggest("--out", tmp_path / name, "--exclude", done)
    _, turns, _ = load_checked(RESTAURANTS, [tmp_path / name])
    assert "Picked 3 of 3 turns" in result.stderr
    assert {turn.utterance for turn in turns} == set(LOG.splitlines()) - {"Thank you", "yes please"}
    for turn in turns:
        mentions = extractor.extract(turn.utterance).mentions
        assert {(x.slot, x.span, x.stance or "stated") for x in turn.labels} == {
            (m.slot, (m.start, m.end), m.stance) for m in mentions
        }


def test_corrected_turns_are_not_overwritten(suggest, tmp_path):
    out = saved(tmp_path, "next.csv", "corrected")
    assert suggest("--out", out).exception.code == "file_exists"
    assert out.read_text() == "corrected"
