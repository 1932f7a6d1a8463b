"""How often something repeats, as an RFC 5545 rule. `languages/en/recurrences.py` has the words."""

from calendar import monthrange
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from spanfill.normalize.context import SlotContext
from spanfill.normalize.dates.reader import read_date
from spanfill.normalize.reading import UNREADABLE, NoValueError, Reading, best_of
from spanfill.normalize.replies.phrasebook import Phrase, phrases_in, with_calendar
from spanfill.normalize.times.reader import read_time
from spanfill.slots import SlotOptions

_DAYS = "MO", "TU", "WE", "TH", "FR", "SA", "SU"
_UNITS = {
    "minute": ("MINUTELY", 1),
    "half_hour": ("MINUTELY", 30),
    "hour": ("HOURLY", 1),
    "day": ("DAILY", 1),
    "week": ("WEEKLY", 1),
    "fortnight": ("WEEKLY", 2),
    "month_unit": ("MONTHLY", 1),
    "two_months": ("MONTHLY", 2),
    "quarter": ("MONTHLY", 3),
    "half_year": ("MONTHLY", 6),
    "year": ("YEARLY", 1),
}
_DAY_SETS = {"working_day": range(5), "weekend": range(5, 7)}
_PLURAL_DAYS = {f"every_{day.lower()}": number for number, day in enumerate(_DAYS)}
_LENGTH_IN_DAYS = {"DAILY": 1, "WEEKLY": 7}
_LENGTH_IN_MONTHS = {"MONTHLY": 1, "YEARLY": 12}
_CLAUSES = "until", "starting", "at", "for", "except"


@dataclass
class _Rule:
    frequency: str | None = None
    interval: int = 1
    days: set[tuple[int, int]] = field(default_factory=set)  # (which in the month or 0, weekday)
    month_days: set[int] = field(default_factory=set)
    months: set[int] = field(default_factory=set)
    position: int | None = None  # among the month's days that `days` picks
    count: int | None = None
    until: date | None = None
    # What was said, and is no part of the written rule.
    repeats: bool = False
    times_each: int | None = None  # the 2 of "twice a month"
    length: tuple[str, int] | None = None  # "for six weeks", as a frequency and a number

    def written(self) -> str:
        days = sorted(self.days, key=lambda day: (day[0] < 0, day))
        parts = {
            "FREQ": self.frequency,
            "INTERVAL": self.interval if self.interval > 1 else None,
            "BYDAY": ",".join(f"{which or ''}{_DAYS[day]}" for which, day in days),
            "BYMONTHDAY": ",".join(map(str, sorted(self.month_days, key=lambda it: (it < 0, it)))),
            "BYMONTH": ",".join(map(str, sorted(self.months))),
            "BYSETPOS": self.position,
            "COUNT": self.count,
            "UNTIL": self.until and self.until.strftime("%Y%m%d"),
        }
        return ";".join(f"{name}={value}" for name, value in parts.items() if value)

    def set_period(self, frequency: str, interval: int) -> None:
        """A second period may only refine the first: "weekly, every other Tuesday"."""
        if interval < 1 or self.frequency not in (None, frequency):
            raise NoValueError("unreadable")
        if interval > 1 and self.interval not in (1, interval):
            raise NoValueError("unreadable")
        self.frequency, self.interval = frequency, max(interval, self.interval)


