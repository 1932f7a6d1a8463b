"""Rules for times of day. Importing a module declares its rules."""

from spanfill.normalize.times import clocks, parts, phrases, zones

__all__ = ["clocks", "parts", "phrases", "zones"]
