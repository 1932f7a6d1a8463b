"""Schema-Guided Dialogue (SGD) and SLURP, relabelled with the labels of the synthetic turns."""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from spanfill.errors import SpanfillError
from spanfill.training.synthetic.turns import ROLES
from spanfill.turns import LabelledTurn, Span

# The few-shot benchmarks are made of these, so nothing shared may learn from them.
BENCHMARK_SERVICES = ("Buses", "Events", "Homes", "RentalCars", "Restaurants")

# Kinds of value that only SGD has.
OPEN_KINDS = ("title", "category", "address")

# The first pattern that matches "Service.slot" gives the slot's label.
_SGD_LABELS = {
    "start_date": r"departure_date|check_in_date",
    "end_date": r"return_date|check_out_date",
    "date": r"date$",
    "start_time": r"available_start_time",
    "end_time": r"available_end_time",
    "number": r"wait_time|transfer_time|duration|rating|number_of|stay_length|Weather\.(?!city)",
    "time": r"time$",
    "origin": r"origin(_city)?$",
    "destination": r"Flights\.destination(_city)?$",
    "address": r"address|event_location|RideSharing\.destination",
    "place": r"city$|location$|where_to|destination$",
    "money": r"amount|balance|price|fare",
    "phone": r"phone",
    "person_name": r"recipient|actors|direct|starring|therapist",
    "category": r"genre|alarm_name",
    "title": r"",
}
_SGD_KINDS = frozenset(ROLES.get(label, label) for label in _SGD_LABELS) - {"number"}
_SLURP_SPAN = re.compile(r"\[(\w+) : ([^\]]+)\]")


class Sample(NamedTuple):
    """A turn, and the labels of which it is known whether the turn has them."""

    turn: LabelledTurn
    known: frozenset[str]


class Exchange(NamedTuple):
    """What the system said, if anything, and the user's reply."""

    prompt: Sample | None
    reply: Sample


def read_sgd(data: Path) -> list[Exchange]:
    """The train and dev dialogues. A span has its slot's own label, and that of its kind."""
    dialogues = [
        dialogue
        for split in ("train", "dev")
        for path in _files(data / "sgd" / split, "dialogues_*.json.gz")
        for dialogue in json.loads(gzip.decompress(path.read_bytes()))
        if not any(service.startswith(BENCHMARK_SERVICES) for service in dialogue["services"])
    ]
    slots: dict[str, set[str]] = defaultdict(set)
    for frame in (f for d in dialogues for turn in d["turns"] for f in turn["frames"]):
        slots[frame["service"]].update(span["slot"] for span in frame["slots"])
    labels = {
        service: {slot: _labels_of(service, slot) for slot in names}
        for service, names in slots.items()
    }
    return [exchange for dialogue in dialogues for exchange in _exchanges(dialogue, labels)]


def read_slurp(data: Path) -> list[Sample]:
    """Every sentence. Its labels are its own, since it draws a span's edges in its own way."""
    rows = [
        json.loads(line)
        for path in _files(data / "slurp", "*.jsonl.gz")
        for line in gzip.decompress(path.read_bytes()).splitlines()
    ]
    labels: dict[str, set[str]] = defaultdict(set)
    for row in rows:
        labels[row["scenario"]].update(f"slurp.{entity['type']}" for entity in row["entities"])
    samples = []
    for row in rows:
        parts = _SLURP_SPAN.split(row["sentence_annotation"])
        text, found = parts[0], defaultdict(set)
        for kind, value, rest in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
            found[f"slurp.{kind}"].add(Span(len(text), len(text) + len(value)))
            text += value + rest
        samples.append(_sample(text, found, labels[row["scenario"]], ()))
    return samples


def _files(folder: Path, pattern: str) -> list[Path]:
    if paths := sorted(folder.glob(pattern)):
        return paths
    raise SpanfillError(
        "missing_data", f"{folder} holds no {pattern}. `spanfill data download` fetches them."
    )


def _labels_of(service: str, slot: str) -> set[str]:
    name = f"{service.partition('_')[0]}.{slot}"
    label = next(label for label, pattern in _SGD_LABELS.items() if re.search(pattern, name))
    return {name, label, ROLES.get(label, label)}


def _exchanges(dialogue: Any, labels: dict[str, dict[str, set[str]]]) -> Iterator[Exchange]:
    prompt = None
    requested: set[str] = set()
    for turn in dialogue["turns"]:
        found: dict[str, set[Span]] = defaultdict(set)
        known, asking = set(_SGD_KINDS), set[str]()
        for frame in turn["frames"]:
            by_slot = labels[frame["service"]]
            known.update(*by_slot.values())
            for span in frame["slots"]:
                for label in by_slot[span["slot"]]:
                    found[label].add(Span(span["start"], span["exclusive_end"]))
            for action in frame["actions"]:
                if action["act"] == "REQUEST":
                    asking |= by_slot.get(action["slot"], {action["slot"]})
        # SGD leaves most counts unlabelled.
        known.discard("number")
        if turn["speaker"] == "SYSTEM":
            prompt, requested = _sample(turn["utterance"], found, known, ()), asking
        else:
            reply = _sample(turn["utterance"], found, known, tuple(sorted(requested)))
            yield Exchange(prompt, reply)


def _sample(
    text: str, found: dict[str, set[Span]], known: set[str], requested: tuple[str, ...]
) -> Sample:
    """A head finds one span, so a label that has several is unknown."""
    spans = {label: min(found[label]) for label in sorted(found) if len(found[label]) == 1}
    several = found.keys() - spans.keys()
    return Sample(LabelledTurn.of(text, spans, requested), frozenset(known - several))
