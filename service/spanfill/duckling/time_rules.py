"""The dimension `time`: days, times of day, both together, and the intervals between them."""

from collections.abc import Callable
from datetime import date, datetime
from functools import partial
from typing import Literal, NamedTuple, cast

from spanfill.duckling.clock_rules import Said, Sure
from spanfill.duckling.occurrences import Hours, Setting, timed, whole_days
from spanfill.duckling.stretches import Grain, Stretch, floored, joined, on_the_clock, shifted
from spanfill.normalize import normalize
from spanfill.normalize.dates.days import When, elapse, step
from spanfill.normalize.dates.periods import which_year
from spanfill.normalize.durations import FEW, Length
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import Spread
from spanfill.normalize.times.clocks import Clock
from spanfill.normalize.times.parts import Part

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

# Duckling rounds a time from now to the grain below its unit: "in 3 days" is to the hour.
_ROUNDING: dict[str, Grain] = {"hour": "minute", "day": "hour", "week": "day", "month": "day"}
_ROUNDING |= {"second": "second", "minute": "second", "night": "hour", "year": "month"}


class Time(NamedTuple):
    """A mention of a time. Most lose to a longer one, so it is worked out only on demand."""

    resolve: Callable[[Setting], list[Stretch]]
    sure: Sure = Sure.CERTAIN
    hours: Hours | None = None


def at_hours(hours: Hours, day: When | None, sure: Sure = Sure.CERTAIN) -> Time:
    return Time(partial(timed, hours, day), sure, hours)


def _single(resolve: Callable[[datetime], Stretch]) -> Time:
    return Time(lambda setting: [resolve(setting.view.context.now)])


@rule("point", "<now>")
def right_now() -> Time:
    return _single(lambda now: Stretch(floored(now, "second"), "second"))


@rule("point", "<timestamp>")
def stamped(timestamp: datetime) -> Time:
    """'2025-04-05T19:30:00Z'"""

    def resolve(now: datetime) -> Stretch:
        moment = timestamp.replace(tzinfo=timestamp.tzinfo or now.tzinfo).astimezone(now.tzinfo)
        return Stretch(floored(moment, "second"), "second")

    return _single(resolve)


def _away(now: datetime, length: Length, sign: int) -> Stretch:
    if length.by_the_clock:
        then = elapse(now, length, sign)
    else:
        then = on_the_clock(step(now.date(), length, sign), now.hour * 60, now.tzinfo)
    grain = _ROUNDING[length.unit] if length.seconds % 60 == 0 else "second"
    return Stretch(floored(then, grain), grain)


phrases("way", {"from now|hence": 1, "ago": -1})


@rule("point", "in [<about>] <rough_length:length> [time|from now]")
@rule("point", "[<about>] <rough_length:length> <way>")
def from_now(length: Length, way: int = 1) -> Time:
    """'in twenty minutes', 'a week ago'"""
    return _single(lambda now: _away(now, length, way))


@rule("point", "[in|at] <part_period:days>")  # the lowest decorator ranks first
@rule("point", "[in|during|over|at|on] <period:days>")
@rule("point", "[in|during|over] <season:days>", "[in|during] <year_quarter:days>")
@rule("point", "<on_day:days>")
def days_alone(days: When) -> Time:
    """'on Friday', 'next week', 'in May'"""
    return Time(partial(whole_days, days))


@rule("point", "<day_with_part:both>")
def day_with_part(both: tuple[When, Part]) -> Time:
    return at_hours(Hours(part=both[1]), both[0])


@rule("point", "(in|at|during) <daypart:part>", "<clear_daypart:part>")
def in_part(part: Part) -> Time:
    """'in the evening'"""
    return at_hours(Hours(part=part), None)


@rule("point", "<daypart:part>")
def bare_part(part: Part) -> Time:
    """'evening', which may be a greeting"""
    return at_hours(Hours(part=part), None, Sure.LATENT)


@rule("point", "eod")
def end_of_day() -> Time:
    return _single(lambda now: Stretch(on_the_clock(now.date(), 24 * 60, now.tzinfo), "hour"))


