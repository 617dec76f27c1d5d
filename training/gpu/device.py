"""All that is particular to a GPU. The tests put NumPy and plain loops in its place."""

from collections.abc import Callable
from functools import cache
from types import FunctionType, ModuleType
from typing import Any, NamedTuple, TypeAlias

import numpy as np

Array: TypeAlias = Any
"""An array of the device's library."""

each = range
"""The loop of a function that a device runs. A GPU shares its turns out among threads."""

_BLOCKS, _THREADS = 2048, 128

# CuPy's own loops take a number at a time, which for half precision is several times slower.
_RECTIFY = """
#include <cuda_fp16.h>
union Eight { uint4 bits; __half2_raw pairs[4]; };
extern "C" __global__ void rectify(uint4* layer, const uint4* biases, int size, int width) {
    for (int n = blockIdx.x * blockDim.x + threadIdx.x; n < size; n += gridDim.x * blockDim.x) {
        Eight sums = {layer[n]}, terms = {biases[n % width]};
        for (int k = 0; k < 4; k++)
            sums.pairs[k] = __hmax2(__hadd2(sums.pairs[k], terms.pairs[k]), __float2half2_rn(0));
        layer[n] = sums.bits;
    }
}
"""


class Device(NamedTuple):
    xp: ModuleType
    precision: type[np.floating[Any]]
    """Of a network's sums."""
    run: Callable[..., None]
    """Calls a function that loops over `each`, with the arguments that follow it."""
    rectify: Callable[[Array, Array], None]
    """Adds biases to every row of a layer, and raises what is below zero to zero, in place."""


@cache
def cuda() -> Device:
    import cupy

    def run(function: FunctionType, *arguments: object) -> None:
        cuda_kernel(function)[_BLOCKS, _THREADS](*arguments)

    by_eights = cupy.RawKernel(_RECTIFY, "rectify")

    def rectify(layer: Array, biases: Array) -> None:
        sizes = np.int32(layer.size // 8), np.int32(len(biases) // 8)
        by_eights((_BLOCKS,), (_THREADS,), (layer, biases, *sizes))

    return Device(cupy, np.float16, run, rectify)


@cache
def cuda_kernel(function: FunctionType) -> Any:
    from numba import cuda

    def own_turns(count: int) -> range:
        return range(cuda.grid(1), count, cuda.gridsize(1))

    names = function.__globals__ | {"each": cuda.jit(own_turns, device=True)}
    return cuda.jit(FunctionType(function.__code__, names))
