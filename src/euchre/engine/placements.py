"""Counts and numbers the ways to fill places of given sizes, where some cards may not go.

`allowed` is the set of cards that each place may take. The last place takes whatever the others
leave, so it needs no size. A *need* is how many cards each of the others lacks, as one number with
a digit for each. With 33 cards, no view leaves as many as 2^50 placements.
"""

from typing import TypeAlias

import numpy as np

from euchre.engine.bits import count, highest, lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel

Table: TypeAlias = tuple[Ints, Ints, Ints]


@entry_point
def tabulate(cards: int, sizes: Ints, allowed: Ints) -> Table:
    """Gives `ways`, `steps` and `moves`, for `place`. The last of `ways` is the total.

    `ways[n, need]` counts the placements of the lowest n cards that meet the need exactly.
    `steps[place]` is what a card put there takes off a need.
    `moves[need]` has a bit for each place that can take a card.
    """
    last = len(sizes)
    steps, needs = np.zeros(last + 1, np.int64), 1
    for where in range(last):
        steps[where] = needs
        needs *= sizes[where] + 1
    moves = np.full(needs, 1 << last, np.int64)
    for where in range(last):
        for block in range(0, needs, steps[where] * (sizes[where] + 1)):
            for need in range(block + steps[where], block + steps[where] * (sizes[where] + 1)):
                moves[need] |= 1 << where
    ways = np.zeros((count(cards) + 1, needs), np.int64)
    ways[0, 0] = 1
    for n in range(1, len(ways)):
        card = lowest_index(cards)
        cards ^= 1 << card
        for where in range(last + 1):
            if allowed[where] >> card & 1:
                for need in range(steps[where], needs):
                    ways[n, need] += ways[n - 1, need - steps[where]] * (moves[need] >> where & 1)
    return ways, steps, moves


@kernel
def place(placed: Ints, number: int, cards: int, allowed: Ints, table: Table) -> None:
    """Adds a placement to the sets in `placed`. Each number below the total gives another."""
    ways, steps, moves = table
    need = len(moves) - 1
    for n in range(len(ways) - 2, -1, -1):
        card = highest(cards)
        cards ^= card
        for where in range(len(steps)):
            if allowed[where] & card and moves[need] >> where & 1:
                onward = ways[n, need - steps[where]]
                if number < onward:
                    placed[where] |= card
                    need -= steps[where]
                    break
                number -= onward
