"""A skill rating, from what a player's decisions cost. It needs neither NumPy nor the network.

Each level has a fixed rating, and `rating_scale.json` says what a decision costs that level.
"""

import math
from collections.abc import Sequence
from functools import cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple
from zlib import crc32

import msgspec

from euchre.coach.leaks import Slip
from euchre.margins import Z_95

LEVEL_RATINGS = {"gentle": 1000, "steady": 1500, "sharp": 1700, "master": 2000}
GAMES_RATED = 20
"""A rating and its leaks rest on this many of the latest games."""
LEAST_DECISIONS = 50
MOST_COST = 1.0
"""No decision counts for more points than this, so that one slip of a finger spoils little."""

SCALE_FILE = files("euchre.coach") / "rating_scale.json"


class Scale(msgspec.Struct, frozen=True):
    """`python -m tools.rating_scale` writes it."""

    weights: str
    """A hash of the network's weights, since another network finds other costs."""
    games: int
    """How many each scripted level played."""
    costs: dict[str, float]
    """The mean cost of a decision, for each level."""


class Judged(msgspec.Struct):
    """What one player's decisions in a game cost, in points. It is stored with the game."""

    edition: int = 0
    """The `scale_edition` under which they were judged."""
    decisions: int = 0
    cost: float = 0
    squares: float = 0
    """The sum of the costs' squares."""
    slips: list[Slip] = []


class Rating(msgspec.Struct, frozen=True):
    """The true rating is between `low` and `high` about 19 times in 20."""

    rating: int
    low: int
    high: int


class _Shipped(NamedTuple):
    scale: Scale
    edition: int


@cache
def _shipped() -> _Shipped:
    data = SCALE_FILE.read_bytes()
    return _Shipped(msgspec.json.decode(data, type=Scale), crc32(data))


def scale() -> Scale:
    return _shipped().scale


def scale_edition() -> int:
    """It changes whenever the scale is measured again, and stored games are then judged again."""
    return _shipped().edition


def rate(games: Sequence[Judged]) -> Rating | None:
    """None if there are too few decisions to say anything."""
    decisions = sum(game.decisions for game in games)
    if decisions < LEAST_DECISIONS:
        return None
    cost, squares = sum(game.cost for game in games), sum(game.squares for game in games)
    # Costs come in rare lumps, so the interval is the score interval of a Poisson count of lumps.
    # Their size is estimated with a large one added, as a lucky run would have shown none.
    lump = (squares + MOST_COST**2) / (cost + MOST_COST)
    lumps = cost / lump
    middle, spread = lumps + Z_95**2 / 2, Z_95 * math.sqrt(lumps + Z_95**2 / 4)
    counts = lumps, middle + spread, middle - spread
    return Rating(*(int(round(rating_at(each * lump / decisions), -1)) for each in counts))


def rating_at(cost: float) -> float:
    """The rating for a mean cost. Straight lines join the levels, and Master is the top."""
    anchors = [(scale().costs[level], rating) for level, rating in LEVEL_RATINGS.items()]
    most, lowest = anchors[0]
    if cost >= most:
        return lowest * most / cost
    for (worse, low), (better, high) in pairwise(anchors):
        if cost >= better:
            return low + (high - low) * (worse - cost) / (worse - better)
    return anchors[-1][1]
