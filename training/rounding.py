"""Between the weights that are trained and the network that plays, with a byte for each weight."""

from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

import msgspec
import numpy as np
from numpy.typing import NDArray

from euchre.core.games import GameKey
from euchre.engine.packing import RULE_BITS, flags_of
from euchre.master.encodings import encoding_of
from euchre.master.inference import Floats, Packed, pack
from euchre.master.network import Layer, Network
from training.learner import Weights


def rounded(weights: Weights) -> Packed:
    scales = [np.abs(matrix[:-1]).max(0) / 127 + np.float32(1e-12) for matrix in weights]
    whole = [
        np.rint(m[:-1] / scale).astype(np.int8) for m, scale in zip(weights, scales, strict=True)
    ]
    return Packed.of(
        np.array([len(weights[0]) - 1, *map(len, scales)]),
        np.concatenate(whole, axis=None),
        np.concatenate(scales),
        np.concatenate([matrix[-1] for matrix in weights]),
    )


def as_network(
    weights: Weights, outcomes: tuple[float, ...], game: GameKey = "standard"
) -> Network:
    """It keeps no row for a house rule that the game refuses."""
    first, flags = encoding_of(game).first_rule, flags_of(game)
    rows = [*range(first), *(first + list(RULE_BITS).index(flag) for flag in flags), -1]
    layers = tuple(
        Layer(whole.tobytes(), tuple(scales.tolist()), tuple(biases.tolist()))
        for whole, scales, biases in _layers(rounded([weights[0][rows], *weights[1:]]))
    )
    return Network(layers, flags, outcomes, game)


def full_precision(network: Network) -> Weights:
    return unpacked(pack(network))


def unpacked(network: Packed) -> Weights:
    return [np.vstack([whole * scales, biases]) for whole, scales, biases in _layers(network)]


def _layers(network: Packed) -> Iterator[tuple[NDArray[np.int8], Floats, Floats]]:
    """Each layer's matrix of whole numbers, its scales and its biases."""
    widths, whole, scales, biases, _ = network
    for inputs, units in pairwise(widths):
        yield whole[: inputs * units].reshape(inputs, units), scales[:units], biases[:units]
        whole, scales, biases = whole[inputs * units :], scales[units:], biases[units:]


def save(network: Network, path: Path) -> None:
    """Writes the file whole or not at all."""
    partial = path.with_suffix(".partial")
    partial.write_bytes(msgspec.msgpack.encode(network))
    partial.replace(path)
