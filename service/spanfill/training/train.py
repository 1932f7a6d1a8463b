"""Train a domain into a model directory."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from pydantic import JsonValue

from spanfill.domain import Domain
from spanfill.errors import SpanfillError
from spanfill.model import Models, TrainedDomain, shipped_models
from spanfill.model.crf import MAX_SPAN_SUBWORDS
from spanfill.model.directory import DomainRecord, TrainingRun
from spanfill.model.heads import Weights
from spanfill.model.manifest import sha256
from spanfill.training.embedder import Embedder
from spanfill.training.heads_graph import serving_weights
from spanfill.training.learner import Learner
from spanfill.training.recipe import Recipe
from spanfill.training.starting import StartingHeads
from spanfill.training.store import is_vacant, require_writable, save_domain
from spanfill.training.synthetic.values import KINDS
from spanfill.training.trial import Trial, run_trial
from spanfill.turns import LabelledTurn

_DEFAULT_RECIPE = Recipe()


@dataclass(frozen=True)
class Outcome:
    """Which heads were trained, which were kept as they were, and how the trial went."""

    trained: Sequence[str]
    kept: Sequence[str]
    trial: Trial | None


def train_domain(
    domain: Domain,
    turns: Sequence[LabelledTurn],
    models: Path,
    *,
    seed: int = 0,
    sources: Sequence[str] = (),
    only: Collection[str] | None = None,
    recipe: Recipe = _DEFAULT_RECIPE,
) -> Outcome:
    """Add or replace a domain. A missing directory starts as a copy of the shipped one.

    Without `only`, the slots that are new or whose examples changed are trained, and the others
    keep their heads. If there are none such, all are trained.
    """
    require_writable(models)
    opened = Models.open(shipped_models() if is_vacant(models) else models)
    old = opened.domains.get(domain.name)
    turns = [_within(domain, turn) for turn in turns]
    prints = {name: _fingerprint(domain, name, turns, seed, recipe) for name in domain.slots}
    slots = _slots_to_train(domain.name, prints, old, only)
    _check_learnable(domain, slots, turns, opened)

    starting_heads = StartingHeads.read(opened.path) if recipe.starting_heads else None
    learner = Learner(domain, slots, Embedder(opened), starting_heads, recipe, seed)
    trial = run_trial(learner, turns) if recipe.trial else None
    weights = serving_weights(learner.learn(turns, "Training"), trial.temperature if trial else 1)

    provenance: dict[str, JsonValue] = {"sources": list(sources), "turns": len(turns), "seed": seed}
    if trial:
        f1: JsonValue = {name: round(each.f1, 3) for name, each in trial.scores.slots.items()}
        provenance |= {"held_aside": trial.held_aside, "held_aside_f1": f1}
        provenance |= {"temperature": trial.temperature}
    kept = [name for name in domain.slots if name not in slots]
    runs = [
        TrainingRun(
            slots={name: prints[name] for name in slots},
            peers=list(domain.slots),
            provenance=provenance,
        )
    ]
    if old and kept:
        runs = _runs_of(old, kept) + runs
        weights = _restack(
            list(domain.slots), [*slots, *old.heads.slots], weights, old.heads.weights
        )
    record = DomainRecord(domain=domain, encoder_version=opened.encoder_version, runs=runs)
    save_domain(models, record, weights, template=opened.path)
    return Outcome(slots, kept, trial)


def _within(domain: Domain, turn: LabelledTurn) -> LabelledTurn:
    """The turn as serving would see it, without slots that the domain lacks."""
    return replace(
        turn,
        labels=tuple(label for label in turn.labels if label.slot in domain.slots),
        requested_slots=tuple(name for name in turn.requested_slots if name in domain.slots),
    )


def _fingerprint(
    domain: Domain, name: str, turns: Sequence[LabelledTurn], seed: int, recipe: Recipe
) -> str:
    slot = domain.slots[name]
    own = sorted(
        (turn.utterance, tuple(turn.spans[name]), name in turn.requested_slots)
        for turn in turns
        if name in turn.spans
    )
    return sha256(ascii((slot.type, slot.values, own, seed, recipe)).encode())[:12]


def _slots_to_train(
    domain: str, prints: dict[str, str], old: TrainedDomain | None, only: Collection[str] | None
) -> list[str]:
    before = {name: hash_ for run in old.runs for name, hash_ in run.slots.items()} if old else {}
    if only is None:
        return [name for name in prints if prints[name] != before.get(name)] or list(prints)
    if unknown := [name for name in only if name not in prints]:
        raise SpanfillError(
            "unknown_slot",
            f'Unknown slot "{unknown[0]}" in domain "{domain}". Its slots: {", ".join(prints)}.',
        )
    if headless := [name for name in prints if name not in only and name not in before]:
        raise SpanfillError(
            "untrained_slot",
            f'Slot "{headless[0]}" of domain "{domain}" has no head to keep. Name it with --only '
            "too, or leave --only out.",
        )
    return [name for name in prints if name in only]


def _check_learnable(
    domain: Domain, slots: Sequence[str], turns: Sequence[LabelledTurn], models: Models
) -> None:
    labelled = {name for turn in turns for name in turn.spans}
    for name in slots:
        slot = domain.slots[name]
        if name not in labelled and slot.type not in KINDS and not slot.values:
            raise SpanfillError(
                "no_examples",
                f'Slot "{name}" has the type "{slot.type}" and no labelled turn. Give examples '
                f"with --data, or one of the types that need none: {', '.join(KINDS)}.",
            )
    for turn in turns:
        for name in turn.spans.keys() & slots:
            if (length := len(models.tokenizer.split(turn.text_of(name)))) > MAX_SPAN_SUBWORDS:
                raise SpanfillError(
                    "span_too_long",
                    f'{turn.origin}: the span of slot "{name}" has {length} subwords, and a head '
                    f"finds at most {MAX_SPAN_SUBWORDS} (about 35 words). Label a shorter span.",
                )


def _runs_of(old: TrainedDomain, kept: Collection[str]) -> list[TrainingRun]:
    runs = (
        run.model_copy(update={"slots": {n: h for n, h in run.slots.items() if n in kept}})
        for run in old.runs
    )
    return [run for run in runs if run.slots]


def _restack(order: Sequence[str], stacked: Sequence[str], new: Weights, old: Weights) -> Weights:
    """Pick each slot's first row from the new weights followed by the old."""
    rows = [stacked.index(name) for name in order]
    return {key: np.concatenate([new[key], old[key]])[rows] for key in new}
