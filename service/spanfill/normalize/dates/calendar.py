"""Dates named by the calendar: '3rd of May', 'Sat 22nd', '02/05'."""

# ruff: noqa: SIM905  (word lists read better as text)

import re
from datetime import date, timedelta

from spanfill.normalize.dates.days import (
    Days,
    View,
    When,
    calendar_day,
    deferred,
    month_of,
    nearest,
    next_weekday,
)
from spanfill.normalize.numbers import digits
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

_WEEKDAYS = [
    "monday|mon",
    "tuesday|tue|tues",
    "wednesday|wed|weds",
    "thursday|thu|thur|thurs",
    "friday|fri",
    "saturday|sat",
    "sunday|sun",
]
_MONTHS = """january|jan february|feb march|mar april|apr may june|jun july|jul august|aug
    september|sep|sept october|oct november|nov december|dec""".split()
phrases("weekday", {names: number for number, names in enumerate(_WEEKDAYS)})
phrases("weekdays", {names.split("|")[0] + "s": number for number, names in enumerate(_WEEKDAYS)})
phrases("month", {names: number for number, names in enumerate(_MONTHS, 1)})
phrases("which", {"this|current|this coming": 0, "next": 1, "last|previous": -1})


@rule("year", "#digits")
def written_year(text: str) -> int | None:
    """'2025'"""
    return int(text) if len(text) == 4 and text[0] in "12" else None


@rule("year", "<small:century> (<small:rest>|(oh|o) <digit>|hundred)")
def spoken_year(century: int, rest: int | None = None, digit: int = 0) -> int | None:
    """'twenty twenty five', 'nineteen oh one'"""
    if not 18 <= century <= 21 or (rest is not None and rest < 10):
        return None
    return century * 100 + (rest or digit)


@rule("year", "two thousand [[and] <small>]")
def counted_year(small: int = 0) -> int:
    """'two thousand and nine'"""
    return 2000 + small


@rule("in_year", "[,|of|in] <year>", "[of] <which> year")
def in_year(year: int = 0, which: int = 0) -> tuple[int, int]:
    """'2025' or 'next year': the year if it is named, and its distance from this one"""
    return year, which


def year_meant(view: View, in_year: tuple[int, int]) -> int:
    return in_year[0] or view.today.year + in_year[1]


@rule("cardinal_day", "#digits", "<small>")
def cardinal_day(text: str = "", small: int = 0) -> int | None:
    """'22', 'twenty two'"""
    return None if len(text) > 2 else int(text or small)


alias("day_number", "<ordinal:it>", "<cardinal_day:it>")


@rule(
    "dated",
    "<day_number:day> [of|day of|in|/] <month> [<in_year>]",
    "<month> [-|/] <day_number:day> [<in_year>]",
    "<in_year> [on] <month> <day_number:day>",
)
@deferred
def day_and_month(view: View, day: int, month: int, in_year: tuple[int, int] | None = None) -> Days:
    """'3rd of May', 'May 3, 2026'"""
    if in_year:
        return Days(calendar_day(year_meant(view, in_year), month, day), said=("month", "year"))
    # Eight years can pass between one 29 February and the next.
    found = nearest(view, lambda years: calendar_day(view.anchor.year + years, month, day), 9)
    return Days(found, unsaid="year", said=("month",))


@rule("dated", "<which> <month> <day_number:day>", "<day_number:day> [of] <which> <month>")
@deferred
def day_of_which(view: View, which: int, month: int, day: int) -> Days:
    """'next April 5th', 'the 5th of last June'"""
    start = view.seen_from(view.today + timedelta(which), which or view.direction)
    return day_and_month(day=day, month=month)(start)._replace(unsaid=None)


@rule("dated", "<ordinal:day> [of] following month")
@deferred
def day_of_following_month(view: View, day: int) -> Days:
    """'the 3rd of the following month', after the date in hand"""
    first = month_of(view.anchor.year, view.anchor.month + 1).first
    return Days(calendar_day(first.year, first.month, day), unsaid="day")


@rule("dated", "<ordinal:day>")
@deferred
def day_of_month(view: View, day: int) -> Days:
    """'the 3rd'"""

    def in_month(months: int) -> date:
        years, month = divmod(view.anchor.month - 1 + months, 12)
        return calendar_day(view.anchor.year + years, month + 1, day)

    return Days(nearest(view, in_month, 3), unsaid="month")


@rule("dated", "<day_number:day> [[day] of] <which> month", "<which> month [on] <ordinal:day>")
@rule("dated", "<ordinal:day> of month [<beyond:which>]")
@deferred
def day_of_which_month(view: View, day: int, which: int | None = None) -> Days:
    """'9th of next month'"""
    if which is None:
        return day_of_month(day=day)(view)
    first = month_of(view.today.year, view.today.month + which).first
    return Days(calendar_day(first.year, first.month, day), said=("month", "year"))


@rule("dated", "#date", "#slashed [<in_year>]")
def numeric(text: str, in_year: tuple[int, int] | None = None) -> When | None:
    """'02/05', '2.5.25', '2025-05-02'"""
    first, second, *third = re.split("[/.-]", text)
    if len(first) == 4 and third and len(second) <= 2 and len(third[0]) <= 2:
        year, month, day = int(first), int(second), int(third[0])
        return lambda view: Days(calendar_day(year, month, day), said=("month", "year"))
    if len(first) > 2 or len(second) > 2 or (third and len(third[0]) not in (2, 4)):
        return None
    return _either_order(a=int(first), b=int(second), year="".join(third), in_year=in_year)


