"""A catalogue in a file of its own: a text with an entry on each line, or a table."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from spanfill.data.files import read_text
from spanfill.data.labels import name_key
from spanfill.data.problems import UnreadableError, quoted

MAX_ENTRIES = 500_000
MAX_ENTRY_CHARS = 200

_TABLE_SUFFIXES = (".csv", ".tsv")
_SEPARATORS = "\t;,"
_ENTRY_HEADINGS = ("entry", "entries", "value", "values", "name", "names")
_SYNONYM_HEADINGS = ("synonym", "alias")
_HEADER_WITHIN_ROWS = 10
_INVISIBLE = re.compile("[\u200b\u200e\u200f\u2060\ufeff]")

_Row = tuple[int, list[str]]  # (line, cells)


def read_catalogue(path: Path, slot: str) -> dict[str, list[str]]:
    """The entries, each with its synonyms. An entry that comes twice is one entry."""
    text = unicodedata.normalize("NFC", _INVISIBLE.sub("", read_text(path)))
    if (at := text.find("\0")) >= 0:
        raise UnreadableError(
            "not_utf8",
            'this is not UTF-8 text. Save the file as UTF-8 (in a spreadsheet, "CSV UTF-8").',
            text.count("\n", 0, at) + 1,
        )
    rows = _table(text, slot) if path.suffix.lower() in _TABLE_SUFFIXES else _lines(text)
    entries: dict[str, list[str]] = {}
    for line, (entry, *synonyms) in rows:
        if max(map(len, (entry, *synonyms))) > MAX_ENTRY_CHARS:
            raise _bad(
                f"an entry has over {MAX_ENTRY_CHARS} characters. Give its name alone.", line
            )
        if not entry:
            raise _bad(f"{quoted(synonyms[0])} is a synonym of no entry. Fill in the entry.", line)
        known = entries.setdefault(entry, [])
        if synonyms:
            known[:] = dict.fromkeys([*known, *synonyms])
        if len(entries) > MAX_ENTRIES:
            raise _bad(f"there are over {MAX_ENTRIES:,} entries, which is the limit.", line)
    if not entries:
        raise _bad("the catalogue has no entries. Write one on each line.", None)
    return entries


def _bad(message: str, line: int | None) -> UnreadableError:
    return UnreadableError("bad_catalogue", message, line)


def _lines(text: str) -> Iterator[_Row]:
    for line, content in enumerate(text.split("\n"), 1):
        if "\t" in content.strip():
            raise _bad("this line has columns. Name a table's file .csv or .tsv.", line)
        if entry := " ".join(content.split()):
            yield line, [entry]


def _rows(text: str, separator: str) -> Iterator[_Row]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    line = 1
    try:
        for row in reader:
            if any(cells := [" ".join(cell.split()) for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise _bad(f"this row is not valid CSV ({error}). Check its quotes.", line) from None


class _Header(NamedTuple):
    line: int
    separator: str
    keys: list[str]
    column: int  # of the entries


def _header(text: str, slot: str) -> _Header:
    """The first row with a heading for the entries, unless it is a title above a wider one."""
    found: list[_Header] = []
    blank = len(text) - len(text.lstrip("\n"))
    lines = text[blank:].split("\n", _HEADER_WITHIN_ROWS)[:_HEADER_WITHIN_ROWS]
    for line, content in enumerate(lines, blank + 1):
        separator = next((each for each in _SEPARATORS if each in content), ",")
        keys = [name_key(cell) for cell in content.split(separator)]
        columns = [keys.index(key) for key in (name_key(slot), *_ENTRY_HEADINGS) if key in keys]
        if columns and (not found or (line <= found[0].line + 2 and len(keys) > 1)):
            found.append(_Header(line, separator, keys, columns[0]))
    if not found:
        raise _bad(
            f'a table needs a header, with "name" or {quoted(slot)} over the entries, and '
            '"synonyms" over any synonyms. For a plain list, name the file .txt.',
            1,
        )
    return max(found, key=lambda header: len(set(header.keys) - {""}))


def _table(text: str, slot: str) -> Iterator[_Row]:
    """Each row's entry and synonyms. Other columns, such as a price, are passed over."""
    header_line, separator, keys, column = _header(text, slot)
    others = [at for at, key in enumerate(keys) if key.startswith(_SYNONYM_HEADINGS)]
    for line, cells in _rows(text, separator):
        # Files that were joined have the header again.
        is_header = (
            len(keys) > 1 and name_key(cells[0]) == keys[0] and [*map(name_key, cells)] == keys
        )
        if line <= header_line or is_header:
            continue
        if any(cells[len(keys) :]):
            raise _bad(
                f"this row has more cells than the header. Put quotes around a cell that holds "
                f"{quoted(separator)}.",
                line,
            )
        cells += [""] * len(keys)
        synonyms = [name.strip() for at in others for name in cells[at].split("|") if name.strip()]
        if cells[column] or synonyms:
            yield line, [cells[column], *synonyms]
