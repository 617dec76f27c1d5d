"""Some actions, each played out in the same deals: those that fit one seat's view."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from euchre.bots.reasons import explain
from euchre.coach.findings import Option
from euchre.core import Action, View
from euchre.core.seats import side_of
from euchre.master.evaluation import blend, prior_error
from euchre.master.network import network_for
from euchre.master.prior import equivalent_actions, prior_values
from euchre.master.win_chance import MOST_POINTS, payoffs

Z_95 = 1.96
DIGITS = 4


class Look(NamedTuple):
    """Fixed counts, so that the same seed always gives the same answer."""

    batch: int
    """Deals drawn at a time."""
    actions_read: int
    """No further batch is drawn once the deals drawn, times the actions so far, would pass this."""
    play_outs: int
    """Shared among the actions."""


class Trial:
    """Touching cards are played out once, and so have the same figures."""

    def __init__(self, view: View, actions: Sequence[Action], look: Look, seed: int) -> None:
        from euchre.coach.playouts import endings_after, likely_deals

        network, twins = network_for(view.board.rules), equivalent_actions(view)
        tried = list(dict.fromkeys(twins[action] for action in actions))
        kept = look.play_outs // len(tried)
        batches = max(1, look.actions_read // (look.batch * max(4, len(view.history))))
        states, self._shares, self._size = likely_deals(view, look.batch, batches, kept, seed)
        self._view = view
        self._rows = {action: tried.index(twins[action]) for action in actions}

        points, self._makers = endings_after(view, states, tried)
        self._points = -points if side_of(view.seat) else points
        stakes, gains = payoffs(view, network)
        self._stakes = stakes[self._points + MOST_POINTS]
        self._gains = gains[self._points + MOST_POINTS]
        self._stretch = float(np.ptp(stakes) / np.ptp(gains))

        instinct, found = prior_values(view, network), self._gains - self._gains[0]
        expected = {action: instinct[action] - instinct[tried[0]] for action in tried}
        leads = blend(found, self._shares, tried, expected, prior_error(view), self._size)
        self._leads = np.array([leads[action] for action in tried])
        self._corrections = self._leads - found @ self._shares

    def lead(self, action: Action, over: Action) -> float:
        """How much better the action is, on the scale of points early in a game."""
        return float(self._leads[self._rows[action]] - self._leads[self._rows[over]])

    def noise(self, action: Action, other: Action) -> float:
        """The margin of one's lead over the other."""
        row, other_row = self._rows[action], self._rows[other]
        return 0.0 if row == other_row else self._margin(self._gains[row] - self._gains[other_row])

    def option(self, action: Action, best: Action) -> Option:
        row, shares = self._rows[action], self._shares
        points, makers, correction = self._points[row], self._makers[row], self._corrections[row]
        we_made, they_made = (makers == side_of(self._view.seat + step) for step in (0, 1))
        chance = np.clip(self._stakes[row] @ shares + self._stretch * correction, 0, 1)
        return Option(
            action=str(action),
            points=_rounded(np.clip(points @ shares + correction, points.min(), points.max())),
            margin=_rounded(self._margin(points.astype(float))),
            chance=None if self._view.race_score is None else _rounded(chance),
            march=_rounded((we_made & (points > 1)) @ shares),
            euchre=_rounded((we_made & (points < 0) | they_made & (points > 0)) @ shares),
            cost=_rounded(max(0.0, self.lead(best, action))),
            cost_margin=_rounded(self.noise(action, best)),
            why=explain(self._view, action).why,
        )

    def _margin(self, values: NDArray[np.float64]) -> float:
        spread = (values - values @ self._shares) ** 2 @ self._shares
        # One more deal, a point away from the rest, stands for the rare ones that were missed.
        return Z_95 * float(np.sqrt((spread + 1 / self._size) / self._size))


def _rounded(value: float) -> float:
    return round(float(value), DIGITS) + 0.0  # Adding zero turns -0.0 into 0.0.
