"""The rows of a JSON list or of JSON Lines, each with its line."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any

from spanfill.data.dataset import Dataset
from spanfill.data.files import MAX_NESTING, TOO_DEEP
from spanfill.data.problems import UnreadableError, quoted

_SPACE = re.compile(r"\s*")
_ONE_DOCUMENT = re.compile(r"\s*(\[|\{[ \t]*\n)")


def json_rows(text: str, dataset: Dataset) -> Iterator[tuple[int, object]]:
    """Yield (line, row). JSON Lines go on after a bad row; a list cannot."""
    decoder = _Decoder(dataset)
    if _ONE_DOCUMENT.match(text):
        yield from _document_rows(text, decoder)
        return
    for line, content in enumerate(text.split("\n"), 1):
        if content := content.strip():
            with dataset.reading(line):
                row, end = decoder.row_at(content, 0, line)
                if content[end:].strip() not in ("", ","):
                    raise _not_json("more follows the row; put each row on its own line", line)
                yield line, row


def _document_rows(text: str, decoder: "_Decoder") -> Iterator[tuple[int, object]]:
    """The items of a list, or indented objects one after another."""
    position, line = 0, 1

    def skip_to(end: int) -> None:
        nonlocal position, line
        space = _SPACE.match(text, end)
        assert space is not None
        line += text.count("\n", position, space.end())
        position = space.end()

    skip_to(0)
    in_list = text.startswith("[", position)
    skip_to(position + in_list)
    while position < len(text) and not (in_list and text[position] == "]"):
        row, end = decoder.row_at(text, position, line)
        yield line, row
        skip_to(end)
        if text.startswith(",", position):
            skip_to(position + 1)
    if in_list and position == len(text):
        raise _not_json("the list is not closed, so the file may be cut short", line)
    if text[position + 1 :].strip():
        raise _not_json("more follows the list; put each list in its own file", line)


class _Decoder:
    """Decodes one row, and reports the repeated keys that `json` would drop."""

    def __init__(self, dataset: Dataset) -> None:
        self._dataset = dataset
        self._line = 0
        self._json = json.JSONDecoder(object_pairs_hook=self._object)

    def row_at(self, text: str, start: int, line: int) -> tuple[object, int]:
        self._line = line
        try:
            row, end = self._json.raw_decode(text, start)
        except json.JSONDecodeError as error:
            line += text.count("\n", start, error.pos)
            cause = error.msg.removesuffix(" at")
            near = text[max(error.pos - 20, error.pos - error.colno + 1) : error.pos + 20]
            near = quoted(near.partition("\n")[0].strip())
            raise _not_json(f"{cause} at column {error.colno}, near {near}", line) from None
        except ValueError:
            raise _not_json("a number has too many digits", line) from None
        except RecursionError:
            raise UnreadableError("too_deep", TOO_DEEP, line) from None
        brackets = text.count("{", start, end) + text.count("[", start, end)
        if brackets > MAX_NESTING and _depth(row) > MAX_NESTING:
            raise UnreadableError("too_deep", TOO_DEEP, line)
        return row, end

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        fields = dict(pairs)
        if len(fields) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            self._dataset.report(
                self._line,
                "labelled_twice",
                f"{quoted(key)} is given twice in one object. Keep one, or give a slot a list "
                'of labels: ["ham", "olives"].',
            )
        return fields


def _depth(row: object) -> int:
    depth, level = 0, [row]
    while containers := [item for item in level if isinstance(item, dict | list)]:
        depth += 1
        level = [item for c in containers for item in (c.values() if isinstance(c, dict) else c)]
    return depth


def _not_json(cause: str, line: int) -> UnreadableError:
    return UnreadableError("bad_json", f"this is not valid JSON: {cause}.", line)
