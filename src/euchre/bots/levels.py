"""The computer players by name."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from euchre.bots.choice import Bot, Choice
from euchre.bots.sharp import Sharp
from euchre.bots.simple import Beginner, Gentle, RandomPlayer
from euchre.bots.steady import Steady
from euchre.core import EuchreError, IllegalActionError, Reason, View
from euchre.core.agreements import Agreement
from euchre.core.errors import quoted


@dataclass(frozen=True, slots=True)
class Level:
    key: str
    name: str
    sentence: str
    keeps: tuple[Agreement, ...] = ()
    """The agreements that a partner can count on it for."""


LEVELS = (
    Level("gentle", "Gentle", "Bids only on a good hand, never goes alone, and often slips."),
    Level(
        "steady",
        "Steady",
        "Weighs its hand before it bids, and plays by the book.",
        (Agreement.LEAD_TRUMP, Agreement.TRUST_ACES),
    ),
    Level(
        "sharp",
        "Sharp",
        "Counts trumps, remembers who is out of a suit, and minds the score.",
        tuple(Agreement),
    ),
    Level(
        "master",
        "Master",
        "The strongest. It learned the game by playing against itself.",
        tuple(Agreement),
    ),
)
"""The levels that Settings offers, from the weakest."""


def _master() -> Bot:
    # Master imports NumPy, which the first hand should not wait for.
    from euchre.master import Master

    return Master()


_BOTS: dict[str, Callable[[], Bot]] = {
    "gentle": Gentle,
    "steady": Steady,
    "sharp": Sharp,
    "master": _master,
    "beginner": Beginner,
    "random": RandomPlayer,
}


def make_bot(name: str) -> Bot:
    """The player of that name, in any letter case."""
    if make := _BOTS.get(name.strip().lower()):
        return make()
    raise EuchreError(f"unknown level {quoted(name)}: the levels are {', '.join(_BOTS)}")


def hint(view: View) -> Choice:
    """What the best level would do. The same view always gets the same hint."""
    if not view.legal:
        raise IllegalActionError(Reason.NOT_YOUR_TURN, "It is not your turn.")
    return make_bot(LEVELS[-1].key).choose(view, Random(0))
