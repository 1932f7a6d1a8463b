"""Sentences that suit any slot, filled with the values of one."""

from dataclasses import replace

from spanfill.training.synthetic.edits import splice, substitute, surround
from spanfill.training.synthetic.grammar import Source
from spanfill.training.synthetic.speaker import Speaker
from spanfill.turns import Label, LabelledTurn, Span

# Whole turns, with their weights.
STANCE_FRAMES = {"frame.rejected": 8, "frame.replaced": 6, "frame.stated": 4, "frame.any": 2}


def framed(
    frame: str, slot: str, noun: str, value: Source, speaker: Speaker, *, evident: bool
) -> LabelledTurn:
    """A whole turn about one slot. Unless its values are `evident`ly that slot's, the bot asked."""
    turn = speaker.expand(frame, {"value": value, "slot_name": lambda: noun})
    unnamed = all(label.stance == "any" for label in turn.labels) and noun not in turn.utterance
    asked = turn.requested_slots or unnamed or not evident or speaker.chance(0.5)
    labels = tuple(label._replace(slot=slot) for label in turn.labels)
    return replace(turn, labels=labels, requested_slots=(slot,) * bool(asked))


def reframed(
    turn: LabelledTurn, label: Label, frame: str, value: Source, speaker: Speaker
) -> LabelledTurn:
    """The turn with other values beside a label's, as in "7, not 6" or "ham and olives"."""
    filled = speaker.expand(frame, {"value": value})
    kept = next(each for each in filled.labels if each.is_stated)
    filled = splice(filled, *kept.span, turn.words(label))
    return turn if repeats_a_value(filled) else substitute(turn, label.span, filled)


def repeats_a_value(turn: LabelledTurn) -> bool:
    """Whether chance gave a slot the same words twice, as in "from Sunday to Sunday"."""
    plain = [each for each in turn.labels if each.slot not in ("number", "size")]
    return len({(each.slot, turn.words(each).casefold()) for each in plain}) < len(plain)


def carrier_answer(slot: str, text: str, speaker: Speaker) -> LabelledTurn:
    """`text` as the answer to a request for `slot`: bare, or among words that suit any slot."""
    bare = LabelledTurn.of(text, {slot: Span(0, len(text))}, (slot,))
    before = f"{speaker.say('lead_in')} " if speaker.chance(0.35) else ""
    return surround(before, bare, speaker.say_next("tail") if speaker.chance(0.22) else "")


def empty_utterance(speaker: Speaker) -> str:
    """Talk that could come up in any domain and fills no slot."""
    text = speaker.say(speaker.rng.choices(("empty", "no_answer", "decoy"), (5, 3, 2))[0])
    if speaker.chance(0.15):
        text = f"{speaker.say('opener')}, {text}"
    return text[0].upper() + text[1:]
