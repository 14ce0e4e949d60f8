"""A machine as an ONNX model: from `picture`, through `light`, to `sums` and `answer`."""

import json

import numpy as np
from onnx import ModelProto, TensorProto, helper

from .. import __version__
from ..hardware.retina import CELLS
from .blueprint import Blueprint
from .onnx_camera import photograph
from .onnx_graph import Graph, Tensor, joined

# No newer than the operators need, so that older runtimes open the file.
OPSET = 18
IR_VERSION = 8


def model_of(machine: Blueprint) -> ModelProto:
    graph = Graph()
    light = photograph(Tensor(graph, "picture", np.dtype(np.uint8)), machine).named("light")
    sums = _sums(_a_units(light, machine), machine).named("sums")
    _answer(sums.to(np.float64), machine).named("answer")

    describe = helper.make_tensor_value_info
    inputs = [describe("picture", TensorProto.UINT8, ["height", "width"], "Grey, from 0 for black to 255 for white")]
    outputs = [
        describe("answer", TensorProto.INT64, [], "The class's number, or -1 if the lamps spell no class"),
        describe("sums", helper.np_dtype_to_tensor_dtype(sums.dtype), [machine.weights.shape[1]], "In steps"),
    ]
    inside = [describe("light", TensorProto.UINT8, [CELLS], "What the camera throws on the retina")]
    model = helper.make_model(
        helper.make_graph(graph.nodes, "mark1", inputs, outputs, graph.constants, value_info=inside),
        opset_imports=[helper.make_opsetid("", OPSET)],
        ir_version=IR_VERSION,
        producer_name="mark1",
        producer_version=__version__,
        doc_string=f"A trained Mark I Perceptron. {machine.left_out}",
    )
    helper.set_model_props(model, {"classes": json.dumps(machine.classes)})
    return model


def _a_units(light: Tensor, machine: Blueprint) -> Tensor:
    """One row, with 1 for each A-unit that fires, and last for the bias."""
    table = light.graph.constant
    s_units = (light.to(np.int32) >= table(machine.least_light, np.int32, "least_light")).to(np.int32)
    carried = s_units.take(table(machine.cells, name="cells")) * table(machine.signs, np.int8, "signs").to(np.int32)
    fires = carried.sum(1) >= machine.a_threshold
    return joined([fires.to(np.int64), table([1], np.int64, "bias")]).with_axis(0)


def _sums(a_units: Tensor, machine: Blueprint) -> Tensor:
    """Whole numbers; but doubles where a mean or a circuit gives fractions of a step."""

    def added_up(table: np.ndarray, name: str) -> Tensor:
        return (a_units @ a_units.graph.constant(table, name=name).to(np.int64)).take(0)

    sums = added_up(machine.weights, "weights")
    divisors = None if machine.divisors is None else added_up(machine.divisors, "divisors")
    if buses := machine.buses:
        if divisors is None:
            volts = sums.to(np.float64) * buses.volts_per_picoamp
        else:
            volts = sums.to(np.float64) / (divisors.to(np.float64) + buses.load_picosiemens)
        return ((volts + buses.offsets) * buses.fine_steps_per_volt).op("Round") / machine.step
    if divisors is None:
        return sums
    active = divisors.at_least(1)
    fine_steps = sums // active * machine.step + sums % active * machine.step // active
    return fine_steps.to(np.float64) / machine.step


def _answer(sums: Tensor, machine: Blueprint) -> Tensor:
    if machine.contest == "strongest":
        return sums.op("ArgMax", gives=np.int64, keepdims=0)
    if machine.contest == "halves":
        pairs = sums.reshape(-1, 2)
        lamps = pairs.take(1, axis=1) > pairs.take(0, axis=1)
    else:
        lamps = sums > machine.r_threshold
    count = len(machine.card).bit_length() - 1
    place_values = 2 ** np.arange(count, dtype=np.int32)[::-1]
    return sums.graph.constant(machine.card, np.int64, "card").take((lamps.to(np.int32) * place_values).sum())
