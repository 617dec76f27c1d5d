"""Plays deals out as Master's rollouts do, but with a network for each seat."""

from collections.abc import Sequence

import numpy as np

from euchre.engine import state as s
from euchre.engine.batch import apply_rows, points_all
from euchre.engine.compiling import Ints
from euchre.engine.solver import solve_all
from euchre.master.inference import action_values
from euchre.master.network import Floats, Network
from euchre.master.rollout import to_next_choice


def play_out(states: Ints, players: Sequence[Network], *, open_cards: bool = False) -> Ints:
    """Plays on in place, and returns side 0's net points.

    With `open_cards` the networks only bid and discard, and the solver plays the tricks.
    """
    rows = np.arange(len(states))
    while len(rows := to_next_choice(states, rows)):
        if open_cards:
            rows = _solve_those_in_play(states, rows)
        apply_rows(states, rows, action_values_by_seat(players, states, rows).argmax(1))
    return points_all(states)


def action_values_by_seat(players: Sequence[Network], states: Ints, rows: Ints) -> Floats:
    if len(set(players)) == 1:
        return action_values(players[0], states, rows)
    values = np.empty((len(rows), s.ACTIONS), np.float32)
    for network in set(players):
        theirs = np.array([player is network for player in players])[states[rows, s.TURN]]
        values[theirs] = action_values(network, states, rows[theirs])
    return values


def _solve_those_in_play(states: Ints, rows: Ints) -> Ints:
    """Solves the deals in which a card is to be played, and returns the other rows."""
    in_play = states[rows, s.PHASE] == s.PLAY
    ready = rows[in_play]
    tricks, _ = solve_all(states[ready], np.zeros(len(ready), np.int64))
    states[ready, s.TRICKS], states[ready, s.TRICKS + 1] = tricks, 5 - tricks
    others: Ints = rows[~in_play]
    return others
