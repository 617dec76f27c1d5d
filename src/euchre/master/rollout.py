"""Plays many deals to their end, with a network deciding for each seat from its own view."""

from collections.abc import Sequence

import numpy as np

from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.batch import apply_rows, points_all
from euchre.engine.bits import lowest_index
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.engine.solver import solve_all
from euchre.master.inference import action_values
from euchre.master.network import Floats, Network

NEVER = 5


def play_out(states: Ints, players: Sequence[Network], open_from_trick: int = NEVER) -> Ints:
    """Plays on in place, with a network for each seat, and returns side 0's net points.

    Once `open_from_trick` tricks have been played, the solver finishes with the cards open.
    """
    rows = np.arange(len(states))
    while len(rows := to_next_choice(states, rows)):
        if open_from_trick < NEVER:
            rows = _solve_those_ready(states, rows, open_from_trick)
        apply_rows(states, rows, action_values_by_seat(players, states, rows).argmax(1))
    # In a settled hand the tricks so far already give the score.
    return points_all(states)


def action_values_by_seat(players: Sequence[Network], states: Ints, rows: Ints) -> Floats:
    if len(set(players)) == 1:
        return action_values(players[0], states, rows)
    values = np.empty((len(rows), s.ACTIONS), np.float32)
    for network in set(players):
        theirs = np.array([player is network for player in players])[states[rows, s.TURN]]
        values[theirs] = action_values(network, states, rows[theirs])
    return values


def _solve_those_ready(states: Ints, rows: Ints, from_trick: int) -> Ints:
    """Solves the deals that have reached that trick, and returns the other rows."""
    played = states[rows, s.TRICKS] + states[rows, s.TRICKS + 1]
    is_ready = (states[rows, s.PHASE] == s.PLAY) & (played >= from_trick)
    ready = rows[is_ready]
    tricks, _ = solve_all(states[ready], np.zeros(len(ready), np.int64))
    states[ready, s.TRICKS], states[ready, s.TRICKS + 1] = tricks, 5 - tricks
    others: Ints = rows[~is_ready]
    return others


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
