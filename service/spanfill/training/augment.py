"""More turns from a few: other values, bare answers, corrections, noise, and turns without."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from spanfill.domain import Domain
from spanfill.training.recipe import Recipe
from spanfill.training.synthetic import noise
from spanfill.training.synthetic.edits import surround
from spanfill.training.synthetic.held_out import is_held_out
from spanfill.training.synthetic.values import KINDS, random_value
from spanfill.turns import LabelledTurn


class Augmenter:
    """Makes turns for one domain out of its labelled ones."""

    def __init__(
        self, domain: Domain, turns: Sequence[LabelledTurn], recipe: Recipe, rng: Random
    ) -> None:
        self._domain, self._turns, self._recipe, self._rng = domain, turns, recipe, rng
        self._with = {name: [t for t in turns if name in t.spans] for name in domain.slots}
        self._labelled = [name for name, own in self._with.items() if own]
        self._without = [turn.utterance for turn in turns if not turn.spans]
        self._values = _value_pools(domain, self._with)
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
            made = [noise.roughen(turn, rng) if rng.random() < 0.6 else turn for turn in made]
        return [turn for turn in made if not is_held_out(turn.utterance)]

    def _varied(self) -> LabelledTurn:
        rng = self._rng
        # Half are drawn by slot, so that a rare slot gets its share.
        turn = rng.choice(self._turns if rng.random() < 0.5 else self._with[self._any_labelled()])
        if self._recipe.value_swaps:
            swaps = {name: self._value(name) for name in turn.spans if rng.random() < 0.8}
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
        return LabelledTurn(noise.empty_utterance(self._rng), {}, asked)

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
        if (
            kind in KINDS
            and self._recipe.value_swaps
            and self._rng.random() < 30 / (30 + len(own) / 2) * 0.7
        ):
            return random_value(kind, self._rng)
        return self._rng.choice(own)


def _value_pools(
    domain: Domain, turns_with: Mapping[str, Sequence[LabelledTurn]]
) -> dict[str, list[str]]:
    """Each slot's labelled and listed values, with those of slots that take the same ones."""
    own = {name: [turn.text_of(name) for turn in turns_with[name]] for name in domain.slots}
    for name, slot in domain.slots.items():
        own[name] += [text for entry, more in slot.values.items() for text in (entry, *more)]
    return own
