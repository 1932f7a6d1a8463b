"""One time on the clock, as written or spoken: '7.45pm', 'quarter to eight', 'six oh five'."""

import re
from typing import NamedTuple

from spanfill.normalize.durations import Length
from spanfill.normalize.numbers import digits
from spanfill.normalize.rules import Rules
from spanfill.normalize.times.parts import HOUR, Part

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

HALF_DAY = 12 * HOUR
FULL_DAY = 24 * HOUR


class Clock(NamedTuple):
    """A time as it was said, which may be open ("7") or impossible ("25:00")."""

    hour: int
    minute: int = 0
    full: bool = False  # on the 24-hour clock
    meridiem: int | None = None  # the minutes that am or pm adds: 0 or HALF_DAY
    shift: int = 0  # minutes past the hour, or before it
    part: Part | None = None


phrases("meridiem", {"am|a m|ay em": 0, "pm|p m|p|pee em": HALF_DAY})
phrases("oclock", "oclock|(o|oh) (clock|clk)|oclk|on dot")
phrases("hours", "h|hr|hrs|hours")


@rule("hour", "#digits")
def written_hour(text: str) -> Clock | None:
    """'7', '07', '19'"""
    return Clock(int(text), 0, text[0] == "0") if len(text) <= 2 else None


@rule("hour", "<small>")
def spoken_hour(small: int) -> Clock:
    """'seven'"""
    return Clock(small)


@rule("hour", "(oh|o|zero) <digit>")
def padded_hour(digit: int) -> Clock:
    """'oh seven'"""
    return Clock(digit, 0, True)


@rule("minute", "#digits")
def written_minute(text: str) -> int | None:
    return int(text) if len(text) == 2 else None


@rule("minute", "(oh|o|zero) <digit>", "(oh|o) <numeral:digit>", "hundred", "double (oh|zero)")
def padded_minute(digit: int = 0) -> int | None:
    """'oh five', or the 'hundred' of 'nineteen hundred'"""
    return digit if digit < 10 else None


@rule("minute", "<small>")
def spoken_minute(small: int) -> int | None:
    return small if small >= 10 else None


@rule("one_digit", "#digits", "<digit>")
def one_digit(text: str = "", digit: int = 0) -> int | None:
    return int(text or digit) if len(text) <= 1 else None


@rule("minute_by_digits", "<one_digit:tens> <one_digit:units>")
def minute_by_digits(tens: int, units: int) -> int | None:
    """'three zero'"""
    return tens * 10 + units if tens < 6 and units in (0, 5) else None


alias("minute", "<minute_by_digits:it>")


@rule("digital", "#clock")
def with_colon(text: str) -> Clock | None:
    """'19:30', '7:30:00'"""
    hour, minute, *seconds = re.split("[:;]", text)
    if len(hour) > 2 or len(minute) != 2 or (seconds and seconds[0] >= "6"):
        return None
    return Clock(int(hour), int(minute), hour[0] == "0")


@rule("face", "#decimal [<hours>]")
def with_dot(text: str) -> Clock | None:
    """'7.45'"""
    return None if text[0] == "." else with_colon(text.replace(".", ":"))


@rule("face", "#digits [<hours>]")
def run_together(text: str, hours: bool = False) -> Clock | None:
    """'815', '2045', '1100 hours'"""
    if len(text) not in (3, 4):
        return None
    return Clock(*divmod(digits(text), 100), text[0] == "0" or (hours and len(text) == 4))


alias("face", "<digital:it> [<hours>]", "<hour:it>")


@rule("face", "<hour> [:|h] <minute> [<hours>]")
def hour_and_minute(hour: Clock, minute: int, hours: bool = False) -> Clock:
    """'seven thirty', '19h30', 'eleven hundred hours'"""
    return Clock(hour.hour, minute, hour.full or hours)


@rule("face", "<hour> and <quarters:minutes>")
def and_quarters(hour: Clock, minutes: int) -> Clock:
    """'seven and a half'"""
    return hour._replace(minute=minutes)


@rule("face", "<one_digit:tens> <one_digit:units> <minute_by_digits:minute>")
def digit_by_digit(tens: int, units: int, minute: int) -> Clock | None:
    """'one nine three zero'"""
    return Clock(tens * 10 + units, minute, True) if tens <= 2 else None


@rule("face", "<hour> - <minute>")
def with_dash(hour: Clock, minute: int) -> Clock | None:
    """'7-30', where it cannot be a range of hours"""
    return Clock(hour.hour, minute, hour.full) if minute > 24 or minute in (0, 15) else None


@rule("face", "<hour> (h|hr|hrs)")
def marked_hour(hour: Clock) -> Clock | None:
    """'19h'. A bare '2 hrs' is more likely a duration."""
    return hour if hour.full or hour.hour > 4 else None


phrases("noon", {"[high] (noon|midday|mid day) [time]": Clock(12, 0, True)})
phrases("noon", {"midnight|mid night": Clock(24, 0, True)})


