"""Whole wordings of a time: clocks with their day, part of the day and zone, or time from now."""

from datetime import datetime
from typing import NamedTuple

from spanfill.normalize.dates.days import Days, When
from spanfill.normalize.durations import Length
from spanfill.normalize.numbers import digits
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import Kind, Spread, declare_span, declare_spread
from spanfill.normalize.times.clocks import Clock
from spanfill.normalize.times.parts import HOUR, Part
from spanfill.normalize.times.zones import Zone

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases


class Stated(NamedTuple):
    """Times on a clock, or with none, the whole of `part`, or with neither, the present time."""

    clocks: Spread[Clock] | None
    day: When | None = None
    part: Part | None = None
    zone: Zone | None = None
    from_now: bool = False


class Elapsed(NamedTuple):
    """Times so long from now, or from the time that the dialogue already has."""

    lengths: Spread[Length]
    sign: int = 1
    from_time_in_hand: bool = False


phrases("clock_before", {"[any time|anytime] (after|from)|past|post|gone|later than|since": "from"})
phrases("clock_before", {"starting [at|from]|(no|not) (earlier|sooner) than": "from"})
phrases("clock_before", {"(not|nothing) (before|until|till)|at or after|[at] earliest": "from"})
phrases("clock_before", {"[any time|anytime] before|by|until|till|til|up (to|until|till)": "to"})
phrases(
    "clock_before",
    {"earlier than|(no|not) later than|(not|nothing) after|prior to|[at] latest": "to"},
)
phrases(
    "clock_after",
    {"[and] (onwards|onward)|<until> (late|close|closing)|(or|and) (later|after)": "from"},
)
phrases("clock_after", {"[at [very]] earliest|+": "from"})
phrases("clock_after", {"or (earlier|before|sooner)|[at] latest|at very latest": "to"})
alias("at_clock", "[at|dead on|bang on] <clock:it> [slot|sitting]")


@rule("clocks", "from <hour:first> (to|till|til) <clock:last>")
def from_to(first: Clock, last: Clock) -> Spread[Clock]:
    """'from 5 to 7' is a range, and not the open one that starts at five to seven."""
    return Spread("range", (first, last))


declare_spread(rules, "clocks", "at_clock", bounds="clock")


@rule("clocks", "from <clock> on")
def onward(clock: Clock) -> Spread[Clock]:
    return Spread("from", (clock,))


@rule("clocks", "<at_clock:first> <or> <quarters:minutes> past")
def or_past(first: Clock, minutes: int) -> Spread[Clock] | None:
    """'7 or half past'"""
    return Spread("choice", (first, first._replace(shift=minutes))) if not first.minute else None


@rule("clocks", "between <clock:first> and <quarters:minutes> past")
@rule("clocks", "[from] <clock:first> <until> <quarters:minutes> past")
def until_past(first: Clock, minutes: int) -> Spread[Clock] | None:
    """'between 7 and half past'"""
    offers = or_past(first, minutes) if not first.shift else None
    return offers and offers._replace(kind="range")


@rule("clocks", "[at] #slashed [<meridiem>|<oclock>]")
def slashed_hours(text: str, meridiem: int | None = None) -> Spread[Clock] | None:
    """'7/8pm'"""
    first, last = map(digits, text.split("/"))
    offers = Clock(first), Clock(last, meridiem=meridiem)
    return Spread("choice", offers) if 1 < first == last - 1 < 24 else None


@rule("clocks", "<clock_before:kind> <whole_part:part>")
def beside_part(kind: Kind, part: Part) -> Spread[Clock]:
    """'after lunch', 'before dinner'"""
    return Spread(kind, (Clock(*divmod(part.end if kind == "from" else part.start, HOUR), True),))


# Before the times with a day, or "in 1h30" would be 30 o'clock on the day an hour from now.
_NO_TIME = Length(((0, "minute"),))
phrases("time", {"<now>": Elapsed(Spread("one", (_NO_TIME,)))})
phrases("time", {"[at] same time": Elapsed(Spread("one", (_NO_TIME,)), 0, True)})


@rule("lengths", "<length>")
def one_length(length: Length) -> Spread[Length] | None:
    return Spread("one", (length,)) if length.by_the_clock else None


@rule("lengths", "<shared_unit>")
def several_lengths(shared_unit: Spread[Length]) -> Spread[Length] | None:
    return shared_unit if shared_unit.items[0].by_the_clock else None


