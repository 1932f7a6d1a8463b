import numpy as np
import pytest
import torch

from spanfill.model.crf import span_probabilities
from spanfill.model.heads import HeadGroup, Heads
from spanfill.training.examples import Batch, make_example
from spanfill.training.fit import repeatable
from spanfill.training.heads_graph import heads_graph, serving_weights
from spanfill.training.network import HeadNetwork
from spanfill.turns import LabelledTurn

SLOTS = ["a", "b", "c"]
TEXT = "could Kowalczykowski come at 7:30 instead"


@pytest.fixture(scope="module")
def embed(extractor):
    def embed(text):
        subwords = extractor.models.tokenizer.split(text)
        return subwords, extractor.models.encoder.embed(subwords)

    return embed


@pytest.fixture(scope="module")
def network():
    with repeatable(0):
        network = HeadNetwork(len(SLOTS), 384).eval().requires_grad_(False)
        for parameter in network.parameters():
            parameter += 0.05 * torch.randn_like(parameter)
        network.last *= 4
    return network


@pytest.fixture(scope="module")
def heads(network):
    return Heads(heads_graph(), serving_weights(network), SLOTS, [HeadGroup(SLOTS, SLOTS)])


def batch_of(embed, *texts, requested=()):
    return Batch.of(
        [make_example(LabelledTurn.of(t, {}, requested), SLOTS, *embed(t)) for t in texts]
    )


@pytest.mark.parametrize("requested", [(), ("b",)])
def test_the_onnx_heads_agree_with_pytorch(embed, network, heads, requested):
    subwords, embeddings = embed(TEXT)
    moves = network(batch_of(embed, TEXT, requested=requested))[:, 0].numpy()
    expected = span_probabilities(moves, subwords.is_start, subwords.is_end)
    best = np.maximum(expected.max((1, 2)), 1 - expected.sum((1, 2)))
    doubts = heads.doubt(subwords, embeddings, requested)
    assert list(doubts.values()) == pytest.approx(1 - best, abs=0.04)


def test_a_padded_turn_scores_as_it_does_alone(embed, network):
    alone = network(batch_of(embed, "at 7"))
    padded = network(batch_of(embed, "at 7", TEXT))
    assert torch.allclose(padded[:, :1, :2], alone, atol=1e-4)
    assert not padded[:, 0, 2:].any()


def test_a_slot_answers_the_same_whichever_others_run(embed, heads):
    together = heads.find_spans(*embed(TEXT), ["b"], runners_up=2)
    assert together
    for slot, spans in together.items():
        assert heads.find_spans(*embed(TEXT), ["b"], slots=[slot], runners_up=2) == {slot: spans}
    backwards = heads.slots[::-1]
    assert heads.find_spans(*embed(TEXT), ["b"], slots=backwards, runners_up=2) == together
    assert heads.find_spans(*embed(TEXT), ["b"], slots=[]) == {}


def test_runners_up_are_distinct_legal_spans_in_order(embed, extractor):
    heads = extractor.models.domains["restaurants"].heads
    spans = heads.find_spans(*embed("7 pm"), ["time"], runners_up=5)["time"]
    assert spans[0][:2] == (0, 4)
    assert sorted(span[:2] for span in spans) == [(0, 1), (0, 4), (2, 4)]
    assert [span.confidence for span in spans] == sorted(
        (s.confidence for s in spans), reverse=True
    )


def test_a_head_ignores_requests_for_slots_it_was_not_trained_beside(embed, network):
    groups = [HeadGroup(["a", "b"], ["a", "b"]), HeadGroup(["c"], SLOTS)]
    heads = Heads(heads_graph(), serving_weights(network), SLOTS, groups)
    unasked, for_b, for_c = (heads.doubt(*embed(TEXT), asked)["a"] for asked in ([], ["b"], ["c"]))
    assert for_c == unasked != for_b


def test_windows_give_each_subword_of_a_long_turn_its_own_embedding(embed):
    words = ["monday", "table", "seven", "please", "birthday", "window"]
    text = " ".join(words[i * i % 7 % 6] for i in range(300))
    subwords, embeddings = embed(text)
    assert len(embeddings) == len(subwords) == 300
    ids = np.array(subwords.ids)
    centres = np.stack([embeddings[ids == each].mean(0) for each in np.unique(ids)])
    nearest = ((embeddings[:, None] - centres) ** 2).sum(-1).argmin(1)
    assert (np.unique(ids)[nearest] == ids).all()
