"""CoNLL: a token and its tag on each line, and an empty line after each turn."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import slot_names
from spanfill.data.labels import RawLabel
from spanfill.data.problems import UnreadableError, counted, quoted
from spanfill.turns import Span

# BIO and IOB1, with the ends and single tokens of BIOES and BILOU.
_TAG = re.compile(r"O|(?P<place>[BIESLU])[-_](?P<slot>.+)", re.IGNORECASE)
_NOTE = re.compile(r"#\s*(?P<key>\w+)\s*[=:]\s*(?P<value>.*)")
_SAMPLE_ROWS = 1000
_TAG_HEADINGS = ("tag", "tags", "label", "labels", "ner")


@dataclass(slots=True)
class _Sentence:
    rows: list[tuple[int, list[str]]] = field(default_factory=list)  # (line, columns)
    notes: dict[str, str] = field(default_factory=dict)  # from "# text = ..."


def recognizes(text: str) -> bool:
    rows = _first_rows(text)
    return max(_tags_in(rows, 0), _tags_in(rows, -1)) > 0.8 * len(rows)


def read(text: str, dataset: Dataset) -> None:
    rows = _first_rows(text)
    if not rows:
        return
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    if _tags_in(rows, 0) > _tags_in(rows, -1):
        token_column, tag_column = -1, 0
    else:
        numbered = width > 2 and all(columns[0].isdigit() for columns in rows)
        token_column, tag_column = int(numbered), -1
    for sentence in _sentences(text):
        tokens, tags = [], []
        for line, columns in sentence.rows:
            if len(columns) != width or width < 2:
                fault = f"the line has {counted(len(columns), 'column')}"
                fault += f" where others have {width}" if width >= 2 else ""
                dataset.report(line, "bad_row", f"{fault}. Give one token and its tag on a line.")
            elif tag := _TAG.fullmatch(columns[tag_column]):
                tokens.append(columns[token_column])
                tags.append(tag)
            else:
                fault = f"{quoted(columns[tag_column])} is not a tag"
                dataset.report(line, "bad_row", f"{fault}. Use O, B-slot or I-slot.")
        if len(tokens) == len(sentence.rows):
            line = sentence.rows[0][0]
            with dataset.reading(line):
                utterance = sentence.notes.get("text") or " ".join(tokens)
                labels = _labels(tags, _token_spans(utterance, tokens))
                requested = slot_names(sentence.notes.get("requested_slots"))
                dataset.add(line, utterance, labels, requested)


def _first_rows(text: str) -> list[list[str]]:
    rows = (columns for sentence in _sentences(text) for _, columns in sentence.rows)
    return list(islice(rows, _SAMPLE_ROWS))


def _tags_in(rows: list[list[str]], column: int) -> int:
    return sum(len(columns) > 1 and bool(_TAG.fullmatch(columns[column])) for columns in rows)


def _sentences(text: str) -> Iterator[_Sentence]:
    sentence = _Sentence()
    for line, content in enumerate([*text.split("\n"), ""], 1):
        content = content.strip()
        columns = [c.strip() for c in content.split("\t" if "\t" in content else None) if c.strip()]
        if not content or content.startswith("-DOCSTART-"):
            if sentence.rows:
                yield sentence
                sentence = _Sentence()
        elif line == 1 and len(columns) in (2, 3) and columns[-1].lower() in _TAG_HEADINGS:
            continue
        elif not sentence.rows and (note := _NOTE.fullmatch(content)):
            sentence.notes[note["key"].lower()] = note["value"]
        # "#" is also a token, and then it has a tag.
        elif not content.startswith("#") or _tags_in([columns], -1):
            sentence.rows.append((line, columns))


def _token_spans(utterance: str, tokens: list[str]) -> list[Span]:
    spans, end = [], 0
    for token in tokens:
        start = utterance.find(token, end)
        if start < 0 or utterance[end:start].strip():
            raise UnreadableError(
                "bad_row",
                f'the token {quoted(token)} does not come next in the "# text" line above. '
                "Mend that line, or remove it.",
            )
        end = start + len(token)
        spans.append(Span(start, end))
    return spans


def _labels(tags: list[re.Match[str]], spans: list[Span]) -> list[RawLabel]:
    labels: list[RawLabel] = []
    open_slot = None
    for tag, span in zip(tags, spans, strict=True):
        slot, place = tag["slot"], (tag["place"] or "O").upper()
        if place in "IEL" and slot == open_slot:
            labels[-1] = RawLabel(slot, labels[-1].start, span.end)
        elif slot:
            labels.append(RawLabel(slot, *span))
        open_slot = slot if place in "BI" else None
    return labels
