"""The compiled rules as Python calls them: on many deals at once, and without the GIL.

`states` has one row for each deal, and `bits` is the house rules as `rule_bits` gives them.
"""

import numpy as np

from euchre.core import Deal
from euchre.engine import rules
from euchre.engine import state as s
from euchre.engine.cards import NUMBER_OF, card_set
from euchre.engine.compiling import Ints, entry_point
from euchre.engine.packing import action_number, rule_bits
from euchre.engine.rng import one_of, start_stream


@entry_point
def deal_all(deck: int, bits: int, seed: int, first: int, count: int) -> Ints:
    """The seed's deals from number `first` on. The deal moves left from one to the next."""
    states, stream = np.empty((count, s.SIZE), np.int64), np.empty(1, np.int64)
    for row in range(count):
        start_stream(stream, seed, first + row)
        rules.deal(states[row], stream, deck, bits, (first + row) & 3)
    return states


def pack_deal(deal: Deal) -> Ints:
    """The state of a deal of `euchre.core`, with every card in it."""
    board = deal.board
    swappers_hand = deal.hands[board.shown.seat].dealt if board.shown else ()
    return _replay(
        np.array([card_set(hand.dealt) for hand in deal.hands], np.int64),
        rule_bits(board.rules),
        board.dealer,
        NUMBER_OF[board.upcard],
        card_set(deal.kitty[1:4]),
        np.array([action_number(action, swappers_hand) for action in deal.actions], np.int64),
    )


@entry_point
def _replay(hands: Ints, bits: int, dealer: int, upcard: int, under: int, actions: Ints) -> Ints:
    state = np.empty(s.SIZE, np.int64)
    for seat in range(4):
        state[s.HANDS + seat] = hands[seat]
    rules.start(state, bits, dealer, upcard, under)
    for action in actions:
        rules.apply(state, action)
    return state


@entry_point
def legal_all(states: Ints) -> Ints:
    actions = np.empty(len(states), np.int64)
    for row in range(len(states)):
        actions[row] = rules.legal(states[row])
    return actions


@entry_point
def apply_rows(states: Ints, rows: Ints, actions: Ints) -> None:
    """Takes `actions[n]`, which must be legal, in the deal `rows[n]`."""
    for index, row in enumerate(rows):
        rules.apply(states[row], actions[index])


@entry_point
def points_all(states: Ints) -> Ints:
    points = np.empty(len(states), np.int64)
    for row in range(len(states)):
        points[row] = rules.points(states[row])
    return points


@entry_point
def play_random_hands(deck: int, bits: int, seed: int, first: int, count: int) -> Ints:
    """Shuffles, plays any legal action, and scores. Counts the hands by `points` + 4."""
    state, stream = np.empty(s.SIZE, np.int64), np.empty(1, np.int64)
    tally = np.zeros(9, np.int64)
    for number in range(first, first + count):
        start_stream(stream, seed, number)
        rules.deal(state, stream, deck, bits, number & 3)
        while state[s.PHASE] != s.OVER:
            rules.apply(state, one_of(stream, rules.legal(state)))
        tally[rules.points(state) + 4] += 1
    return tally
