"""Train the starting heads that a model directory's encoder comes with."""

from dataclasses import replace
from pathlib import Path
from random import Random

from spanfill.model import Models
from spanfill.model import manifest as layout
from spanfill.training.adaptation.corpus import Corpus, synthetic_sample
from spanfill.training.adaptation.dialogues import OPEN_KINDS, Sample
from spanfill.training.embedder import Embedder
from spanfill.training.examples import make_example
from spanfill.training.fit import fit, repeatable
from spanfill.training.network import HeadNetwork
from spanfill.training.starting import ANY_VALUE, StartingHeads
from spanfill.training.store import update_directory
from spanfill.training.synthetic.turns import LABELS
from spanfill.turns import Label

_LABELS = (*LABELS, *OPEN_KINDS, ANY_VALUE)
_EPOCHS = 3


def prime_encoder(
    directory: Path, data: Path | None, *, turns: int = 30_000, seed: int = 0
) -> None:
    """Learn a head for each label from generated turns and, given `data`, public dialogues."""
    embed, rng = Embedder(Models.open(directory)), Random(seed)
    sources = [synthetic_sample, *[Corpus(data).sample] * 3] if data else [synthetic_sample]
    samples = [_with_any_value(rng.choice(sources)(rng)) for _ in range(turns)]
    # A label without examples would learn to find nothing, ever.
    seen = {label for turn, _ in samples for label in turn.spans}
    labels = [label for label in _LABELS if label in seen]
    embed.prepare(turn.utterance for turn, _ in samples)
    examples = [
        make_example(turn, labels, *embed(turn.utterance), set(labels) - known)
        for turn, known in samples
    ]
    with repeatable(seed):
        network = HeadNetwork(len(labels), embed.width, dropout=0.2)
        fit(network, examples, steps=_EPOCHS * turns // 32, learning_rate=3e-3, seed=seed)
    content = StartingHeads(labels, network.state_dict()).to_bytes()
    update_directory(directory, {layout.STARTING_HEADS: content})


def _with_any_value(sample: Sample) -> Sample:
    turn, known = sample
    spans = set(turn.spans.values())
    if len(spans) > 1:
        return sample
    # Any request is one for this label, if the turn answers it.
    answered = not turn.spans.keys().isdisjoint(turn.requested_slots)
    turn = replace(
        turn,
        labels=(*turn.labels, Label(ANY_VALUE, spans.pop())) if spans else (),
        requested_slots=turn.requested_slots + (ANY_VALUE,) * answered,
    )
    return Sample(turn, known | {ANY_VALUE})
