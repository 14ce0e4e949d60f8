"""Spares compiled loops the counting of references, which costs as much as a small machine's whole trial."""

from typing import Any

from numba import types

from .simd import intrinsic


@intrinsic
def borrowed(_: Any, arrays: Any) -> Any:
    """An array, or a tuple of them, that numba takes to have no owner. Only for arguments: the caller holds those."""

    def disown(context: Any, builder: Any, kind: Any, value: Any) -> Any:
        if isinstance(kind, types.Array):
            owner = context.make_array(kind)(context, builder, value).meminfo
            return builder.insert_value(value, owner.type(None), 0)  # the owner is an array's first field
        members = [disown(context, builder, each, builder.extract_value(value, n)) for n, each in enumerate(kind)]
        return context.make_tuple(builder, kind, members)

    return arrays(arrays), lambda context, builder, _, values: disown(context, builder, arrays, values[0])
