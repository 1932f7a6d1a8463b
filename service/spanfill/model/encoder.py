"""The shared encoder: an utterance in, one vector per subword out."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from spanfill.model import manifest as layout
from spanfill.model.encoder_config import EncoderConfig
from spanfill.model.runtime import open_session
from spanfill.model.tokenizer import Subwords, Tokenizer


class Encoder:
    """Runs the encoder's graph on one turn at a time, so no answer depends on another turn."""

    def __init__(self, folder: Path, *, threads: int = 1) -> None:
        self.config = layout.read_record(folder / layout.ENCODER_CONFIG, EncoderConfig)
        self.tokenizer = Tokenizer((folder / layout.TOKENIZER).read_bytes(), self.config)
        self._session = open_session(folder / layout.ENCODER_GRAPH, threads)

    def embed(self, subwords: Subwords) -> NDArray[np.float32]:
        """Embed a turn of any length, as (subwords, width)."""
        ids, window = subwords.ids, self.config.window
        if not ids:
            return np.zeros((0, self.config.width), np.float32)
        if len(ids) <= window:
            return self._run(ids)
        # Windows overlap, and each gives up the margin in which it has seen too little.
        margin = window // 16 + 1
        parts, done = [], 0
        while done < len(ids):
            start = max(0, done - margin)
            end = start + window
            keep = len(ids) if end >= len(ids) else end - margin
            parts.append(self._run(ids[start:end])[done - start : keep - start])
            done = keep
        return np.concatenate(parts)

    def _run(self, ids: list[int]) -> NDArray[np.float32]:
        prefix = self.config.prefix_ids
        framed = np.array([prefix + ids + self.config.suffix_ids], np.int64)
        embeddings: NDArray[np.float32] = self._session.run(["embeddings"], {"ids": framed})[0]
        return embeddings[0, len(prefix) : len(prefix) + len(ids)]
