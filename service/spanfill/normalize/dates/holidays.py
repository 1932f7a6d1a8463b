"""Holidays by name. Those that follow a short rule are here; the rest come from `holidays`."""

import warnings
from collections.abc import Callable
from datetime import date, timedelta
from functools import lru_cache

from dateutil.easter import easter

from spanfill.normalize.dates.calendar import year_meant
from spanfill.normalize.dates.days import (
    ONE_DAY,
    Days,
    View,
    calendar_day,
    deferred,
    nearest,
    next_weekday,
)
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.rules import Rules

rules = Rules()
rule, phrases = rules.rule, rules.phrases

_Holiday = Callable[[int, str], date]  # (year, region) -> its date
_SUNDAY = 6


@lru_cache(maxsize=128)
def public_holidays(region: str, year: int) -> dict[date, str]:
    """A country's holidays, with their names in lower case. Empty where none are on record."""
    import holidays  # slow to load, and most turns never need it

    # As a whole, these countries have only the holidays that all their parts share.
    subdivision = {"GB": "ENG", "CA": "ON"}.get(region)
    try:
        with warnings.catch_warnings(action="ignore"):  # it warns of years it has no dates for
            found = holidays.country_holidays(region, subdivision, year, language="en_US")
    except NotImplementedError:
        return {}
    return {day: name.lower() for day, name in sorted(found.items())}


def is_working_day(day: date, region: str) -> bool:
    return day.weekday() < 5 and day not in public_holidays(region, day.year)


def _fixed(month: int, day: int) -> _Holiday:
    return lambda year, region: calendar_day(year, month, day)


def _from_easter(days: int) -> _Holiday:
    return lambda year, region: easter(calendar_day(year, 1, 1).year) + timedelta(days)


def _sunday(month: int, nth: int) -> _Holiday:
    return lambda year, region: next_weekday(calendar_day(year, month, 7 * nth - 6), _SUNDAY)


def _monday(month: int, nth: int) -> _Holiday:
    return lambda year, region: next_weekday(calendar_day(year, month, 7 * nth - 6), 0)


def _by_region(usual: _Holiday, regions: str, local: _Holiday) -> _Holiday:
    return lambda year, region: (local if region in regions.split() else usual)(year, region)


def _listed(name: str, home: str, *, local: bool = True, days: int = 0) -> _Holiday:
    """The holiday of that name in the caller's country if it has one, or else in `home`."""

    def find(year: int, region: str) -> date:
        for country in (region, home) if local else (home,):
            for day, names in public_holidays(country, year).items():
                for listed in names.split("; "):
                    if (
                        listed.startswith(name)
                        and "observed" not in listed
                        and " eve" not in listed
                    ):
                        return day + timedelta(days)
        raise NoValueError("out_of_range")

    return find


