"""The network and its weights."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from euchre.core import Action, Phase, Rules, View
from euchre.packed import state as s
from euchre.packed.numbers import action_number, rule_bits
from euchre.packed.seen import seen_state
from euchre.policy.features import MOST_FACTS, encode
from euchre.policy.frames import OUTPUT

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("master.npz")
FURTHER_WEIGHTS = WEIGHTS.with_name("further.npz")
"""The first network, taught the further house rules as well."""


@dataclass(frozen=True, eq=False)
class Network:
    """Gives each action's worth in points, up to a constant that all of them share.

    The first layer has a row for each fact, and the rest are fully connected.
    """

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]
    outcomes: tuple[float, ...]
    """How often the dealer's side nets -4 to 4 points when this network plays itself."""

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as stored:
            layers = range(len(stored) // 2)
            return cls(
                tuple(stored[f"weights{layer}"].astype(np.float32) for layer in layers),
                tuple(stored[f"biases{layer}"].astype(np.float32) for layer in layers),
                tuple(stored["outcomes"].tolist()),
            )

    def save(self, path: Path) -> None:
        """At half precision. The file appears whole or not at all."""
        arrays = {"outcomes": np.array(self.outcomes)}
        for layer, (weights, biases) in enumerate(zip(self.weights, self.biases, strict=True)):
            arrays[f"weights{layer}"] = weights.astype(np.float16)
            arrays[f"biases{layer}"] = biases.astype(np.float16)
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, allow_pickle=False, **arrays)
        partial.replace(path)

    def outputs(self, first_layer: Floats) -> Floats:
        """From the first layer's activations, a row for each position."""
        layer = first_layer
        for weights, biases in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            layer = layer @ weights
            layer += biases
            np.maximum(layer, 0, out=layer)
        return layer @ self.weights[-1] + self.biases[-1]

    def advantages(self, view: View) -> dict[Action, float]:
        """What each legal action is thought to cost, in points, beside the best, which has 0."""
        facts = [0] * MOST_FACTS
        frame = encode(seen_state(view), facts)
        outputs = self.outputs(np.maximum(self.weights[0][facts].sum(0) + self.biases[0], 0))
        output_of = OUTPUT[frame, int(view.phase is Phase.DISCARD)]
        worth = {
            a: float(outputs[output_of[action_number(a, view.hand.dealt)]]) for a in view.legal
        }
        best = max(worth.values())
        return {action: value - best for action, value in worth.items()}


def master_network(rules: Rules) -> Network:
    return _loaded(FURTHER_WEIGHTS if rule_bits(rules) >= s.CANADIAN_LONER else WEIGHTS)


_loaded = cache(Network.load)
