"""Lengths of time: the type `duration`, and the steps that relative dates and times take."""

from fractions import Fraction
from typing import NamedTuple

from spanfill.normalize.context import SlotContext
from spanfill.normalize.exclusions import read_whole
from spanfill.normalize.numbers import Number, digits, plain
from spanfill.normalize.reading import Reading, Value
from spanfill.normalize.rules import Rules
from spanfill.normalize.spreads import Kind, Spread, declare_span, declare_spread, read_amounts

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

DAY = 86_400
SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "night": DAY,
    "day": DAY,
    "week": 7 * DAY,
    "month": 30 * DAY,
    "year": 365 * DAY,
}


class Length(NamedTuple):
    """Amounts of units, largest unit first: "2 weeks and 3 days" has two."""

    parts: tuple[tuple[Number, str], ...]

    @property
    def seconds(self) -> Number:
        return sum(amount * SECONDS[unit] for amount, unit in self.parts)

    @property
    def unit(self) -> str:
        """The smallest unit named."""
        return self.parts[-1][1]

    @property
    def by_the_clock(self) -> bool:
        """Whether it is time that passes, rather than a step through the calendar."""
        return SECONDS[self.unit] < DAY


phrases(
    "unit",
    {
        "second|seconds|sec|secs|s": (1, "second"),
        "minute|minutes|min|mins|m": (1, "minute"),
        "hour|hours|hr|hrs|h": (1, "hour"),
        "night|nights": (1, "night"),
        "day|days|d": (1, "day"),
        "week|weeks|wk|wks": (1, "week"),
        "fortnight|fortnights": (2, "week"),
        "month|months|mo|mos|mth|mths": (1, "month"),
        "year|years|yr|yrs": (1, "year"),
        "decade|decades": (10, "year"),
    },
)
phrases("count", {"a|an|another|a single": 1})
phrases("whole", "more|full|whole|extra|calendar")


@rule("count", "[another|a|an] <number>", "[a] <fraction:number> [of] (a|an)")
def count(number: Number) -> Number:
    """'3', 'half an', 'three quarters of an'"""
    return number


@rule("length_part", "<count> [<whole>] <unit> [and <fraction>]")
def so_many(count: Number, unit: tuple[int, str], fraction: Number = 0) -> Length:
    """'90 mins', 'an hour and a half'"""
    return Length((((count + fraction) * unit[0], unit[1]),))


phrases("length_part", {unit: Length(((1, unit),)) for unit in ("hour", "day", "week", "month")})
phrases("length_part", {"fortnight": Length(((2, "week"),))})
phrases("length_part", {"hour and [a] half": Length(((Fraction(3, 2), "hour"),))})


@rule("length", "<length_part:first> [[and|,] <length:rest>]")
def compound(first: Length, rest: Length | None = None) -> Length | None:
    """'2 weeks and 3 days', '1h 30m'. 'Half an hour, 30 minutes' is no sum."""
    if rest is None:
        return first
    smaller = SECONDS[rest.parts[0][1]] < SECONDS[first.unit]
    return Length(first.parts + rest.parts) if smaller and first.parts[0][0] % 1 == 0 else None


@rule("length", "<length_part:first> [and] <integer:rest>")
def unit_unsaid(first: Length, rest: int) -> Length | None:
    """'an hour fifteen', '1h30', 'one minute thirty'"""
    unit = {"hour": "minute", "minute": "second"}.get(first.unit)
    return Length((*first.parts, (rest, unit))) if unit and 0 <= rest < 60 else None


@rule(
    "duration",
    "<length> [long] [stay|slot|booking|session|appointment]",
    "<length_part:days> [and] <length_part:length>",
)
def duration(length: Length, days: Length | None = None) -> Length | None:
    """'three nights', or '4 days and 3 nights', which counts the nights"""
    if days is None:
        return length
    by_unit = {days.unit: days, length.unit: length}
    return by_unit["night"] if by_unit.keys() == {"day", "night"} else None


@rule("duration", "#clock [hours|hrs|h]")
def stopwatch(text: str) -> Length | None:
    """'1:30' is hours and minutes."""
    amounts = [digits(part.partition(".")[0]) for part in text.replace(";", ":").split(":")]
    if any(amount >= 60 for amount in amounts[1:]):
        return None
    return Length(tuple(zip(amounts, ("hour", "minute", "second"), strict=False)))


phrases(
    "duration",
    {"overnight|night": Length(((1, "night"),)), "(all|whole|full) day": Length(((1, "day"),))},
)
declare_spread(rules, "durations", "duration")
declare_spread(rules, "counts", "number")


@rule("shared_unit", "<counts> [<whole>] <unit>")
def shared_unit(counts: Spread[Number], unit: tuple[int, str]) -> Spread[Length] | None:
    """'2 or 3 nights', '10-15 minutes'"""
    if len(counts.items) == 1:
        return None
    return Spread(counts.kind, tuple(so_many(count, unit) for count in counts.items))


@rule("durations", "<number> <amount_after:kind> <unit>")
def bound_before_unit(number: Number, kind: Kind, unit: tuple[int, str]) -> Spread[Length]:
    """'2+ hours', 'three or more nights'"""
    return Spread(kind, (so_many(number, unit),))


@rule("shared_unit", "<length_part:first> or <integer:other>")
def or_two(first: Length, other: int) -> Spread[Length]:
    """'an hour or two'"""
    return Spread("choice", (first, Length(((other, first.unit),))))


alias("durations", "<shared_unit:it>")
declare_span(rules, "duration_span", "durations")


def read_duration(text: str, slot: SlotContext) -> Reading:
    """Seconds, with the amount and unit as they were said."""
    return read_whole("duration_span", text, slot, _resolve)


def _resolve(spread: Spread[Length], slot: SlotContext) -> Reading:
    first = spread.items[0]
    details: dict[str, Value] = {}
    if spread.kind in ("one", "choice"):
        amount = Fraction(first.seconds, SECONDS[first.unit])
        details = {"amount": plain(amount), "unit": first.unit}
    return read_amounts(spread.kind, [length.seconds for length in spread.items], details)
