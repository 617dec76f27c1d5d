"""A shuffle that any language can repeat: SHA-256 in counter mode feeding Fisher-Yates."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

T = TypeVar("T")


def shuffled(items: Sequence[T], seed: bytes) -> list[T]:
    """The same seed always gives the same order. There may be at most 256 items."""
    result = list(items)
    stream = _byte_stream(seed)
    for last in range(len(result) - 1, 0, -1):
        other = _below(last + 1, stream)
        result[last], result[other] = result[other], result[last]
    return result


def _byte_stream(seed: bytes) -> Iterator[int]:
    for block in count():
        yield from sha256(seed + block.to_bytes(4, "big")).digest()


def _below(bound: int, stream: Iterator[int]) -> int:
    # Bytes from the last, partial run of `bound` values would favour the low numbers.
    limit = 256 - 256 % bound
    return next(byte for byte in stream if byte < limit) % bound
