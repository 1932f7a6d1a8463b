"""Edits to a labelled turn's text that keep its labels on the same words."""

from dataclasses import replace

from spanfill.turns import Label, LabelledTurn, Span


def splice(turn: LabelledTurn, start: int, end: int, text: str) -> LabelledTurn:
    """Put `text` in place of a stretch that no span's edge lies strictly inside.

    Text inserted at a span's edge stays outside the span.
    """
    shift = len(text) - (end - start)

    def moved(span: Span) -> Span:
        return Span(span.start + shift * (span.start >= end), span.end + shift * (span.end > start))

    labels = tuple(label._replace(span=moved(label.span)) for label in turn.labels)
    utterance = turn.utterance[:start] + text + turn.utterance[end:]
    return LabelledTurn(utterance, labels, turn.requested_slots, turn.origin)


def surround(before: str, turn: LabelledTurn, after: str = "") -> LabelledTurn:
    """The turn with unlabelled text on either side."""
    end = len(turn.utterance)
    return splice(splice(turn, end, end, after), 0, 0, before)


def excerpt(turn: LabelledTurn, start: int, end: int) -> LabelledTurn:
    """A stretch of the turn, with the labels that lie wholly inside it."""
    inside = [each for each in turn.labels if start <= each.span.start and each.span.end <= end]
    return splice(replace(turn, utterance=turn.utterance[:end], labels=tuple(inside)), 0, start, "")


def join(first: LabelledTurn, connector: str, second: LabelledTurn) -> LabelledTurn:
    """Two turns as one, after the requests of both."""
    if first.utterance.endswith(".") and connector.startswith("."):  # as after "7 p.m."
        connector = connector[1:]
    moved = splice(second, 0, 0, first.utterance + connector)
    requested = first.requested_slots + second.requested_slots
    return LabelledTurn(moved.utterance, first.labels + moved.labels, requested)


def stands_alone(turn: LabelledTurn, span: Span) -> bool:
    """Whether every label that touches the span is on exactly that span."""
    return all(label.span == span or not label.span.overlaps(span) for label in turn.labels)


def substitute(turn: LabelledTurn, span: Span, frame: LabelledTurn) -> LabelledTurn:
    """Put a frame in place of a span that `stands_alone`. Its values take that span's labels."""
    own = [label for label in turn.labels if label.span == span]
    rest = replace(turn, labels=tuple(label for label in turn.labels if label.span != span))
    rest = splice(rest, *span, frame.utterance)
    values = surround(" " * span.start, frame).labels
    new = (Label(old.slot, each.span, each.stance, old.group) for old in own for each in values)
    return replace(rest, labels=(*rest.labels, *new))


def recase(turn: LabelledTurn, *, upper: bool, end: int | None = None) -> LabelledTurn:
    """Change the case up to `end`. Letters such as "İ" and "ß" stay, as their length would not."""
    head = turn.utterance[:end]
    changed = (letter.upper() if upper else letter.lower() for letter in head)
    text = "".join(new if len(new) == 1 else old for old, new in zip(head, changed, strict=True))
    return replace(turn, utterance=text + turn.utterance[len(head) :])


def touches_span(turn: LabelledTurn, start: int, end: int) -> bool:
    """Whether the stretch shares a character with a span or, if it is empty, lies inside one."""
    return any(label.span.start < end and start < label.span.end for label in turn.labels)
