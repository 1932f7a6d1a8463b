"""The spans that the parsers are given."""

import gzip
import json
import re
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from spanfill.data import read_turns

CASES = Path(__file__).parents[2] / "tests" / "cases" / "values.jsonl"
SGD_NOW = datetime(2019, 3, 1, 9)
RESTAURANTS_NOW = datetime(2018, 8, 1, 14)  # its dates cluster in August 2018
_CASES_NOW = "2025-03-12T14:00:00"
_CANONICAL = {"date": re.compile(r"\d{4}-\d\d-\d\d"), "time": re.compile(r"\d\d:\d\d")}
_RESTAURANT_TYPES = {"date": "date", "time": "time", "people": "party_size"}


class Span(NamedTuple):
    text: str
    type: str
    now: datetime  # naive and local
    locale: str
    truth: str | None = None


def sgd(folder: Path) -> Iterator[Span]:
    """Every span, the user's or the system's, whose canonical value is a date or a time."""
    for path in sorted(folder.glob("dialogues_*.json.gz")):
        for dialogue in json.loads(gzip.decompress(path.read_bytes())):
            for turn in dialogue["turns"]:
                for frame in turn["frames"]:
                    yield from _frame_spans(turn["utterance"], frame)


def _frame_spans(utterance: str, frame: dict) -> Iterator[Span]:
    canonical = {
        (action["slot"], said): meant
        for action in frame["actions"]
        for said, meant in zip(action["values"], action["canonical_values"], strict=True)
    }
    for slot in frame["slots"]:
        text = utterance[slot["start"] : slot["exclusive_end"]]
        truth = canonical.get((slot["slot"], text), "")
        for type, shape in _CANONICAL.items():
            if shape.fullmatch(truth):
                yield Span(text, type, SGD_NOW, "en-US", truth)


def restaurants(path: Path) -> Iterator[Span]:
    """The labelled date, time and people spans. The set gives no values for them."""
    for turn in read_turns(path):
        for slot in turn.spans:
            if slot in _RESTAURANT_TYPES:
                yield Span(turn.text_of(slot), _RESTAURANT_TYPES[slot], RESTAURANTS_NOW, "en-GB")


def cases() -> Iterator[Span]:
    """The project's dates and times that have one value and need no setting the peers lack."""
    for line in CASES.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        plain = not row.keys() & {"timezone", "prefer", "earliest_hour"}
        if plain and row["type"] in _CANONICAL and row["expect"]["value"] is not None:
            now = datetime.fromisoformat(row.get("reference_time", _CASES_NOW))
            locale = row.get("locale", "en-GB")
            yield Span(row["text"], row["type"], now, locale, row["expect"]["value"])
