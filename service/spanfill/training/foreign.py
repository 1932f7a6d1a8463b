"""Taking in an ONNX encoder that was made elsewhere."""

from pathlib import Path

import numpy as np

from spanfill.errors import SpanfillError
from spanfill.model import manifest as layout
from spanfill.model.encoder import Encoder, EncoderConfig
from spanfill.model.tokenizer import Tokenizer
from spanfill.training.store import create_directory, require_vacant

_FILES = (layout.ENCODER_GRAPH, layout.TOKENIZER, layout.ENCODER_CONFIG)


def import_encoder(folder: Path, directory: Path) -> None:
    """Make a new model directory of the three files in `folder`, once they are seen to work."""
    require_vacant(directory)
    paths = {name: folder / Path(name).name for name in _FILES}
    try:
        files = {name: path.read_bytes() for name, path in paths.items()}
        config = EncoderConfig.model_validate_json(files[layout.ENCODER_CONFIG])
        tokenizer = Tokenizer(files[layout.TOKENIZER], uncased=config.uncased)
        encoder = Encoder(paths[layout.ENCODER_GRAPH], config)
        for text in ("7", "a table for two " * config.window):
            subwords = tokenizer.split(text)
            embeddings, wanted = encoder.embed(subwords), (len(subwords), config.width)
            if embeddings.shape != wanted or embeddings.dtype != np.float32:
                raise ValueError(
                    f"it gave {embeddings.dtype} {embeddings.shape}, not float32 {wanted}"
                )
    # ONNX Runtime's errors have no common base.
    except Exception as error:
        raise SpanfillError(
            "bad_encoder", f"{folder} does not keep the contract in docs/encoder.md: {error}"
        ) from None
    create_directory(directory, files)
