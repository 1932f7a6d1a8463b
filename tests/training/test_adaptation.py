import gzip
import json

import pytest
import torch
import transformers

import spanfill
from spanfill import SpanfillError
from spanfill.domain import Domain
from spanfill.model import Models
from spanfill.training.adaptation import adapt
from spanfill.training.adaptation.adapt import Adaptation, adapt_encoder
from spanfill.training.adaptation.dialogues import read_sgd, read_slurp
from spanfill.training.adaptation.packing import Packed
from spanfill.training.adaptation.prime import prime_encoder
from spanfill.training.export import export_encoder, load_pretrained
from spanfill.training.recipe import Recipe
from spanfill.training.starting import StartingHeads
from spanfill.training.train import train_domain
from spanfill.turns import LabelledTurn, Span


def sgd_turn(speaker, service, text, spans=(), asks=()):
    slots = [
        {"slot": slot, "start": text.index(value), "exclusive_end": text.index(value) + len(value)}
        for slot, value in spans
    ]
    actions = [{"act": "REQUEST", "slot": slot} for slot in asks]
    frame = {"service": service, "slots": slots, "actions": actions}
    return {"speaker": speaker, "utterance": text, "frames": [frame]}


def sgd_dialogue(service):
    route = [("origin_city", "Oslo"), ("destination_city", "Bergen")]
    turns = [
        sgd_turn("USER", service, "hello there"),
        sgd_turn("SYSTEM", service, "From Oslo?", route[:1], asks=["destination_city"]),
        sgd_turn("USER", service, "Yes, Oslo to Bergen", route),
    ]
    return {"services": [service], "turns": turns}


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    folder = tmp_path_factory.mktemp("data")
    dialogues = [sgd_dialogue("Flights_1"), sgd_dialogue("Buses_2")]
    sentence = {
        "scenario": "play",
        "sentence_annotation": "some [music_genre : sea shanties] for [person : ida] now",
        "entities": [{"type": "music_genre"}, {"type": "person"}],
    }
    for name, content in [
        ("sgd/train/dialogues_001.json.gz", dialogues),
        ("sgd/dev/dialogues_001.json.gz", []),
        ("slurp/devel.jsonl.gz", sentence),
    ]:
        (folder / name).parent.mkdir(parents=True)
        (folder / name).write_bytes(gzip.compress(json.dumps(content).encode()))
    return folder


@pytest.fixture(scope="module")
def tiny_bert(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bert")
    characters = "abcdefghijklmnopqrstuvwxyz0123456789"
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "the", *characters, *"@.:"]
    words += [f"##{each}" for each in characters]
    transformers.BertTokenizer(vocab={w: i for i, w in enumerate(words)}).save_pretrained(folder)
    sizes = {"hidden_size": 32, "intermediate_size": 64, "num_attention_heads": 2}
    torch.manual_seed(0)
    config = transformers.BertConfig(vocab_size=len(words), num_hidden_layers=2, **sizes)
    transformers.BertModel(config).save_pretrained(folder)
    return str(folder)


def test_sgd_is_read_without_the_benchmark_services(data):
    _, (_, (turn, known)) = read_sgd(data)
    assert (turn.text_of("origin"), turn.text_of("destination")) == ("Oslo", "Bergen")
    assert "destination" in turn.requested_slots
    assert "place" not in known  # there are two
    assert "date" in known


def test_slurp_spans_fall_on_their_words(data):
    ((turn, _),) = read_slurp(data)
    assert turn.utterance == "some sea shanties for ida now"
    assert [turn.text_of(label) for label in turn.spans] == ["sea shanties", "ida"]


def test_missing_data_says_how_to_get_it(tmp_path):
    with pytest.raises(SpanfillError, match="spanfill data download"):
        read_sgd(tmp_path)


def test_packed_turns_embed_as_each_does_alone(tiny_bert, tmp_path):
    export_encoder(tiny_bert, tmp_path, quantize=False)
    models = Models.open(tmp_path)
    split = [models.tokenizer.split(text) for text in ("at 7", "for two " * 9, "no thanks")]
    packed = Packed.of(split, models.encoder.config)
    with torch.no_grad():
        together = packed.by_turn(packed.run(load_pretrained(tiny_bert, None)[0]))
    for row, subwords in zip(together, split, strict=True):
        assert row[: len(subwords)].numpy() == pytest.approx(
            models.encoder.embed(subwords), abs=1e-4
        )


def test_an_interrupted_adaptation_resumes_to_the_same_weights(
    tiny_bert, data, tmp_path, monkeypatch
):
    settings = Adaptation(tiny_bert, layers=1, anchor_layers=2, steps=4, batch_size=4)
    adapt_encoder(data, tmp_path / "whole", settings)

    def interrupted(steps, label):
        yield from steps[:3]
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(adapt, "_SAVE_EVERY", 2)
        patch.setattr(adapt, "track", interrupted)
        adapt_encoder(data, tmp_path / "resumed", settings)
    adapt_encoder(data, tmp_path / "resumed", settings)

    original, whole, resumed = (
        load_pretrained(str(source), 1)[0].encoder.layer[0].output.dense.weight
        for source in (tiny_bert, tmp_path / "whole", tmp_path / "resumed")
    )
    assert torch.allclose(whole, resumed, atol=1e-6)
    assert not torch.allclose(whole, original, atol=1e-5)


@pytest.mark.parametrize("primed", [False, True])
def test_another_encoder_learns_a_slot(tiny_bert, data, tmp_path, primed):
    export_encoder(tiny_bert, tmp_path)
    if primed:
        prime_encoder(tmp_path, data, turns=100)
        assert "number" in StartingHeads.read(tmp_path).labels
    turns = [LabelledTurn.of(f"gate {n} please", {"gate": Span(5, 7)}) for n in range(10, 90, 7)]
    domain = Domain(name="airport", slots={"gate": {}})
    train_domain(
        domain, turns, tmp_path, recipe=Recipe(extra_turns=50, step_scale=0.4, trial=False)
    )
    found = spanfill.load(tmp_path, domain="airport").extract("gate 96 please")
    assert found.slots["gate"].text == "96"
