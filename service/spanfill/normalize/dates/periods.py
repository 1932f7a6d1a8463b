"""Weekends, weeks, months and years, and the days picked out of them."""

from collections.abc import Callable
from datetime import date, timedelta

from spanfill.normalize.dates.calendar import year_meant
from spanfill.normalize.dates.days import (
    ONE_DAY,
    ONE_WEEK,
    Days,
    View,
    When,
    deferred,
    month_of,
    next_weekday,
    step,
    week_of,
    weekend_of,
    year_of,
)
from spanfill.normalize.dates.holidays import is_working_day
from spanfill.normalize.dates.relative import weekdays_ahead
from spanfill.normalize.durations import DAY, Length
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

_Around = Callable[[date], Days]
phrases("week_kind", {"week|wk": week_of, "weekend|week end": weekend_of})
phrases("beyond", {"after next": 2, "after this [one]": 1, "before last": -2})
phrases("nth", {"last|final": -1, "second (last|to last)|penultimate|last but one": -2})
alias("nth", "<ordinal:it>")


@rule("week", "<which> <week_kind>", "<week_kind> <beyond:which>")
@deferred
def which_week(view: View, week_kind: _Around, which: int = 0) -> Days:
    """'next week', 'this weekend', 'the weekend after next'"""
    return week_kind(view.today + which * ONE_WEEK)


phrases("week", {"[this] past weekend": which_week(week_kind=weekend_of, which=-1)})


@rule("week", "<which> weeks weekend")
def weekend_of_week(which: int) -> When:
    """The weekend of next week, say."""
    return which_week(week_kind=weekend_of, which=which)


@rule("week", "in <integer:count> weekends [time]", "<integer:count> weekends <hence>")
@deferred
def weekends_ahead(view: View, count: int) -> Days:
    """'two weekends from now'"""
    return weekend_of(weekdays_ahead(count=count, weekday=5)(view).first)


@rule("week", "[that] weekend")
@deferred
def the_weekend(view: View) -> Days:
    """'the weekend': the one under way, or else the nearest in the direction of view"""
    day = view.anchor
    return weekend_of(day - ONE_WEEK if view.direction < 0 and day.weekday() < 5 else day)


@rule("week", "(coming|upcoming) weekend")
def coming_weekend() -> When:
    return which_week(week_kind=weekend_of)


@rule("week", "(coming|upcoming) week")
def coming_week() -> When:
    return which_week(week_kind=week_of, which=1)


@rule("week", "following <week_kind>", "weekend after")
@deferred
def following_week(view: View, week_kind: _Around = weekend_of) -> Days:
    """'the following week', after the date in hand"""
    return week_kind(view.anchor + ONE_WEEK)._replace(unsaid="day")


@rule("week", "<week_kind> (of|commencing|beginning|starting [on]) <day>", "w / c <day>")
@rule("week", "<holiday:day> <week_kind>")
@deferred
def week_around(view: View, day: When, week_kind: _Around = week_of) -> Days:
    """'the week of 5 May', 'Easter weekend'. A Monday or Tuesday goes with the weekend before."""
    middle = day(view).first
    return week_kind(middle - 2 * ONE_DAY if week_kind is weekend_of else middle)


@rule("week", "weekend <side:sign> <day>")
@deferred
def weekend_beside(view: View, sign: int, day: When) -> Days:
    """'the weekend before Christmas'"""
    return weekend_of(next_weekday(day(view).first + sign * ONE_DAY, 5 if sign > 0 else 6, sign))


@rule("week", "weekend in <length> [time]")
@deferred
def weekend_ahead(view: View, length: Length) -> Days:
    """'the weekend in two weeks'"""
    return weekend_of(step(view.today, length))


@rule("week", "<nth> <week_kind> (of|in) <whole_month>")
@deferred
def week_of_month(view: View, nth: int, week_kind: _Around, whole_month: When) -> Days:
    """'the first weekend in May', by its Saturday; 'the first week of May', by sevens"""

    def pick(month: Days) -> Days:
        if week_kind is weekend_of:
            return weekend_of(_nth_weekday(month, nth, 5))
        first = _nth_weekday(
            month, nth, (month.first if nth > 0 else month.end + ONE_DAY).weekday()
        )
        return Days(first, min(first + 6 * ONE_DAY, month.end))

    return _still_to_come(view, whole_month, pick)