def read_recurrence(text: str, slot: SlotContext) -> Reading:
    phrases = with_calendar(phrases_in(text, "recurrences", slot.context), slot.context)
    rule, details = _Rule(), {}
    pattern: list[Phrase] = []
    excepted: list[Phrase] = []
    ends: list[str] = []
    while phrases:
        head, *rest = phrases
        length = next((at for at, it in enumerate(rest) if it.means(*_CLAUSES)), len(rest))
        # "Monday to Friday" has the word of "to the end of May".
        is_day_range = bool(pattern and rest) and _is_day(pattern[-1]) and _is_day(rest[0])
        opens_day_range = len(rest) > 2 and _is_day(rest[0]) and _days(rest)[1] > 1
        if head.means("starting") and opens_day_range:
            length = 0
        elif not head.meanings or (head.means("cardinal") and rest and not rest[0].meanings):
            as_time = head._replace(meanings=frozenset(["at"]))  # "Mondays 7 pm"
            length = _longest_value(text, phrases, as_time, slot)[0] - 1
        elif not head.means(*_CLAUSES) or (head.means("through") and is_day_range):
            pattern.append(head)
            length = 0
        elif head.means("for"):
            length = _take_length(rest, rule)
        elif head.means("except"):
            excepted += rest[:length]
        else:
            length, first, last = _longest_value(text, rest[:length], head, slot)
            if head.means("until"):  # "until June" may stop as June begins, or as it ends
                ends = [last] if head.means("including") else [last, first]
            elif head.means("starting"):
                details["start"] = first
                if any(phrase.means("through") for phrase in rest[:length]):
                    ends = [last]
        phrases = rest[length:]
    said = [phrase for phrase in pattern if phrase.meanings != {"filler"}]
    other = _take_pattern(_with_interval_first(said), rule)
    start = date.fromisoformat(details["start"]) if details else slot.context.now.date()
    rules = [rule] if other is None else [rule, replace(rule, **other)]
    if ends:
        rules = [replace(each, until=date.fromisoformat(end)) for each in rules for end in ends]
    for each in rules:
        _take_exceptions(excepted, each)
        _complete(each, start)
    if ends and ends[0] < start.isoformat():
        return Reading(problem="out_of_range")
    return best_of([each.written() for each in rules], "which_day", details) if said else UNREADABLE


def _longest_value(
    text: str, phrases: Sequence[Phrase], head: Phrase, slot: SlotContext
) -> tuple[int, str, str]:
    """How many of the first `phrases` are a date or time, and where that starts and ends."""
    plain = SlotContext(slot.context, SlotOptions())
    for length in range(min(len(phrases), 10), 0, -1):
        words = text[phrases[0].start : phrases[length - 1].end]
        try:
            reading = (read_time if head.means("at") else read_date)(words, plain)
        except NoValueError as error:
            if error.reading.problem != "unreadable":
                raise
            continue
        first, last = reading.range or (reading.value, reading.value)
        if first and last:
            return length, str(first), str(last)
    raise NoValueError("unreadable")


def _take_length(phrases: Sequence[Phrase], rule: _Rule) -> int:
    """Read "six weeks" after "for", and say how many phrases that took."""
    number = 1
    for at, phrase in enumerate(phrases):
        if phrase.means("cardinal", "two"):
            number = _number(phrase)
        elif unit := _unit(phrase):
            rule.length = unit[0], unit[1] * number
            return at + 1
        elif not phrase.means("filler", "per"):
            break
    return 0


def _with_interval_first(phrases: list[Phrase]) -> list[Phrase]:
    """With "one Saturday out of four" as "every four Saturdays"."""
    for at, phrase in enumerate(phrases[:-1]):
        count = phrases[at + 1]
        ones = [
            place
            for place, it in enumerate(phrases[:at])
            if it.means("per") or (it.means("cardinal") and it.number == 1)
        ]
        if phrase.means("one_in") and count.means("cardinal") and count.number and ones:
            every = count._replace(meanings=frozenset(["every"]))
            return [*phrases[: ones[-1]], every, *phrases[ones[-1] + 1 : at], *phrases[at + 2 :]]
    return phrases


