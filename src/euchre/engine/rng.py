"""Random numbers for compiled code: SplitMix64, with its state in a one-element array."""

import hashlib

import numpy as np

from euchre.engine.bits import count, nth_index
from euchre.engine.compiling import Ints, kernel

_STEP = np.uint64(0x9E3779B97F4A7C15)
_MIX_1 = np.uint64(0xBF58476D1CE4E5B9)
_MIX_2 = np.uint64(0x94D049BB133111EB)


def seed_from(value: object) -> int:
    """64 bits from any seed that a person gives, however large or negative."""
    return int.from_bytes(hashlib.sha256(str(value).encode()).digest()[:8], "big", signed=True)


@kernel
def start_stream(stream: Ints, seed: int, number: int) -> None:
    """Each number has its own stream, so results do not depend on how work is divided."""
    stream[0] = seed + number * np.int64(_STEP)
    stream[0] = next_bits(stream)


@kernel
def next_bits(stream: Ints) -> int:
    """63 random bits."""
    mixed = np.uint64(stream[0]) + _STEP
    stream[0] = np.int64(mixed)
    mixed = (mixed ^ (mixed >> np.uint64(30))) * _MIX_1
    mixed = (mixed ^ (mixed >> np.uint64(27))) * _MIX_2
    return int(np.int64((mixed ^ (mixed >> np.uint64(31))) >> np.uint64(1)))


@kernel
def uniform(stream: Ints) -> float:
    """A number above 0 and below 1."""
    return ((next_bits(stream) >> 11) + 0.5) / (1 << 52)


@kernel
def below(stream: Ints, bound: int) -> int:
    """A number below a bound of at most 128. The bias is less than one part in 10^14."""
    return ((next_bits(stream) >> 7) * bound) >> 56


@kernel
def one_of(stream: Ints, bits: int) -> int:
    """The index of one of the set bits, chosen at random."""
    return nth_index(bits, below(stream, count(bits)))