@rule("noon", "(<digital:face>|<hour:face> [<oclock>]) <noon_word:noon>")
def twelve_named(face: Clock, noon: int) -> Clock | None:
    """'12:00 noon', "twelve o'clock midnight\""""
    return Clock(noon, face.minute, True) if face.hour == 12 else None


@rule("noon", "<hour:face> <meridiem> <noon_word:noon>")
def twelve_marked(face: Clock, meridiem: int, noon: int) -> Clock | None:
    """'12pm noon'"""
    return twelve_named(face, noon) if (noon == 12) == (meridiem == HALF_DAY) else None


phrases("noon_word", {"noon|midday": 12, "midnight": 24})
alias("plain_clock", "<noon:it>", "<face:it> [<oclock>]")


@rule("marked_clock", "<face> [<oclock>] <meridiem>", "<face> <meridiem> <oclock>")
def with_meridiem(face: Clock, meridiem: int) -> Clock:
    """'7.45pm'"""
    return Clock(face.hour, face.minute, False, meridiem)


@rule("marked_clock", "<digital:face> a")
def with_short_am(face: Clock) -> Clock:
    """'7:30a'. Without minutes, '6A' is a flat or a seat."""
    return with_meridiem(face, 0)


@rule("marked_clock", "<hour> , <minute> <meridiem>")
def with_comma(hour: Clock, minute: int, meridiem: int) -> Clock | None:
    """'7,30 pm', where the second number cannot be another hour"""
    return Clock(hour.hour, minute, False, meridiem) if minute > 12 or minute == 0 else None


alias("plain_clock", "<marked_clock:it>")
alias("bare_clock", "<plain_clock:it>")
phrases("past", {"past|after|passed": 1, "before|of|to|till|til|until": -1})
phrases("quarters", {"[a] quarter": 15, "[a] half": 30})


@rule("quarters", "#slashed")
def written_quarters(text: str) -> int | None:
    return {"1/4": 15, "1/2": 30}.get(text)


@rule("bare_clock", "<quarters:minutes> <past:sign> <plain_clock:clock>")
def minutes_from(minutes: int, sign: int, clock: Clock) -> Clock:
    """'quarter to eight', 'half past six'"""
    return clock._replace(shift=sign * minutes)


@rule("bare_clock", "half <plain_clock:clock>")
def british_half(clock: Clock) -> Clock | None:
    """'half seven' is 7:30."""
    return minutes_from(30, 1, clock) if clock.minute == 0 and clock.hour <= 12 else None


@rule("bare_clock", "<length> <past:sign> <bare_clock:clock>")
def length_from(length: Length, sign: int, clock: Clock) -> Clock | None:
    """'ten minutes before noon', 'an hour after 7'"""
    if not length.by_the_clock or length.seconds >= HALF_DAY * 60:
        return None
    return minutes_from(clock.shift * sign + int(length.seconds // 60), sign, clock)


@rule("bare_clock", "<integer:minutes> (past|after|passed) <plain_clock:clock>")
def number_past(minutes: int, clock: Clock) -> Clock | None:
    """'twenty past six'"""
    return minutes_from(minutes, 1, clock) if 0 < minutes < 60 and clock.minute == 0 else None


@rule("bare_clock", "<integer:minutes> (before|of) <plain_clock:clock>")
def number_before(minutes: int, clock: Clock) -> Clock | None:
    """'ten before six'"""
    return minutes_from(minutes, -1, clock) if 0 < minutes < 60 and clock.minute == 0 else None


@rule("bare_clock", "<integer:minutes> to <whole_hour:clock>")
def number_to(minutes: int, clock: Clock) -> Clock | None:
    """'20 to 8'. With any other number, as in '7 to 9', it is a range."""
    return minutes_from(minutes, -1, clock) if minutes in (5, 10, 20, 25) else None


@rule("bare_clock", "(<small:spoken>|<numeral:written>) (till|til) <whole_hour:clock>")
def number_till(clock: Clock, spoken: int = 0, written: int = 0) -> Clock | None:
    """'ten till eight'. In digits, '5 till 7' and '10 till 2' are more often ranges."""
    if 15 in (spoken, written):
        return minutes_from(15, -1, clock) if clock.hour <= 12 else None
    return number_to(spoken or written, clock) if spoken or written > 12 else None


alias("whole_hour", "<noon:it>", "<hour:it> [<oclock>]")
rule("whole_hour", "<hour:face> [<oclock>] <meridiem>")(with_meridiem)
alias("clock", "<bare_clock:it>")


@rule("clock", "<bare_clock:clock> <in_part:part>", "<in_part:part> [at] <bare_clock:clock>")
def in_part_of_day(clock: Clock, part: Part) -> Clock:
    """'8 in the morning', 'evening 5'"""
    return clock._replace(part=part)


@rule("clock", "<face> in <meridiem>")
def in_the_pm(face: Clock, meridiem: int) -> Clock:
    """'7 in the pm'"""
    return with_meridiem(face, meridiem)
