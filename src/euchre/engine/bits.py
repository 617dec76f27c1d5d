"""Sets as the bits of an integer, on the processor's own instructions."""

from collections.abc import Callable
from typing import Any, cast

from numba import types
from numba.extending import intrinsic

from euchre.engine.compiling import kernel


def _instruction(emit: Callable[[Any, Any, Any], Any]) -> Callable[[int], int]:
    def typing(_context: Any, _bits: Any) -> Any:
        def generate(context: Any, builder: Any, _signature: Any, arguments: Any) -> Any:
            return emit(builder, arguments[0], context.get_constant(types.boolean, False))

        return types.int64(types.int64), generate

    return cast(Callable[[int], int], intrinsic(typing))


count = _instruction(lambda builder, bits, _: builder.ctpop(bits))
lowest_index = _instruction(lambda builder, bits, defined: builder.cttz(bits, defined))
_leading_zeros = _instruction(lambda builder, bits, defined: builder.ctlz(bits, defined))


@kernel
def lowest(bits: int) -> int:
    """The lowest bit by itself, or 0."""
    return bits & -bits


@kernel
def highest(bits: int) -> int:
    """The highest bit by itself, or 0."""
    return bits & (1 << (63 - _leading_zeros(bits | 1)))


@kernel
def nth_index(bits: int, n: int) -> int:
    for _ in range(n):
        bits &= bits - 1
    return lowest_index(bits)
