"""Seasons and the quarters of a year, which Duckling reads and no slot type does."""

from datetime import date

from spanfill.normalize.dates.calendar import year_meant
from spanfill.normalize.dates.days import Days, View, When, calendar_day, deferred, month_of
from spanfill.normalize.rules import Rules

rules = Rules()
rule, phrases = rules.rule, rules.phrases

_TURNS = (3, 20), (6, 21), (9, 23), (12, 21)  # month and day; one season ends as the next starts
_SOUTHERN = frozenset(["AU", "NZ", "ZA"])

phrases("season_name", {"spring": 0, "summer": 1, "fall|autumn": 2, "winter": 3})


def _turn(year: int, index: int) -> date:
    return calendar_day(year + index // 4, *_TURNS[index % 4])


@rule("season", "[<which>] <season_name>", "<season_name> <in_year>")
@deferred
def season(
    view: View, season_name: int, which: int = 0, in_year: tuple[int, int] | None = None
) -> Days:
    """'this summer' is the one under way or else the coming one, and 'next summer' has not begun"""
    index = (season_name + 2 * (view.context.region in _SOUTHERN)) % 4
    years = [year_meant(view, in_year)] if in_year else [view.anchor.year + n for n in range(-2, 2)]
    found = [Days(_turn(year, index), _turn(year, index + 1)) for year in years]
    if in_year:
        return found[0]
    if which < 0:
        return [days for days in found if days.end < view.anchor][-1]
    if which > 0:
        return next(days for days in found if days.first > view.anchor)
    return next(days for days in found if days.end >= view.anchor)


@rule("year_quarter", "<which> quarter")
@deferred
def which_quarter(view: View, which: int) -> Days:
    """'next quarter'"""
    return _quarter(view.today.year, (view.today.month + 2) // 3 + which)


@rule("year_quarter", "q <numeral:nth> [<in_year>]", "<ordinal:nth> quarter [<in_year>]")
def numbered_quarter(nth: int, in_year: tuple[int, int] = (0, 0)) -> When | None:
    """'Q3', 'the first quarter of 2026'"""
    return (lambda view: _quarter(year_meant(view, in_year), nth)) if 1 <= nth <= 4 else None


def _quarter(year: int, nth: int) -> Days:
    return Days(month_of(year, 3 * nth - 2).first, month_of(year, 3 * nth).end)
