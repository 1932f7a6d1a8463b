"""Days named from another day: 'tomorrow', 'next Friday', 'a week after the 3rd'."""

from datetime import timedelta

from spanfill.normalize.dates.days import (
    ONE_DAY,
    ONE_WEEK,
    SMALL_HOURS,
    Days,
    View,
    When,
    deferred,
    elapse,
    monday_of,
    next_weekday,
    step,
)
from spanfill.normalize.dates.holidays import is_working_day
from spanfill.normalize.durations import DAY, Length
from spanfill.normalize.numbers import Number
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

_A_DAY = Length(((1, "day"),))

phrases("near_day", {"[later [on]|earlier|first thing] today [date]": 0, "yesterday": -1})
phrases("near_day", {"[first thing|early|late] tomorrow|tom|to morrow": 1})
phrases("side", {"after|from|following|past": 1, "before|prior to|ahead of": -1})
phrases("away", {"later|after|on|after that": 1, "earlier|before|sooner|before that": -1})
phrases("now", "[right|just] now|(right|straight) away|immediately|asap|as soon as possible")
phrases("hence", "from (now|today)|time|ahead|away|out|hence|time from now")
phrases("ago", "ago|back")

alias("named_day", "<calendar_day:it>", "<holiday:it>", "<day_in_period:it>")


@rule("named_day", "<near_day:ahead> [<weekday>]", "<weekday> <near_day:ahead>")
@deferred
def near_day(view: View, ahead: int, weekday: int | None = None) -> Days:
    """'tomorrow', which just after midnight may mean the day that has begun"""
    day = view.today + ahead * ONE_DAY
    others = (day - ONE_DAY,) if ahead and view.context.now.hour < SMALL_HOURS else ()
    if weekday is None:
        return Days(day, others=others)
    for candidate in day, *others:
        if candidate.weekday() == weekday:
            return Days(candidate)
    nearby = next_weekday(day - 3 * ONE_DAY, weekday)
    raise NoValueError("weekday_mismatch", (nearby.isoformat(), day.isoformat()))


@rule("named_day", "<near_day:ahead> <calendar_day>")
@deferred
def said_twice(view: View, ahead: int, calendar_day: When) -> Days:
    """'tomorrow, the 13th'"""
    near = near_day(ahead=ahead)(view)
    named = calendar_day(view.seen_from(min([near.first, *near.others])))
    for day in named.first, *named.others:
        if day in (near.first, *near.others):
            return Days(day)
    raise NoValueError("weekday_mismatch", (near.first.isoformat(), named.first.isoformat()))


@rule("named_day", "<weekday>")
@deferred
def bare_weekday(view: View, weekday: int) -> Days:
    """'Friday'"""
    day = next_weekday(view.anchor, weekday, view.direction)
    others = (day + view.direction * ONE_WEEK,) if day == view.today else ()
    return Days(day, others=others, unsaid="week")


@rule("named_day", "this <weekday>")
@deferred
def this_weekday(view: View, weekday: int) -> Days:
    """'this Friday': the coming one, or when looking back, the one of this week"""
    if view.direction < 0:
        either_way = (next_weekday(view.today, weekday, direction) for direction in (1, -1))
        return Days(monday_of(view.today) + weekday * ONE_DAY, others=tuple(either_way))
    days = bare_weekday(weekday=weekday)(view.seen_from(view.today))
    return Days(days.first, others=days.others)


@rule("named_day", "[this] (coming|upcoming) <weekday>", "[this] <weekday> coming [up]")
@deferred
def coming_weekday(view: View, weekday: int) -> Days:
    """'this coming Friday', which is never today"""
    return Days(next_weekday(view.today + ONE_DAY, weekday))


@rule("named_day", "[this] next <weekday>", "<weekday> next")
@deferred
def weekday_of_next_week(view: View, weekday: int) -> Days:
    """'next Friday'"""
    day = monday_of(view.today) + timedelta(7 + weekday)
    return Days(day, others=(next_weekday(view.today + ONE_DAY, weekday),), said=("next week",))


