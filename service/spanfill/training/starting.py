"""Starting heads: one for each label that the encoder came with, and which suits a slot."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from spanfill.domain import Domain
from spanfill.model import manifest as layout
from spanfill.training.crf import NO_SPAN, log_likelihood
from spanfill.training.embedder import Embedder
from spanfill.training.examples import in_batches, make_example
from spanfill.training.network import HeadNetwork
from spanfill.training.store import pack_arrays
from spanfill.training.synthetic.turns import ROLES
from spanfill.training.synthetic.values import KINDS
from spanfill.turns import LabelledTurn

ANY_VALUE = "any"  # the label of a turn's one value, whatever its kind

_SAMPLE = 64  # turns with the slot, and as many without, on which starting heads are tried
_OPENS = {"from", "origin", "source", "start", "begin", "in", "checkin", "pickup"}
_CLOSES = {"to", "destination", "end", "until", "return", "out", "checkout", "dropoff"}


class Start(NamedTuple):
    """The label that a slot resembles, and that head's F1 on the slot's turns, if it has any."""

    label: str
    fit: float | None = None


@dataclass(frozen=True)
class StartingHeads:
    """Heads trained on generated turns and public dialogues, in full precision."""

    labels: Sequence[str]
    state: Mapping[str, torch.Tensor]

    @classmethod
    def read(cls, directory: Path) -> "StartingHeads | None":
        """A model directory's starting heads. An encoder that was only exported has none."""
        manifest = layout.read_manifest(directory)
        if layout.STARTING_HEADS not in manifest.files:
            return None
        with np.load(manifest.verify(directory, layout.STARTING_HEADS)) as file:
            arrays = dict(file)
        labels = arrays.pop("labels").tolist()
        return cls(labels, {name: torch.from_numpy(each).float() for name, each in arrays.items()})

    def to_bytes(self) -> bytes:
        """The content of the file."""
        arrays = {name: tensor.half().numpy() for name, tensor in self.state.items()}
        return pack_arrays({"labels": np.array(self.labels), **arrays})

    def network(self, labels: Sequence[str]) -> HeadNetwork:
        """A fresh copy of the heads of `labels`."""
        rows = [self.labels.index(x if x in self.labels else ANY_VALUE) for x in labels]
        network = HeadNetwork(len(rows), self.state["first"].shape[1])
        network.load_state_dict({name: tensor[rows] for name, tensor in self.state.items()})
        return network.eval()

    @torch.no_grad()
    def closest(
        self, slot: str, kind: str, turns: Sequence[LabelledTurn], embed: Embedder
    ) -> Start:
        """The head with the best expected F1 on a slot's turns, among those its type allows."""
        labels = [x for x in self.labels if kind not in KINDS or ROLES.get(x, x) == kind]
        network = self.network(labels)
        filled = [turn for turn in turns if slot in turn.spans]
        empty = [turn for turn in turns if slot not in turn.spans]
        sample = filled[:_SAMPLE] + empty[:_SAMPLE]
        right, spurious = torch.zeros(2, len(labels))
        for batch in in_batches([make_example(t, [slot], *embed(t.utterance)) for t in sample]):
            spans = batch.spans.expand(len(labels), -1, -1)
            chance = log_likelihood(network(batch), *batch.boundaries, spans).exp()
            absent = spans[..., 0] == NO_SPAN
            right += (chance * ~absent).sum(1) / len(filled[:_SAMPLE]) * len(filled)
            spurious += ((1 - chance) * absent).sum(1) / max(1, len(empty[:_SAMPLE])) * len(empty)
        fits = 2 * right / (len(filled) + right + spurious)
        best = int(fits.argmax())
        return Start(labels[best], float(fits[best]))


def declared_start(domain: Domain, name: str) -> Start:
    """The label that a slot's declaration suggests: its type, or a role if it shares that."""
    slot = domain.slots[name]
    if slot.type not in KINDS:
        return Start("category" if slot.type == "choice" else ANY_VALUE)
    twins = {n: other for n, other in domain.slots.items() if n != name and other.type == slot.type}
    roles = [role for role, kind in ROLES.items() if kind == slot.type]
    if twins and roles:
        opening, closing = roles
        words = set(re.findall("[a-z]+", name.lower()))
        if slot.after in twins or words & _CLOSES:
            return Start(closing)
        followed = any(
            other.after == name or _CLOSES & set(re.findall("[a-z]+", twin.lower()))
            for twin, other in twins.items()
        )
        if followed or words & _OPENS:
            return Start(opening)
    return Start(slot.type)