_MOTHERING_SUNDAY = _from_easter(-21)
phrases(
    "feast",
    {
        "new (years|year) day|new years|new year|nyd": _fixed(1, 1),
        "burns night": _fixed(1, 25),
        "australia day": _fixed(1, 26),
        "groundhog day": _fixed(2, 2),
        "waitangi day": _fixed(2, 6),
        "[st|saint] (valentines|valentine) [day]": _fixed(2, 14),
        "(st|saint) davids day": _fixed(3, 1),
        "(st|saint) (patricks|patrick|paddys|pattys) [day]|paddys day": _fixed(3, 17),
        "april (fools|fool) [day]": _fixed(4, 1),
        "(st|saint) georges day": _fixed(4, 23),
        "anzac day": _fixed(4, 25),
        "may day": _fixed(5, 1),
        "cinco de mayo": _fixed(5, 5),
        "juneteenth": _fixed(6, 19),
        "canada day": _fixed(7, 1),
        "bastille day": _fixed(7, 14),
        "gandhi jayanti": _fixed(10, 2),
        "halloween": _fixed(10, 31),
        "bonfire night|guy fawkes [night|day]|fireworks night": _fixed(11, 5),
        "(remembrance|armistice|veterans) day": _fixed(11, 11),
        "remembrance sunday": _sunday(11, 2),
        "(st|saint) andrews day": _fixed(11, 30),
        "(christmas|xmas|x mas) eve": _fixed(12, 24),
        "(christmas|xmas|x mas) [day]": _fixed(12, 25),
        "boxing day|(st|saint) stephens day": _fixed(12, 26),
        "new (years|year) eve|nye|hogmanay": _fixed(12, 31),
        "shrove tuesday|pancake (day|tuesday)|mardi gras": _from_easter(-47),
        "ash wednesday": _from_easter(-46),
        "mothering sunday": _MOTHERING_SUNDAY,
        "palm sunday": _from_easter(-7),
        "(maundy|holy) thursday": _from_easter(-3),
        "(good|easter) friday": _from_easter(-2),
        "(easter|holy) saturday": _from_easter(-1),
        "easter [sunday|day]": _from_easter(0),
        "easter monday": _from_easter(1),
        "pentecost|whitsun|whit sunday": _from_easter(49),
        "(mothers|mother|mums|moms) day": _by_region(_sunday(5, 2), "GB IE NG", _MOTHERING_SUNDAY),
        "(fathers|father) day": _by_region(_sunday(6, 3), "AU NZ", _sunday(9, 1)),
        "(mlk|martin luther king) [jr] day": _listed("martin luther king", "US"),
        "(presidents|president) day": _listed("washington", "US", local=False),
        "memorial day": _listed("memorial day", "US"),
        "independence day": _listed("independence day", "US"),
        "republic day": _listed("republic day", "IN"),
        "(labor|labour) day": _listed("labor day", "US"),
        "(columbus|indigenous peoples) day": _listed("columbus", "US"),
        "victoria day": _listed("victoria day", "CA"),
        "thanksgiving [day]|turkey day": _listed("thanksgiving", "US"),
        "(american|us) thanksgiving": _listed("thanksgiving", "US", local=False),
        "canadian thanksgiving": _listed("thanksgiving", "CA", local=False),
        "black friday": _listed("thanksgiving", "US", local=False, days=1),
        "cyber monday": _listed("thanksgiving", "US", local=False, days=4),
        "[early] may [day] bank holiday [monday]": _listed("may day", "GB", local=False),
        "(spring|late may) bank holiday [monday]": _listed("spring bank", "GB"),
        "(august|summer) bank holiday [monday]": _by_region(
            _listed("late summer bank", "GB"), "IE", _listed("august bank", "IE")
        ),
        "(kings|queens) birthday": _by_region(_monday(6, 2), "NZ", _monday(6, 1)),
        "june bank holiday [monday]": _listed("june bank", "IE"),
        "october bank holiday [monday]": _listed("october bank", "IE"),
        "matariki": _listed("matariki", "NZ"),
        "heritage day": _listed("heritage day", "ZA"),
        "freedom day": _listed("freedom day", "ZA"),
        "family day": _listed("family day", "CA"),
        "(chinese|lunar) new (year|years) [day]": _listed("chinese new year", "SG", local=False),
        "diwali|deepavali": _listed("diwali", "IN"),
        "holi": _listed("holi", "IN", local=False),
        "eid (al|ul) fitr": _listed("eid al-fitr", "SG"),
        "eid (al|ul) adha": _listed("eid al-adha", "SG"),
        "passover|pesach": _listed("pesach", "IL"),
        "rosh (hashanah|hashana)": _listed("rosh hashanah", "IL"),
        "yom kippur": _listed("yom kippur", "IL"),
    },
)


@rule("holiday", "<feast> [<in_year>]", "<which> <feast>")
@deferred
def holiday(
    view: View, feast: _Holiday, in_year: tuple[int, int] | None = None, which: int = 0
) -> Days:
    """'Christmas Eve', 'Easter 2026', 'last Thanksgiving'"""
    region = view.context.region
    if in_year:
        return Days(feast(year_meant(view, in_year), region))
    if which:
        view = view.seen_from(view.today + which * ONE_DAY, which)
    return Days(nearest(view, lambda years: feast(view.anchor.year + years, region), 2))


@rule("holiday", "[next|this] (bank|public) holiday [<weekday>]")
@deferred
def next_public_holiday(view: View, weekday: int | None = None) -> Days:
    """'the next bank holiday', 'bank holiday Monday'"""
    for year in view.today.year, view.today.year + 1:
        for day in public_holidays(view.context.region, year):
            if day >= view.today and weekday in (None, day.weekday()):
                return Days(day)
    raise NoValueError("out_of_range")
