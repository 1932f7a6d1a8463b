"""Short ways to put a file through the readers."""

from pathlib import Path

from spanfill.data.dataset import Dataset
from spanfill.data.formats import read_files
from spanfill.slots import Slot

SAMPLES = Path(__file__).parent / "samples"
HOTEL_SLOTS = ("check_in", "check_out", "guests", "room", "name")


def saved(folder, name, content):
    path = folder / name
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(folder, name, content, slots=None, **options):
    if isinstance(slots, list | tuple):
        slots = dict.fromkeys(slots, Slot())
    return read_files([saved(folder, name, content)], Dataset(slots, **options))


def texts(dataset):
    """Each turn as (utterance, {slot: its words}), from a file that has no error."""
    assert [str(p) for p in dataset.problems if p.severity == "error"] == []
    return [(t.utterance, {slot: t.text_of(slot) for slot in t.spans}) for t in dataset.turns]


def labels(dataset):
    """Every label as (slot, words, stance, group, value), from a file that has no error."""
    assert [str(p) for p in dataset.problems if p.severity == "error"] == []
    return [(x.slot, turn.words(x), *x[2:]) for turn in dataset.turns for x in turn.labels]


def found(dataset):
    """Each problem as (its place in the file, its kind)."""
    return [(p.origin.partition(", ")[2], p.kind) for p in dataset.problems]
