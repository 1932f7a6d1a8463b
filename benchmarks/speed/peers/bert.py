"""Span-BERT's encoder, BERT-base: under PyTorch, and as int8 under ONNX Runtime.

Only the forward pass is timed. Tokenizing, the heads and the values are left out, in its favour.
"""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from tokenizers import Tokenizer

from spanfill.turns import LabelledTurn

NAME = "google-bert/bert-base-uncased"


def export(folder: Path) -> None:
    """Write the tokenizer and the int8 graph, fused as ONNX Runtime's guide recommends."""
    import onnx
    import torch
    from onnxruntime.quantization import QuantType, quantize_dynamic
    from onnxruntime.transformers.optimizer import optimize_model
    from transformers import AutoTokenizer, BertModel

    class LastLayer(torch.nn.Module):
        def __init__(self) -> None:
            super().__init__()
            self.bert = BertModel.from_pretrained(
                NAME, add_pooling_layer=False, attn_implementation="eager"
            )

        def forward(self, ids: torch.Tensor) -> torch.Tensor:
            return self.bert(ids).last_hidden_state

    AutoTokenizer.from_pretrained(NAME).backend_tokenizer.save(str(folder / "tokenizer.json"))
    with TemporaryDirectory() as scratch:
        plain, fused = f"{scratch}/plain.onnx", f"{scratch}/fused.onnx"
        torch.onnx.export(
            LastLayer().eval(),
            (torch.ones(1, 8, dtype=torch.int64),),
            plain,
            input_names=["ids"],
            dynamic_axes={"ids": {1: "subwords"}},
            opset_version=17,
            dynamo=False,
        )
        optimize_model(plain, "bert", num_heads=12, hidden_size=768).save_model_to_file(fused)
        quantize_dynamic(
            fused,
            folder / "int8.onnx",
            weight_type=QuantType.QInt8,
            extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT},
        )


class _Bert:
    def __init__(self, folder: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))

    def prepare(self, turn: LabelledTurn) -> np.ndarray:
        return np.array([self._tokenizer.encode(turn.utterance).ids], dtype=np.int64)


class TorchBert(_Bert):
    def __init__(self, folder: Path) -> None:
        import torch
        from transformers import BertModel, logging

        super().__init__(folder)
        logging.set_verbosity_error()  # it would list the pretraining weights that go unused
        logging.disable_progress_bar()
        torch.set_num_threads(1)
        self._torch = torch
        self._model = BertModel.from_pretrained(NAME, add_pooling_layer=False).eval()

    def run(self, ids: np.ndarray) -> object:
        with self._torch.inference_mode():
            return self._model(self._torch.from_numpy(ids)).last_hidden_state


class OnnxBert(_Bert):
    def __init__(self, folder: Path) -> None:
        import onnxruntime

        super().__init__(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(folder / "int8.onnx", options)

    def run(self, ids: np.ndarray) -> np.ndarray:
        return self._session.run(None, {"ids": ids})[0]
