"""Rows of numbers that the processor treats as one value.

numba does not keep a running sum of rows in registers by itself. These few operations ask LLVM for
vectors by name, and LLVM fits them to whatever processor it finds.
"""

from typing import Any

from llvmlite import ir
from numba import extending, types
from numba.extending import models, register_model

intrinsic: Any = extending.intrinsic  # callers do not pass the first argument, which its annotations miss


class Lanes(types.Type):
    def __init__(self, bits: int, count: int) -> None:
        self.vector = ir.VectorType(ir.IntType(bits), count)
        super().__init__(f"Lanes({bits}x{count})")


@register_model(Lanes)
class _LanesModel(models.PrimitiveModel):
    def __init__(self, manager: Any, lanes: Lanes) -> None:
        super().__init__(manager, lanes, lanes.vector)


def _address(context: Any, builder: Any, kind: Any, array: Any, offset: Any, vector: Any) -> Any:
    data = context.make_array(kind)(context, builder, array).data
    return builder.bitcast(builder.gep(data, [offset]), vector.as_pointer())


def _repeat(builder: Any, number: Any, vector: Any) -> Any:
    first = builder.insert_element(vector(None), builder.trunc(number, vector.element), ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), vector.count)(None))


@intrinsic(prefer_literal=True)
def load(_: Any, array: Any, offset: Any, count: Any) -> Any:
    """`count` elements of a contiguous array, from a flat offset."""
    lanes = Lanes(array.dtype.bitwidth, count.literal_value)

    def emit(context: Any, builder: Any, _: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, array, values[0], values[1], lanes.vector), align=1)

    return lanes(array, types.intp, count), emit


@intrinsic
def store(_: Any, array: Any, offset: Any, lanes: Any) -> Any:
    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, array, values[0], values[1], lanes.vector), align=1)

    return types.void(array, types.intp, lanes), emit


@intrinsic(prefer_literal=True)
def zeros(_: Any, bits: Any, count: Any) -> Any:
    lanes = Lanes(bits.literal_value, count.literal_value)
    return lanes(bits, count), lambda *_: lanes.vector(None)


@intrinsic(prefer_literal=True)
def zeros_like(_: Any, array: Any, count: Any) -> Any:
    lanes = Lanes(array.dtype.bitwidth, count.literal_value)
    return lanes(array, count), lambda *_: lanes.vector(None)


@intrinsic
def add(_: Any, lanes: Any, other: Any) -> Any:
    """`other` is a row of numbers that are no wider, or one number for all lanes."""
    row = isinstance(other, Lanes)

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        term = builder.sext(values[1], lanes.vector) if row else _repeat(builder, values[1], lanes.vector)
        return builder.add(values[0], term)

    return lanes(lanes, other if row else types.int64), emit


@intrinsic
def push_bit(_: Any, bits: Any, lanes: Any, least: Any) -> Any:
    """bits × 2 + (lanes ≥ least)"""

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        reached = builder.icmp_signed(">=", values[1], _repeat(builder, values[2], lanes.vector))
        return builder.add(builder.add(values[0], values[0]), builder.zext(reached, bits.vector))

    return bits(bits, lanes, types.int64), emit


@intrinsic
def reaching(_: Any, lanes: Any, least: Any) -> Any:
    """A number with a bit for each lane that is ≥ least. The first lane has the lowest."""

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        reached = builder.icmp_signed(">=", values[0], _repeat(builder, values[1], lanes.vector))
        return builder.zext(builder.bitcast(reached, ir.IntType(lanes.vector.count)), ir.IntType(64))

    return types.int64(lanes, types.int64), emit


@intrinsic
def where_set(_: Any, bits: Any, value: Any) -> Any:
    """64 bytes: `value` for each bit that is set, and 0 for the others."""
    lanes = Lanes(8, 64)

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        is_set = builder.bitcast(values[0], ir.VectorType(ir.IntType(1), 64))
        return builder.select(is_set, _repeat(builder, values[1], lanes.vector), lanes.vector(None))

    return lanes(types.int64, types.int64), emit


@intrinsic
def push_byte(_: Any, words: Any, byte: Any) -> Any:
    """words × 256 + byte"""

    def emit(_: Any, builder: Any, __: Any, values: Any) -> Any:
        shifted = builder.shl(values[0], _repeat(builder, ir.IntType(64)(8), words.vector))
        return builder.or_(shifted, builder.zext(values[1], words.vector))

    return words(words, byte), emit


@intrinsic
def count_bits(_: Any, number: Any) -> Any:
    return types.int64(types.uint64), lambda _, builder, __, values: builder.ctpop(values[0])


@intrinsic
def prefetch(_: Any, array: Any, offset: Any) -> Any:
    """Asks for an element ahead of time, so that the wait for memory overlaps with work."""

    def emit(context: Any, builder: Any, _: Any, values: Any) -> None:
        address, whole = _address(context, builder, array, values[0], values[1], ir.IntType(8)), ir.IntType(32)
        kind = ir.FunctionType(ir.VoidType(), [address.type, whole, whole, whole])
        function = builder.module.declare_intrinsic("llvm.prefetch.p0", fnty=kind)
        builder.call(function, [address, whole(0), whole(2), whole(1)])

    return types.void(array, types.intp), emit
