"""spaCy's default NER, trained from nothing."""

import json
import random
import time
from collections.abc import Sequence
from pathlib import Path

from spanfill.turns import LabelledTurn, Span

EPOCHS = 12
CPU_SECONDS = 220


def train(turns: Sequence[LabelledTurn], folder: Path) -> None:
    """Train for EPOCHS, or until the epoch in which CPU_SECONDS run out."""
    import spacy
    from spacy.training import Example

    spacy.util.fix_random_seed(0)
    nlp = spacy.blank("en")
    nlp.add_pipe("ner")
    examples = []
    for turn in turns:
        hint = _hint(turn)
        labelled = nlp.make_doc(hint + turn.utterance)
        spans = [
            labelled.char_span(start + len(hint), end + len(hint), slot, alignment_mode="expand")
            for slot, (start, end) in turn.spans.items()
        ]
        # Entities cannot overlap, so the longer one stays.
        labelled.ents = spacy.util.filter_spans(span for span in spans if span is not None)
        examples.append(Example(nlp.make_doc(labelled.text), labelled))

    optimizer = nlp.initialize(lambda: examples)
    shuffler, started, epochs = random.Random(0), time.process_time(), 0
    while epochs < EPOCHS and time.process_time() - started < CPU_SECONDS:
        shuffler.shuffle(examples)
        for batch in spacy.util.minibatch(examples, 64):
            nlp.update(batch, sgd=optimizer, drop=0.1)
        epochs += 1
    nlp.to_disk(folder)
    spent = {"epochs": epochs, "cpu_seconds": round(time.process_time() - started)}
    (folder / "training.json").write_text(json.dumps(spent))


def _hint(turn: LabelledTurn) -> str:
    """The requested slots as leading words, the only way to show them to this model."""
    return "".join(f"ask_{slot} " for slot in sorted(set(turn.requested_slots)))


class SpacyNer:
    def __init__(self, folder: Path) -> None:
        import spacy

        self._nlp = spacy.load(folder)

    def prepare(self, turn: LabelledTurn) -> LabelledTurn:
        return turn

    def run(self, turn: LabelledTurn) -> dict[str, Span]:
        hint = _hint(turn)
        spans: dict[str, Span] = {}
        for entity in self._nlp(hint + turn.utterance).ents:
            span = Span(entity.start_char - len(hint), entity.end_char - len(hint))
            spans.setdefault(entity.label_, span)
        return spans