@rule("point", "<hours_said:said>")
def hours_alone(said: Said) -> Time:
    """'at 7', 'after 6pm'"""
    return at_hours(said.hours, None, said.sure)


@rule("point", "<on_day:day> [,|-|for|<any_time>] <hours_said:said>")
@rule("point", "<hours_said:said> [,|for] <on_day:day>")
def hours_on_day(said: Said, day: When) -> Time | None:
    """'tomorrow at 7', but not the '2 tomorrow' of 'a table for 2 tomorrow'"""
    if said.sure == Sure.LATENT:
        return None
    return at_hours(said.hours, day, said.sure)


@rule("point", "<day_with_part:both> [for] <hours_said:said>")
def part_then_hours(both: tuple[When, Part], said: Said) -> Time | None:
    """'tomorrow evening at 7'"""
    return hours_on_day(said._replace(hours=said.hours._replace(part=both[1])), both[0])


@rule("point", "[<on_day:day> [for]] <hours_said:said> (in|at) <daypart:part>")
@rule("point", "<hours_said:said> (in|at) <daypart:part> <on_day:day>")
def hours_in_part(said: Said, part: Part, day: When | None = None) -> Time:
    """'7 in the evening'"""
    return at_hours(said.hours._replace(part=part), day)


@rule("point", "<hours_said:said> <day_with_part:both>")
def hours_then_part(said: Said, both: tuple[When, Part]) -> Time:
    """'8 tonight'"""
    return at_hours(said.hours._replace(part=both[1]), both[0], max(said.sure, Sure.HINTED))


@rule("point", "[<on_day:day>] [at] <plain_daypart:part> <digital:clock>")
def part_before_clock(part: Part, clock: Clock, day: When | None = None) -> Time:
    """'evening 6:30'"""
    return at_hours(Hours((clock,), part=part), day)


@rule("point", "in <daypart:part> <hours_said:said>")
def part_before_hours(part: Part, said: Said) -> Time | None:
    """'in the evening at 7'"""
    return hours_in_part(said, part) if said.sure > Sure.LATENT else None


def _cycles(now: datetime, length: Length, sign: int) -> Stretch:
    count, unit = length.parts[0]
    if len(length.parts) > 1 or count % 1 or not 0 < count <= 1000 or unit == "night":
        raise NoValueError("unreadable")
    grain = cast(Grain, unit)
    start = shifted(floored(now, grain), 1 if sign > 0 else -int(count), grain)
    return Stretch(start, grain, shifted(start, int(count), grain))


phrases("cycles", {"next|coming": 1, "last|past|previous": -1})


@rule("time_mention", "[in|over|during] <cycles:sign> (<count>|few) <unit>")
def whole_cycles(sign: int, unit: tuple[int, str], count: int = FEW) -> Time:
    """'the next three days', which do not include today"""
    return _single(lambda now: _cycles(now, Length(((count * unit[0], unit[1]),)), sign))


@rule("time_mention", "[in|over|during] <cycles:sign> <length>")
def passing(sign: int, length: Length) -> Time | None:
    """'in the last hour and a half'"""

    def resolve(now: datetime) -> Stretch:
        start, end = sorted([now, elapse(now, length, sign)], key=datetime.timestamp)
        return Stretch(floored(start, "minute"), "minute", floored(end, "minute"))

    return _single(resolve) if length.by_the_clock else None


@rule("time_mention", "in <shared_unit:lengths> [time]")
def sooner_or_later(lengths: Spread[Length]) -> Time | None:
    """'in two or three days'"""
    least, most = lengths.items[0], lengths.items[-1]
    if least.seconds >= most.seconds:
        return None
    return _single(lambda now: joined(_away(now, least, 1), _away(now, most, 1)))


@rule("time_mention", "within [next] <rough_length:length>")
def within(length: Length) -> Time:
    """'within two hours'"""
    return _single(
        lambda now: Stretch(floored(now, "second"), "second", _away(now, length, 1).start)
    )


