"""What the coach makes of a position or a deal. Reviews are stored, so a new field needs a default.

Points are net points for the side concerned, and a margin is 95%.
"""

from enum import StrEnum

import msgspec


class Grade(StrEnum):
    BEST = "best"
    FINE = "fine"
    """Not Master's choice, but the difference is tiny or within the noise."""
    DUBIOUS = "dubious"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


class Option(msgspec.Struct, frozen=True):
    """One legal action, weighed from the seat's own view."""

    action: str
    points: float
    margin: float
    chance: float | None
    """Of winning the game, or None where there is no score."""
    march: float
    """The chance that this seat's side takes all five tricks as makers."""
    euchre: float
    """The chance that the makers are euchred."""
    cost: float
    """What it gives away beside the best, which has 0, on the scale of points early in a game."""
    cost_margin: float
    why: str


class Decision(msgspec.Struct, frozen=True):
    """A real choice: one between actions that could end differently."""

    index: int
    """Its place in the deal's actions."""
    seat: int
    chosen: Option
    best: Option
    grade: Grade
    hindsight: str | None = None
    """What the open cards say, as a sentence. It has no part in the grade."""


class DealReview(msgspec.Struct, frozen=True):
    """Every figure is side 0's."""

    decisions: tuple[Decision, ...]
    """Of the seats that were asked for, where their hands are known."""
    chance_before: float
    chance_after: float
    """Of winning the game."""
    from_cards: float | None
    """The points that four Masters would expect from these cards. None if cards are unknown."""
    from_play: float | None
    """The points scored, less `from_cards`."""
