"""A turn's slot names and options held against its domain, and found spans turned into slots."""

from collections import ChainMap
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from spanfill.domain import Domain
from spanfill.errors import SpanfillError
from spanfill.model import FoundSpan
from spanfill.normalize import Claim, Context, Reading, read_turn
from spanfill.schema import Turn, TurnWarning
from spanfill.slots import Slot
from spanfill.turns import Span
from spanfill.validation import listing, quote

# An answer must not be many times the size of its request.
_MAX_WARNINGS_PER_FIELD = 10
_MAX_SLOTS_IN_WARNING = 30


def slots_for(turn: Turn, domain: Domain) -> Mapping[str, Slot]:
    """The domain's slots under the turn's options. It refuses a slot that the domain lacks."""
    _require(turn.slots or (), domain, "slots")
    if not turn.slot_options:
        return domain.slots
    _require(turn.slot_options, domain, "slot_options")
    changed = {}
    for name, options in turn.slot_options.items():
        given = {option: getattr(options, option) for option in options.model_fields_set}
        for link in ("date_slot", "after"):
            if given.get(link) is not None:
                _require([given[link]], domain, f"slot_options.{name}.{link}")
        changed[name] = domain.slots[name].model_copy(update=given)
    return ChainMap(changed, domain.slots)  # a copy would cost time for every slot of the domain


def _require(names: Iterable[str], domain: Domain, field: str) -> None:
    for name in names:
        if name not in domain.slots:
            raise SpanfillError(
                "unknown_slot",
                f'Unknown slot {quote(name)} in domain "{domain.name}", named in "{field}". '
                f"Its slots: {listing(domain.slots)}.",
            )


def warnings_for(turn: Turn, domain: Domain) -> list[TurnWarning]:
    """The hints that name no slot. They are no error: a bot has slots that no model fills."""
    messages = []
    for field, names in (
        ("requested_slots", turn.requested_slots),
        ("known_values", turn.known_values),
    ):
        unknown = list(dict.fromkeys([name for name in names if name not in domain.slots]))
        for name in unknown[:_MAX_WARNINGS_PER_FIELD]:
            narrow = len(domain.slots) <= _MAX_SLOTS_IN_WARNING
            messages.append(
                f'Unknown slot {quote(name)} in domain "{domain.name}" was ignored in "{field}". '
                + (f"Its slots: {listing(domain.slots)}." if narrow else "See GET /domains.")
            )
        if (more := len(unknown) - _MAX_WARNINGS_PER_FIELD) > 0:
            messages.append(f'{more} more unknown slots were ignored in "{field}".')
    return [TurnWarning(code="unknown_slot", message=message) for message in messages]


def fill(
    found: Mapping[str, Sequence[FoundSpan]],
    turn: Turn,
    slots: Mapping[str, Slot],
    context: Context,
) -> dict[str, dict[str, Any]]:
    """The fields of a `FilledSlot` for each span that is sure enough, in the order spoken."""
    if not found:
        return {}
    sure = [name for name, spans in found.items() if spans[0].confidence >= turn.min_confidence]
    sure.sort(key=lambda name: found[name][0].start)
    best = {name: Span(found[name][0].start, found[name][0].end) for name in sure}

    def read(spans: Mapping[str, Span]) -> dict[str, Reading]:
        claims = [Claim(name, span) for name, span in spans.items()]
        phrases = read_turn(turn.utterance, claims, slots, context, turn.known_values)
        return {name: it.reading for name, it in zip(spans, phrases, strict=True) if it}

    def fields(name: str, span: FoundSpan, reading: Reading) -> dict[str, Any]:
        return {
            "text": turn.utterance[span.start : span.end],
            "start": span.start,
            "end": span.end,
            "confidence": min(span.confidence, 1.0),  # float32 sums can pass 1
            "type": slots[name].type,
            **value_fields(reading),
        }

    def candidates(name: str) -> list[dict[str, Any]]:
        # Each is read as if it had won, so that a time still gets its date.
        runners_up = found[name][1:]
        linked = _linked(name, best, slots) if runners_up else {}
        return [
            fields(name, span, read({**linked, name: Span(*span[:2])})[name]) for span in runners_up
        ]

    readings = read(best)
    return {
        name: {**fields(name, found[name][0], readings[name]), "candidates": candidates(name)}
        for name in best
    }


def _linked(name: str, spans: Mapping[str, Span], slots: Mapping[str, Slot]) -> dict[str, Span]:
    """The spans that can change how `name` is read: those tied to it by a chain of options."""
    links = {other: {other, slots[other].date_slot, slots[other].after} - {None} for other in spans}
    group = links.pop(name)
    while joined := [other for other, tied in links.items() if not tied.isdisjoint(group)]:
        for other in joined:
            group |= links.pop(other)
    return {other: span for other, span in spans.items() if other in group}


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
