"""From an utterance to mentions: the tokenizer, the encoder, the heads and their files."""

from spanfill.model.directory import Models, TrainedDomain, shipped_models
from spanfill.model.heads import FoundMention, FoundSpan

__all__ = ["FoundMention", "FoundSpan", "Models", "TrainedDomain", "shipped_models"]
