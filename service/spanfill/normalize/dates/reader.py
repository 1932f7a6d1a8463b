"""The type `date`: a whole span, read against the dates around it."""

import re
from datetime import date, datetime

from spanfill.normalize.context import SlotContext
from spanfill.normalize.dates.calendar import day_and_month
from spanfill.normalize.dates.days import (
    ONE_DAY,
    ONE_WEEK,
    Days,
    View,
    When,
    deferred,
    known_date,
    monday_of,
    step,
)
from spanfill.normalize.dates.periods import which_week
from spanfill.normalize.dates.relative import from_now, this_weekday, today, weekday_after_this
from spanfill.normalize.durations import Length
from spanfill.normalize.exclusions import read_whole
from spanfill.normalize.numbers import digits
from spanfill.normalize.reading import UNREADABLE, NoValueError, Reading, best_of
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import Spread, declare_span, declare_spread

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

# Where the month comes first, "12-25" alone is one day. Elsewhere it is the 12th to the 25th.
_MONTH_DASH_DAY = re.compile(r"^(?:on |for )?([1-9]|1[0-2])-(1[3-9]|2\d|3[01])\.?$")

phrases("either_side", {"after": 1, "before": -1})


@rule("date", "[in|during] week <either_side:sign> <named_day:day>")
@deferred
def week_beside(view: View, sign: int, day: When) -> Days:
    """'the week before Christmas' is seven days, where 'a week before Christmas' is one."""
    middle = day(view).first
    first, last = sorted([middle + sign * ONE_DAY, middle + sign * ONE_WEEK])
    return Days(first, last)


# First, or "Friday after 6pm" would be "the Friday after" at 6pm.
alias("date", "[on] <day:it> <clock_before> (<marked_clock>|<digital>|<noon>)")
alias("date", "[on] <day:it>", "[on] <loose_day:it>", "at <holiday:it>")
phrases("throughout", "on|in|at|during|over|throughout|all [of]|whole [of]")
phrases("throughout", "(any day|any time|anytime|some day|one day) [in|during]")
alias("date", "[<throughout>] <period:it>")
alias("date", "[in|at] <part_period:it>")
alias("date", "[on] <day_and_part:it>", "this time <day:it>")
# A date's span may take in its time, which must then be one.
alias("date", "[on] (<day:it>|<day_and_part:it>) <time_beside_date>")
alias("date", "<time_beside_date> [on] (<day:it>|<day_and_part:it>)")
phrases("date", {"<now>": today()})


@rule("day_and_part", "<placed_part>")
def day_of_part(placed_part: tuple[When, object]) -> When:
    """'tomorrow night'"""
    return placed_part[0]


@rule("date", "(this time|same time|same day|this day) <which> <unit>")
def same_day_of(which: int, unit: tuple[int, str]) -> When | None:
    """'this time next week'"""
    length = Length((unit,))
    return None if length.by_the_clock else from_now(length=length, sign=which)


@rule("date", "<timestamp>")
def date_of(timestamp: datetime) -> When:
    """The day on the caller's clock, where the timestamp has an offset"""
    if timestamp.tzinfo is None:
        return lambda view: Days(timestamp.date())
    return lambda view: Days(timestamp.astimezone(view.context.now.tzinfo).date())


phrases("date_before", {"from|starting [on|from]|on or after|as of": "from"})
phrases("date_before", {"(no|not) (earlier|sooner) than|not (before|until)": "from"})
phrases("date_before", {"[any time|anytime|any day] after|later than": "above"})
phrases("date_before", {"by|until|till|til|up (to|until)|through|on or before": "to"})
phrases("date_before", {"(no|not) later than|not after": "to"})
phrases("date_before", {"[any time|anytime|any day] before|earlier than|prior to": "below"})
phrases("date_after", {"onwards|onward|or (later|after)|at earliest": "from"})
phrases("date_after", {"or (earlier|before|sooner)|at latest": "to"})


