"""Time zones as people name them: 'ET', 'London time', 'UTC+2'."""

from datetime import UTC, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from spanfill.normalize.rules import Rules

rules = Rules()
rule, alias, phrases = rules.rule, rules.alias, rules.phrases

# People say "EST" all year, so an abbreviation names a place's clock and not an offset.
_PLACES = {
    "et|e t|est|e s t|edt|eastern|east coast": "America/New_York",
    "new york|nyc|ny|toronto|montreal|boston|miami|atlanta": "America/New_York",
    "ct|cst|c s t|cdt|central|chicago|dallas|houston": "America/Chicago",
    "mt|mst|mdt|mountain|denver": "America/Denver",
    "pt|pst|p s t|pdt|pacific|west coast": "America/Los_Angeles",
    "california|los angeles|la|san francisco|seattle|vancouver": "America/Los_Angeles",
    "atlantic|adt|halifax": "America/Halifax",
    "mexico city": "America/Mexico_City",
    "brt|sao paulo|brasilia": "America/Sao_Paulo",
    "arizona|phoenix": "America/Phoenix",
    "akst|akdt|alaska": "America/Anchorage",
    "hst|hawaii|honolulu": "Pacific/Honolulu",
    "bst|uk|british [summer]|london": "Europe/London",
    "irish|ireland|dublin": "Europe/Dublin",
    "lisbon|portugal": "Europe/Lisbon",
    "cet|cest|central european|france|french|germany|german|spain|italy": "Europe/Paris",
    "paris|berlin|madrid|rome|amsterdam|brussels|zurich|vienna|prague": "Europe/Paris",
    "warsaw|stockholm|oslo|copenhagen": "Europe/Paris",
    "istanbul": "Europe/Istanbul",
    "nairobi": "Africa/Nairobi",
    "pkt|karachi|pakistan": "Asia/Karachi",
    "bangkok": "Asia/Bangkok",
    "manila": "Asia/Manila",
    "eet|eest|eastern european|athens|helsinki": "Europe/Athens",
    "msk|moscow": "Europe/Moscow",
    "sast|south african|johannesburg": "Africa/Johannesburg",
    "wat|lagos": "Africa/Lagos",
    "dubai": "Asia/Dubai",
    "india|indian|delhi|mumbai|kolkata": "Asia/Kolkata",
    "sgt|singapore": "Asia/Singapore",
    "hkt|hong kong": "Asia/Hong_Kong",
    "china|beijing|shanghai": "Asia/Shanghai",
    "jst|japan|tokyo": "Asia/Tokyo",
    "kst|korea|seoul": "Asia/Seoul",
    "awst|perth": "Australia/Perth",
    "acst|acdt|adelaide": "Australia/Adelaide",
    "brisbane": "Australia/Brisbane",
    "aet|aest|aedt|sydney|melbourne": "Australia/Sydney",
    "nzt|nzst|nzdt|nz|new zealand|auckland": "Pacific/Auckland",
}
Zone = tzinfo | str  # a string where it depends on the caller

phrases("zone_name", {names: ZoneInfo(key) for names, key in _PLACES.items()})
phrases("zone_name", {"ist": "ist", "local|my": "local"})
phrases("greenwich", {"utc|u t c|gmt|g m t|z|zulu|greenwich mean": UTC})
phrases("offset_sign", {"+|plus": 1, "-|minus": -1})
alias("zone", "[in|us] (<zone_name:it>|<greenwich:it>) [[standard|daylight] time]")
alias("zone", "(america|us|europe|africa|asia|australia|pacific) / <zone_name:it>")


@rule("zone", "<greenwich> <offset_sign:sign> (#digits|#clock)", "<plus:sign> #clock")
def offset(sign: int, text: str) -> tzinfo | None:
    """'UTC+2', 'GMT-03:30'"""
    hours, _, minutes = text.replace(";", ":").partition(":")
    if len(text) == 4 and not minutes:
        hours, minutes = text[:2], text[2:]
    if len(text) > 5 or len(minutes) > 2 or int(hours) > 14 or int(minutes or 0) > 59:
        return None
    return timezone(sign * timedelta(hours=int(hours), minutes=int(minutes or 0)))


phrases("plus", {"+": 1})


def zone_meant(zone: Zone | None, region: str) -> tzinfo | None:
    """None stands for the caller's own clock."""
    if zone == "ist":
        return ZoneInfo("Europe/Dublin" if region == "IE" else "Asia/Kolkata")
    return None if isinstance(zone, str) else zone
