"""Parts of the day, alone or on a day, with the hours that Duckling gives them."""

from spanfill.normalize.dates.days import When
from spanfill.normalize.dates.relative import bare_weekday, today
from spanfill.normalize.rules import Rules
from spanfill.normalize.times.parts import (
    HOUR,
    PARTS,
    Part,
    half_of,
    part_inside_date,
    part_inside_week,
)

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases


def _part(name: str, start: int, end: int) -> Part:
    return PARTS[name]._replace(start=start * HOUR, end=end * HOUR)


# Bots are tuned to these hours, so they replace the normalizer's.
_NIGHT = _part("night", 18, 24)
phrases(
    "plain_daypart",
    {
        "morning": _part("morning", 4, 12),
        "afternoon": _part("afternoon", 12, 19),
        "evening": _part("evening", 18, 24),
        "night": _NIGHT,
        "lunch": _part("lunch", 12, 14),
    },
)
# These name a time whatever stands around them, where a plain one may be a greeting or a meal.
phrases(
    "clear_daypart",
    {
        "early [in] morning": _part("morning", 4, 9),
        "after lunch": _part("afternoon", 13, 17),
        "after school": _part("afternoon", 15, 21),
        "after work": _part("evening", 17, 21),
    }
    | {f"{meal} time|{meal}time": PARTS[meal] for meal in ("breakfast", "lunch", "dinner")},
)
rule("clear_daypart", "<half> [in|at] <plain_daypart:part>")(half_of)
alias("daypart", "<clear_daypart:it>", "<plain_daypart:it>")
alias("on_day", "[on|on a] <day:it>")


@rule("on_day", "[on] <weekdays:weekday>")
def every_week(weekday: int) -> When:
    """'on Mondays' is the next one, as 'on Monday' is."""
    return bare_weekday(weekday=weekday)


@rule("day_with_part", "this <daypart:part>")
def part_of_today(part: Part) -> tuple[When, Part]:
    """'this evening'"""
    return today(), part


phrases("day_with_part", {"[later] tonight": (today(), _NIGHT)})
phrases("day_with_part", {"late tonight": (today(), half_of(2, _NIGHT))})
phrases("day_with_part", {"last night": (today(back=1), _NIGHT)})


@rule("day_with_part", "<half> [on] <day> <plain_daypart:part>")
def half_on_day(half: int, day: When, part: Part) -> tuple[When, Part]:
    """'late Friday afternoon'"""
    return day, half_of(half, part)


@rule("day_with_part", "<on_day:day> [in|at|during] <daypart:part>")
@rule("day_with_part", "[in|on] <daypart:part> of <day>", "in <daypart:part> <on_day:day>")
@rule("day_with_part", "[at] <clear_daypart:part> <on_day:day>")
def part_of_day(day: When, part: Part) -> tuple[When, Part]:
    """'Friday evening', 'the morning of the 5th'"""
    return day, part


rule("day_with_part", "[on] <weekday> <daypart:part> <dated>")(part_inside_date)
rule("day_with_part", "[on] <weekday> <daypart:part> <week>")(part_inside_week)
