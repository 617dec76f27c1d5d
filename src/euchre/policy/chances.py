"""From points in a hand to the chance of winning the game, for any score and target."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

MOST_POINTS = 4
POINTS = np.arange(-MOST_POINTS, MOST_POINTS + 1)
"""What a side can net from a hand. Arrays of outcomes are in this order."""


def chances_after(
    outcomes: tuple[float, ...], ours: int, theirs: int, we_deal: bool
) -> NDArray[np.float64]:
    """The chance of winning after each outcome of this hand, given the points that each needs."""
    table = _table(outcomes, max(16, 1 << max(ours, theirs).bit_length()))
    still_ours = np.maximum(ours - np.maximum(POINTS, 0), 0)
    still_theirs = np.maximum(theirs + np.minimum(POINTS, 0), 0)
    chances: NDArray[np.float64] = table[int(not we_deal), still_ours, still_theirs]
    return chances


def as_points(chances: NDArray[np.float64]) -> NDArray[np.float64]:
    """Rescaled so that a march is worth four more than a euchre, as at the start of a game."""
    swing = chances[MOST_POINTS + 2] - chances[MOST_POINTS - 2]
    # In a game that is all but decided, the differences are lost in rounding.
    return POINTS.astype(float) if swing < 1e-9 else (chances - chances[MOST_POINTS]) * 4 / swing


@lru_cache(maxsize=4)
def _table(outcomes: tuple[float, ...], size: int) -> NDArray[np.float64]:
    """By whether we deal next, the points that we need, and those that they need."""
    table = np.zeros((2, size, size))
    table[:, 0, :] = 1
    thrown_in = outcomes[MOST_POINTS]
    for total in range(2, 2 * size - 1):
        ours = np.arange(max(1, total - size + 1), min(total, size))
        theirs = total - ours
        scored = np.zeros((2, len(ours)))
        for points, share in zip(POINTS.tolist(), outcomes, strict=True):
            for we_deal, net in ((1, points), (0, -points)):
                if net and share:
                    after = np.maximum(ours - max(net, 0), 0), np.maximum(theirs + min(net, 0), 0)
                    scored[we_deal] += share * table[1 - we_deal][after]
        # A throw-in leads to the same score with the other side dealing, and that can repeat.
        table[:, ours, theirs] = (scored + thrown_in * scored[::-1]) / (1 - thrown_in**2)
    return table
