"""The rules that every language's grammar takes in, in their order of precedence."""

from spanfill.normalize import counts, durations, numbers, party, phone
from spanfill.normalize.dates import calendar, holidays, periods, relative, written
from spanfill.normalize.dates import reader as dates
from spanfill.normalize.times import clocks, parts, phrases, zones

SHARED_RULES = [
    numbers.rules,
    counts.rules,
    durations.rules,
    party.rules,
    phone.rules,
    calendar.rules,
    holidays.rules,
    relative.rules,
    periods.rules,
    written.rules,
    dates.rules,
    parts.rules,
    clocks.rules,
    zones.rules,
    phrases.rules,
]
