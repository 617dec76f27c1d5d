"""What the table is told of a finished game. Hands count from 1."""

from msgspec import Struct


class DecidingHand(Struct):
    """The hand that added most to the winners' chance of winning."""

    hand: int
    say: str
    cards: list[str]
    """Those that the maker played, or after a euchre the defender with the most tricks."""


class BestDecision(Struct):
    hand: int
    say: str
    why: str


class Recap(Struct):
    """It is empty if the table has moved on to another game, or its deals are still secret."""

    source: str | None = None
    """Identifies the game in this browser's history. None for somebody who only watched."""
    title: str = ""
    """As in "A game against Steady"."""
    time: float | None = None
    story: str = ""
    """How the game was won, in a sentence."""
    deciding_hand: DecidingHand | None = None
    """None after a tie."""
    best_decision: BestDecision | None = None
