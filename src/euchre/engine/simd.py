"""Arithmetic on LANES numbers at once, for a network's layers.

Numba's own loops would store a running sum after every row. These are written as LLVM vectors,
which stay in registers and compile to whatever vector instructions the processor has.
"""

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic as untyped_intrinsic

LANES = 64

intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = untyped_intrinsic

_FLOATS = ir.VectorType(ir.FloatType(), LANES)
_SHORTS = ir.VectorType(ir.IntType(16), LANES)


@intrinsic
def sum_rows(_typing: Any, total: Any, matrix: Any, width: Any, rows: Any, factors: Any) -> Any:
    """Sets `total[:LANES]` to the sum of `factors[n] * matrix[rows[n] * width :][:LANES]`.

    The arrays are flat. `matrix` holds bytes or floats, and `factors` is None to count rows once.
    """
    once = factors == types.none
    # Whole numbers add twice as fast, and 256 bytes cannot overflow 16 bits.
    kind = _SHORTS if once and matrix.dtype == types.int8 else _FLOATS

    def generate(context: Any, builder: Any, signature: Any, values: Any) -> None:
        def array(place: int) -> Any:
            return context.make_array(signature.args[place])(context, builder, values[place])

        running = cgutils.alloca_once_value(builder, kind(None))
        with cgutils.for_range(builder, array(3).nitems) as loop:
            row = builder.load(builder.gep(array(3).data, [loop.index]))
            start = builder.mul(context.cast(builder, row, rows.dtype, types.int64), values[2])
            term = _as(builder, _load(builder, builder.gep(array(1).data, [start])), kind)
            if not once:
                factor = builder.load(builder.gep(array(4).data, [loop.index]))
                term = builder.fmul(term, _in_every_lane(builder, factor), flags=["contract"])
            before = builder.load(running)
            if kind == _SHORTS:
                builder.store(builder.add(before, term), running)
            else:
                builder.store(builder.fadd(before, term, flags=["contract"]), running)
        target = builder.bitcast(array(0).data, _FLOATS.as_pointer())
        builder.store(_as(builder, builder.load(running), _FLOATS), target, align=4)

    return types.none(total, matrix, types.int64, rows, factors), generate


@intrinsic
def nonzero_lanes(_typing: Any, floats: Any) -> Any:
    """The set of places in `floats[:LANES]` that do not hold zero."""

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        lanes = _load(builder, context.make_array(floats)(context, builder, values[0]).data)
        return builder.bitcast(builder.fcmp_unordered("!=", lanes, _FLOATS(None)), ir.IntType(64))

    return types.int64(floats), generate


def _load(builder: Any, pointer: Any) -> Any:
    vector = ir.VectorType(pointer.type.pointee, LANES)
    return builder.load(builder.bitcast(pointer, vector.as_pointer()), align=1)


def _as(builder: Any, lanes: Any, kind: Any) -> Any:
    if lanes.type == kind:
        return lanes
    return builder.sitofp(lanes, kind) if kind == _FLOATS else builder.sext(lanes, kind)


def _in_every_lane(builder: Any, number: Any) -> Any:
    first = builder.insert_element(_FLOATS(None), number, ir.IntType(32)(0))
    return builder.shuffle_vector(first, first, ir.VectorType(ir.IntType(32), LANES)(None))
