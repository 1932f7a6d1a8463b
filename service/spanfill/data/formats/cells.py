"""Keeping a cell's text from being run as a formula, or changed into a number or a date."""

import re

_FORMULA_STARTS = ("=", "+", "-", "@")
_WORD_OF_A_VALUE = re.compile(
    r"[ap]m?|e|t|z|jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
)


def guard(text: str) -> str:
    """`text` for a CSV file: behind an apostrophe, if a spreadsheet would not keep it as text."""
    return f"'{text}" if _would_change(text) else text


def unguard(cell: str) -> str:
    """The reverse of `guard`. Any other apostrophe, as in "'til 7", stays."""
    return cell[1:] if cell.startswith("'") and _would_change(cell) else cell


def _would_change(text: str) -> bool:
    bare = text.lstrip("'").strip().lower()
    if bare.startswith(_FORMULA_STARTS) or bare in ("true", "false"):
        return True
    words = re.findall(r"[^\W\d_]+", bare)
    return any(map(str.isdigit, bare)) and all(map(_WORD_OF_A_VALUE.fullmatch, words))