@rule("dates", "since <date>")
def since(date: When) -> Spread[When]:
    """'since Monday' looks back."""
    return Spread("from", (lambda view: date(view.seen_from(view.today, -1)),))


declare_spread(rules, "dates", "date", bounds="date")


@rule("dates", "in <shared_unit> [<hence>]", "<shared_unit> <hence>")
def several_steps(shared_unit: Spread[Length]) -> Spread[When]:
    """'in two or three days'"""
    return Spread(shared_unit.kind, tuple(from_now(length=item) for item in shared_unit.items))


@rule("dates", "[from] <month> <day_number:first> <until> <day_number:last> <in_year>")
def within_month(month: int, first: int, last: int, in_year: tuple[int, int]) -> Spread[When]:
    """'May 12-15, 2026'"""
    ends = (day_and_month(day=day, month=month, in_year=in_year) for day in (first, last))
    return Spread("range", tuple(ends))


@rule("dates", "#slashed <month> [<in_year>]")
def slashed_days(text: str, month: int, in_year: tuple[int, int] | None = None) -> Spread[When]:
    """'22/23 March'"""
    days = map(digits, text.split("/"))
    offers = (day_and_month(day=day, month=month, in_year=in_year) for day in days)
    return Spread("choice", tuple(offers))


@rule("dates", "[from] <day:first> for <length>", "<length> starting [on|from] <day:first>")
def lasting(first: When, length: Length) -> Spread[When] | None:
    """'from Friday for three nights' ends on Monday, and 'for three days' on Sunday."""
    if length.by_the_clock:
        return None
    spare = ONE_DAY * (length.unit == "day")
    # The end of a range is seen from its start.
    return Spread("range", (first, lambda view: Days(step(view.anchor, length) - spare)))


@rule("dates", "from <date> on")
def onward(date: When) -> Spread[When]:
    return Spread("from", (date,))


@rule("dates", "this <weekday> or (next [one]|one after)", "this or next <weekday>")
def this_or_next(weekday: int) -> Spread[When]:
    """'this Friday or next'"""
    return Spread("choice", (this_weekday(weekday=weekday), weekday_after_this(weekday)))


@rule("dates", "this <week_kind> or next")
def this_week_or_next(week_kind: object) -> Spread[When]:
    return Spread("choice", tuple(which_week(week_kind=week_kind, which=n) for n in (0, 1)))


@rule("dates", "<date:first> and <date:last>")
def both(first: When, last: When) -> Spread[When]:
    """'Friday and Saturday'. One date slot holds one date, so these are offered as a choice."""
    return Spread("choice", (first, last))


declare_span(rules, "date_span", "dates")


def read_date(text: str, slot: SlotContext) -> Reading:
    """A day, a choice of days, or a range of them."""
    if slot.context.month_first:
        text = _MONTH_DASH_DAY.sub(r"\1/\2", text)
    return read_whole("date_span", text, slot, _resolve)


def _resolve(spread: Spread[When], slot: SlotContext) -> Reading:
    view = view_of(slot)
    first = spread.items[0]
    if spread.kind == "choice":
        return _choice(view, spread.items)
    if spread.kind == "range":
        start = _completed_by(view, first, spread.items[1]) or _in_dialogue(view, first, slot)
        end = _following(view, spread.items[1], start.first)
        if end.end < start.first:
            raise NoValueError("no_such_date")
        return _range(start.first, end.end)
    days = _in_dialogue(view, first, slot)
    match spread.kind:
        case "from":
            return _range(days.first, None)
        case "above":
            return _range(days.end + ONE_DAY, None)
        case "to":
            return _range(None, days.end)
        case "below":
            return _range(None, days.first - ONE_DAY)
    if days.last:
        return _range(days.first, days.last)
    return best_of([day.isoformat() for day in (days.first, *days.others)], days.ambiguity)


def view_of(slot: SlotContext) -> View:
    """The view from today."""
    day = slot.context.now.date()
    return View(slot.context, day, day, 1 if slot.options.prefer == "future" else -1)


