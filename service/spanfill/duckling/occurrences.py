"""When a wording comes round: 'Friday at 7' is the next one, and the two after it."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from itertools import islice
from typing import Literal, NamedTuple

from spanfill.duckling.stretches import Grain, Stretch, of_days, on_the_clock, shifted
from spanfill.normalize.dates.days import ONE_DAY, Days, View, When
from spanfill.normalize.reading import NoValueError
from spanfill.normalize.times.clocks import FULL_DAY, HALF_DAY, Clock
from spanfill.normalize.times.halves import is_open, settle, settle_range
from spanfill.normalize.times.parts import HOUR, Part
from spanfill.normalize.times.zones import Zone, zone_meant
from spanfill.slots import SlotOptions

EARLIEST = SlotOptions().earliest_hour * HOUR
MAX_VALUES = 3
_DATE = re.compile(r"\d+([./-])\d+\1\d+")
_SECONDS = re.compile(r"(?<![-+\d])\d\d?:\d\d:([0-5]\d)")
_MINUTES_WRITTEN = re.compile(r"\d[:.h]?[0-5]\d(?<![12]\d\d\d)(?!\d)|\d:\d")


class Setting(NamedTuple):
    """What a mention is read against."""

    view: View
    body: str
    earliest: int  # an hour without am or pm falls in the twelve hours from this minute


class Hours(NamedTuple):
    """What the words say of the time of day: one clock, two, or just a part of the day."""

    clocks: tuple[Clock, ...] = ()
    open_end: Literal["from", "to"] | None = None
    part: Part | None = None
    zone: Zone | None = None


def recurring_days(when: When, view: View) -> Iterator[Days]:
    """The days named, and where the words leave the week, month or year open, the later ones."""
    days = when(view)
    yield days
    recurs = days.unsaid in ("week", "month", "year") and view.direction > 0
    for _ in range(MAX_VALUES if recurs else 0):
        try:
            following = when(view.seen_from(days.end + ONE_DAY))
        except NoValueError:
            return
        if following.first <= days.first:
            return
        yield (days := following)


def whole_days(when: When, setting: Setting) -> list[Stretch]:
    """'Friday', 'next week'"""
    zone = setting.view.context.now.tzinfo
    series = islice(recurring_days(when, setting.view), MAX_VALUES)
    return [of_days(days, zone) for days in series]


def timed(hours: Hours, when: When | None, setting: Setting) -> list[Stretch]:
    """The likeliest occurrence that is not over, and then the next ones in order.

    Looking back, as "since" does, it is the last one that has begun.
    """
    view = setting.view
    if when is None:
        days = [view.anchor + timedelta(view.direction * ahead) for ahead in range(MAX_VALUES + 1)]
    else:
        days = [found.first for found in recurring_days(when, view)]
    readings = _readings(hours, setting.earliest)
    if when is None:
        readings = [(start % FULL_DAY, length) for start, length in readings]
    grain = _grain(hours, setting.body)
    found = [_place(day, *reading, grain, hours, view) for day in days for reading in readings]
    if len(hours.clocks) == 1 and (seconds := _SECONDS.search(setting.body)):
        found = [
            each._replace(start=shifted(each.start, int(seconds[1]), "second"), grain="second")
            for each in found
        ]
    if view.direction < 0:
        begun = [each for each in found if each.start <= view.context.now]
        return [max(begun, key=lambda each: each.start)] if when is None else (begun or found)[:1]
    best, *others = [each for each in found if not each.is_over(view.context.now)] or found
    if when is None:
        others = [each for each in others if each.start > best.start]
    return [best, *sorted(others, key=lambda each: each.start)][:MAX_VALUES]


def _readings(hours: Hours, earliest: int) -> list[tuple[int, int | None]]:
    """Each reading's first minute and, for an interval, its length. The likeliest is first."""
    if not hours.clocks:
        assert hours.part is not None
        return [(hours.part.start, hours.part.end - hours.part.start)]
    first, *rest = hours.clocks
    first = first._replace(part=hours.part)
    start, length = settle(first, earliest), None
    if rest:
        start, end = settle_range(first, rest[0], earliest)
        length = (end - start) % FULL_DAY
    if all(map(is_open, [first, *rest])):
        return [(start, length), ((start + HALF_DAY) % FULL_DAY, length)]
    return [(start, length)]


def _grain(hours: Hours, body: str) -> Grain:
    """Duckling gives "7:00pm" to the minute, and "7pm" to the hour."""
    if hours.part and not hours.clocks:
        return "minute" if hours.part.start % HOUR or hours.part.end % HOUR else "hour"
    said = any(clock.minute or clock.shift for clock in hours.clocks)
    return "minute" if said or _MINUTES_WRITTEN.search(_DATE.sub("", body)) else "hour"


def _place(
    day: date, start: int, length: int | None, grain: Grain, hours: Hours, view: View
) -> Stretch:
    local = view.context.now.tzinfo
    zone = zone_meant(hours.zone, view.context.region) or local
    first = on_the_clock(day, start, zone).astimezone(local)
    if hours.zone is not None:
        grain = "minute"  # zones differ by half hours too
    if length is None:
        return Stretch(first, grain, open_end=hours.open_end)
    last = on_the_clock(day, start + length, zone).astimezone(local)
    # "3 to 4pm" takes in the hour of four, but the evening ends at midnight.
    return Stretch(first, grain, shifted(last, 1, grain) if hours.clocks else last)
