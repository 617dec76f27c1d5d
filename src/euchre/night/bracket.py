"""A knock-out bracket: who makes the cut, who partners whom, and which pairs meet."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import NamedTuple

from euchre.night.seating.rounds import Pair, Seating
from euchre.night.standings import Points

Entrant = tuple[int, ...]
"""One player, or fixed partners, who make the cut together or not at all."""

STAGES = {4: "Quarter-final", 2: "Semi-final", 1: "Final"}
"""What a game is called, by the number of games in its stage."""


class Cut(NamedTuple):
    through: list[Entrant]
    tied: list[Entrant]
    """Those who share a place, and for only some of whom there is room."""
    room: int
    """How many of those can go through."""


def cut(places: Mapping[Entrant, Points], count: int) -> Cut:
    """The best `count` of at least so many. Those who share a place keep their order."""
    ranking = sorted(places, key=places.__getitem__)
    last = places[ranking[count - 1]]
    above = [each for each in ranking if places[each] < last]
    level = [each for each in ranking if places[each] == last]
    room = count - len(above)
    return Cut(above + level, [], 0) if len(level) == room else Cut(above, level, room)


def still_fits(places: Sequence[Points], count: int) -> bool:
    """Whether these are still the best `count` in order, and then the rest."""
    return list(places[:count]) == sorted(places)[:count]


def pair_up(entrants: Sequence[Entrant], draw: Random | None = None) -> tuple[Pair, ...]:
    """The pairs by seed, given the entrants best first. A pair is seeded by its better player.

    Without a draw, partners stay together, and otherwise the first plays with the last.
    """
    ranked = [player for entrant in entrants for player in entrant]
    if not draw and len(ranked) > len(entrants):
        return tuple(zip(ranked[::2], ranked[1::2], strict=True))
    hat = draw.sample(range(len(ranked)), len(ranked)) if draw else range(len(ranked))
    ranks = sorted(sorted((hat[n], hat[-1 - n])) for n in range(len(ranked) // 2))
    return tuple((ranked[better], ranked[other]) for better, other in ranks)


def seed_order(pairs: int) -> list[int]:
    """The seeds from the top of the bracket down, so that the best meet as late as they can."""
    if pairs == 1:
        return [1]
    return [seed for better in seed_order(pairs // 2) for seed in (better, pairs + 1 - better)]


def games_by_stage(pairs: int) -> list[int]:
    return [games for games in STAGES if games < pairs]


def stage_name(games: int) -> str:
    return STAGES[games] + ("s" if games > 1 else "")


def seat_pairs(pairs: Sequence[Pair]) -> Seating:
    """Each two pairs, from the top of the bracket down, share a table."""
    games = zip(pairs[::2], pairs[1::2], strict=True)
    return Seating(tuple((p, q, r, s) for (p, r), (q, s) in games), byes=())