@rule("whole_month", "[<which>] month", "month <beyond:which>")
@deferred
def which_month(view: View, which: int | None = None) -> Days:
    """'next month'"""
    month = month_of(view.today.year, view.today.month + (which or 0))
    if which is not None:
        return month
    return month_of(view.anchor.year, view.anchor.month)._replace(unsaid="month")


@rule("whole_month", "[month of] <month> [<in_year>]", "<which> <month>")
@deferred
def named_month(
    view: View, month: int, in_year: tuple[int, int] | None = None, which: int = 0
) -> Days:
    """'May', 'May 2026', 'last May'"""
    if in_year:
        return month_of(year_meant(view, in_year), month)
    if which:
        months = which * ((which * (month - view.today.month) - 1) % 12 + 1)
        return month_of(view.today.year, view.today.month + months)
    months = view.direction * (view.direction * (month - view.anchor.month) % 12)
    return month_of(view.anchor.year, view.anchor.month + months)._replace(unsaid="year")


@rule("whole_month", "#slashed")
def numeric_month(text: str) -> When | None:
    """'05/2026'"""
    month, year = text.split("/")
    if len(month) > 2 or len(year) != 4 or not 1 <= int(month) <= 12 or year[0] not in "12":
        return None
    return named_month(month=int(month), in_year=(int(year), 0))


@rule("whole_month", "<year> - <two_digits:month>")
def year_and_month(year: int, month: str) -> When | None:
    """'2026-05'"""
    return numeric_month(f"{month}/{year}")


@rule("whole_year", "<which> year", "year <beyond:which>", "[year] <year>", "year")
@deferred
def which_year(view: View, which: int = 0, year: int = 0) -> Days:
    """'next year', '2026'"""
    return year_of(year or view.today.year + which)


alias("period", "<week:it>", "<whole_month:it>", "<whole_year:it>")
phrases("period", {"week": which_week(week_kind=week_of)})
phrases("third", {"early|earlier|(start|beginning) of": 0, "mid|middle of": 1})
phrases("third", {"late|later|[towards|toward|near] end of": 2})


@rule("part_period", "<third> [in|on] <period>")
@deferred
def third_of(view: View, third: int, period: When) -> Days:
    """'early next week', 'mid May'"""

    def pick(days: Days) -> Days:
        length = (days.end - days.first).days + 1
        if length == 2:
            return days
        if length == 7:
            first, last = [(0, 2), (1, 3), (3, 6)][third]
        elif length <= 31:
            first, last = [(0, 9), (10, 19), (20, length - 1)][third]
        else:
            year = days.first.year
            return Days(date(year, 4 * third + 1, 1), month_of(year, 4 * third + 4).end)
        return Days(days.first + timedelta(first), min(days.first + timedelta(last), days.end))

    return _still_to_come(view, period, pick)


phrases("end", {"first": 0, "second|last|latter": 1})


@rule("part_period", "<end> half of <period>", "<end> <length> (of|in) <period>")
@deferred
def end_of(view: View, end: int, period: When, length: Length | None = None) -> Days:
    """'the second half of April', 'the first two weeks of June'"""

    def pick(days: Days) -> Days:
        whole = (days.end - days.first).days + 1
        size = (whole + end) // 2 if length is None else int(length.seconds // DAY)
        if not 0 < size <= whole:
            raise NoValueError("no_such_date")
        first = days.end - timedelta(size - 1) if end else days.first
        return Days(first, first + timedelta(size - 1))

    return _still_to_come(view, period, pick)


@rule("part_period", "midweek [<week:period>]")
def midweek(period: When | None = None) -> When:
    return third_of(third=1, period=period or which_week(week_kind=week_of))


@rule("part_period", "(rest|remainder) of <period>")
@deferred
def rest_of(view: View, period: When) -> Days:
    """'the rest of the week'"""
    days = period(view)
    return Days(min(max(view.today, days.first), days.end), days.end)


