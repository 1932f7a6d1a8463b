"""Tell a correction ("next week, not this week") from a range with a hole, which has no value."""

import re
from collections.abc import Callable
from typing import Any

from spanfill.normalize.reading import Reading
from spanfill.normalize.spreads import DENIAL

_DENIED = re.compile(rf"\b(?:{DENIAL})\b(.*?)(?:,|\bbut\b|$)", re.I | re.S)


def has_hole(text: str, reading: Reading, read: Callable[[str], Reading]) -> bool:
    """Whether what `text` denies lies inside its own range, as in "4 to 6, not 5"."""
    if reading.range is None or not (match := _DENIED.search(text)):
        return False
    denied = read(match[1])
    ends: tuple[Any, Any] = reading.range
    low, high = ends

    def is_inside(value: Any) -> bool:
        if low is None or high is None:  # "after 7, not 7" only stresses the bound
            return bool(value < high if low is None else value > low)
        crosses_midnight = low > high
        return bool(not high < value < low if crosses_midnight else low <= value <= high)

    if denied.range is not None:
        return all(end is not None and is_inside(end) for end in denied.range)
    return denied.value is not None and is_inside(denied.value)
