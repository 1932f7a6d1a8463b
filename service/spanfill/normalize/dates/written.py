"""Written calendar dates that come as one word, as in '05-Apr-25', read by dateparser."""

import re
from datetime import datetime
from functools import cache
from typing import TYPE_CHECKING

from spanfill.normalize.dates.days import Days, View, When, calendar_day, deferred
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule = rules.rule

if TYPE_CHECKING:
    from dateparser.date import DateDataParser


# dateparser makes a date of nearly anything, so it sees only a token that is one: three fields,
# in at most 18 characters.
@rule("dated", "#written")
@deferred
def written(view: View, text: str) -> Days:
    """'05-Apr-25', '5APR2025', 'Apr/05/2025', '2025-Apr-05'"""
    fields = re.findall(r"\d+|[a-z]+", text)
    order = "MDY" if fields[0].isalpha() else "YMD" if len(fields[0]) == 4 else "DMY"
    day, year = fields[order.index("D")], fields[order.index("Y")]
    if len(year) == 2:
        year = fields[order.index("Y")] = str(view.full_year(int(year)))
    found = _parser(order).get_date_data(" ".join(fields)).date_obj
    # Given 31 April, it would try the numbers in other roles.
    if found is None or (found.day, found.year) != (int(day), int(year)):
        raise NoValueError("no_such_date")
    return Days(calendar_day(found.year, found.month, found.day), said=("month", "year"))


@rule("dated", "#digits")
def compact(text: str) -> When | None:
    """'20250405'"""
    if len(text) != 8 or text[:2] not in ("19", "20"):
        return None
    return lambda view: Days(calendar_day(int(text[:4]), int(text[4:6]), int(text[6:])))


@rule("timestamp", "#iso")
def timestamp(text: str) -> datetime | None:
    """'2025-04-05T19:00:00Z'"""
    try:
        moment = datetime.fromisoformat(text.upper())
    except ValueError:
        return None
    return moment if text[0] in "12" else None


@cache
def _parser(order: str) -> "DateDataParser":
    from dateparser.date import DateDataParser  # slow to load, and most turns never need it

    # Strict parsing takes no part of the date from the clock.
    return DateDataParser(
        languages=["en"],
        settings={"DATE_ORDER": order, "STRICT_PARSING": True, "PARSERS": ["absolute-time"]},
    )
