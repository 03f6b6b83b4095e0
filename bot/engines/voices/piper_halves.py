"""Divides a Piper voice's network, so that it can give the start of a sentence before it has made the rest.

A voice is one network with two halves. The first plans the whole sentence as frames of about 12 ms. The second, its
decoder, turns frames into sound, and takes three quarters of the time. It sees only a few frames around each one, so it
can be given them a stretch at a time, and the sound is the same.
"""

from pathlib import Path

import onnx
from onnx import helper

FIRST_DECODER_WEIGHT = "dec.conv_pre.weight"


def halves(file: Path) -> tuple[bytes, bytes] | None:
    """The two networks. None for a voice that is built in another way, such as one with several speakers."""
    model = onnx.load(file)
    graph = model.graph
    first = next((node for node in graph.node if FIRST_DECODER_WEIGHT in node.input), None)
    if first is None:
        return None
    frames = first.input[0]
    planner, decoder = _needed_for(graph, frames), _needed_for(graph, graph.output[0].name, given=frames)
    if any(entry.name in node.input for node in decoder for entry in graph.input):
        return None
    between = helper.make_tensor_value_info(frames, onnx.TensorProto.FLOAT, None)

    def network(nodes: list[onnx.NodeProto], inputs: list[onnx.ValueInfoProto], output: onnx.ValueInfoProto) -> bytes:
        used = {name for node in nodes for name in node.input}
        weights = [weight for weight in graph.initializer if weight.name in used]
        part = helper.make_graph(nodes, graph.name, inputs, [output], weights)
        whole = helper.make_model(part, opset_imports=model.opset_import, ir_version=model.ir_version)
        return bytes(whole.SerializeToString())

    return network(planner, list(graph.input), between), network(decoder, [between], graph.output[0])


def _needed_for(graph: onnx.GraphProto, output: str, given: str = "") -> list[onnx.NodeProto]:
    """A graph lists its nodes in the order in which they can run."""
    wanted, needed = {output}, []
    for node in reversed(graph.node):
        if not wanted.isdisjoint(node.output):
            needed.append(node)
            wanted |= set(node.input) - {given}
    return needed[::-1]
