"""From points in a hand to the chance of winning the game, for any score and target."""

from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from euchre.core import View
from euchre.core.scoring import MOST_POINTS
from euchre.core.seats import side_of
from euchre.engine.packing import needs_of
from euchre.master.network import Network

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
    """Rescales chances so that a march is worth four more than a euchre, as early in a game."""
    swing = chances[MOST_POINTS + 2] - chances[MOST_POINTS - 2]
    # In a game that is all but decided, the differences are lost in rounding.
    return POINTS.astype(float) if swing < 1e-9 else (chances - chances[MOST_POINTS]) * 4 / swing


def payoffs(view: View, network: Network) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """What each outcome of the hand is worth to the seat, on two scales.

    The first is the chance of winning the game, or net points where there is no score. The second
    is the same, stretched and shifted to the scale of points early in a game.
    """
    if view.race_score is None:
        return POINTS.astype(float), POINTS.astype(float)
    us, needs = side_of(view.seat), needs_of(view)
    if not any(needs):  # The game has been won already.
        won = view.race_score[us] > view.race_score[1 - us]
        return np.full(len(POINTS), float(won)), POINTS.astype(float)
    chances = _chances(view, network, we_deal=side_of(view.board.dealer) == us)
    return chances, as_points(chances)


def _chances(view: View, network: Network, we_deal: bool) -> NDArray[np.float64]:
    us, needs, by_two = side_of(view.seat), needs_of(view), view.board.rules.win_by_two
    return chances_after(network.outcomes, needs[us], needs[1 - us], we_deal, by_two)


def redeal_gain(view: View, network: Network) -> float:
    """The chance of winning that a redeal gains over a throw-in, since the deal does not pass."""
    if not any(needs_of(view)):
        return 0
    we_deal = side_of(view.board.dealer) == side_of(view.seat)
    stays, passes = _chances(view, network, not we_deal), _chances(view, network, we_deal)
    return float(stays[MOST_POINTS] - passes[MOST_POINTS])


def _after(ours: ArrayLike, theirs: ArrayLike, net: ArrayLike, by_two: bool) -> NDArray[np.int64]:
    """What each side needs after we net these points. A side that needs 0 has won."""
    needs = np.array([ours - np.maximum(net, 0), theirs + np.minimum(net, 0)])
    if by_two:
        # Level at any score from two short of the target is one position, and so is one ahead.
        needs = needs + np.maximum(2 - needs.max(0), 0)
    return np.maximum(needs, 0)


@lru_cache(maxsize=4)
def _table(outcomes: tuple[float, ...], size: int, by_two: bool) -> NDArray[np.float64]:
    """The chance of winning, indexed by whether we deal next, our need and their need."""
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
