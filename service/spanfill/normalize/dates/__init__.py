"""Rules for dates. Importing a module declares its rules."""

from spanfill.normalize.dates import calendar, holidays, periods, relative, written

__all__ = ["calendar", "holidays", "periods", "relative", "written"]
