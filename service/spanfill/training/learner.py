"""From labelled turns to trained heads: where they start, and what they see."""

import itertools
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from spanfill.domain import Domain
from spanfill.training.augment import Augmenter, conformed, without_closing_mark
from spanfill.training.edges import Edges
from spanfill.training.embedder import Embedder
from spanfill.training.examples import Example, make_example
from spanfill.training.fit import fit, repeatable
from spanfill.training.network import HeadNetwork
from spanfill.training.recipe import Recipe
from spanfill.training.replay import synthetic_turns
from spanfill.training.starting import Start, StartingHeads, declared_start
from spanfill.training.synthetic.values import KINDS
from spanfill.turns import LabelledTurn

_AGREES = 0.4  # a starting head's F1 on a slot, above which its label means much the same


@dataclass(frozen=True)
class Learner:
    """Trains the heads of some of a domain's slots."""

    domain: Domain
    slots: Sequence[str]
    embed: Embedder
    starting_heads: StartingHeads | None
    recipe: Recipe
    seed: int

    def learn(self, turns: Sequence[LabelledTurn], label: str) -> HeadNetwork:
        """Heads for `slots`, from these turns alone. `label` is for the progress bar."""
        recipe = self.recipe
        self.embed.prepare(turn.utterance for turn in turns)
        turns = [turn for turn in turns if self.embed(turn.utterance)[0]]
        with repeatable(self.seed):
            starts = {name: self._start(name, turns) for name in self.slots}
            if self.starting_heads:
                network = self.starting_heads.network([start.label for start in starts.values()])
            else:
                network = HeadNetwork(len(self.slots), self.embed.width)
            schedule = recipe.schedule(len(turns), from_nothing=not self.starting_heads)
            network.dropout = schedule.dropout
            if not recipe.requested_feature:
                network.first_requests.requires_grad_(False).zero_()
            labels = Counter(name for turn in turns for name in turn.spans)
            fit(
                network,
                self._examples(turns, starts),
                steps=schedule.steps,
                batch_size=schedule.batch_size,
                learning_rate=schedule.learning_rate,
                synthetic_until=schedule.synthetic_until,
                slip_rates=[recipe.slip_rate(labels[name]) for name in self.slots],
                seed=self.seed,
                label=label,
            )
        return network

    def _start(self, name: str, turns: Sequence[LabelledTurn]) -> Start:
        if self.starting_heads and any(name in turn.spans for turn in turns):
            return self.starting_heads.closest(
                name, self.domain.slots[name].type, turns, self.embed
            )
        return declared_start(self.domain, name)

    def _examples(
        self, turns: Sequence[LabelledTurn], starts: Mapping[str, Start]
    ) -> list[Example]:
        rng, recipe = Random(self.seed), self.recipe
        count = recipe.extra_turns + len(turns) // 2
        labelled = {name for turn in turns for name in turn.spans}
        unlabelled = {name for name in self.slots if name not in labelled}
        typed = {name for name in self.slots if self.domain.slots[name].type in KINDS}
        edges = Edges(turns if recipe.edge_habits else ())
        tidy = [conformed(turn, edges) for turn in turns]

        # The user's own turns are repeated until they weigh against the made ones; a slip is not.
        repeats = max(1, round(count / 2 / max(1, len(turns))))
        own = [*turns, *tidy * (repeats - 1)]
        rows = [(turn, unlabelled, False) for turn in own]
        extra = Augmenter(self.domain, tidy, edges, recipe, rng).turns(count)
        rows += [(turn, unlabelled & typed - turn.spans.keys(), False) for turn in extra]

        labels = self._replayed(
            {name: starts[name] for name in self.slots if name in typed}, labelled
        )
        if labels:
            others = set(self.slots) - labels.keys()
            share = 2.5 if unlabelled & typed else 0.5
            made = itertools.islice(synthetic_turns(labels, rng), round(count * share))
            for turn, unknown in made:
                fitted = without_closing_mark(edges.conform(turn)) if turns else turn
                rows.append((fitted, others.union(unknown), bool(turns)))

        self.embed.prepare(turn.utterance for turn, _, _ in rows)
        examples = (
            make_example(turn, self.slots, *self.embed(turn.utterance), unknown, synthetic)
            for turn, unknown, synthetic in rows
        )
        return [example for example in examples if example.subwords]

    def _replayed(self, starts: Mapping[str, Start], labelled: set[str]) -> dict[str, str]:
        """The slots that generated turns can speak for, each with its label."""
        sharers = Counter(start.label for start in starts.values())
        return {
            name: label
            for name, (label, agreement) in starts.items()
            if name not in labelled
            or (
                self.recipe.synthetic_turns
                and sharers[label] == 1
                and (agreement is None or agreement > _AGREES)
            )
        }
