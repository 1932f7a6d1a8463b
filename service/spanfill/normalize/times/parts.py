"""Parts of the day and meals, alone or on a day: 'in the evening', 'tomorrow lunchtime'."""

from typing import NamedTuple

from spanfill.normalize.dates.calendar import on_weekday
from spanfill.normalize.dates.days import When
from spanfill.normalize.dates.periods import weekday_of_week
from spanfill.normalize.dates.relative import today
from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

HOUR = 60


class Part(NamedTuple):
    """All in minutes from midnight, running past 24 hours where the part runs into the night."""

    earliest: int  # an hour without am or pm falls in the twelve hours from here
    start: int  # the stretch that the part names by itself
    end: int


PARTS = {
    "morning": Part(0, 6 * HOUR, 12 * HOUR),
    "breakfast": Part(4 * HOUR, 7 * HOUR, 10 * HOUR),
    "brunch": Part(7 * HOUR, 10 * HOUR, 13 * HOUR),
    "lunch": Part(9 * HOUR, 12 * HOUR, 14 * HOUR),
    "afternoon": Part(11 * HOUR, 12 * HOUR, 17 * HOUR),
    "evening": Part(13 * HOUR, 17 * HOUR, 21 * HOUR),
    "tea": Part(12 * HOUR, 16 * HOUR, 18 * HOUR),
    "dinner": Part(12 * HOUR, 18 * HOUR, 21 * HOUR),
    "supper": Part(15 * HOUR, 18 * HOUR, 21 * HOUR),
    "night": Part(17 * HOUR, 18 * HOUR, 24 * HOUR - 1),
}
phrases("whole_part", {f"{name} [time]": part for name, part in PARTS.items()})
phrases(
    "whole_part",
    {f"{name}time": PARTS[name] for name in ("lunch", "tea", "dinner", "supper", "night")},
)
phrases(
    "whole_part", {"morn": PARTS["morning"], "eve": PARTS["evening"], "arvo": PARTS["afternoon"]}
)
phrases("half", {"early|earlier|first thing": 0, "late|later": 2, "mid": 1})
alias("part", "<whole_part:it>")


@rule("part", "<half> [in|at] <whole_part:part>")
def half_of(half: int, part: Part) -> Part:
    """'early evening', 'mid morning'"""
    length = (part.end - part.start + 1) // 2
    start = part.start + half * length // 2
    return Part(part.earliest, start, min(start + length, part.end))


alias("in_part", "[in|at|for|during|of] <part:it>")


@rule("todays_part", "this <part>")
def this_part(part: Part) -> tuple[When, Part]:
    """'this evening'"""
    return today(), part


phrases("todays_part", {"tonight|to night": (today(), PARTS["night"])})
phrases("todays_part", {"last night": (today(back=1), PARTS["night"])})
alias("placed_part", "<todays_part:it>")


@rule("placed_part", "<day> <in_part:part>", "<in_part:part> [of|on] <day>")
def part_of_day(day: When, part: Part) -> tuple[When, Part]:
    """'Friday evening', 'the morning of the 5th'"""
    return day, part


@rule("placed_part", "<weekday> <part> <dated>")
def part_inside_date(weekday: int, part: Part, dated: When) -> tuple[When, Part]:
    """'Friday evening the 14th'"""
    return on_weekday(weekday=weekday, dated=dated), part


@rule("placed_part", "<weekday> <part> <week>")
def part_inside_week(weekday: int, part: Part, week: When) -> tuple[When, Part]:
    """'Friday evening next week'"""
    return weekday_of_week(weekday=weekday, week=week), part


@rule("placed_part", "<half> [on] (<todays_part:placed>|<day> <whole_part:part>)")
def half_of_placed(
    half: int,
    placed: tuple[When, Part] | None = None,
    day: When | None = None,
    part: Part | None = None,
) -> tuple[When, Part] | None:
    """'later tonight', 'early tomorrow morning'"""
    day, part = placed or (day, part)
    return (day, half_of(half, part)) if day and part else None
