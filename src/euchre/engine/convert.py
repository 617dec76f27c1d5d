"""From a deal of `euchre.core` to the engine's state."""

import numpy as np

from euchre.core import Deal
from euchre.engine.batch import replay
from euchre.engine.compiling import Ints
from euchre.packed.numbers import action_number, rule_bits
from euchre.packed.tables import NUMBER_OF, card_set


def state_of(deal: Deal) -> Ints:
    board = deal.board
    swappers_hand = deal.hands[board.shown.seat].dealt if board.shown else ()
    return replay(
        np.array([card_set(hand.dealt) for hand in deal.hands], np.int64),
        rule_bits(board.rules),
        board.dealer,
        NUMBER_OF[board.upcard],
        card_set(deal.kitty[1:4]),
        np.array([action_number(action, swappers_hand) for action in deal.actions], np.int64),
    )
