"""From a label as a file gives it, by offsets or by text, to a span."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from spanfill.data.problems import UnreadableError, did_you_mean, quoted
from spanfill.turns import MAX_UTTERANCE_CHARS, STANCES, Label, Span, Stance

_NTH = re.compile(r"(?P<text>.*\S) ?#(?P<nth>[1-9][0-9]{0,3})", re.DOTALL)
# Phones and spreadsheets curl quotes in one cell and not in the next. One for one, so offsets hold.
_PLAIN_MARKS = str.maketrans("‘’“”–—", "''\"\"--")


@dataclass(frozen=True, slots=True)
class RawLabel:
    """A slot with its offsets, its text, or both. Nothing in it has been checked yet."""

    slot: str
    start: object = None
    end: object = None
    text: str | None = None
    stance: object = None
    group: object = None
    value: object = None


def name_key(name: str) -> str:
    """What "Check-in", "checkIn" and "check_in" have in common."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", name)).casefold()


def snake_case(name: str) -> str:
    """A heading such as "Room type" as a slot's name."""
    return re.sub(r"\W+", "_", name).strip("_").lower()


def cuts_a_word(utterance: str, span: Span) -> bool:
    """Whether the span starts or ends inside a run of letters or of digits."""
    pairs = (utterance[edge - 1 : edge + 1] for edge in span if 0 < edge < len(utterance))
    return any(pair.isalpha() or pair.isdigit() for pair in pairs)


def trimmed(utterance: str, span: Span) -> Span:
    """The span without the white space at its edges."""
    text = utterance[span.start : span.end]
    start = span.end - len(text.lstrip())
    return Span(start, start + len(text.strip()))


def occurrences(utterance: str, text: str) -> list[Span]:
    """Where `text` stands. Whole words come before parts of words, and then the same case."""
    if not text.strip() or max(len(text), len(utterance)) > MAX_UTTERANCE_CHARS:
        return []
    spans = list(_matches(utterance.translate(_PLAIN_MARKS), text.translate(_PLAIN_MARKS)))
    spans = [span for span in spans if not cuts_a_word(utterance, span)] or spans
    return [span for span in spans if utterance[span.start : span.end] == text.strip()] or spans


def _matches(utterance: str, text: str) -> Iterator[Span]:
    """Whatever the case, spacing and form of accents, and those that overlap too."""
    if (utterance + text).isascii() and " ".join(utterance.split()) == utterance.strip():
        # Most turns are such, and compiling a pattern would take most of a large file's time.
        lowered, words = utterance.lower(), " ".join(text.lower().split())
        start = -1
        while (start := lowered.find(words, start + 1)) >= 0:
            yield Span(start, start + len(words))
        return
    forms = dict.fromkeys([text, *(unicodedata.normalize(f, text) for f in ("NFC", "NFD"))])
    words = "|".join(r"\s+".join(map(re.escape, form.split())) for form in forms)
    for match in re.finditer(f"(?=({words}))", utterance, re.IGNORECASE):
        yield Span(*match.span(1))


def text_label(utterance: str, span: Span) -> str:
    """The text that locates `span`, numbered where it occurs more than once: "7 #2"."""
    text = utterance[span.start : span.end]
    spans = occurrences(utterance, text)
    return f"{text} #{spans.index(span) + 1}" if len(spans) > 1 and span in spans else text


def locate(utterance: str, label: RawLabel) -> Span:
    """The span that a label means."""
    if label.start is None and label.end is None and label.text is not None:
        return _by_text(utterance, label.slot, label.text)
    span = _by_offsets(utterance, label)
    found = utterance[span.start : span.end]
    if label.text is not None and found.split() != label.text.split():
        raise UnreadableError(
            "bad_offsets",
            f"the span {span.start}-{span.end} of slot {quoted(label.slot)} is {quoted(found)}, "
            f"not {quoted(label.text)}. Offsets count code points from 0, the end excluded.",
        )
    return span


