"""Written calendar dates in the layouts that no rule has, read by dateparser."""

import re
from datetime import date
from functools import cache
from typing import TYPE_CHECKING

from spanfill.normalize.dates.days import View, calendar_day

if TYPE_CHECKING:
    from dateparser.date import DateDataParser

_MAX_CHARS = 40
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_GAP = r"[-/.,' ]{0,3}"
# dateparser makes a date of nearly anything, so it sees only text that is one and nothing else.
_LAYOUTS = [
    (order, re.compile(layout, re.ASCII))
    for order, layout in [
        ("DMY", rf"{_DAY}{_GAP}{_MONTH}{_GAP}(?:\d\d){{1,2}}"),  # 05-Apr-25, 5APR2025
        ("MDY", rf"{_MONTH}{_GAP}{_DAY}[-/.,' ]{{1,3}}(?:\d\d){{1,2}}"),  # Apr/05/2025
        ("YMD", rf"[12]\d{{3}}{_GAP}{_MONTH}{_GAP}{_DAY}"),  # 2025 April 5
        ("YMD", r"[12]\d{3}([ ]?)[01]\d\1(?P<day>[0-3]\d)"),  # 20250405
    ]
]


def read_written(text: str, view: View) -> date | None:
    """The date that `text` is, with its day, month and year all written."""
    text = text.strip(" .").lower()
    if len(text) > _MAX_CHARS:
        return None
    for order, layout in _LAYOUTS:
        if written := layout.fullmatch(text):
            return _parse(text, order, int(written["day"]), view)
    return None


def _parse(text: str, order: str, day: int, view: View) -> date | None:
    if text.isdigit():
        text = f"{text[:4]} {text[4:6]} {text[6:]}"
    pieces = re.findall(r"\d+|[a-z]{3,}", text)
    found = _parser(order).get_date_data(" ".join(pieces)).date_obj
    # Given 31 April, it would try the numbers in other roles.
    if found is None or found.day != day or (order == "YMD" and found.year != int(pieces[0])):
        return None
    if order != "YMD" and len(pieces[-1]) == 2:
        return calendar_day(view.full_year(found.year % 100), found.month, day)
    return calendar_day(found.year, found.month, day)


@cache
def _parser(order: str) -> "DateDataParser":
    from dateparser.date import DateDataParser  # slow to load, and most turns never need it

    # Strict parsing takes no part of the date from the clock.
    return DateDataParser(
        languages=["en"],
        settings={"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
    )
