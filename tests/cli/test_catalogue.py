import pytest
from typer.testing import CliRunner

import spanfill
from spanfill.cli import app
from spanfill.errors import SpanfillError


def catalogue(tmp_path, content, slot="last_name"):
    (tmp_path / "guests.txt").write_text(content)
    arguments = ["--domain", "restaurants", "--slot", slot, "--models", str(tmp_path / "models")]
    command = ["catalogue", str(tmp_path / "guests.txt"), *arguments]
    return CliRunner().invoke(app, command, catch_exceptions=False)


def test_a_catalogue_is_replaced_and_the_heads_are_not(tmp_path, extractor):
    for entry in ("Hughes", "Hewes"):
        assert "now has 2 entries" in catalogue(tmp_path, f"Patel\n{entry}\n").stdout
        changed = spanfill.load(tmp_path / "models")
        found = changed.extract("it's Huges", requested_slots=["last_name"]).slots["last_name"]
        assert (found.value, found.ambiguity) == (entry, "near_match")
    old, new = (each.trained().heads.weights for each in (extractor, changed))
    assert all((old[name] == new[name]).all() for name in old)


@pytest.mark.parametrize(
    ("content", "slot", "said"),
    [("Patel", "time", "Those that do: first_name, last_name"), ("\n", "last_name", "no entries")],
)
def test_a_mistake_changes_nothing(tmp_path, content, slot, said):
    with pytest.raises(SpanfillError, match=said):
        catalogue(tmp_path, content, slot)
    assert not (tmp_path / "models").exists()