def in_turn(utterance: str, labels: Sequence[RawLabel]) -> list[RawLabel]:
    """A text that a slot lists as often as the utterance has it means each occurrence in turn."""
    by_text = [x for x in labels if x.start is None and x.end is None and x.text]
    places = {}
    for (slot, text), count in Counter((x.slot, x.text or "") for x in by_text).items():
        if count > 1 and len(spans := occurrences(utterance, text)) == count:
            places[slot, text] = spans
    placed = []
    for label in labels:
        if label.start is None and (spans := places.get((label.slot, label.text or ""), [])):
            start, end = spans.pop(0)
            label = replace(label, start=start, end=end, text=None)
        placed.append(label)
    return placed


def checked(label: RawLabel, slot: str, span: Span) -> Label:
    """The label of a slot and span, with its stance, group and value."""
    group = 0 if label.group in (None, "") else whole_number(label.group)
    if group is None:
        raise UnreadableError(
            "bad_row",
            f"the group {quoted(label.group)} of slot {quoted(slot)} is not a number. Use 0 for "
            "the turn's first item and 1 for the next.",
        )
    if label.value is not None and not isinstance(label.value, str | int | float):
        raise UnreadableError(
            "bad_row",
            f"the value of slot {quoted(slot)} must be text, a number, true or false. To test a "
            'range, write a row with "expect".',
        )
    return Label(slot, span, _stance(label), group, None if label.value == "" else label.value)


def _stance(label: RawLabel) -> Stance | None:
    if label.stance in (None, ""):
        return None
    word = str(label.stance).strip().lower()
    for stance in STANCES:
        if word == stance:
            return stance
    raise UnreadableError(
        "bad_row",
        f"slot {quoted(label.slot)} has an unknown stance {quoted(label.stance)}."
        f"{did_you_mean(word, STANCES)} The stances: {', '.join(STANCES)}.",
    )


def is_in(utterance: str, text: str) -> bool:
    """Whether a label's text, numbered or not, stands in the utterance."""
    return bool(_meant(utterance, text))


def _meant(utterance: str, text: str) -> list[Span]:
    spans = occurrences(utterance, text)
    if not spans and (numbered := _NTH.fullmatch(text.strip())):
        return occurrences(utterance, numbered["text"])[int(numbered["nth"]) - 1 :][:1]
    return spans


def _by_text(utterance: str, slot: str, text: str) -> Span:
    spans = _meant(utterance, text)
    if len(spans) == 1:
        return spans[0]
    subject = f"the text {quoted(text)} of slot {quoted(slot)}"
    if spans:
        raise UnreadableError(
            "ambiguous_span",
            f"{subject} occurs {len(spans)} times in {quoted(utterance)}. "
            f"Say which, as in {quoted(text.strip() + ' #2')} for the second.",
        )
    raise UnreadableError(
        "missing_span",
        f"{subject} is not in {quoted(utterance)}. Give the words as the utterance has them.",
    )


def _by_offsets(utterance: str, label: RawLabel) -> Span:
    start, end = whole_number(label.start), whole_number(label.end)
    if start is None or end is None:
        raise UnreadableError(
            "bad_offsets",
            f"slot {quoted(label.slot)} needs its text, or a start and an end that are whole "
            "numbers from 0.",
        )
    if end > len(utterance):
        fault = f"ends past the utterance ({len(utterance)} characters)"
    elif start >= end:
        fault = "does not end after its start (the end is excluded)"
    elif utterance[start:end].isspace():
        fault = "holds only white space"
    else:
        return Span(start, end)
    raise UnreadableError(
        "bad_offsets", f"the span {start}-{end} of slot {quoted(label.slot)} {fault}."
    )


def whole_number(offset: object) -> int | None:
    """A number from 0. Data frames and spreadsheets export 3 as 3.0 or "3"."""
    digits = re.fullmatch(r"([0-9]{1,9})(\.0+)?", str(offset).strip())
    return int(digits[1]) if digits else None