@deferred
def _either_order(view: View, a: int, b: int, year: str, in_year: tuple[int, int] | None) -> Days:
    if year:
        in_year = (int(year) if len(year) == 4 else view.full_year(int(year))) or 1, 0
    found: list[Days] = []
    failure = NoValueError("no_such_date")
    for month, day in ((a, b), (b, a)) if view.context.month_first else ((b, a), (a, b)):
        try:
            found.append(day_and_month(day=day, month=month, in_year=in_year)(view))
        except NoValueError as error:
            failure = error
    if not found:
        raise failure
    return found[0]._replace(others=(found[-1].first,), ambiguity="day_month")


# These could as well be a time or a count, so they are dates only where a date is asked for.
@rule("loosely_dated", "<cardinal_day:day>")
def bare_day(day: int) -> When:
    """'22'"""
    return day_of_month(day=day)


@rule("loosely_dated", "#decimal")
def dotted(text: str) -> When | None:
    """'25.04'"""
    return None if text.startswith(".") else numeric(text)


@rule("loosely_dated", "<two_digits:a> - <two_digits:b>")
def dashed(a: str, b: str) -> When | None:
    """'04-05'. Without a leading zero, '12-15' is a range."""
    is_range = int(a) < int(b) and a[0] != "0" and b[0] != "0"
    return None if is_range else numeric(f"{a}/{b}")


@rule("loosely_dated", "<two_digits:a> [/|slash|-|dash] <two_digits:b> [/|slash|-|dash] <year>")
@rule("loosely_dated", "<two_digits:a> (/|slash) <two_digits:b> [(/|slash) <two_digits:year>]")
def spaced(a: str, b: str, year: int | str = "") -> When | None:
    """'25 04 2025', '25 slash 4'"""
    return numeric(f"{a}/{b}/{year}".rstrip("/"))


@rule("loosely_dated", "<ordinal:day> of <ordinal:month> [<in_year>]")
def month_by_ordinal(day: int, month: int, in_year: tuple[int, int] | None = None) -> When:
    """'the 3rd of the 4th'"""
    return day_and_month(day=day, month=month, in_year=in_year)


@rule("loosely_dated", "<day_number:day> [of] <month> <two_digits:year>")
@rule("loosely_dated", "<month> <ordinal:day> [,] <two_digits:year>")
@deferred
def short_year(view: View, day: int, month: int, year: str) -> Days:
    """'3rd May 26'"""
    if len(year) != 2:
        raise NoValueError("unreadable")
    return day_and_month(day=day, month=month, in_year=(view.full_year(digits(year)), 0))(view)


@rule("two_digits", "#digits")
def two_digits(text: str) -> str | None:
    return text if len(text) <= 2 else None


@rule("calendar_day", "<small_ordinal:nth> <weekday>")
def of_no_month(nth: int) -> When | None:
    """'the second Tuesday' lacks its month. It is not Tuesday the 2nd."""
    return _unreadable if nth <= 5 else None


def _unreadable(view: View) -> Days:
    raise NoValueError("unreadable")


@rule("calendar_day", "[this|next|this coming] <weekday> [on|-] <dated>", "<dated> [on] <weekday>")
@rule("loose_day", "[this|next] <weekday> <loosely_dated:dated>")
@deferred
def on_weekday(view: View, weekday: int, dated: When) -> Days:
    """'Friday 14 March'. The weekday settles what the date leaves open, or contradicts it."""
    days = dated(view)
    for day in days.first, *days.others:
        if day.weekday() == weekday:
            return days._replace(first=day, others=())
    agreeing = _agreeing(view, weekday, dated, days)
    if days.unsaid == "month" and agreeing and abs((agreeing - days.first).days) <= 31:
        return Days(agreeing, others=(days.first,), unsaid="month")
    nearby = next_weekday(days.first - timedelta(3), weekday)
    readings = [nearby, days.first, *([agreeing] if agreeing else [])]
    raise NoValueError("weekday_mismatch", tuple(day.isoformat() for day in readings))


def _agreeing(view: View, weekday: int, dated: When, days: Days) -> date | None:
    """The same date on the right weekday: in the coming months, or a year the other way."""
    if days.unsaid == "year":
        other = dated(view.seen_from(view.anchor, -view.direction)).first
        return (
            other if other.weekday() == weekday and abs((other - view.anchor).days) < 90 else None
        )
    day = days.first
    for _ in range(6 if days.unsaid == "month" else 0):
        beyond = day + timedelta(view.direction)
        day = dated(view.seen_from(beyond, view.direction)).first
        if day.weekday() == weekday:
            return day
    return None


@rule("calendar_day", "(last|[this] past) <weekday> <dated>")
@deferred
def on_past_weekday(view: View, weekday: int, dated: When) -> Days:
    """'last Friday the 7th'"""
    return on_weekday(weekday=weekday, dated=dated)(view.seen_from(view.today, -1))


alias("calendar_day", "<dated:it>")
alias("loose_day", "<loosely_dated:it>")