@rule("last_weekday", "last <weekday>")
@rule("named_day", "(last|[this] past|previous) <weekday>", "<weekday> (last|[just] gone)")
@deferred
def last_weekday(view: View, weekday: int) -> Days:
    """'last Friday'"""
    day = next_weekday(view.today - ONE_DAY, weekday, -1)
    return Days(day, others=(monday_of(view.today) + timedelta(weekday - 7),))


@rule("named_day", "<weekday> after next", "next [to] next <weekday>")
@deferred
def weekday_after_next(view: View, weekday: int) -> Days:
    """'the Friday after next'"""
    return weekday_of_next_week(weekday=weekday)(view).moved(lambda day: day + ONE_WEEK)


@rule("named_day", "<weekday> after this [coming] [one]")
@rule("named_day", "not this <weekday> (, [but]|but) (next [one]|one after)")
def weekday_after_this(weekday: int) -> When:
    """'the Friday after this one'"""
    return day_week(day=this_weekday(weekday=weekday), week_more=ONE_WEEK)


@rule("named_day", "<weekday> before last")
@deferred
def weekday_before_last(view: View, weekday: int) -> Days:
    """'the Friday before last'"""
    return last_weekday(weekday=weekday)(view).moved(lambda day: day - ONE_WEEK)


@rule("named_day", "following <weekday>", "<weekday> (after [that]|following)")
@deferred
def following_weekday(view: View, weekday: int) -> Days:
    """'the following Friday', after the date in hand or else after the coming one"""
    day = next_weekday(view.anchor + ONE_DAY, weekday)
    if view.anchor == view.today:
        return Days(monday_of(view.today) + timedelta(7 + weekday), others=(day,))
    return Days(day, unsaid="day")


@rule("named_day", "(that|same|a) <weekday>")
def that_weekday(weekday: int) -> When:
    """'that Friday'"""
    return bare_weekday(weekday=weekday)


@rule(
    "named_day",
    "<integer:count> <weekdays:weekday> <hence>",
    "in <integer:count> <weekdays:weekday> [time]",
    "<ordinal:count> <weekday> from (now|today)",
)
@deferred
def weekdays_ahead(view: View, count: int, weekday: int) -> Days:
    """'two Fridays from now'"""
    before = next_weekday(view.today, weekday, -1)
    return Days(step(before, Length(((count, "week"),))))


@rule("named_day", "<weekday> in <length> [<hence>]", "<weekday> <length> from now")
@rule("named_day", "in <length> [<hence>] on [a] <weekday>", "<length> from now on <weekday>")
@deferred
def weekday_in_weeks(view: View, weekday: int, length: Length) -> Days:
    """'Friday in three weeks': the Friday of the week that is three weeks away"""
    if length.by_the_clock:
        raise NoValueError("unreadable")
    then = step(view.today, length)
    day = monday_of(then) + weekday * ONE_DAY
    if length.unit in ("day", "night") and day != then and length.seconds % (7 * DAY):
        raise NoValueError("weekday_mismatch", (day.isoformat(), then.isoformat()))
    return Days(day, others=(next_weekday(then, weekday),))


alias("day", "<named_day:it>")
rule("day_of_week", "<near_day:ahead>")(near_day)
rule("day_of_week", "<weekday>")(bare_weekday)
rule("day_of_week", "this <weekday>")(this_weekday)
rule("day_of_week", "next <weekday>")(weekday_of_next_week)
phrases("week_more", {"week": ONE_WEEK, "fortnight": 2 * ONE_WEEK})


@rule("day", "<day_of_week:day> <week_more>")
@deferred
def day_week(view: View, day: When, week_more: timedelta) -> Days:
    """'Friday week', 'tomorrow fortnight'"""
    return day(view).moved(lambda start: start + week_more)


@rule("day", "<near_day:ahead> next week", "next week <near_day:ahead>", "this day week")
def near_day_next_week(ahead: int = 0) -> When:
    """'tomorrow next week'"""
    return day_week(day=near_day(ahead=ahead), week_more=ONE_WEEK)


