"""Labelled turns as files that a person can correct, and that the readers read back."""

import csv
import io
import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from spanfill.data.formats.cells import guard
from spanfill.data.labels import occurrences, text_label
from spanfill.errors import SpanfillError
from spanfill.turns import LabelledTurn

Writer = Callable[[Sequence[LabelledTurn], Sequence[str]], str]


def writer_for(path: Path) -> Writer:
    """The writer that a file's name asks for."""
    writers: dict[str, Writer] = {
        ".jsonl": json_lines,
        ".csv": partial(_table, separator=","),
        ".tsv": partial(_table, separator="\t"),
    }
    if path.suffix.lower() not in writers:
        raise SpanfillError("unknown_format", f"{path}: name a .jsonl, .csv or .tsv file.")
    return writers[path.suffix.lower()]


def json_lines(turns: Sequence[LabelledTurn], slots: Sequence[str]) -> str:
    """A span goes by its text alone where that finds it, since text is easier to correct."""
    lines = []
    for turn in turns:
        labels: dict[str, dict[str, object]] = {}
        for slot in slots:
            if span := turn.spans.get(slot):
                labels[slot] = {"text": turn.text_of(slot)}
                if occurrences(turn.utterance, turn.text_of(slot)) != [span]:
                    labels[slot] |= span._asdict()
        row = {"utterance": turn.utterance, "requested_slots": turn.requested_slots}
        lines.append(json.dumps({**row, "slots": labels}, ensure_ascii=False) + "\n")
    # A lone surrogate has no UTF-8 form, and its backslash form is JSON's.
    return "".join(lines).encode(errors="backslashreplace").decode()


def _table(turns: Sequence[LabelledTurn], slots: Sequence[str], *, separator: str) -> str:
    rows = [["utterance", "requested_slots", *slots]]
    for turn in turns:
        texts = {slot: text_label(turn.utterance, span) for slot, span in turn.spans.items()}
        rows.append(
            [turn.utterance, ", ".join(turn.requested_slots), *(texts.get(s, "") for s in slots)]
        )
    out = io.StringIO()
    out.write("\ufeff")  # without it, Excel reads the file in the system's code page
    writer = csv.writer(out, delimiter=separator, quoting=csv.QUOTE_ALL)
    writer.writerows(map(guard, row) for row in rows)
    return out.getvalue()
