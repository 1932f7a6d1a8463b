"""From an utterance to spans: the tokenizer, the encoder, the heads and their files."""

from spanfill.model.directory import Models, TrainedDomain, shipped_models
from spanfill.model.heads import FoundSpan

__all__ = ["FoundSpan", "Models", "TrainedDomain", "shipped_models"]
