"""Read the spans of one turn together, each in the light of the others."""

import re
from collections.abc import Mapping
from graphlib import CycleError, TopologicalSorter

from pydantic import JsonValue

from spanfill.normalize.context import Context, PartHint, Scene
from spanfill.normalize.reading import Reading
from spanfill.normalize.registry import read_span
from spanfill.slots import Slot
from spanfill.turns import Span

_PART = re.compile(
    r"\b(?:(?P<lead>good|not(?: for| in the| at)?|no|of|than|and|one|a|1|per|this|last) )?"
    r"(?P<part>breakfast|brunch|lunch|dinner|supper|morning|afternoon|evening|night|tonight|tonite)"
    r"(?:time)?\b(?P<pause> ?[,!.])?",
    re.IGNORECASE | re.ASCII,
)
_NEAR = 20  # characters between a part of the day and a time that it surely describes


def read_turn(
    utterance: str,
    spans: Mapping[str, Span],
    slots: Mapping[str, Slot],
    context: Context,
    known_values: Mapping[str, JsonValue],
) -> dict[str, Reading]:
    """The reading of each of `spans`. `slots` declares them, and may declare many more."""
    texts = {name: utterance[start:end] for name, (start, end) in spans.items()}
    followers = {slots[name].after: name for name in spans}
    readings: dict[str, Reading] = {}

    def value_of(name: str | None) -> object:
        if name is None:
            return None
        # A slot that this turn fills replaces what was known, even when it has no single value.
        return readings[name].value if name in readings else known_values.get(name)

    for name in _leaders_first(spans, slots):
        slot = slots[name]
        follower = followers.get(name, name)
        earlier, day, part = value_of(slot.after), None, None
        if slot.type == "time":
            day = value_of(slot.date_slot)
            part = _part_of_day(utterance, spans[name], spans.get(slot.date_slot or ""), context)
            leader = slots.get(slot.after or "")
            if leader and leader.date_slot and day and value_of(leader.date_slot) != day:
                earlier, follower = None, name  # times on different days say nothing of each other
        later = texts[follower] if _lends_words(follower, name, slots) else None
        scene = Scene(context, slot, known_values.get(name), earlier, later, day, part)
        readings[name] = read_span(texts[name], slot.type, scene)
    return {name: readings[name] for name in spans}


def _lends_words(follower: str, name: str, slots: Mapping[str, Slot]) -> bool:
    """Whether `follower` can complete `name`, as "15th of May" completes "12th"."""
    first, second = slots[name], slots[follower]
    return follower != name and first.type == second.type and first.date_slot == second.date_slot


def _leaders_first(spans: Mapping[str, Span], slots: Mapping[str, Slot]) -> list[str]:
    names = sorted(spans, key=lambda name: slots[name].type == "time")
    if not any(slots[name].after in spans for name in names):
        return names
    needs = {
        name: [other for other in (slots[name].after, slots[name].date_slot) if other in spans]
        for name in names
    }
    try:
        order = [name for name in TopologicalSorter(needs).static_order() if name is not None]
    except CycleError:  # slots that follow each other: any order is as good
        return names
    return sorted(order, key=lambda name: slots[name].type == "time")


def _part_of_day(utterance: str, time: Span, day: Span | None, context: Context) -> PartHint | None:
    """The meal or part of the day that the turn names nearest to `time`."""
    hints = []
    for found in _PART.finditer(utterance):
        name = found["part"].lower().replace("tonite", "night").replace("tonight", "night")
        start, end = found.span("part")
        in_date = day is not None and day.start <= start < day.end
        gap = max(start - time.end, time.start - end, 0)
        if in_date or not _is_beside_the_point(found, name, context):
            hints.append((gap, PartHint(name, in_date or gap <= _NEAR)))
    return min(hints)[1] if hints else None


def _is_beside_the_point(found: re.Match[str], name: str, context: Context) -> bool:
    """A greeting, a refusal, a length of stay, or a morning that is over."""
    lead = (found["lead"] or "").lower()
    if not lead:
        greets = name in ("morning", "afternoon", "evening")
        return greets and found.start() == 0 and found["pause"] is not None
    if lead == "this":
        return name == "morning" and context.now.hour >= 12
    if lead in ("one", "a", "1"):
        return found["part"].lower() == "night"
    if lead in ("and", "of"):  # "bed and breakfast", "instead of lunch"
        before = found.string[max(found.start() - 8, 0) : found.start()].lower()
        return before.endswith(("bed ", "instead "))
    return True