@rule("time", "in <lengths> [<hence>]", "<lengths> <hence>", "after <lengths>")
def from_now(lengths: Spread[Length]) -> Elapsed:
    """'in forty five minutes', 'in 10 to 15 minutes'"""
    return Elapsed(lengths)


@rule("time", "in <integer:minutes>")
def minutes_from_now(minutes: int) -> Elapsed | None:
    """'in 20'"""
    return Elapsed(Spread("one", (Length(((minutes, "minute"),)),))) if 5 <= minutes <= 90 else None


@rule("time", "<lengths> <ago>")
def ago(lengths: Spread[Length]) -> Elapsed:
    """'an hour ago'"""
    return Elapsed(lengths, -1)


@rule("time", "<lengths> <away:sign>")
def from_time_in_hand(lengths: Spread[Length], sign: int) -> Elapsed:
    """'half an hour later'"""
    return Elapsed(lengths, sign, True)


@rule("time", "(within [next]|[in] next|in (under|less than)) <length>")
def within(length: Length) -> Elapsed | None:
    """'within the hour'"""
    return Elapsed(Spread("range", (_NO_TIME, length))) if length.by_the_clock else None


@rule("setting", "[on|for|of] <day>")
def on_day(day: When) -> tuple[When, Part | None]:
    return day, None


alias("setting", "[on|for] <placed_part:it>")
phrases("any_time", "any time|anytime")


@rule("time", "<setting> [,|for|-|<any_time>] <clocks> [<zone>]")
@rule("time", "[<any_time>] <clocks> [<zone>] [<setting>]", "<clocks> <setting> <zone>")
def stated(
    clocks: Spread[Clock],
    setting: tuple[When | None, Part | None] = (None, None),
    zone: Zone | None = None,
) -> Stated:
    """'7pm', 'tomorrow evening at 7', '3pm ET on Friday'"""
    return Stated(clocks, *setting, zone)


@rule("time", "[from] <clock:first> <zone> <until> <clock:last> <zone:other>")
@rule("time", "between <clock:first> <zone> and <clock:last> <zone:other>")
def zone_said_twice(first: Clock, zone: Zone, last: Clock, other: Zone) -> Stated | None:
    """'3pm ET to 5pm ET'"""
    return Stated(Spread("range", (first, last)), zone=zone) if zone == other else None


@rule("time", "<in_part:part> [for] <clocks>", "<clocks> <in_part:part>")
def stated_in_part(clocks: Spread[Clock], part: Part) -> Stated:
    """'in the morning between 7 and 9'"""
    return Stated(clocks, None, part)


@rule("time", "<day> [at] <clocks> <todays_part:setting>")
def day_said_twice(clocks: Spread[Clock], day: When, setting: tuple[When, Part]) -> Stated:
    """'today at 7 this evening'"""
    return Stated(clocks, day, setting[1])


@rule("time", "[<any_time>] <in_part:part>")
def whole_part(part: Part) -> Stated:
    """'in the evening'"""
    return Stated(None, None, part)


@rule("time", "[<any_time>|on] <placed_part>")
def whole_placed_part(placed_part: tuple[When, Part]) -> Stated:
    """'tomorrow morning'"""
    return Stated(None, *placed_part)


@rule("time", "[from] now <until> <clock>", "between now and <clock>")
def until(clock: Clock) -> Stated:
    """'between now and 6'"""
    return Stated(Spread("to", (clock,)), from_now=True)


@rule("time", "<timestamp>")
def stamped(timestamp: datetime) -> Stated:
    """'2025-04-05T19:00:00Z'"""
    clocks = Spread("one", (Clock(timestamp.hour, timestamp.minute, True),))
    return Stated(clocks, lambda view: Days(timestamp.date()), None, timestamp.tzinfo)


@rule("time", "[at] this time <day>", "<day> at this time")
def this_time_on(day: When) -> Stated:
    """'this time tomorrow'"""
    return Stated(None, day)


declare_span(rules, "time_span", "time")

# Beside a date, a time must be unmistakable: "May 5 7" is not read as one.
alias("time_beside_date", "[,] (<marked_clock:it>|<digital:it>|<noon:it>) [<zone>]")
alias("time_beside_date", "at <clock:it> [<zone>]", "<hour:it> <oclock>")
phrases("time_beside_date", "am|pm|between <clock> and <clock>")
