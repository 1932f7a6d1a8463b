"""Times of day in running text, each with how sure its own words make it."""

# ruff: noqa: SIM905  (word lists read better as text)

from enum import IntEnum
from typing import Literal, NamedTuple

from spanfill.duckling.occurrences import Hours
from spanfill.normalize.durations import Length
from spanfill.normalize.rules import Rules
from spanfill.normalize.times.clocks import Clock, length_from, with_dot
from spanfill.normalize.times.zones import Zone

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases


class Sure(IntEnum):
    """How much of the evidence for a time lies in the mention itself."""

    LATENT = 0  # "7"
    SHAPED = 1  # "seven thirty", if the word before it leaves room for a time
    HINTED = 2  # "about 7", unless more follows than a small word
    LIKELY = 3  # "at 7", unless something counted follows
    CERTAIN = 4  # "7pm"


class Said(NamedTuple):
    hours: Hours
    sure: Sure


phrases("about", "about|around|round about|approximately|approx|roughly|exactly|~")
phrases("at", "(at|@) [<about>]")
phrases("ish", "ish|sharp")


@rule("one_clock", "<bare_clock:clock> <ish>", "<face:clock> <oclock> [<ish>]")
@rule("one_clock", "<digital:clock>", "<noon:clock>")
def unmistakable(clock: Clock) -> Said:
    """'7:30', 'noon', '7ish'"""
    return Said(Hours((clock,)), Sure.CERTAIN)


@rule("one_clock", "<quarters:minutes> <past:sign> <plain_clock:clock>")
@rule("one_clock", "<integer:minutes> past <plain_clock:clock>")
def in_words(minutes: int, clock: Clock, sign: int = 1) -> Said | None:
    """'quarter to eight'. 'Half of ten' is a sum."""
    if not 0 < minutes < 60 or clock.minute or (minutes, sign) == (30, -1):
        return None
    return Said(Hours((clock._replace(shift=sign * minutes),)), Sure.CERTAIN)


@rule("one_clock", "half <hour:clock>")
def british_half(clock: Clock) -> Said | None:
    """'half seven'"""
    return Said(Hours((clock._replace(shift=30),)), Sure.LIKELY) if clock.hour <= 12 else None


@rule("one_clock", "<hour:clock> h <minute>")
def continental(clock: Clock, minute: int) -> Said | None:
    """'19h30'"""
    return unmistakable(clock._replace(minute=minute)) if clock.hour > 12 else None


phrases("beside", {"to": -1, "after": 1})


@rule("one_clock", "<small:minutes> <beside:sign> <hour:clock>")
def minutes_beside(minutes: int, sign: int, clock: Clock) -> Said | None:
    """'ten to six', 'twenty after three'"""
    if minutes not in (5, 10, 20, 25) or clock.hour > 12:
        return None
    return Said(Hours((clock._replace(shift=sign * minutes),)), Sure.HINTED)


@rule("one_clock", "<length> <either_side:sign> <plain_clock:clock>")
@rule("one_clock", "<minutes_only:length> to <whole_hour:clock>")
def length_beside(length: Length, clock: Clock, sign: int = -1) -> Said | None:
    """'ten minutes to eight', 'an hour before noon'"""
    moved = length_from(length, sign, clock)
    return None if moved is None or clock.hour > 24 else Said(Hours((moved,)), Sure.HINTED)


@rule("minutes_only", "<integer> (minute|minutes|min|mins)")
def minutes_only(integer: int) -> Length | None:
    return Length(((integer, "minute"),)) if 0 < integer < 30 else None


@rule("one_clock", "<small:hour> <small:minute>")
def spoken(hour: int, minute: int) -> Said | None:
    """'seven thirty'"""
    is_usual = 1 <= hour <= 12 and minute in range(10, 60, 5)
    return Said(Hours((Clock(hour, minute),)), Sure.SHAPED) if is_usual else None


