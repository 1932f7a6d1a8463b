"""Two times on offer, where one completes the other: '7 or 8pm', 'the 5th or 6th of May'."""

from spanfill.duckling.clock_rules import Said, Sure
from spanfill.duckling.occurrences import EARLIEST, Hours
from spanfill.duckling.time_rules import Time, at_hours, days_alone
from spanfill.normalize.dates.calendar import day_and_month
from spanfill.normalize.dates.days import When
from spanfill.normalize.dates.periods import weekday_of_week
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules
from spanfill.normalize.times.clocks import Clock
from spanfill.normalize.times.halves import is_open, settle_choice
from spanfill.normalize.times.parts import HOUR, Part

rules = Rules()
rule = rules.rule

Offers = tuple[Time, Time]
_DAYS = "<day_number:first> or <day_number:last>|<ordinal:first> and <ordinal:last>"
_CLOCKS = "<cued_clock:first> or <cued_clock:last>"


@rule("offers", f"[on] ({_DAYS}) [of] <month> [<in_year>]", f"[on] <month> ({_DAYS}) [<in_year>]")
def two_days(
    first: int, last: int, month: int, in_year: tuple[int, int] | None = None
) -> Offers | None:
    """'May 5th and 6th'"""
    if not first < last <= 31:
        return None
    one, other = (day_and_month(day=day, month=month, in_year=in_year) for day in (first, last))
    return days_alone(one), days_alone(other)


@rule("offers", "[on] <weekday:first> (or|and) <weekday:last> [of] <week>")
@rule("offers", "[on] <week> [on] <weekday:first> (or|and) <weekday:last>")
@rule("offers", "next <weekday:first> (or|and) <weekday:last>")
def two_weekdays(first: int, last: int, week: When | None = None) -> Offers | None:
    """'Thursday or Friday next week'"""
    one, other = (weekday_of_week(weekday=weekday, week=week) for weekday in (first, last))
    return (days_alone(one), days_alone(other)) if first < last else None


@rule("offers", f"[<on_day:day>] {_CLOCKS}", f"{_CLOCKS} <on_day:day>")
@rule("offers", f"<day_with_part:both> {_CLOCKS}", f"{_CLOCKS} <day_with_part:both>")
def two_clocks(
    first: Said, last: Said, day: When | None = None, both: tuple[When, Part] | None = None
) -> Offers | None:
    """'tomorrow at 7 or 8'"""
    sure = max(first.sure, last.sure)
    if sure < Sure.HINTED:
        return None
    day, part = both or (day, None)
    clocks = first.hours.clocks + last.hours.clocks
    if not all(map(is_open, clocks)) and part is None:
        try:
            minutes = settle_choice(clocks, EARLIEST)
        except NoValueError:
            return None
        clocks = tuple(Clock(*divmod(each, HOUR), full=True) for each in minutes)
    one, other = (at_hours(Hours((clock,), part=part), day, sure) for clock in clocks)
    return one, other
