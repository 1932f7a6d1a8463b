"""The fields of a decoded row, each of the type that its format asks for."""

import re
from typing import Any, TypeVar

from spanfill.data.problems import UnreadableError

_T = TypeVar("_T", str, list[Any], dict[str, Any])
_IN_WORDS = {str: "text in quotes", list: "a list", dict: "an object"}


def expect(value: object, kind: type[_T], what: str) -> _T:
    """`value`, which must be a `kind`."""
    if not isinstance(value, kind):
        raise UnreadableError("bad_row", f"{what} must be {_IN_WORDS[kind]}.")
    return value


def optional(row: dict[str, Any], field: str, kind: type[_T]) -> _T:
    """A field that counts as empty when it is missing, null or empty."""
    value = row.get(field)
    return kind() if value in (None, "", [], {}) else expect(value, kind, f'"{field}"')


def slot_names(names: object) -> list[str]:
    """Requested slots: a list, or one text such as "date, time" or "['date']"."""
    if isinstance(names, str):
        names = re.split(r"[,;|\n]", re.sub(r"""[\[\]"']""", "", names))
    items = [] if names is None else expect(names, list, "the requested slots")
    return [name for item in items if (name := expect(item, str, "a requested slot").strip())]
