"""Variations on any labelled turn, be it generated or a user's own."""

import re
from collections.abc import Mapping
from random import Random

from spanfill.training.synthetic.edits import recase, splice, surround, touches_span
from spanfill.training.synthetic.grammar import say, say_next
from spanfill.training.synthetic.held_out import is_held_out
from spanfill.turns import LabelledTurn, Span

_PREPOSITION = re.compile(r"\b(?:at|on|for|to|from|in|under|until|around) $", re.IGNORECASE)
_FINAL_PUNCTUATION = re.compile(r"[.?!]+$")


def roughen(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    """The turn as a hasty typist or a speech recognizer might give it.

    Within a span, only the case can change.
    """
    rough = turn
    if rng.random() < 0.3:
        rough = _without(rough, r",(?= )")
    if rng.random() < 0.15:
        rough = _without(rough, r"[.?!,]+(?= |$)")
    if rng.random() < 0.05:
        rough = _without(rough, r"(?<=\w)['’](?=\w)")
    if rng.random() < 0.12:
        for _ in range(rng.choice((1, 1, 2, 3))):
            rough = _with_filler(rough, rng)
    if rng.random() < 0.07:
        rough = _with_typo(rough, rng)
    if _FINAL_PUNCTUATION.search(rough.utterance):
        if rng.random() < 0.45:
            rough = _without(rough, _FINAL_PUNCTUATION.pattern)
    elif rng.random() < 0.2:
        rough = surround("", rough, rng.choice((".", ".", ".", "?", "!", "...", "!!")))
    if rng.random() < 0.025:
        emoji = say("emoji", rng) * rng.choice((1, 1, 2))
        before, after = rng.choice(((f"{emoji} ", ""), ("", f" {emoji}"), ("", emoji)))
        rough = surround(before, rough, after)
    case = rng.random()
    if case < 0.48:
        rough = recase(rough, upper=case < 0.03)
    return turn if is_held_out(rough.utterance) else rough


def replace_spans(turn: LabelledTurn, texts: Mapping[str, str]) -> LabelledTurn:
    """The turn with other words in the given slots' spans. A span that overlaps another is kept."""
    for slot, text in texts.items():
        start, end = turn.spans[slot]
        if sum(other.start < end and start < other.end for other in turn.spans.values()) == 1:
            turn = splice(turn, start, end, text)
    return turn


def corrected(turn: LabelledTurn, slot: str, wrong_text: str, rng: Random) -> LabelledTurn:
    """The turn with `wrong_text` beside the slot's span, as a value taken back or turned down."""
    if wrong_text.casefold() == turn.text_of(slot).casefold():
        return turn
    start, end = _extent(turn, turn.spans[slot])
    found = _PREPOSITION.search(turn.utterance, 0, start)
    preposition = found[0] if found and not touches_span(turn, *found.span()) else ""
    repeated = preposition.lower() if rng.random() < 0.4 else ""
    form = rng.random()
    if form < 0.4:
        result = splice(turn, end, end, f"{say_next('rejection', rng)} {repeated}{wrong_text}")
    elif form < 0.7 and (preposition or start == 0):
        start -= len(preposition)
        pause = rng.choice((",", ",", " but", ", but", ""))
        result = splice(turn, start, start, f"not {preposition.lower()}{wrong_text}{pause} ")
    else:
        result = splice(turn, start, start, f"{wrong_text}{say_next('repair', rng)} {repeated}")
    return turn if is_held_out(result.utterance) else result


def carrier_answer(slot: str, text: str, rng: Random) -> LabelledTurn:
    """`text` as the answer to a request for `slot`: bare, or among words that suit any slot."""
    bare = LabelledTurn.of(text, {slot: Span(0, len(text))}, (slot,))
    while True:
        before = f"{say('lead_in', rng)} " if rng.random() < 0.35 else ""
        after = say_next("tail", rng) if rng.random() < 0.22 else ""
        answer = surround(before, bare, after)
        if not is_held_out(answer.utterance):
            return answer


def empty_utterance(rng: Random) -> str:
    """Talk that could come up in any domain and fills no slot."""
    while True:
        text = say("empty", rng)
        if rng.random() < 0.15:
            text = f"{say('opener', rng)}, {text}"
        if not is_held_out(text):
            return text[0].upper() + text[1:]


def _extent(turn: LabelledTurn, span: Span) -> Span:
    """The span, widened over every span that overlaps it, directly or through another."""
    overlapping = [s for s in turn.spans.values() if s.start < span.end and span.start < s.end]
    wider = Span(min(s.start for s in overlapping), max(s.end for s in overlapping))
    return span if wider == span else _extent(turn, wider)


def _without(turn: LabelledTurn, pattern: str) -> LabelledTurn:
    for match in reversed(list(re.finditer(pattern, turn.utterance))):
        if not touches_span(turn, *match.span()):
            turn = splice(turn, *match.span(), "")
    return turn


def _with_filler(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    gaps = [match.end() for match in re.finditer(" ", turn.utterance)]
    at = rng.choice([0, 0, *(gap for gap in gaps if not touches_span(turn, gap, gap))])
    return splice(turn, at, at, f"{say('filler', rng)} ")


def _with_typo(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    words = re.finditer(r"[a-z]{4,}", turn.utterance)
    free = [word for word in words if not touches_span(turn, *word.span())]
    if not free:
        return turn
    word = rng.choice(free)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = turn.utterance[at], turn.utterance[at + 1]
    return splice(turn, at, at + 2, rng.choice((second + first, second, first + first + second)))
