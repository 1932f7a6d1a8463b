"""Trained heads in the form that serves: int8 arrays, and an ONNX graph that takes them as inputs.

With the weights as inputs, a request that names a few slots of a wide domain feeds only those.
"""

import numpy as np
import torch
from numpy.typing import NDArray

from spanfill.model.crf import MOVES
from spanfill.model.heads import Weights
from spanfill.training.graph import CONTRIB, Graph, quantize
from spanfill.training.network import KERNEL, HeadNetwork


@torch.no_grad()
def serving_weights(network: HeadNetwork, temperature: float = 1.0) -> Weights:
    """The arrays that `heads_graph` takes. A temperature over 1 makes the heads less sure."""
    first, scales = quantize(torch.cat([network.first, network.first_features], 1).numpy(), axis=1)
    to_moves = network.to_moves / temperature
    floats = {
        "first_requests": network.first_requests,
        "first_bias": network.first_bias,
        "second": network.second,
        "second_bias": network.second_bias,
        "last": network.last @ to_moves,
        "last_bias": network.last_bias @ to_moves,
    }
    arrays: dict[str, NDArray[np.generic]] = {"first": first, "first_scales": scales}
    return arrays | {name: tensor.numpy().copy() for name, tensor in floats.items()}


def heads_graph() -> bytes:
    """`HeadNetwork.forward` for one turn and any number of slots."""
    graph = Graph()

    def weights(name: str, dtype: type[np.generic] = np.float32) -> str:
        return graph.input(name, dtype, ["slots", f"{name}_rows", f"{name}_columns"])

    def silu(source: str) -> str:
        return graph.op("QuickGelu", source, alpha=1.0, domain=CONTRIB)  # x * sigmoid(alpha * x)

    def dense(source: str, name: str, bias: str) -> str:
        return graph.op("Add", graph.op("MatMul", source, weights(name)), weights(bias))

    inputs = graph.input("inputs", np.float32, ["subwords", "width"])
    rounded, scale, zero = graph.ops("DynamicQuantizeLinear", 3, inputs)
    sums = graph.op("MatMulInteger", rounded, weights("first", np.int8), zero)
    scales = graph.op("Mul", weights("first_scales"), scale)
    hidden = graph.op("Mul", graph.op("Cast", sums, to=1), scales)  # (slots, subwords, filters)
    hidden = silu(
        graph.op("Add", hidden, dense(weights("requests"), "first_requests", "first_bias"))
    )

    padded = graph.op("Pad", hidden, [0, KERNEL // 2, 0] * 2)
    places = graph.op("Range", 0, graph.op("Gather", graph.op("Shape", inputs), 0), 1)
    windows = graph.op("Add", graph.op("Unsqueeze", places, [1]), np.arange(KERNEL))
    hidden = graph.op("Reshape", graph.op("Gather", padded, windows, axis=1), [0, 0, -1])
    hidden = silu(dense(hidden, "second", "second_bias"))
    moves = dense(hidden, "last", "last_bias")
    return graph.finish(moves, "moves", ["slots", "subwords", len(MOVES)])