@rule("part_period", "([in|within|over] (next|coming)|within) <length>")
@deferred
def coming_days(view: View, length: Length) -> Days:
    """'the next ten days', 'within a week'"""
    return Days(view.today, step(view.today, length))


@rule("part_period", "[in|within|over] (last|past) <length>")
@deferred
def past_days(view: View, length: Length) -> Days:
    """'the last two weeks'"""
    return Days(step(view.today, length, -1), view.today)


@rule("day_in_period", "<weekday> [of|in] <week>", "<week> [on] <weekday>")
@rule("day_in_period", "<which> weeks <weekday>", "<weekday> [of] week after")
@deferred
def weekday_of_week(view: View, weekday: int, week: When | None = None, which: int = 1) -> Days:
    """'Friday next week', 'Saturday of the first weekend in May'"""
    days = week_of(view.today + which * ONE_WEEK) if week is None else week(view)
    # Friday and Monday both lie beside a weekend.
    start = days.first - 3 * ONE_DAY if days.end - days.first == ONE_DAY else days.first
    return Days(next_weekday(start, weekday), unsaid=days.unsaid, said=days.said)


@rule("day_in_period", "<week> [on] <dated>", "<dated> <week>")
@deferred
def date_in_week(view: View, week: When, dated: When) -> Days:
    """'next week on the 18th'"""
    days = week(view)
    day = dated(view.seen_from(days.first)).first
    if day > days.end:
        raise NoValueError("no_such_date")
    return Days(day)


@rule("day_in_period", "<weekday> <side:sign> <period>")
@deferred
def weekday_beside_period(view: View, weekday: int, sign: int, period: When) -> Days:
    """'the Monday after next weekend'"""
    days = period(view)
    return Days(
        next_weekday((days.end if sign > 0 else days.first) + sign * ONE_DAY, weekday, sign)
    )


@rule("day_in_period", "<nth> <weekday> [of|in] (<whole_month:period>|<whole_year:period>)")
@deferred
def weekday_of_month(view: View, nth: int, weekday: int, period: When) -> Days:
    """'the last Friday of May'"""
    return _still_to_come(view, period, lambda days: Days(_nth_weekday(days, nth, weekday)))


phrases("edge", {"first [day]|start|beginning": 0, "(last|final) [day]|end": -1})


@rule("day_in_period", "<edge> (of|in) (<whole_month:period>|<whole_year:period>)")
@deferred
def edge_of(view: View, edge: int, period: When) -> Days:
    """'the last day of May', 'the end of the month'"""
    return _still_to_come(view, period, lambda days: Days(days.end if edge else days.first))


@rule("day_in_period", "<nth> <working_days> (of|in) <whole_month:period>")
@deferred
def working_day_of(view: View, nth: int, period: When) -> Days:
    """'the last working day of April'"""

    def pick(month: Days) -> Days:
        days = (month.first + past * ONE_DAY for past in range(month.end.day))
        working = [day for day in days if is_working_day(day, view.context.region)]
        if not 0 < abs(nth) <= len(working):
            raise NoValueError("no_such_date")
        return Days(working[nth - (nth > 0)])

    return _still_to_come(view, period, pick)


@rule("day_in_period", "month end")
def month_end() -> When:
    return edge_of(edge=-1, period=which_month())


def _nth_weekday(days: Days, nth: int, weekday: int) -> date:
    if not 0 < abs(nth) <= 53:
        raise NoValueError("no_such_date")
    if nth > 0:
        day = next_weekday(days.first, weekday) + (nth - 1) * ONE_WEEK
    else:
        day = next_weekday(days.end, weekday, -1) + (nth + 1) * ONE_WEEK
    if not days.first <= day <= days.end:
        raise NoValueError("no_such_date")
    return day


def _still_to_come(view: View, period: When, pick: Callable[[Days], Days]) -> Days:
    """`pick` of the period, or of the next such period if that is open and the pick has passed."""
    days = period(view)
    picked = pick(days)
    ahead = view.direction > 0
    passed = picked.end < view.anchor if ahead else picked.first > view.anchor
    if passed and days.unsaid in ("month", "year"):
        beyond = days.end + ONE_DAY if ahead else days.first - ONE_DAY
        return pick(period(view.seen_from(beyond, view.direction)))
    return picked
