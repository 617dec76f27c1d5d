"""The search, which serves Master's moves, hints, advice and reviews.

Each round draws fresh deals that fit the view, and plays every action that is still in the running
out in the same deals. The real hidden cards play no part. Importing this loads Numba.
"""

from collections.abc import Sequence
from math import erfc, exp, pi, sqrt
from random import Random

import numpy as np
from threadpoolctl import ThreadpoolController

from euchre.core import Action, View
from euchre.engine import state as s
from euchre.engine.batch import apply_rows
from euchre.engine.games import seats_against
from euchre.engine.packing import action_number
from euchre.master.budget import Budget
from euchre.master.deals import WeightedDeals, likely_deals
from euchre.master.estimates import Estimates, Question, Trials
from euchre.master.manners import proper_actions
from euchre.master.network import network_for
from euchre.master.rollout import play_out
from euchre.master.scale import unit
from euchre.master.styles import Style, opponents_styles

WORTH_A_ROUND = 0.004
"""An action stays in the running while knowing its true value would gain this many `unit`s."""

_thread_pools = ThreadpoolController()


def search(
    view: View,
    budget: Budget,
    seed: int,
    actions: Sequence[Action] = (),
    styles: Sequence[Style] = (),
) -> Estimates:
    """Values these actions, or else every legal one.

    All are tried in the first round. The later rounds go to the `proper_actions` that could
    still prove best, and end once only one is left. `styles` replace the usual `opponents_styles`.
    """
    network, seeds = network_for(view.board.rules), Random(seed)
    budget, worth_a_round = budget.for_game(network.game), WORTH_A_ROUND * unit(network.game)
    styles = styles or opponents_styles(network)
    question = Question.of(view, network, actions or view.legal)
    allowed = {question.rows[action] for action in proper_actions(view) if action in question.rows}
    running, rounds = list(range(len(question.actions))), []
    # The products are too small to gain from threads, and other jobs want the cores.
    with _thread_pools.limit(limits=1):
        for _ in range(budget.rounds):
            wanted = max(1, budget.play_outs // max(2, len(running)))
            deals = likely_deals(view, styles, wanted, budget.deals, seeds)
            rounds.append(try_actions(view, styles, deals, question.actions, running))
            found = Estimates(question, Trials.joined(rounds))
            running = _could_be_best(
                found, [row for row in running if row in allowed], worth_a_round
            )
            if len(running) < 2:
                break
    return found


def try_actions(
    view: View,
    styles: Sequence[Style],
    deals: WeightedDeals,
    actions: Sequence[Action],
    rows: list[int],
) -> Trials:
    """Takes the actions in these rows in every deal, and lets each seat's style play on."""
    network, side = network_for(view.board.rules), view.board.seating.side_of(view.seat)
    numbers = np.array([action_number(actions[row], view.hand.dealt) for row in rows])
    opponents = seats_against(network.game, side)
    trials = Trials.empty(len(actions), len(deals.states))
    trials.weights[rows] = deals.weights
    for place, style in enumerate(styles):
        if len(columns := np.flatnonzero(deals.styles == place)):
            branches = np.tile(deals.states[columns], (len(rows), 1))
            cells = np.ix_(np.array(rows), columns)
            apply_rows(branches, np.arange(len(branches)), numbers.repeat(len(columns)))
            endings = play_out(branches, network, style.network, opponents)
            trials.endings[cells] = endings.reshape(len(rows), -1)
            trials.tricks[cells] = branches[:, s.TRICKS + side].reshape(len(rows), -1)
    return trials


def _could_be_best(found: Estimates, rows: list[int], worth_a_round: float) -> list[int]:
    actions = {found.actions[row]: row for row in rows}
    if not actions:
        return []
    best = found.best_of(actions)
    return [
        row
        for action, row in actions.items()
        if action == best
        or _value_of_knowing(found.advantage(best, action), found.error(best, action))
        > worth_a_round
    ]


def _value_of_knowing(gap: float, error: float) -> float:
    """The expected value of perfect information on an action that seems this far behind."""
    z = gap / error
    return error * (exp(-z * z / 2) / sqrt(2 * pi) - z * erfc(z / sqrt(2)) / 2)
