"""The forms that ATIS goes by: a turn's words, then all their tags, on a line or in a JSON row."""

import re
from typing import Any

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import slot_names
from spanfill.data.formats.tags import TAG, tagged_labels
from spanfill.data.problems import UnreadableError

_LINE = re.compile(r"\s*BOS (?P<words>.*?)\bEOS\s(?P<tags>.*)")
_WORD_FIELDS = ("tokens", "words", "utterance", "text")
_TAG_FIELDS = ("slots", "tags", "ner_tags", "slot_labels", "labels")


def recognizes(text: str) -> bool:
    return bool(_LINE.match(text[:10_000].lstrip()))


def read(text: str, dataset: Dataset) -> None:
    """`BOS to boston EOS⇥O O B-city atis_flight`: BOS has a tag, and the intent is EOS's."""
    for line, content in enumerate(text.split("\n"), 1):
        if not content.strip():
            continue
        with dataset.reading(line):
            parts = _LINE.match(content)
            if parts is None:
                raise UnreadableError(
                    "bad_row", 'write "BOS", the words, "EOS", a tab, the tags and the intent.'
                )
            words = parts["words"].split()
            utterance = " ".join(words)
            tags = parts["tags"].split()[1:-1]
            if tags[len(words) :] == ["O"]:  # some copies tag EOS as well
                tags.pop()
            dataset.add(line, utterance, tagged_labels(utterance, words, tags))


def recognizes_row(row: dict[str, Any]) -> bool:
    tags = _first(row, _TAG_FIELDS)
    return bool(_first(row, _WORD_FIELDS) and tags and TAG.fullmatch(tags[0]))


def read_row(line: int, row: dict[str, Any], dataset: Dataset) -> None:
    words = _first(row, _WORD_FIELDS)
    utterance = " ".join(words)
    labels = tagged_labels(utterance, words, _first(row, _TAG_FIELDS))
    dataset.add(line, utterance, labels, slot_names(row.get("requested_slots")))


def _first(row: dict[str, Any], fields: tuple[str, ...]) -> list[str]:
    """The first of the fields that holds words, as one text or as a list."""
    for field in fields:
        value = row.get(field)
        words = value.split() if isinstance(value, str) else value
        if words and isinstance(words, list) and all(isinstance(word, str) for word in words):
            return words
    return []
