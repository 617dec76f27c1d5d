"""The network, its files, and the choice of a network for a set of house rules.

Each network in `weights/` is a file of arrays, with a declaration of its house rules beside it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import TypeAlias

import msgspec
import numpy as np
from numpy.typing import NDArray

from euchre.core import Action, EuchreError, Phase, Rules, View
from euchre.engine.packing import RULE_BITS, action_number, pack_view, rule_flags
from euchre.master.features import FEATURES, FIRST_RULE, MOST_ACTIVE, OUTPUT, encode

Floats: TypeAlias = NDArray[np.float32]

WEIGHTS = Path(__file__).with_name("weights")


class UnknownRuleError(EuchreError):
    """No network has been trained on a house rule in force, or declared fit to play under it."""


class KnownRules(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """The house rules that a network may play under, by their names in `RULE_BITS`."""

    trained_on: tuple[str, ...] = ()
    """In the order of their rows in the saved first layer."""
    ignores: tuple[str, ...] = ()
    """Rules that it never saw, but that change so little that it plays well enough as it is."""

    @classmethod
    def beside(cls, weights: Path) -> "KnownRules":
        return msgspec.json.decode(weights.with_suffix(".json").read_bytes(), type=cls)

    def unknown_in(self, rules: Rules) -> list[str]:
        return [flag for flag in rule_flags(rules) if flag not in self.trained_on + self.ignores]


@dataclass(frozen=True, eq=False)
class Network:
    """Gives each action's value in points, up to a constant that all of them share.

    The first layer has a row for each feature, and the rest are fully connected.
    """

    weights: tuple[Floats, ...]
    biases: tuple[Floats, ...]
    outcomes: tuple[float, ...]
    """How often the dealer's side nets -4 to 4 points when this network plays itself."""

    @classmethod
    def load(cls, path: Path) -> "Network":
        with np.load(path) as stored:
            layers = range(len(stored) // 2)
            first, *others = (stored[f"weights{layer}"].astype(np.float32) for layer in layers)
            return cls(
                (_with_rule_rows(first, KnownRules.beside(path).trained_on, [*RULE_BITS]), *others),
                tuple(stored[f"biases{layer}"].astype(np.float32) for layer in layers),
                tuple(stored["outcomes"].tolist()),
            )

    def save(self, path: Path, trained_on: Sequence[str]) -> None:
        """Writes the weights at half precision, whole or not at all, and their declaration."""
        first = _with_rule_rows(self.weights[0], [*RULE_BITS], trained_on)
        arrays = {"outcomes": np.array(self.outcomes)}
        for layer, weights in enumerate((first, *self.weights[1:])):
            arrays[f"weights{layer}"] = weights.astype(np.float16)
            arrays[f"biases{layer}"] = self.biases[layer].astype(np.float16)
        declaration = msgspec.json.format(msgspec.json.encode(KnownRules(tuple(trained_on))))
        path.with_suffix(".json").write_bytes(declaration + b"\n")
        partial = path.with_suffix(".partial.npz")
        np.savez_compressed(partial, allow_pickle=False, **arrays)
        partial.replace(path)

    def outputs(self, first_layer: Floats) -> Floats:
        """Runs the other layers on the first layer's activations, a row for each position."""
        layer = first_layer
        for weights, biases in zip(self.weights[1:-1], self.biases[1:-1], strict=True):
            layer = layer @ weights
            layer += biases
            np.maximum(layer, 0, out=layer)
        return layer @ self.weights[-1] + self.biases[-1]

    def advantages(self, view: View) -> dict[Action, float]:
        """Each legal action's value in points, relative to the best, which has 0."""
        active = [0] * MOST_ACTIVE
        frame = encode(pack_view(view), active)
        outputs = self.outputs(np.maximum(self.weights[0][active].sum(0) + self.biases[0], 0))
        output_of = OUTPUT[frame, int(view.phase is Phase.DISCARD)]
        values = {
            a: float(outputs[output_of[action_number(a, view.hand.dealt)]]) for a in view.legal
        }
        best = max(values.values())
        return {action: value - best for action, value in values.items()}


def _with_rule_rows(first_layer: Floats, present: Sequence[str], wanted: Sequence[str]) -> Floats:
    """Lays out a first layer that has rows for the rules `present` for the rules `wanted`.

    This lets house rules be added or reordered without spoiling saved weights. A rule that had no
    row gets zeros, and so has no effect on the network.
    """
    rows = dict(zip(present, first_layer[FIRST_RULE:], strict=False))
    zeros = np.zeros_like(first_layer[0])
    after_rules = first_layer[FIRST_RULE + len(RULE_BITS) - FEATURES :]
    return np.vstack(
        [first_layer[:FIRST_RULE], *(rows.get(flag, zeros) for flag in wanted), after_rules]
    )


@lru_cache(maxsize=64)
def network_for(rules: Rules) -> Network:
    """Of the networks that know all these rules, the one that was trained on the fewest."""
    known = {path: KnownRules.beside(path) for path in sorted(WEIGHTS.glob("*.npz"))}
    if suitable := [path for path in known if not known[path].unknown_in(rules)]:
        return _load_once(min(suitable, key=lambda path: len(known[path].trained_on)))
    unknown = min((declared.unknown_in(rules) for declared in known.values()), key=len)
    raise UnknownRuleError(
        f"none of Master's networks knows the house rule {' and '.join(unknown)}: train one, or "
        'list the rule under "ignores" beside the weights of one in euchre/master/weights'
    )


_load_once = cache(Network.load)
