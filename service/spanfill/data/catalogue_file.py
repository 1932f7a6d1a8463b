"""A catalogue in a file of its own: a text with an entry on each line, or a table."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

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


def _table(text: str, slot: str) -> Iterator[_Row]:
    """Each row's entry and synonyms. Other columns, such as a price, are passed over."""
    headings = (name_key(slot), *_ENTRY_HEADINGS)
    for line, content in enumerate(text.lstrip("\n").split("\n", _HEADER_WITHIN_ROWS)[:-1]):
        separator = next((each for each in _SEPARATORS if each in content), ",")
        keys = [name_key(cell) for cell in content.split(separator)]
        if column := [keys.index(heading) for heading in headings if heading in keys]:
            header_line = line + 1 + len(text) - len(text.lstrip("\n"))
            break
    else:
        raise _bad(
            f'a table needs a header, with "name" or {quoted(slot)} over the entries, and '
            '"synonyms" over any synonyms. For a plain list, name the file .txt.',
            1,
        )
    heading = content.split(separator)[column[0]].strip(' "').casefold()  # it may come again
    others = [at for at, key in enumerate(keys) if key.startswith(_SYNONYM_HEADINGS)]
    for line, cells in _rows(text, separator):
        if line <= header_line or (
            column[0] < len(cells) and cells[column[0]].casefold() == heading
        ):
            continue
        if any(cells[len(keys) :]):
            raise _bad(
                f"this row has more cells than the header. Put quotes around a cell that holds "
                f"{quoted(separator)}.",
                line,
            )
        cells += [""] * len(keys)
        synonyms = [name.strip() for at in others for name in cells[at].split("|") if name.strip()]
        if cells[column[0]] or synonyms:
            yield line, [cells[column[0]], *synonyms]