@rule("time_mention", "after <length>")
def after_length(length: Length) -> Time:
    """'after five days'"""
    return open_ended("from", from_now(length))


@rule("time_mention", "rest of (day|today)", "by end of day")
def rest_of_day() -> Time:
    """'by the end of the day', where 'at the end of the day' is a saying"""
    return deadline(end_of_day())


@rule("recent_year", "#digits")
def recent_year(text: str) -> Time | None:
    is_recent = len(text) == 4 and "1900" <= text < "2100"
    return days_alone(which_year(year=int(text)))._replace(sure=Sure.HINTED) if is_recent else None


@rule("time_mention", "(from|between) <recent_year:first> (and|<until>) <recent_year:last>")
def year_to_year(first: Time, last: Time) -> Time | None:
    """'from 2020 to 2023' is not three minutes, so these rank above the times of day."""
    return point_to_point(first, last)


@rule("time_mention", "<open_before:end> <recent_year:year>", "by <recent_year:year>")
def beside_year(year: Time, end: Literal["from", "to"] | None = None) -> Time:
    """'since 2019'"""
    return deadline(year) if end is None else open_ended(end, year)


alias("time_mention", "<point:it>")


def _read_as_dates(setting: Setting) -> list[Stretch]:
    context = setting.view.context
    reading = normalize(setting.body, "date", context)
    if reading.range is None or None in reading.range:
        raise NoValueError(reading.problem or "unreadable")
    first, last = (date.fromisoformat(str(end)) for end in reading.range)
    zone = context.now.tzinfo
    return [Stretch(on_the_clock(first, 0, zone), "day", on_the_clock(last, 24 * 60, zone))]


@rule("time_mention", "[from] <day> <until> <day>", "between <day> and <day>")
@rule("time_mention", "[from] <cardinal_day> <until> <day_number> [of] <month> [<in_year>]")
@rule("time_mention", "[from] <month> <day_number> <until> <cardinal_day> [<in_year>]")
@rule("time_mention", "between <cardinal_day> and <day_number> [of] <month> [<in_year>]")
@rule("time_mention", "between <month> <day_number> and <cardinal_day> [<in_year>]")
def day_to_day() -> Time:
    """'12th to 15th of May', where each end may complete the other"""
    return Time(_read_as_dates)


def _between(first: Time, last: Time, setting: Setting) -> list[Stretch]:
    start = first.resolve(setting)[0]
    ends = last.resolve(setting._replace(view=setting.view.seen_from(start.start.date())))
    end = next((end for end in ends if not end.is_over(start.end)), None)
    if end is None or start.open_end or end.open_end:
        raise NoValueError("unreadable")
    return [joined(start, end)]


@rule("time_mention", "[from] <point:first> <until> <point:last>")
@rule("time_mention", "between <point:first> and <point:last>")
def point_to_point(first: Time, last: Time) -> Time | None:
    """'from Friday at 3pm to Sunday at noon'"""
    sure = min(first.sure, last.sure)
    return Time(partial(_between, first, last), sure) if sure > Sure.LATENT else None


@rule("time_mention", "<open_before:end> <point>", "[from] <point> <open_after:end>")
def open_ended(end: Literal["from", "to"], point: Time) -> Time:
    """'after Friday', 'tomorrow onwards'"""

    def resolve(setting: Setting) -> list[Stretch]:
        return [each._replace(open_end=end) for each in point.resolve(setting)]

    return point._replace(resolve=resolve)


phrases("close", "end of")


@rule("time_mention", "by <close:whole> <point>", "by <point>")
def deadline(point: Time, whole: bool = False) -> Time:
    """'by 5pm' runs from now."""

    def resolve(setting: Setting) -> list[Stretch]:
        now, then = floored(setting.view.context.now, "second"), point.resolve(setting)[0]
        end = then.end if whole or then.start <= now else then.start
        if then.is_over(now):
            raise NoValueError("unreadable")
        return [Stretch(now, "second", end)]

    is_clock = point.hours is not None and bool(point.hours.clocks)
    return Time(resolve, max(point.sure, Sure.HINTED) if is_clock else point.sure, point.hours)
