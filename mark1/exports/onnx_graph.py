"""Builds an ONNX graph from what reads like numpy: `a + b` adds a node, and gives the tensor that will hold the sum."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import DTypeLike
from onnx import NodeProto, TensorProto, helper, numpy_helper

Operand: TypeAlias = "Tensor | np.ndarray | float"


@dataclass(eq=False)
class Graph:
    nodes: list[NodeProto] = field(default_factory=list)
    constants: list[TensorProto] = field(default_factory=list)
    names_given: int = 0

    def new_name(self, kind: str) -> str:
        self.names_given += 1
        return f"{kind}_{self.names_given}"

    def add(self, operator: str, inputs: list[str], outputs: list[str], **attributes: Any) -> None:
        """A node is named after its output. Some runtimes trip over nodes that have no name."""
        self.nodes.append(helper.make_node(operator, inputs, outputs, outputs[0], **attributes))

    def constant(self, value: object, dtype: DTypeLike | None = None, name: str = "") -> "Tensor":
        array = np.asarray(value, dtype)
        name = name or self.new_name("constant")
        self.constants.append(numpy_helper.from_array(array, name))
        return Tensor(self, name, array.dtype)


@dataclass(frozen=True, eq=False)
class Tensor:
    graph: Graph
    name: str
    dtype: np.dtype

    def op(self, operator: str, *others: Operand, gives: DTypeLike | None = None, **attributes: Any) -> "Tensor":
        """Applies an operator to this tensor and others. It `gives` this tensor's type, unless another is named."""
        inputs = [self.name, *(self._like(other).name for other in others)]
        name = self.graph.new_name(operator)
        self.graph.add(operator, inputs, [name], **attributes)
        return Tensor(self.graph, name, np.dtype(gives or self.dtype))

    def _like(self, other: Operand) -> "Tensor":
        """A plain number takes this tensor's type, and an array keeps its own."""
        if isinstance(other, Tensor):
            return other
        return self.graph.constant(other, None if isinstance(other, np.ndarray) else self.dtype)

    def named(self, name: str) -> "Tensor":
        self.graph.add("Identity", [self.name], [name])
        return Tensor(self.graph, name, self.dtype)

    def to(self, dtype: DTypeLike) -> "Tensor":
        return self.op("Cast", gives=dtype, to=helper.np_dtype_to_tensor_dtype(np.dtype(dtype)))

    # Arithmetic.

    def __add__(self, other: Operand) -> "Tensor":
        return self.op("Add", other)

    def __sub__(self, other: Operand) -> "Tensor":
        return self.op("Sub", other)

    def __rsub__(self, other: float) -> "Tensor":
        return self._like(other) - self

    def __mul__(self, other: Operand) -> "Tensor":
        return self.op("Mul", other)

    def __truediv__(self, other: Operand) -> "Tensor":
        return self.op("Div", other)

    def __floordiv__(self, other: Operand) -> "Tensor":
        """Rounds down, as Python does. On whole numbers, Div alone would round toward zero."""
        return (self / other).op("Floor") if self.dtype.kind == "f" else (self - self % other) / other

    def __mod__(self, other: Operand) -> "Tensor":
        return self.op("Mod", other)

    def __pow__(self, other: Operand) -> "Tensor":
        return self.op("Pow", other)

    def __matmul__(self, other: Operand) -> "Tensor":
        return self.op("MatMul", other)

    def __abs__(self) -> "Tensor":
        return self.op("Abs")

    def __gt__(self, other: "Tensor | float") -> "Tensor":
        return self.op("Greater", other, gives=bool)

    def __ge__(self, other: "Tensor | float") -> "Tensor":
        return self.op("GreaterOrEqual", other, gives=bool)

    def __lt__(self, other: "Tensor | float") -> "Tensor":
        return self.op("Less", other, gives=bool)

    def __le__(self, other: "Tensor | float") -> "Tensor":
        return self.op("LessOrEqual", other, gives=bool)

    def __or__(self, other: "Tensor") -> "Tensor":
        return self.op("Or", other)

    def __and__(self, other: "Tensor") -> "Tensor":
        return self.op("And", other)

    def at_least(self, other: Operand) -> "Tensor":
        return self.op("Max", other)

    def at_most(self, other: Operand) -> "Tensor":
        return self.op("Min", other)

    def clip(self, low: Operand, high: Operand) -> "Tensor":
        return self.at_least(low).at_most(high)

    def unless(self, condition: "Tensor", instead: Operand) -> "Tensor":
        return condition.op("Where", self._like(instead), self, gives=self.dtype)

    def grown(self, down: int, across: int) -> "Tensor":
        """Each pixel becomes the brightest within so many rows and columns. Two axes must come before those."""
        return self.op("MaxPool", kernel_shape=[2 * down + 1, 2 * across + 1], pads=[down, across, down, across])

    def settled(self, step: Callable[["Tensor"], "Tensor"]) -> "Tensor":
        """Repeats a step, on floats, until it changes nothing."""
        nodes = self.graph.nodes
        start = len(nodes)
        before = Tensor(self.graph, self.graph.new_name("before"), self.dtype)
        after = step(before)
        has_changed = abs(after - before).max() > 0
        describe = helper.make_tensor_value_info
        inputs = [
            describe(f"{before.name}_round", TensorProto.INT64, []),
            describe(f"{before.name}_go_on", TensorProto.BOOL, []),
            describe(before.name, TensorProto.FLOAT, None),
        ]
        outputs = [describe(has_changed.name, TensorProto.BOOL, []), describe(after.name, TensorProto.FLOAT, None)]
        body = helper.make_graph(nodes[start:], "step", inputs, outputs)
        del nodes[start:]  # they belong to the loop alone
        result = Tensor(self.graph, self.graph.new_name("Loop"), self.dtype)
        self.graph.add("Loop", ["", self.graph.constant(True).name, self.name], [result.name], body=body)
        return result

    # Along the given axes, or all of them.

    def sum(self, *axes: int) -> "Tensor":
        return self._reduced("ReduceSum", axes)

    def max(self, *axes: int) -> "Tensor":
        return self._reduced("ReduceMax", axes)

    def min(self, *axes: int) -> "Tensor":
        return self._reduced("ReduceMin", axes)

    def _reduced(self, operator: str, axes: Sequence[int]) -> "Tensor":
        return self.op(operator, *([whole(axes)] if axes else []), keepdims=0)

    def median(self) -> "Tensor":
        """Of a vector."""
        ordered = Tensor(self.graph, self.graph.new_name("TopK"), self.dtype)
        inputs = [self.name, self.op("Shape", gives=np.int64).name]
        self.graph.add("TopK", inputs, [ordered.name, f"{ordered.name}_places"])
        count = self.length(0)
        return (ordered.take((count - 1) // 2) + ordered.take(count // 2)) / 2

    # Shapes. Lengths and places are floats, like most else, and become whole numbers where an operator needs that.

    def length(self, axis: int) -> "Tensor":
        return self.op("Shape", gives=np.int64).take(axis).to(np.float32)

    def count_up(self) -> "Tensor":
        """From 0 up to, but not, this number."""
        return self._like(0).op("Range", self, 1)

    def take(self, places: "Tensor | np.ndarray | int", axis: int = 0) -> "Tensor":
        return self.op("Gather", places.to(np.int64) if isinstance(places, Tensor) else whole(places), axis=axis)

    def differences(self, axis: int = 0) -> "Tensor":
        places = (self.length(axis) - 1).count_up()
        return self.take(places + 1, axis) - self.take(places, axis)

    def with_axis(self, *axes: int) -> "Tensor":
        return self.op("Unsqueeze", whole(axes))

    def reshape(self, *shape: "Tensor | int") -> "Tensor":
        lengths = [each.to(np.int64) if isinstance(each, Tensor) else self._like(whole(each)) for each in shape]
        return self.op("Reshape", stack(lengths))


def whole(numbers: object) -> np.ndarray:
    return np.asarray(numbers, np.int64)


def joined(tensors: Sequence[Tensor], axis: int = 0) -> Tensor:
    return tensors[0].op("Concat", *tensors[1:], axis=axis)


def stack(tensors: Sequence[Tensor], axis: int = 0) -> Tensor:
    return joined([each.with_axis(axis) for each in tensors], axis)
