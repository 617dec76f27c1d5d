"""What every computer player has in common."""

from dataclasses import dataclass
from random import Random
from typing import Protocol

from euchre.core import Action, View


@dataclass(frozen=True, slots=True)
class Choice:
    action: Action
    why: str
    """One sentence to the player in that seat, which names the bid or card."""


class Bot(Protocol):
    """A player without state: the same view and the same chance give the same choice."""

    def choose(self, view: View, rng: Random) -> Choice:
        """One of `view.legal`, which must not be empty."""
