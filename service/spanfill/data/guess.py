"""Guessing a slot's type and options from its name and its labelled values."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

from spanfill.normalize import Context, normalize

# The types that the normalizer can try, with words that suggest each in a slot's name.
# Where several read the values as well and the name is no help, the first wins.
_READ_TYPES = {
    "number": "number num count quantity amount",
    "email": "email mail",
    "date": "date day checkin checkout birthday dob",
    "time": "time hour",
    "duration": "duration length nights stay",
    "party_size": "people party guests persons passengers travellers travelers adults covers",
    "money": "price cost budget amount fee salary",
    "phone": "phone telephone tel mobile",
}
# No rule tells a name from a town, so these go by the slot's name alone.
_NAMED_TYPES = {
    "given_name": "firstname givenname forename",
    "family_name": "lastname familyname surname",
    "person_name": "name fullname person per guestname customername contactname",
    "place": "city town country location loc place area destination origin",
}
_FOLLOWS = (
    ("out", "in"),
    ("end", "start"),
    ("to", "from"),
    ("dropoff", "pickup"),
    ("return", "departure"),
    ("return", "depart"),
    ("checkout", "checkin"),
)
_SAMPLE = 40
_READ_SHARE = 0.7  # of the values, for a type to fit
_NAME_BONUS = 0.25
_MAX_ENTRIES = 12
_USES_PER_ENTRY = 3


def read_type(name: str, texts: Sequence[str]) -> str | None:
    """The type whose rules read most of the values, if one does."""
    context = Context.create(datetime.now(UTC), "UTC", "en-US")
    sample = Counter(texts[:: max(len(texts) // _SAMPLE, 1)])
    words = _words(name)
    fit = {}
    for slot_type, hints in _READ_TYPES.items():
        read = sum(n for text, n in sample.items() if _reads(text, slot_type, context))
        hinted = not {*words, "".join(words)}.isdisjoint(hints.split())
        fit[slot_type] = read / sample.total() + _NAME_BONUS * hinted
    if fit["party_size"] == fit["number"] > 1:  # "number_of_people"
        return "party_size"
    best = max(fit, key=fit.__getitem__)
    return best if fit[best] >= _READ_SHARE else None


def named_type(name: str) -> str | None:
    """The type of name or place that a slot's name suggests."""
    words = _words(name)
    for slot_type, hints in _NAMED_TYPES.items():
        # "hotel_name" is not a person's, but "pickup_city" is a place.
        candidates = {"".join(words), *(words if slot_type == "place" else ())}
        if not candidates.isdisjoint(hints.split()):
            return slot_type
    return None


def is_closed_set(texts: Sequence[str]) -> bool:
    """Whether a few values come up so often that there are likely no others."""
    distinct = len({text.casefold() for text in texts})
    return 1 < distinct <= min(_MAX_ENTRIES, len(texts) / _USES_PER_ENTRY)


def links(name: str, types: Mapping[str, str]) -> dict[str, str]:
    """`date_slot` and `after`, where the slots' names leave little doubt."""
    words = _words(name)
    dates = {tuple(_words(slot)): slot for slot in types if types[slot] == "date"}

    def date_with(old: str, new: str) -> str | None:
        renamed = tuple(new if word == old else word for word in words)
        return dates.get(renamed) if old in words else None

    if types[name] == "time":
        date = next(iter(dates.values())) if len(dates) == 1 else date_with("time", "date")
        return {"date_slot": date} if date else {}
    if types[name] == "date":
        earlier = next(filter(None, (date_with(*pair) for pair in _FOLLOWS)), None)
        return {"after": earlier} if earlier else {}
    return {}


def _words(name: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", name).lower())


def _reads(text: str, slot_type: str, context: Context) -> bool:
    # An order number or a postcode is not a quantity, though it is all digits.
    if slot_type == "number" and re.fullmatch(r"0\d+|\d{7,}", text):
        return False
    return normalize(text, slot_type, context).problem is None
