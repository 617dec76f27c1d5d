"""A browser's history as its page is sent it."""

from msgspec import Struct

from euchre.server.history.stats import Totals


class Game(Struct):
    id: str
    time: float
    """In seconds since 1970."""
    level: str | None
    """None for a game with friends."""
    won: bool
    score: tuple[int, ...]
    """The player's own side comes first."""
    partner: str
    opponents: tuple[str, ...]
    hands: int
    # These two are None until the game has been analysed.
    decisions: int | None
    loss: float | None
    """The mean cost of a decision, in points."""


class Level(Struct):
    name: str
    games: int
    wins: int


class Bowers(Struct):
    """How many bowers the player was dealt, beside the usual range for a fair shuffle."""

    received: int
    expected: float
    low: int
    high: int
    say: str


class Statistics(Struct):
    """The part of a history that its download holds too."""

    games: list[Game]
    """The latest comes first."""
    levels: list[Level]
    totals: Totals
    bowers: Bowers


class History(Statistics):
    gathering: bool
    """More games are waiting to be copied in, so the page should ask again."""
    analysing: int
    notice: str | None
    """Why the analysis is not moving, if it is not."""
    other_reviews: int
    """How many of this browser's reviews are of games outside its history."""


class Deleted(Struct):
    deleted: bool