@rule("day", "in <length> [<hence>]", "(<length> <hence>|after <length>)")
@deferred
def from_now(view: View, length: Length, sign: int = 1) -> Days:
    """'in three days', 'an hour from now'"""
    if length.by_the_clock:
        return Days(elapse(view.context.now, length, sign).date())
    return Days(step(view.today, length, sign))


@rule("day", "<length> <ago>")
def ago(length: Length) -> When:
    """'two weeks ago'"""
    return from_now(length=length, sign=-1)


@rule("day", "[in] <length> <side:sign> <day>", "<length> <side:sign> <period:day>")
@deferred
def stepped(view: View, length: Length, day: When, sign: int = 1) -> Days:
    """'the day after next Tuesday', 'two days before Christmas'"""
    if length.seconds % DAY and length.by_the_clock:
        raise NoValueError("unreadable")
    days = day(view)
    start = days if sign < 0 else days._replace(first=days.end)
    return start.moved(lambda origin: step(origin, length, sign))


@rule("day", "<length> ago [on] <day_of_week:day>", "<length> <last_weekday:day>")
def weeks_back(length: Length, day: When) -> When:
    """'a week ago yesterday', 'a week last Friday'"""
    return stepped(length=length, day=day, sign=-1)


@rule("day", "(night|evening|morning) <side:sign> <day>")
@rule("day", "<holiday:day> eve", "eve of <holiday:day>")
def night_beside(day: When, sign: int = -1) -> When:
    """'the night before Christmas', 'Thanksgiving eve'"""
    return stepped(length=_A_DAY, day=day, sign=sign)


@rule("day", "[in] <length> [time] [on] <named_day:day>")
def weeks_on(length: Length, day: When) -> When | None:
    """'a week on Tuesday', 'a week tomorrow'"""
    return stepped(length=length, day=day) if length.unit in ("week", "month", "year") else None


@rule("day", "<day_of_week:day> in <length> [time]")
def in_weeks(length: Length, day: When) -> When | None:
    """'tomorrow in a week'"""
    return stepped(length=length, day=day) if length.unit == "week" else None


@rule("day", "[<ordinal:count>] <weekday> <side:sign> <day>")
@deferred
def weekday_beside(view: View, weekday: int, sign: int, day: When, count: int = 1) -> Days:
    """'the Friday before Christmas', 'the second Monday after Easter'"""
    weeks = Length(((count - 1, "week"),))
    return day(view).moved(
        lambda start: step(next_weekday(start + sign * ONE_DAY, weekday, sign), weeks, sign)
    )


phrases("working_days", "(business|working|work) (day|days)|weekday|weekdays|workday|workdays")


@rule("day", "in <count> <working_days> [time]", "<count> <working_days> <hence>")
@rule("day", "next <working_days>")
@deferred
def working_days_ahead(view: View, count: Number = 1) -> Days:
    """'in three working days'"""
    if count > 400 or count % 1:
        raise NoValueError("out_of_range")
    day = view.today
    while count:
        day += ONE_DAY
        count -= is_working_day(day, view.context.region)
    return Days(day)


phrases("step", {"(next|following) (day|morning)|morning after": (_A_DAY, 1)})
phrases("step", {"previous day": (_A_DAY, -1)})
phrases("step", {"(same|that) (day|date)": (_A_DAY, 0)})


@rule("step", "<length> <away:sign>")
def steps_away(length: Length, sign: int) -> tuple[Length, int] | None:
    return None if length.by_the_clock else (length, sign)


@rule("day", "<step:move>")
@deferred
def from_date_in_hand(view: View, move: tuple[Length, int]) -> Days:
    """'two days later', 'the day after': from a known or earlier date, or else from today"""
    return Days(step(view.anchor, *move), unsaid="day")


phrases("day", {"day after next|overmorrow": near_day(ahead=2)})
phrases("day", {"night before last": near_day(ahead=-2)})


@deferred
def today(view: View, back: int = 0) -> Days:
    return Days(view.today - back * ONE_DAY)
