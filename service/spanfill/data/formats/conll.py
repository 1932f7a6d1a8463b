"""CoNLL: a token and its tag on each line, and an empty line after each turn."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from spanfill.data.dataset import Dataset
from spanfill.data.formats.fields import slot_names
from spanfill.data.formats.tags import TAG, not_a_tag, tagged_labels
from spanfill.data.problems import UnreadableError, counted

_NOTE = re.compile(r"#\s*(?P<key>\w+)\s*[=:]\s*(?P<value>.*)")
_TWO_NUMBERS = re.compile(r"(?P<first>[0-9]{1,9})(?P<mark>[-.])(?P<second>[0-9]{1,9})")
_SAMPLE_SENTENCES = 200
_TAG_HEADINGS = ("tag", "tags", "label", "labels", "ner")

_Row = tuple[int, list[str]]  # (line, columns)


@dataclass(slots=True)
class _Sentence:
    rows: list[_Row] = field(default_factory=list)
    notes: dict[str, str] = field(default_factory=dict)  # from "# text = ..."


@dataclass(frozen=True, slots=True)
class _Layout:
    width: int
    token: int  # a column; those before it hold ids
    tag: int
    turn_ids: tuple[int, ...] = ()  # the id columns that a turn's tokens have in common


def recognizes(text: str) -> bool:
    rows = [columns for sentence in _sample(text) for columns in sentence]
    return max(_tags_in(rows, 0), _tags_in(rows, -1)) > 0.8 * len(rows)


def read(text: str, dataset: Dataset) -> None:
    sample = _sample(text)
    if not sample:
        return
    layout = _layout(sample)
    for sentence in _sentences(text):
        if [row for row in sentence.rows if not _is_sound(row, layout, dataset)]:
            continue
        turns = list(_turns(sentence.rows, layout))
        for rows in turns:
            line = rows[0][0]
            with dataset.reading(line):
                words, tokens, tags = _tokens(rows, layout)
                notes = sentence.notes if rows is turns[0] else {}
                utterance = notes.get("text") or " ".join(words)
                labels = tagged_labels(utterance, tokens, tags)
                dataset.add(line, utterance, labels, slot_names(notes.get("requested_slots")))


def _sample(text: str) -> list[list[list[str]]]:
    sentences = islice(_sentences(text), _SAMPLE_SENTENCES)
    return [[columns for _, columns in sentence.rows[:1000]] for sentence in sentences]


def _layout(sample: list[list[list[str]]]) -> _Layout:
    """The token is in the first column that holds no ids."""
    rows = [columns for sentence in sample for columns in sentence]
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    if _tags_in(rows, 0) > _tags_in(rows, -1):
        return _Layout(width, token=-1, tag=0)
    rows = [columns for columns in rows if len(columns) == width]
    pairs = [(a, b) for s in sample for a, b in pairwise(s) if len(a) == len(b) == width]
    token, turn_ids = 0, []
    while token < width - 2:
        repeats = sum(a[token] == b[token] for a, b in pairs)
        numbered = sum(bool(re.search(r"\d", columns[token])) for columns in rows)
        if repeats > 0.3 * len(pairs):
            turn_ids.append(token)
        elif numbered < 0.9 * len(rows):
            break
        token += 1
    return _Layout(width, token, -1, tuple(turn_ids))


def _tags_in(rows: list[list[str]], column: int) -> int:
    return sum(len(columns) > 1 and bool(TAG.fullmatch(columns[column])) for columns in rows)


def _sentences(text: str) -> Iterator[_Sentence]:
    sentence, started = _Sentence(), False
    for line, content in enumerate([*text.split("\n"), ""], 1):
        content = content.strip()
        columns = [c.strip() for c in content.split("\t" if "\t" in content else None) if c.strip()]
        if not content or content.startswith("-DOCSTART-"):
            if sentence.rows:
                yield sentence
                sentence = _Sentence()
        elif not sentence.rows and (note := _NOTE.fullmatch(content)):
            sentence.notes[note["key"].lower()] = note["value"]
        elif not started and len(columns) > 1 and columns[-1].lower() in _TAG_HEADINGS:
            started = True
        # "#" is also a token, and then it has a tag.
        elif not content.startswith("#") or _tags_in([columns], -1):
            sentence.rows.append((line, columns))
            started = True


def _is_sound(row: _Row, layout: _Layout, dataset: Dataset) -> bool:
    line, columns = row
    if len(columns) != layout.width or layout.width < 2:
        fault = f"the line has {counted(len(columns), 'column')}"
        fault += f" where others have {layout.width}" if layout.width >= 2 else ""
        dataset.report(line, "bad_row", f"{fault}. Give one token and its tag on a line.")
        return False
    tag = columns[layout.tag]
    if not TAG.fullmatch(tag) and not (tag == "_" and _two_numbers(columns, layout)):
        dataset.report(line, "bad_row", not_a_tag(tag).message)
        return False
    return True


def _two_numbers(columns: list[str], layout: _Layout) -> re.Match[str] | None:
    return _TWO_NUMBERS.fullmatch(columns[layout.token - 1]) if layout.token > 0 else None


def _turns(rows: list[_Row], layout: _Layout) -> Iterator[list[_Row]]:
    """A file with ids may do without empty lines: a turn ends where its id changes."""
    start = 0
    for i, ((_, above), (_, below)) in enumerate(pairwise(rows), 1):
        new_id = any(above[column] != below[column] for column in layout.turn_ids)
        first, second = _two_numbers(above, layout), _two_numbers(below, layout)
        if first and second and first["mark"] == second["mark"]:  # "2-3": turn 2, token 3
            new_id |= first["first"] != second["first"] and int(second["second"]) <= 1
        elif layout.token > 0:  # the tokens are counted anew
            numbers = above[layout.token - 1], below[layout.token - 1]
            new_id |= numbers[0].isdigit() and numbers[0] > numbers[1] and numbers[1] in ("0", "1")
        if new_id:
            yield rows[start:i]
            start = i
    yield rows[start:]


def _tokens(rows: list[_Row], layout: _Layout) -> tuple[list[str], list[str], list[str]]:
    """A turn's words as written, its tokens, and their tags.

    Among plain numbers, CoNLL-U gives "2-3" to a written word whose parts follow as tokens 2 and
    3, and "2.1" to a word that was not said.
    """
    counted_plainly = layout.token > 0 and any(c[layout.token - 1].isdigit() for _, c in rows)
    words, tokens, tags = [], [], []
    rest = (columns for _, columns in rows)
    for columns in rest:
        word, parts = columns[layout.token], [columns]
        if counted_plainly and (ids := _two_numbers(columns, layout)):
            if ids["mark"] == ".":
                continue
            parts = list(islice(rest, max(int(ids["second"]) - int(ids["first"]) + 1, 0)))
            if not parts or parts[0][layout.token - 1] != ids["first"]:
                fault = f'the word with the id "{ids[0]}" is not followed by its parts.'
                raise UnreadableError("bad_row", f"{fault} Give each token one number.")
        words.append(word)
        if "".join(part[layout.token] for part in parts) == word:
            tokens += [part[layout.token] for part in parts]
            tags += [part[layout.tag] for part in parts]
        else:  # "du" is "de le"
            tokens.append(word)
            tags.append(next((p[layout.tag] for p in parts if p[layout.tag].upper() != "O"), "O"))
    return words, tokens, tags
