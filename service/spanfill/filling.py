"""From what the heads found to the mentions of an answer, each with its value."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from spanfill.items import number_items
from spanfill.model import FoundMention
from spanfill.normalize import Claim, Context, Reading, read_turn
from spanfill.rivals import contested
from spanfill.schema import Turn
from spanfill.slots import Slot
from spanfill.turns import Span, Stance

_CLEARLY_SURER = 0.15  # a later value takes the first one's place if it leads by this


class ReadMention(NamedTuple):
    """A mention with its value."""

    slot: str
    span: Span
    confidence: float
    stance: Stance
    reading: Reading
    group: int | None = None
    candidates: Sequence["ReadMention"] = ()


def read_mentions(
    found: Sequence[FoundMention], turn: Turn, slots: Mapping[str, Slot], context: Context
) -> list[ReadMention]:
    """The mentions that are sure enough, in the order spoken, as `found` is."""
    found = [each for each in found if each.confidence >= turn.min_confidence]
    if not found:
        return []
    items = number_items(found, slots)
    claims = [Claim(x.slot, x.span, x.stance, item) for x, item in zip(found, items, strict=True)]

    def candidates(at: int) -> list[ReadMention]:
        # Each is read as if it had won, so that a time still gets its date.
        claim, read = claims[at], []
        linked = [other for other in _linked(claim.slot, claims, slots) if other.slot != claim.slot]
        for start, end, confidence in found[at].runners_up:
            rival = claim._replace(span=Span(start, end))
            phrase = read_turn(turn.utterance, [rival, *linked], slots, context, turn.known_values)
            reading = phrase[0].reading if phrase[0] else Reading()
            read.append(ReadMention(claim.slot, rival.span, confidence, claim.stance, reading))
        return read

    mentions: list[ReadMention] = []
    stated: dict[tuple[str, int | None], int] = {}  # where each single slot's mention is, by item
    for at, phrase in enumerate(
        read_turn(turn.utterance, claims, slots, context, turn.known_values)
    ):
        slot, span, stance, group = claims[at]
        earlier = stated.get((slot, group)) if stance == "stated" else None
        if phrase is None:  # it was read as one with an earlier mention: "Friday or Saturday"
            if earlier is not None:
                both = Span(mentions[earlier].span.start, span.end)
                mentions[earlier] = mentions[earlier]._replace(span=both)
            continue
        others = candidates(at) if found[at].runners_up else ()
        confidence = found[at].confidence
        mention = ReadMention(slot, span, confidence, stance, phrase.reading, group, others)
        if earlier is not None:
            mentions[earlier] = _one_of(mentions[earlier], mention)
            continue
        if stance == "stated" and not slots[slot].many:
            stated[slot, group] = len(mentions)
        mentions.append(mention)
    sure = (each for each in mentions if each.confidence >= turn.min_confidence)
    return sorted(sure, key=lambda each: each.span.start)


def _one_of(first: ReadMention, second: ReadMention) -> ReadMention:
    """One mention for a slot that was stated twice. Two values make it a choice, and less sure."""
    if bool(first.reading.problem) != bool(second.reading.problem):
        return second if first.reading.problem else first
    if second.confidence > first.confidence + _CLEARLY_SURER:
        first, second = second, first
    reading, other = first.reading, second.reading
    if (reading.value, reading.range) == (other.value, other.range):
        return first
    if reading.value is not None and other.value is not None:
        offers = reading.other_values if reading.ambiguity == "choice" else ()
        values = dict.fromkeys([*offers, other.value, *reading.other_values])
        reading = replace(reading, other_values=tuple(values), ambiguity="choice")
    return first._replace(
        reading=reading, confidence=contested(first.confidence, second.confidence)
    )


def _linked(name: str, claims: Sequence[Claim], slots: Mapping[str, Slot]) -> list[Claim]:
    """The claims that can change how `name` is read: those tied to it by a chain of options."""
    names = {claim.slot for claim in claims}
    links = {other: {other, slots[other].date_slot, slots[other].after} - {None} for other in names}
    group = links.pop(name)
    while joined := [other for other, tied in links.items() if not tied.isdisjoint(group)]:
        for other in joined:
            group |= links.pop(other)
    return [claim for claim in claims if claim.slot in group]


def answer_fields(
    mentions: Sequence[ReadMention], turn: Turn, slots: Mapping[str, Slot]
) -> dict[str, Any]:
    """The `mentions` of an `Extraction`, and its `slots`, which are a view of them."""

    def fields(mention: ReadMention) -> dict[str, Any]:
        start, end = mention.span
        return {
            "text": turn.utterance[start:end],
            "start": start,
            "end": end,
            "confidence": mention.confidence,
            "type": slots[mention.slot].type,
            **value_fields(mention.reading),
            "candidates": [*map(fields, mention.candidates)],
            "slot": mention.slot,
            "stance": mention.stance,
            "group": mention.group,
        }

    listed = [*map(fields, mentions)]
    filled: dict[str, dict[str, Any]] = {}
    for each in listed:
        if each["stance"] == "stated":
            filled.setdefault(each["slot"], each)  # a FilledSlot ignores the fields that it lacks
    return {"slots": filled, "mentions": listed}


def value_fields(reading: Reading) -> dict[str, Any]:
    """A reading as the fields of a `Value`."""
    stretch = reading.range
    return {
        "value": reading.value,
        "other_values": reading.other_values,
        "ambiguity": reading.ambiguity,
        "range": None if stretch is None else {"from": stretch[0], "to": stretch[1]},
        "details": reading.details,
        "problem": reading.problem,
    }
