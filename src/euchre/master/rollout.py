"""Plays many deals to their end, with a network deciding for each seat from its own view."""

import numpy as np

from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.batch import apply_rows, points_all
from euchre.engine.bits import lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.master.inference import action_values
from euchre.master.network import Network


def play_out(states: Ints, network: Network) -> Ints:
    """Plays on in place, and returns side 0's net points."""
    rows = np.arange(len(states))
    while len(rows := to_next_choice(states, rows)):
        apply_rows(states, rows, action_values(network, states, rows).argmax(1))
    # In a settled hand the tricks so far already give the score.
    return points_all(states)


@entry_point
def to_next_choice(states: Ints, rows: Ints) -> Ints:
    """Makes the forced moves. Returns the rows in which a choice can still change the score."""
    open_rows, n = np.empty(len(rows), np.int64), 0
    for row in rows:
        state = states[row]
        while not _is_settled(state):
            legal = rules.legal(state)
            if legal & legal - 1:
                open_rows[n] = row
                n += 1
                break
            rules.apply(state, lowest_index(legal))
    return open_rows[:n]


@kernel
def _is_settled(state: Ints) -> bool:
    if state[s.PHASE] != s.PLAY:
        return bool(state[s.PHASE] == s.OVER)
    makers = state[s.MAKER] & 1
    won, lost = state[s.TRICKS + makers], state[s.TRICKS + 1 - makers]
    return bool(lost >= 3 or (won >= 3 and lost >= 1) or won == 5)
