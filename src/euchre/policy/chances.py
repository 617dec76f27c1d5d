"""From points in a hand to the chance of winning the game, for any score and target."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

MOST_POINTS = 4
POINTS = np.arange(-MOST_POINTS, MOST_POINTS + 1)
"""What a side can net from a hand. Arrays of outcomes are in this order."""

_ROUNDS_AT_DEUCE = 60


def chances_after(
    outcomes: tuple[float, ...], ours: int, theirs: int, we_deal: bool, by_two: bool = False
) -> NDArray[np.float64]:
    """The chance of winning after each outcome of this hand, given the points that each needs."""
    table = _table(outcomes, max(16, 1 << max(ours, theirs).bit_length()), by_two)
    chances: NDArray[np.float64] = table[int(not we_deal), *_after(ours, theirs, POINTS, by_two)]
    return chances


def as_points(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """Rescaled so that a march is worth four more than a euchre, as at the start of a game."""
    swing = chances[MOST_POINTS + 2] - chances[MOST_POINTS - 2]
    # In a game that is all but decided, the differences are lost in rounding.
    return POINTS.astype(float) if swing < 1e-9 else (chances - chances[MOST_POINTS]) * 4 / swing


def _after(ours: ArrayLike, theirs: ArrayLike, net: ArrayLike, by_two: bool) -> NDArray[np.int64]:
    """What each side then needs, where 0 has won."""
    needs = np.array([ours - np.maximum(net, 0), theirs + np.minimum(net, 0)])
    if by_two:
        # Level at any score from two short of the target is one position, and so is one ahead.
        needs = needs + np.maximum(2 - needs.max(0), 0)
    return np.maximum(needs, 0)


@lru_cache(maxsize=4)
def _table(outcomes: tuple[float, ...], size: int, by_two: bool) -> NDArray[np.float64]:
    """By whether we deal next, the points that we need, and those that they need."""
    table = np.zeros((2, size, size))
    table[:, 0, :] = 1
    thrown_in = outcomes[MOST_POINTS]
    # The last scores of a game to be won by two lead to each other, so they are settled in turns.
    for total in (*(3, 4) * _ROUNDS_AT_DEUCE * by_two, *range(2, 2 * size - 1)):
        ours = np.arange(max(1, total - size + 1), min(total, size))
        theirs = total - ours
        scored = np.zeros((2, len(ours)))
        for points, share in zip(POINTS.tolist(), outcomes, strict=True):
            for we_deal, net in ((1, points), (0, -points)):
                if net and share:
                    scored[we_deal] += (
                        share * table[1 - we_deal, *_after(ours, theirs, net, by_two)]
                    )
        # A throw-in leads to the same score with the other side dealing, and that can repeat.
        table[:, ours, theirs] = (scored + thrown_in * scored[::-1]) / (1 - thrown_in**2)
    return table