@rule("one_clock", "#decimal")
def dotted(text: str) -> Said | None:
    """'7.30'. With other minutes it is more often a price."""
    clock = with_dot(text)
    is_usual = clock is not None and clock.hour < 24 and clock.minute in (0, 15, 30, 45)
    return Said(Hours((clock,)), Sure.SHAPED) if clock and is_usual else None


@rule("one_clock", "<bare_clock:clock> [in <meridiem>]")
def any_clock(clock: Clock, meridiem: int | None = None) -> Said | None:
    """'7pm', and '7' or 'seven thirty', which could be counts"""
    if meridiem is not None:
        clock = clock._replace(meridiem=meridiem)
    if clock.hour > 24 or clock.minute > 59:
        return None
    return Said(Hours((clock,)), Sure.LATENT if clock.meridiem is None else Sure.CERTAIN)


def _raised(said: Said, sure: Sure) -> Said:
    return said._replace(sure=max(said.sure, sure))


@rule("cued_clock", "<at> <one_clock:said>")
def at_clock(said: Said) -> Said:
    """'at 7'"""
    return _raised(said, Sure.LIKELY)


@rule("cued_clock", "<about> <one_clock:said>")
def about_clock(said: Said) -> Said:
    """'around 7'"""
    return _raised(said, Sure.HINTED)


alias("cued_clock", "<one_clock:it>")
alias("end_clock", "[<about>] <one_clock:it>")


def _range(first: Said, last: Said, least: Sure) -> Said | None:
    if first.hours == last.hours:
        return None
    hours = Hours(first.hours.clocks + last.hours.clocks)
    return Said(hours, max(first.sure, last.sure, least))


@rule("clock_stretch", "from <end_clock:first> <until> <end_clock:last>")
@rule("clock_stretch", "[in] between <end_clock:first> (and|to|-) <end_clock:last>")
@rule("clock_stretch", "(after|later than) <end_clock:first> [but|and] before <end_clock:last>")
def from_to(first: Said, last: Said) -> Said | None:
    """'between 6 and 7'"""
    return _range(first, last, Sure.HINTED)


phrases("open_before", {"[any time|anytime] after|from|since|later than": "from"})
phrases("open_before", {"(no|not) (earlier|sooner) than|not (before|until)": "from"})
phrases("open_before", {"[any time|anytime] before|until|till|til|up to|through": "to"})
phrases("open_before", {"earlier than|(no|not) later than|not after|prior to": "to"})
phrases("open_after", {"onwards|onward|or (later|after)|at earliest": "from"})
phrases("open_after", {"or (earlier|before|sooner)|at latest": "to"})


@rule("clock_stretch", "<open_before:end> <end_clock:said>")
@rule("clock_stretch", "[from] <cued_clock:said> <open_after:end>")
def open_ended(said: Said, end: Literal["from", "to"]) -> Said:
    """'after 7', '7pm or later'"""
    return Said(said.hours._replace(open_end=end), max(said.sure, Sure.HINTED))


alias("unzoned", "<cued_clock:it>", "<clock_stretch:it>")


@rule("unzoned", "<cued_clock:first> <until> <end_clock:last>")
def dashed(first: Said, last: Said) -> Said | None:
    """'6-7pm'. It ranks below '10 to 7pm', which is one time."""
    return _range(first, last, Sure.LATENT)


alias("hours_said", "<unzoned:it>")
_ZONES = """utc gmt et est edt ct cst cdt mst mdt pt pst pdt akst akdt hst bst cet cest eet eest msk
    sast ist sgt hkt jst kst awst acst acdt aest aedt nzst nzdt eastern pacific""".split()
ZONE_MARKS = frozenset([*_ZONES, "time"])  # "7pm Boston" may be a flight's, "Boston time" is not


@rule("hours_said", "<unzoned:said> <zone>")
def zoned(said: Said, zone: Zone) -> Said:
    """'3pm ET'"""
    return said._replace(hours=said.hours._replace(zone=zone))
