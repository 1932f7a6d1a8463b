"""Rows of tab-separated cells, from programs that quote cells and from those that do not."""

import re
from collections.abc import Iterator

_QUOTED = r' *"(?P<quoted>(?:[^"{barred}]|"")*+)" *(?=[\t\n]|\Z)'
_PLAIN = r"(?P<plain>[^\t\n]*)"
_CELL = re.compile(_QUOTED.format(barred=r"\t") + "|" + _PLAIN)
_CELL_WITH_TABS = re.compile(_QUOTED.format(barred="") + "|" + _PLAIN)


def tsv_rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """Yield (line, cells). Quotes that do not enclose a whole cell are part of its text.

    So that a stray quote cannot swallow the cells after it, a quoted cell holds a tab only in a
    file that quotes its headings too.
    """
    cell_at = (_CELL_WITH_TABS if text.startswith('"') else _CELL).match
    line, row_start, position, cells = 1, 0, 0, []
    while position <= len(text):
        cell = cell_at(text, position)
        assert cell is not None
        cells.append(cell["plain"] if cell["quoted"] is None else cell["quoted"].replace('""', '"'))
        position = cell.end() + 1
        if not text.startswith("\t", cell.end()):
            yield line, cells
            line += text.count("\n", row_start, position)
            row_start, cells = position, []
