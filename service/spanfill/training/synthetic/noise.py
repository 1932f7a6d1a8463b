"""Any labelled turn, be it generated or a user's own, as it comes out when said or typed fast."""

import re
import unicodedata

from spanfill.training.synthetic.edits import recase, splice, surround, touches_span
from spanfill.training.synthetic.speaker import Speaker
from spanfill.turns import LabelledTurn

_FINAL_PUNCTUATION = re.compile(r"[.?!]+$")
_UMLAUTS = {"ä": "ae", "ö": "oe", "ü": "ue", "ß": "ss"}


def roughen(turn: LabelledTurn, speaker: Speaker) -> LabelledTurn:
    """The turn as a hasty typist or a speech recognizer might give it.

    Within a span, only the case and the accents can change.
    """
    rough, rng = turn, speaker.rng
    if rng.random() < 0.3:
        rough = _without(rough, r",(?= )")
    if rng.random() < 0.15:
        rough = _without(rough, r"[.?!,]+(?= |$)")
    if rng.random() < 0.05:
        rough = _without(rough, r"(?<=\w)['’](?=\w)")
    if rng.random() < 0.12:
        for _ in range(rng.choice((1, 1, 2, 3))):
            rough = _with_filler(rough, speaker)
    if rng.random() < 0.07:
        rough = _with_typo(rough, speaker)
    if _FINAL_PUNCTUATION.search(rough.utterance):
        if rng.random() < 0.45:
            rough = _without(rough, _FINAL_PUNCTUATION.pattern)
    elif rng.random() < 0.2:
        rough = surround("", rough, rng.choice((".", ".", ".", "?", "!", "...", "!!")))
    if rng.random() < 0.025:
        emoji = speaker.say("emoji") * rng.choice((1, 1, 2))
        before, after = rng.choice(((f"{emoji} ", ""), ("", f" {emoji}"), ("", emoji)))
        rough = surround(before, rough, after)
    if not rough.utterance.isascii() and rng.random() < 0.3:
        rough = _without_accents(rough, spelled_out=speaker.language == "de" and rng.random() < 0.7)
    case = rng.random()
    if case < 0.48:
        rough = recase(rough, upper=case < 0.03)
    return rough


def _without(turn: LabelledTurn, pattern: str) -> LabelledTurn:
    for match in reversed(list(re.finditer(pattern, turn.utterance))):
        if not touches_span(turn, *match.span()):
            turn = splice(turn, *match.span(), "")
    return turn


def _with_filler(turn: LabelledTurn, speaker: Speaker) -> LabelledTurn:
    rng = speaker.rng
    gaps = [match.end() for match in re.finditer(" ", turn.utterance)]
    at = rng.choice([0, 0, *(gap for gap in gaps if not touches_span(turn, gap, gap))])
    return splice(turn, at, at, f"{speaker.say('filler')} ")


def _with_typo(turn: LabelledTurn, speaker: Speaker) -> LabelledTurn:
    rng = speaker.rng
    words = re.finditer(r"[a-z]{4,}", turn.utterance)
    free = [word for word in words if not touches_span(turn, *word.span())]
    if not free:
        return turn
    word = rng.choice(free)
    at = rng.randrange(word.start() + 1, word.end() - 1)
    first, second = turn.utterance[at], turn.utterance[at + 1]
    return splice(turn, at, at + 2, rng.choice((second + first, second, first + first + second)))


def _without_accents(turn: LabelledTurn, *, spelled_out: bool) -> LabelledTurn:
    for found in reversed(list(re.finditer("[À-ÿ]", turn.utterance))):
        plain = unicodedata.normalize("NFD", found[0])[0]
        turn = splice(turn, *found.span(), _UMLAUTS.get(found[0], plain) if spelled_out else plain)
    return turn