def _take_pattern(phrases: list[Phrase], rule: _Rule) -> dict[str, object] | None:
    """Fill `rule` in. Where the words have a second reading, return how that differs."""
    places: list[int] = []  # "first and third", until what they count is known
    every: int | None = None  # the interval that the next unit or day takes
    names_month = any(phrase.means("month", "month_unit") for phrase in phrases)
    at = 0
    while at < len(phrases):
        phrase, before = phrases[at], phrases[at - 1 : at] if at else []
        after = phrases[at + 1 : at + 4]
        follows_month = any(it.means("month") for it in before)
        if (
            phrase.means("once", "twice")
            or (phrase.means("cardinal") and after and after[0].means("times"))
            or _counts_days(phrase, after)
        ):
            number = 1 if phrase.means("once") else 2 if phrase.means("twice") else phrase.number
            at += phrase.means("cardinal")
            rest = phrases[at + 1 : at + 2]
            is_each = any(it.means("per", "every", "other", "adverb") for it in rest)
            is_each = is_each and (rest[0].clause == phrase.clause or number == 1)
            if is_each and rule.times_each is None:
                rule.times_each, rule.repeats = number, True
            elif number > 0 and rule.count is None:
                rule.count = number
            else:
                raise NoValueError("unreadable")
        elif phrase.means("every", "other"):
            rule.repeats, every = True, 2 if phrase.means("other") else phrase.number or every or 1
        elif phrase.means("last", "before_last", "first"):
            places.append(1 if phrase.means("first") else -1 if phrase.means("last") else -2)
        elif phrase.means("cardinal", "two") and after and _unit(after[0]) and not follows_month:
            if not (after[0].means("adverb") or all(it.means("per", "every") for it in before)):
                raise NoValueError("unreadable")
            every = _number(phrase)
        elif phrase.means("cardinal") and after and after[0].means(*_PLURAL_DAYS) and not every:
            rule.count = phrase.number  # "the next six Mondays"
        elif phrase.means("ordinal") or (phrase.means("cardinal") and names_month):
            places.append(phrase.number)
        elif phrase.means("month"):
            rule.months.add(phrase.number)
        elif _is_day(phrase):
            days, length = _days(phrases[at:])
            rule.repeats |= len(days) > 1 or bool(rule.days) or phrase.means(*_PLURAL_DAYS)
            if places and phrase.means("working_day") and len(places) == 1:
                rule.position = places.pop()
            if not places and not phrase.means(
                "working_day", "weekend"
            ):  # "first Monday and Friday"
                shared = {which for which, _ in rule.days}
                places = list(shared) if len(shared) == 1 else []
            rule.days |= {(which, day) for which in places or [0] for day in days}
            if every and every > 1:
                rule.set_period("WEEKLY", every)
            places, every = [], None
            at += length - 1
        elif unit := _unit(phrase):
            is_counted = (
                at > 1
                and phrases[at - 2].means("every")
                and before[0].means("ordinal")
                and phrase.start - before[0].end <= 1
            )
            has_month = any(it.means("month_unit", "month") for it in phrases[at + 1 :])
            if phrase.means("day") and places and (has_month or rule.frequency or not is_counted):
                rule.month_days.update(places)  # "the last day of"
                places, every = [], None
            else:
                if is_counted and places:
                    every = places.pop()  # "every third week"
                rule.repeats |= phrase.means("adverb")
                if not (phrase.means("part_of_day") and (rule.days or rule.frequency)):
                    rule.set_period(unit[0], unit[1] * (1 if every is None else every))
                every = None
        elif not phrase.means("per", "filler"):
            raise NoValueError("unreadable")
        at += 1
    rule.month_days.update(places)
    return _weeks_or_months(rule)


def _weeks_or_months(rule: _Rule) -> dict[str, object] | None:
    """With no month named, "every second Tuesday" is fortnightly, or else the month's second."""
    whiches = {which for which, _ in rule.days}
    if rule.frequency or rule.months or len(whiches) != 1 or (which := whiches.pop()) < 2:
        return None
    monthly = {"frequency": "MONTHLY", "interval": 1, "days": rule.days}
    rule.frequency, rule.interval = "WEEKLY", which
    rule.days = {(0, day) for _, day in rule.days}
    return monthly if which <= 5 else None


def _take_exceptions(phrases: Sequence[Phrase], rule: _Rule) -> None:
    said = [phrase for phrase in phrases if not phrase.means("filler", "or")]
    if said and rule.frequency == "DAILY" and rule.interval == 1 and not rule.days:
        rule.frequency, rule.days = "WEEKLY", {(0, day) for day in range(7)}
    while said:
        if not _is_day(said[0]) or not rule.days:
            raise NoValueError("unreadable")
        days, length = _days(said)
        rule.days = rule.days - {(0, day) for day in days}
        said = said[length:]
        if not rule.days:
            raise NoValueError("unreadable")


