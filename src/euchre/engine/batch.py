"""The rules over many deals at once, without the GIL. `states` has one row for each deal."""

import numpy as np

from euchre.engine import rules
from euchre.engine.chance import one_of, start_stream
from euchre.engine.compiling import Ints, entry_point
from euchre.engine.legality import legal
from euchre.packed import state as s


@entry_point
def deal_all(deck: int, rule_bits: int, seed: int, first: int, count: int) -> Ints:
    """The seed's deals from number `first` on. The deal moves left from one to the next."""
    states, stream = np.empty((count, s.SIZE), np.int64), np.empty(1, np.int64)
    for row in range(count):
        start_stream(stream, seed, first + row)
        rules.deal(states[row], stream, deck, rule_bits, (first + row) & 3)
    return states


@entry_point
def replay(
    hands: Ints, rule_bits: int, dealer: int, upcard: int, under: int, actions: Ints
) -> Ints:
    state = np.empty(s.SIZE, np.int64)
    for seat in range(4):
        state[s.HANDS + seat] = hands[seat]
    rules.start(state, rule_bits, dealer, upcard, under)
    for action in actions:
        rules.apply(state, action)
    return state


@entry_point
def legal_all(states: Ints) -> Ints:
    actions = np.empty(len(states), np.int64)
    for row in range(len(states)):
        actions[row] = legal(states[row])
    return actions


@entry_point
def apply_all(states: Ints, actions: Ints) -> None:
    """Each action must be legal. A deal that is over is left as it is."""
    for row in range(len(states)):
        if states[row, s.PHASE] != s.OVER:
            rules.apply(states[row], actions[row])


@entry_point
def points_all(states: Ints) -> Ints:
    points = np.empty(len(states), np.int64)
    for row in range(len(states)):
        points[row] = rules.points(states[row])
    return points


@entry_point
def play_random_hands(deck: int, rule_bits: int, seed: int, first: int, count: int) -> Ints:
    """Shuffles, plays any legal action, and scores. Counts the hands by `points` + 4."""
    state, stream = np.empty(s.SIZE, np.int64), np.empty(1, np.int64)
    tally = np.zeros(9, np.int64)
    for number in range(first, first + count):
        start_stream(stream, seed, number)
        rules.deal(state, stream, deck, rule_bits, number & 3)
        while state[s.PHASE] != s.OVER:
            rules.apply(state, one_of(stream, legal(state)))
        tally[rules.points(state) + 4] += 1
    return tally
