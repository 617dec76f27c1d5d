"""Plays deals to their end, with a network deciding for each seat from its own view."""

import numpy as np

from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.agreements import agreed
from euchre.engine.bits import lowest_index
from euchre.engine.card_arrays import NEXT_LOWER
from euchre.engine.compiling import Ints, entry_point, kernel
from euchre.master.inference import Packed, Scratch, evaluate, own_scratch, pack
from euchre.master.network import Network


def play_out(states: Ints, network: Network, rival: Network | None = None, seats: int = 0) -> Ints:
    """Plays on in place, and returns side 0's net points. A rival plays the set of `seats`."""
    return _play_out(states, pack(network), pack(rival or network), seats, own_scratch())


@entry_point
def _play_out(states: Ints, network: Packed, rival: Packed, seats: int, scratch: Scratch) -> Ints:
    points = np.empty(len(states), np.int64)
    for row in range(len(states)):
        points[row] = finish(states[row], network, rival, seats, scratch)
    return points


@kernel
def finish(state: Ints, network: Packed, rival: Packed, seats: int, scratch: Scratch) -> int:
    while not is_settled(state):
        actions = agreed(state)
        distinct = distinct_actions(state, actions)
        action = lowest_index(distinct)
        if distinct & distinct - 1:
            player = rival if seats >> state[s.TURN] & 1 else network
            action = evaluate(player, state, actions, scratch)
        rules.apply(state, action)
    # In a settled hand the tricks so far already give the score.
    return rules.points(state)


@entry_point
def to_next_choice(states: Ints, rows: Ints) -> Ints:
    """Makes the forced moves. Returns the rows in which a choice can still change the score."""
    open_rows, n = np.empty(len(rows), np.int64), 0
    for row in rows:
        state = states[row]
        while not is_settled(state):
            legal = rules.legal(state)
            if legal & legal - 1:
                open_rows[n] = row
                n += 1
                break
            rules.apply(state, lowest_index(legal))
    return open_rows[:n]


@kernel
def is_settled(state: Ints) -> bool:
    if state[s.PHASE] != s.PLAY:
        return bool(state[s.PHASE] == s.OVER)
    makers = state[s.MAKER] & 1
    won, lost = state[s.TRICKS + makers], state[s.TRICKS + 1 - makers]
    return bool(lost >= 3 or (won >= 3 and lost >= 1) or won == 5)


@kernel
def distinct_actions(state: Ints, actions: int) -> int:
    """The set without the cards that touch a lower one in it, and so must end the same."""
    distinct = rest = actions
    while rest:
        action = lowest_index(rest)
        distinct ^= int(lowest_equal(state, actions, action) != action) << action
        rest &= rest - 1
    return distinct


@kernel
def lowest_equal(state: Ints, actions: int, action: int) -> int:
    """The lowest card among `actions` with nothing between it and this but cards that are gone."""
    if action >= s.PASS:
        return action
    gone = state[s.BURIED + state[s.TURN]]
    for seat in range(4):
        gone |= state[s.PLAYED + seat] ^ state[s.ON_TABLE + seat]
    card = NEXT_LOWER[state[s.TRUMP], action]
    while card != s.NOBODY and (gone | actions) >> card & 1:
        action = card if actions >> card & 1 else action
        card = NEXT_LOWER[state[s.TRUMP], card]
    return action