def _complete(rule: _Rule, start: date) -> None:
    """Supply the frequency that goes unsaid, and refuse what no rule can say."""
    has_place = bool(rule.month_days or rule.position) or any(which for which, _ in rule.days)
    if rule.frequency == "DAILY" and rule.interval == 1 and rule.days:
        rule.frequency = "WEEKLY"
    if (rule.frequency, rule.interval, rule.times_each, rule.days) == ("WEEKLY", 1, 7, set()):
        rule.frequency, rule.times_each = "DAILY", None
    is_said = rule.frequency == "MONTHLY" and has_place
    if rule.frequency is None and rule.months and (has_place or not rule.days):
        rule.frequency = "YEARLY"
    elif rule.frequency is None and (has_place or rule.days):
        rule.frequency = "MONTHLY" if has_place else "WEEKLY"
    if rule.frequency is None or not (rule.repeats or is_said or rule.count or rule.length):
        raise NoValueError("incomplete" if rule.frequency or rule.count else "unreadable")
    by_month = rule.frequency in _LENGTH_IN_MONTHS
    if (has_place and not by_month) or (rule.month_days and rule.days):
        raise NoValueError("unreadable")
    if rule.frequency == "YEARLY" and (has_place or rule.days) and not rule.months:
        raise NoValueError("incomplete")
    if by_month and not rule.position and any(not which for which, _ in rule.days):
        raise NoValueError("incomplete")  # "monthly on a Tuesday" does not say which
    longest = max(monthrange(2000, month)[1] for month in rule.months or [1])
    if any(not 0 < abs(day) <= longest for day in rule.month_days):
        raise NoValueError("no_such_date")
    if any(abs(which) > 5 for which, _ in rule.days) or abs(rule.position or 0) > 20:
        raise NoValueError("no_such_date")
    each = 1 if rule.position else len(rule.days) or len(rule.month_days) or 1
    each *= len(rule.months) if rule.frequency == "YEARLY" and rule.months else 1
    if rule.times_each not in (None, each):
        raise NoValueError("incomplete")  # "twice a month" does not say on which days
    if sum(end is not None for end in (rule.count, rule.until, rule.length)) > 1:
        raise NoValueError("unreadable")
    if max(rule.interval, rule.count or 0, rule.length[1] if rule.length else 0) > 999:
        raise NoValueError("out_of_range")
    if rule.length:
        _end_after(rule, *rule.length, each, start)


def _end_after(rule: _Rule, unit: str, number: int, each: int, start: date) -> None:
    """A length of time is a count where it holds whole periods, and otherwise a last day."""
    # Some months have no 31st and no fifth Friday.
    skips = any(day > 28 for day in rule.month_days) or any(it[0] == 5 for it in rule.days)
    is_even = not skips and (not rule.months or rule.frequency == "YEARLY")
    for sizes in (_LENGTH_IN_DAYS, _LENGTH_IN_MONTHS, {"MINUTELY": 1, "HOURLY": 60}):
        if is_even and unit in sizes and rule.frequency in sizes:
            periods, rest = divmod(number * sizes[unit], rule.interval * sizes[rule.frequency])
            if periods and not rest:
                rule.count = periods * each
                return
    days, months = (number * sizes.get(unit, 0) for sizes in (_LENGTH_IN_DAYS, _LENGTH_IN_MONTHS))
    if not days and not months:
        raise NoValueError("unreadable")
    rule.until = start + relativedelta(months=months, days=days) - timedelta(days=1)


def _counts_days(phrase: Phrase, after: Sequence[Phrase]) -> bool:
    """Whether it is the number of "three days a week"."""
    if not phrase.means("cardinal") or len(after) < 3:
        return False
    return after[0].means("day") and after[1].means("per", "every") and bool(_unit(after[2]))


def _number(phrase: Phrase) -> int:
    return 2 if phrase.means("two") else phrase.number


def _unit(phrase: Phrase) -> tuple[str, int] | None:
    return next((_UNITS[meaning] for meaning in phrase.meanings if meaning in _UNITS), None)


def _is_day(phrase: Phrase) -> bool:
    return phrase.means("weekday", *_DAY_SETS, *_PLURAL_DAYS)


def _days(phrases: Sequence[Phrase]) -> tuple[list[int], int]:
    """The weekdays that the first phrases name, and how many phrases those are."""

    def named(phrase: Phrase) -> list[int]:
        for meaning in phrase.meanings:
            if meaning in _DAY_SETS:
                return list(_DAY_SETS[meaning])
            if meaning in _PLURAL_DAYS:
                return [_PLURAL_DAYS[meaning]]
        return [phrase.number]

    days = named(phrases[0])
    if len(phrases) > 2 and phrases[1].means("through") and _is_day(phrases[2]):
        length = (named(phrases[2])[-1] - days[0]) % 7 + 1
        return [(days[0] + step) % 7 for step in range(length)], 3
    return days, 1
