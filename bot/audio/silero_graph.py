"""Rewrites Silero's network to do the same sums in under half the time.

Its convolutions cover four frames or fewer, and onnxruntime spends longer arranging their weights for each run than
using them. The weights of a matrix product are arranged once, on loading. So each convolution becomes such a product.
"""

import hashlib
import importlib.util
from pathlib import Path
from types import ModuleType
from typing import Any

import numpy as np
from numpy.typing import NDArray

# Any other file may be laid out differently, and runs as it is.
KNOWN_SHA256 = "4cbf549b8326f60f80f2536d9eefeb450a9abe83365a098031c89719f1be17d2"
FRAMES, FRAME_SAMPLES, HOP_SAMPLES, BINS = 4, 256, 128, 129
REFLECTED_SAMPLES = 64
UNITS = 128


def installed_folder(package: str) -> Path:
    """Does not import it."""
    spec = importlib.util.find_spec(package)
    assert spec and spec.origin
    return Path(spec.origin).parent


def faster(network: bytes) -> bytes:
    if hashlib.sha256(network).hexdigest() != KNOWN_SHA256:
        return network
    model = _onnx_messages().ModelProto.FromString(network)
    graph = _Graph(model.graph)
    graph.recur(graph.encode(graph.magnitudes("input")))
    rewritten: bytes = model.SerializeToString()
    return rewritten


class _Graph:
    """Empties an ONNX graph, keeping its inputs and outputs, and fills it again."""

    def __init__(self, graph: Any) -> None:
        self._graph = graph
        self._weights = {
            tensor.name: np.frombuffer(tensor.raw_data, "<f4").reshape(tensor.dims)
            for tensor in graph.initializer
            if tensor.data_type == tensor.FLOAT
        }
        for field in ("node", "initializer", "value_info"):
            graph.ClearField(field)

    def magnitudes(self, windows: str) -> str:
        """The spectrum of each frame of each window."""
        padded = self._node("Pad", windows, [0, 0, 0, REFLECTED_SAMPLES], mode=b"reflect")
        hops = self._node("Reshape", padded, [-1, FRAMES + 1, HOP_SAMPLES])
        pairs = self._node("Gather", hops, [[frame, frame + 1] for frame in range(FRAMES)], axis=1)
        frames = self._node("Reshape", pairs, [-1, FRAMES, FRAME_SAMPLES])
        parts = self._node("MatMul", frames, self._weights["encoder.feature_extractor.forward_basis_buffer"][:, 0].T)
        self._node("Split", self._node("Mul", parts, parts), [BINS, BINS], outputs=("real", "imaginary"), axis=2)
        return self._node("Sqrt", self._node("Add", "real", "imaginary"))

    def encode(self, magnitudes: str) -> str:
        # The first layer is too large to repeat its weights for each frame, so the frames are repeated instead.
        padded = self._node("Pad", magnitudes, [0, 1, 0, 0, 1, 0])
        neighbours = self._node("Gather", padded, [[frame, frame + 1, frame + 2] for frame in range(FRAMES)], axis=1)
        weights, bias = self._layer(0)
        first = self._dense(self._node("Reshape", neighbours, [-1, 3 * BINS]), weights.T.reshape(3 * BINS, -1), bias)
        features = self._node("Reshape", first, [-1, FRAMES * len(bias)])
        for layer, frames, stride in ((1, FRAMES, 2), (2, 2, 2), (3, 1, 1)):
            weights, bias = self._layer(layer)
            features = self._dense(features, _unrolled(weights, frames, stride), np.tile(bias, frames // stride))
        return features

    def recur(self, features: str) -> None:
        steps = self._node("Reshape", features, [-1, 1, UNITS])
        weights = [self._weights[f"onnx::LSTM_{number}"] for number in (209, 210, 211)]
        states = self._node("LSTM", steps, *weights, "", "h", "c", outputs=("states", "hn", "cn"), hidden_size=UNITS)
        rectified = self._node("Relu", self._node("Reshape", states, [-1, UNITS]))
        scores = self._node(
            "Gemm", rectified, self._weights["decoder.conv1d.weight"][0], self._weights["decoder.conv1d.bias"]
        )
        self._node("Reshape", self._node("Sigmoid", scores), [-1], outputs=("speech_probs",))

    def _layer(self, number: int) -> tuple[NDArray[Any], NDArray[Any]]:
        name = f"encoder.conv_layers.{number}"
        return self._weights[f"{name}.weight"], self._weights[f"{name}.bias"]

    def _dense(self, rows: str, weights: NDArray[Any], bias: NDArray[Any]) -> str:
        return self._node("Relu", self._node("Gemm", rows, weights, bias))

    def _node(self, operator: str, *inputs: object, outputs: tuple[str, ...] = (), **attributes: int | bytes) -> str:
        """An input is a value's name, or a constant. Gives the first output's name."""
        names = [each if isinstance(each, str) else self._constant(np.asarray(each)) for each in inputs]
        outputs = outputs or (f"value{len(self._graph.node)}",)
        node = self._graph.node.add(op_type=operator, input=names, output=outputs)
        for name, value in attributes.items():
            if isinstance(value, int):
                node.attribute.add(name=name, type="INT", i=value)
            else:
                node.attribute.add(name=name, type="STRING", s=value)
        return outputs[0]

    def _constant(self, values: NDArray[Any]) -> str:
        tensor = self._graph.initializer.add(name=f"constant{len(self._graph.initializer)}", dims=values.shape)
        tensor.data_type, layout = (tensor.FLOAT, "<f4") if values.dtype.kind == "f" else (tensor.INT64, "<i8")
        tensor.raw_data = values.astype(layout).tobytes()
        return str(tensor.name)


def _unrolled(weights: NDArray[Any], frames: int, stride: int) -> NDArray[Any]:
    """A convolution of width 3 over so many frames, as one matrix from all their channels to all of its outputs."""
    outputs, inputs, _ = weights.shape
    matrix = np.zeros((frames + 2, inputs, frames // stride, outputs), np.float32)
    for step in range(frames // stride):
        matrix[step * stride : step * stride + 3, :, step] = weights.T
    return matrix[1:-1].reshape(frames * inputs, -1)  # the first and last rows would meet only padding


def _onnx_messages() -> ModuleType:
    """Only the file format's definitions. The whole `onnx` package would add most of a second to every start."""
    spec = importlib.util.spec_from_file_location("onnx.onnx_ml_pb2", installed_folder("onnx") / "onnx_ml_pb2.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
