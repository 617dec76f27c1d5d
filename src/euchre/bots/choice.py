"""What every computer player has in common."""

from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Protocol

from euchre.core import Action, View


@dataclass(frozen=True, slots=True)
class Choice:
    action: Action
    why: str
    """One sentence to the player in that seat, which names the bid or card."""
    values: Mapping[Action, float] | None = None
    """From Master's search: each legal action's chance of winning the game, or its net points."""


class Bot(Protocol):
    """A player without state: the same view and the same chance give the same choice."""

    def choose(self, view: View, rng: Random) -> Choice:
        """One of `view.legal`, which must not be empty."""
