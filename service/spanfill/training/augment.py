"""More turns from a few: other values, bare answers, corrections, noise, and turns without."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from spanfill.domain import Domain
from spanfill.slots import Slot
from spanfill.training.edges import Edges
from spanfill.training.recipe import Recipe
from spanfill.training.synthetic import noise
from spanfill.training.synthetic.edits import surround
from spanfill.training.synthetic.held_out import is_held_out
from spanfill.training.synthetic.values import KINDS, random_value
from spanfill.turns import LabelledTurn

_STOP = re.compile(r"(?<=\w)(?<!\.\w)\.$")  # but not that of "p.m."


class Augmenter:
    """Makes turns for one domain out of its labelled ones, already `conformed` to `edges`."""

    def __init__(
        self,
        domain: Domain,
        turns: Sequence[LabelledTurn],
        edges: Edges,
        recipe: Recipe,
        rng: Random,
    ) -> None:
        self._edges = edges
        self._domain, self._turns, self._recipe, self._rng = domain, turns, recipe, rng
        self._with = {name: [t for t in turns if name in t.spans] for name in domain.slots}
        self._labelled = [name for name, own in self._with.items() if own]
        self._without = [turn.utterance for turn in turns if not turn.spans]
        self._values = {n: _values_of(n, slot, self._with[n]) for n, slot in domain.slots.items()}
        self._answerable = [name for name, values in self._values.items() if values]
        self._has_requests = any(turn.requested_slots for turn in turns)

    def turns(self, count: int) -> list[LabelledTurn]:
        """About `count` new turns."""
        recipe, rng = self._recipe, self._rng
        shares = {
            self._varied: 0.72 * bool(self._labelled),
            self._answer: 0.12 * (recipe.bare_answers and bool(self._answerable)),
            self._empty: 0.10 * recipe.empty_turns,
            self._corrected: 0.04 * (recipe.corrections and bool(self._labelled)),
            self._long: 0.02 * (recipe.long_turns and bool(self._labelled)),
        }
        made = [make() for make, share in shares.items() for _ in range(round(count * share))]
        if recipe.noise:
            made = [_roughened(turn, rng) if rng.random() < 0.6 else turn for turn in made]
        return [turn for turn in made if not is_held_out(turn.utterance)]

    def _varied(self) -> LabelledTurn:
        rng = self._rng
        # Half are drawn by slot, so that a rare slot gets its share.
        turn = rng.choice(self._turns if rng.random() < 0.5 else self._with[self._any_labelled()])
        if self._recipe.value_swaps:
            swaps = {
                name: self._value(name) + "." * _takes_in_stop(turn, name)
                for name in turn.spans
                if rng.random() < 0.8 and not _cuts_word(turn, name)
            }
            turn = noise.replace_spans(turn, swaps)
        # A bot may ask where the data never did, or the other way round.
        if not self._has_requests and rng.random() < 0.3:
            asked = rng.choice([*turn.spans] * 3 + [self._any_labelled()])
            return replace(turn, requested_slots=(asked,))
        if rng.random() < 0.1 and len(turn.utterance.split()) > 4:
            return replace(turn, requested_slots=())
        return turn

    def _answer(self) -> LabelledTurn:
        name = self._rng.choice(self._answerable)
        return noise.carrier_answer(name, self._value(name), self._rng)

    def _empty(self) -> LabelledTurn:
        asked = (self._rng.choice(list(self._domain.slots)),) if self._rng.random() < 0.4 else ()
        return LabelledTurn.of(noise.empty_utterance(self._rng), {}, asked)

    def _corrected(self) -> LabelledTurn:
        name = self._any_labelled()
        turn = self._rng.choice(self._with[name])
        return noise.corrected(turn, name, self._value(name), self._rng)

    def _long(self) -> LabelledTurn:
        rng = self._rng

        def sentence() -> str:
            own = self._without and rng.random() < 0.5
            text = rng.choice(self._without) if own else noise.empty_utterance(rng)
            return text if text.endswith((".", "?", "!")) else f"{text}."

        before = "".join(f"{sentence()} " for _ in range(rng.randint(0, 4)))
        after = "".join(f" {sentence()}" for _ in range(rng.randint(0, 4)))
        return surround(before, self._varied(), after)

    def _any_labelled(self) -> str:
        return self._rng.choice(self._labelled)

    def _value(self, name: str) -> str:
        kind, own = self._domain.slots[name].type, self._values[name]
        # The more values the user gave, the less a generator has to add.
        generated = self._recipe.value_swaps and self._rng.random() < 42 / (60 + len(own))
        if kind in KINDS and generated:
            return self._edges.trim(name, random_value(kind, self._rng))
        return self._rng.choice(own)


def without_closing_mark(turn: LabelledTurn) -> LabelledTurn:
    """The turn without final punctuation that directly follows a span.

    Some labellers take the full stop into a span and some do not. Made turns leave that to them.
    """
    end = len(turn.utterance.rstrip(".?!"))
    if max((span.end for span in turn.spans.values()), default=None) == end:
        return replace(turn, utterance=turn.utterance[:end])
    return turn


def conformed(turn: LabelledTurn, edges: Edges) -> LabelledTurn:
    """The turn with its spans' edges where most labels have them."""
    moved = edges.conform(turn)
    return turn if moved == turn else without_closing_mark(moved)


def _roughened(turn: LabelledTurn, rng: Random) -> LabelledTurn:
    rough = noise.roughen(turn, rng)
    return rough if turn.utterance.endswith((".", "?", "!")) else without_closing_mark(rough)


def _takes_in_stop(turn: LabelledTurn, name: str) -> bool:
    """Whether the span ends in the sentence's full stop, which is no part of its value."""
    return turn.spans[name].end == len(turn.utterance) and bool(_STOP.search(turn.text_of(name)))


def _cuts_word(turn: LabelledTurn, name: str) -> bool:
    """A slip such as the "7" of "7pm", which swaps would multiply."""
    start, end = turn.spans[name]
    return turn.utterance[start - 1 : start].isalnum() or turn.utterance[end : end + 1].isalnum()


def _values_of(name: str, slot: Slot, turns: Sequence[LabelledTurn]) -> list[str]:
    labelled = [t.text_of(name)[: -1 if _takes_in_stop(t, name) else None] for t in turns]
    return labelled + [text for entry, more in slot.values.items() for text in (entry, *more)]
