"""Edits to a labelled turn's text that keep its spans on the same words."""

from dataclasses import replace

from spanfill.turns import LabelledTurn, Span


def splice(turn: LabelledTurn, start: int, end: int, text: str) -> LabelledTurn:
    """Put `text` in place of a stretch that no span's edge lies strictly inside.

    Text inserted at a span's edge stays outside the span.
    """
    shift = len(text) - (end - start)
    spans = {
        slot: Span(
            span.start + shift * (span.start >= end),
            span.end + shift * (span.end > start),
        )
        for slot, span in turn.spans.items()
    }
    utterance = turn.utterance[:start] + text + turn.utterance[end:]
    return LabelledTurn.of(utterance, spans, turn.requested_slots, turn.origin)


def surround(before: str, turn: LabelledTurn, after: str = "") -> LabelledTurn:
    """The turn with unlabelled text on either side."""
    end = len(turn.utterance)
    return splice(splice(turn, end, end, after), 0, 0, before)


def join(first: LabelledTurn, connector: str, second: LabelledTurn) -> LabelledTurn:
    """Two turns as one. They must label different slots."""
    if first.utterance.endswith(".") and connector.startswith("."):  # as after "7 p.m."
        connector = connector[1:]
    moved = splice(second, 0, 0, first.utterance + connector)
    return LabelledTurn.of(moved.utterance, {**first.spans, **moved.spans})


def recase(turn: LabelledTurn, *, upper: bool, end: int | None = None) -> LabelledTurn:
    """Change the case up to `end`. Letters such as "İ" and "ß" stay, as their length would not."""
    head = turn.utterance[:end]
    changed = (letter.upper() if upper else letter.lower() for letter in head)
    text = "".join(new if len(new) == 1 else old for old, new in zip(head, changed, strict=True))
    return replace(turn, utterance=text + turn.utterance[len(head) :])


def touches_span(turn: LabelledTurn, start: int, end: int) -> bool:
    """Whether the stretch shares a character with a span or, if it is empty, lies inside one."""
    return any(span.start < end and start < span.end for span in turn.spans.values())
