"""The games as numbers, and all that the engine reads from each one's `Variant`."""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from euchre.core import EuchreError, Rules
from euchre.core.games import GAMES, GameKey
from euchre.core.games.bid import BidEuchre
from euchre.core.games.standard import TRICKS_TO_WIN
from euchre.core.games.variant import Variant
from euchre.core.scoring import Contract, Outcome
from euchre.core.seats import BySide, Side

GAME_NUMBER = {key: number for number, key in enumerate(GAMES)}


def least_bid(variant: Variant) -> int:
    """It is 0 in a game with an up-card in place of an auction."""
    return variant.least_bid if isinstance(variant, BidEuchre) else 0


# These are indexed by a game's number.
SEAT_COUNT = tuple(variant.seating.seat_count for variant in GAMES.values())
SIDE_COUNT = tuple(variant.seating.side_count for variant in GAMES.values())
HAND_SIZE = tuple(variant.hand_size for variant in GAMES.values())
COPIES = tuple(variant.copies for variant in GAMES.values())
LEAST_BID = tuple(map(least_bid, GAMES.values()))

MOST_SEATS, MOST_SIDES, MOST_TRICKS = max(SEAT_COUNT), max(SIDE_COUNT), max(HAND_SIZE)

SIDE_OF = tuple(
    tuple(map(variant.seating.side_of, range(MOST_SEATS))) for variant in GAMES.values()
)
"""Indexed by game and seat."""
TEAM_OF = tuple(
    tuple(sum(1 << seat for seat in variant.seating.seats_of(side)) for side in sides)
    for variant, sides in zip(GAMES.values(), SIDE_OF, strict=True)
)
"""Indexed by game and seat: the set of the seats on its side."""


class Ending(NamedTuple):
    """One way in which a hand can end."""

    makers: Side | None
    outcome: Outcome
    points: BySide


def contracts(variant: Variant) -> Iterator[Contract]:
    """Every contract that the game has, under any house rules."""
    least, size = least_bid(variant), variant.hand_size
    for side in variant.seating.sides:
        if least:
            yield from (Contract(side, tricks) for tricks in range(least, size + 1))
            yield Contract(side, size, alone=True)
            continue
        yield Contract(side, TRICKS_TO_WIN)
        if variant.seating.has_partners:
            yield Contract(side, TRICKS_TO_WIN, alone=True)
            yield Contract(side, TRICKS_TO_WIN, alone=True, lone_defender=True)


def ending_of(variant: Variant, contract: Contract, taken: int) -> Ending:
    """How a hand ends if the makers take so many tricks. Who takes the rest does not matter."""
    tricks = list(variant.seating.zeros)
    tricks[contract.makers], tricks[contract.makers - 1] = taken, variant.hand_size - taken
    return Ending(contract.makers, *variant.score_hand(contract, tuple(tricks)))


@cache
def endings(game: GameKey) -> tuple[Ending, ...]:
    """The engine numbers a game's endings in this order. The first is a throw-in or a redeal."""
    variant = GAMES[game]
    played = (
        ending_of(variant, contract, taken)
        for contract in contracts(variant)
        for taken in range(variant.hand_size + 1)
    )
    return Ending(None, Outcome.THROWN_IN, variant.seating.zeros), *dict.fromkeys(played)


def why_unsolvable(rules: Rules) -> str | None:
    """Why the solver cannot give this game's tricks exactly, or None if it can."""
    if rules.seating.side_count > 2:
        return "it has three sides, so what one of them takes depends on whom the others favour"
    if rules.variant.copies > 1:
        return f"its {len(rules.deck)} cards can be played in too many ways to try them all"
    return None


def check_solvable(rules: Rules) -> None:
    if why := why_unsolvable(rules):
        raise EuchreError(f"{rules.variant.name.lower()} cannot be solved exactly: {why}")


def seats_against(game: GameKey, side: int) -> int:
    """The set of the seats that are not on this side."""
    return (1 << GAMES[game].seating.seat_count) - 1 - TEAM_OF[GAME_NUMBER[game]][side]
