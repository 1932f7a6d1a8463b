"""Generated turns, labelled with a domain's slots of built-in types."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping
from random import Random

from spanfill.training.synthetic.noise import roughen
from spanfill.training.synthetic.turns import random_turn, unknown_labels
from spanfill.turns import LabelledTurn

_ANOTHER_SLOT = ""  # stands for a requested slot that this domain does not have


def synthetic_turns(
    labels: Mapping[str, str], rng: Random
) -> Iterator[tuple[LabelledTurn, Collection[str]]]:
    """Turns for slots that each have a label, and the slots that a turn says nothing sure about.

    Of slots with the same label, the requested one gets the span, or else the first.
    """
    slots_of = defaultdict(list)
    for slot, label in labels.items():
        slots_of[label].append(slot)
    while True:
        turn = random_turn(rng)
        if turn.spans and slots_of.keys().isdisjoint(turn.spans) and rng.random() < 0.6:
            continue  # about something else; a few of those are enough
        owner = {
            label: rng.choice(slots) if label in turn.requested_slots else slots[0]
            for label, slots in slots_of.items()
        }
        unknown = [slot for label in unknown_labels(turn) for slot in slots_of.get(label, ())]
        relabelled = LabelledTurn.of(
            turn.utterance,
            {owner[label]: span for label, span in turn.spans.items() if label in owner},
            tuple(owner.get(label, _ANOTHER_SLOT) for label in turn.requested_slots),
        )
        yield (roughen(relabelled, rng) if rng.random() < 0.7 else relabelled), unknown