def _range(first: date | None, last: date | None) -> Reading:
    return Reading(range=(first.isoformat() if first else None, last.isoformat() if last else None))


def _in_dialogue(view: View, when: When, slot: SlotContext) -> Days:
    """`when`, with what it leaves open taken from the slots beside it or an earlier turn."""
    if earlier := known_date(slot.earlier):
        return _following(view, when, earlier)
    later = slot.context.parser.parse("date_span", slot.later) if slot.later else None
    if isinstance(later, Spread) and later.kind == "one":
        try:
            if completed := _completed_by(view, when, later.items[0]):
                return completed
        except NoValueError:
            pass  # the other slot reports its own problem
    known = known_date(slot.known)
    return when(view) if known is None else _near(view, when, known)


def _following(view: View, when: When, start: date) -> Days:
    """The first such date from `start`. From a Friday, "Friday" is a week on."""
    days = when(view.seen_from(start))
    if days.unsaid == "week" and days.first == start:
        return Days(start + ONE_WEEK, others=(start,))
    return days._replace(others=()) if days.unsaid == "week" else days


def _completed_by(view: View, when: When, neighbour: When) -> Days | None:
    """`when` in the month, year or week that a later date names: "12th to 15th of May"."""
    try:
        unsaid = when(view).unsaid
    except NoValueError as error:
        if error.reading.problem != "weekday_mismatch":
            raise
        unsaid = "month"  # "Monday 12th" may agree in the neighbour's month
    end = neighbour(view)
    if unsaid not in end.said:
        return None
    days = when(view.seen_from(end.end, -1))
    return days._replace(others=()) if unsaid == "week" else days


def _near(view: View, when: When, known: date) -> Days:
    """A change to a known date: after 20 April, "make it the 23rd" stays in April."""
    near = when(view.seen_from(known - 3 * ONE_DAY))
    if near.unsaid == "day":
        return when(view.seen_from(known))
    if near.unsaid == "month" and (near.first - known).days > 7:
        near = when(view.seen_from(known.replace(day=1)))
    if near.unsaid in ("week", "month") and (near.first - view.today).days * view.direction >= 0:
        try:
            return near._replace(others=(when(view).first,))
        except NoValueError:
            return near
    return when(view)


def _choice(view: View, offers: tuple[When, ...]) -> Reading:
    """Each offer may lean on one that says more: "the 5th or 6th of May"."""
    last = offers[-1](view)
    found: list[Days] = []
    for when in offers:
        days = when(view)
        anchor = _lent(days, found[-1] if found else None, last, view)
        found.append(days if anchor is None else when(view.seen_from(anchor)))
    if any(days.last for days in found):
        return _joined(found)
    return best_of([days.first.isoformat() for days in found], "choice")


def _lent(days: Days, previous: Days | None, last: Days, view: View) -> date | None:
    """The day to read an open offer from, where the one before it or the last says more."""
    if previous is not None:
        if days.unsaid == "day":
            return previous.first  # "tomorrow or the day after"
        if days.unsaid == "week" and "next week" in previous.said:
            return monday_of(previous.first)
    for other in previous, last:
        if other is not None and days.unsaid in other.said:
            day = other.first
            if days.unsaid == "week":
                return monday_of(day)
            return day.replace(day=1) if days.unsaid == "month" else date(day.year, 1, 1)
    # On a Wednesday, "Monday or Wednesday" is not about today.
    passed_over = previous and days.unsaid == "week" and days.first == view.today
    return previous.first if previous and passed_over and view.direction > 0 else None


def _joined(found: list[Days]) -> Reading:
    """A range can hold "this week or next week" only because no day lies between them."""
    found = sorted(found, key=lambda days: days.first)
    end = found[0].end
    for days in found[1:]:
        if days.first > end + ONE_DAY:
            return UNREADABLE
        end = max(end, days.end)
    return _range(found[0].first, end)
