"""spanfill beside BERT-base, spaCy and CRFsuite."""

import json
from pathlib import Path

from benchmarks.speed.bench import Bench
from benchmarks.speed.measure import interleave, memory_mb
from benchmarks.speed.peers import bert, crfsuite, spacy_ner
from benchmarks.speed.systems import Spanfill


def prepare(bench: Bench) -> dict[str, Path]:
    """Export or train each peer, unless the cache has it."""
    turns = bench.training_turns()
    return {
        "bert": bench.cached("bert", bert.export),
        "crfsuite": bench.cached(f"crfsuite-{len(turns)}", lambda to: crfsuite.train(turns, to)),
        "spacy": bench.cached(f"spacy-{len(turns)}", lambda to: spacy_ner.train(turns, to)),
    }


def measure(bench: Bench) -> dict:
    folders = prepare(bench)
    loaders = {
        "spanfill": (Spanfill.open, bench.extractor.models.path),
        "bert_torch": (bert.TorchBert, folders["bert"]),
        "bert_int8": (bert.OnnxBert, folders["bert"]),
        "spacy": (spacy_ner.SpacyNer, folders["spacy"]),
        "crfsuite": (crfsuite.CrfSuite, folders["crfsuite"]),
    }
    systems = {name: load(folder) for name, (load, folder) in loaders.items()}
    timed = bench.turns[: bench.size(1000, 10)]
    figures = interleave(systems, timed)

    for name, (load, folder) in loaders.items():
        figures[name]["memory_mb"] = memory_mb(
            load, folder, timed[:10], needs_torch=name == "bert_torch"
        )
    figures["spanfill"]["f1"] = bench.f1([systems["spanfill"].spans(t) for t in bench.turns])
    for name in ("spacy", "crfsuite"):
        figures[name]["f1"] = bench.f1([systems[name].run(turn) for turn in bench.turns])
    return {
        "systems": figures,
        "timed_turns": len(timed),
        "spacy_training": json.loads((folders["spacy"] / "training.json").read_text()),
    }
