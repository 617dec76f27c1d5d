"""Between the values of `euchre.core` and the engine's numbers."""

from collections.abc import Sequence

import numpy as np

from euchre.core import Action, Card, Deal, Rules, Verb
from euchre.engine import state as s
from euchre.engine.batch import replay
from euchre.engine.compiling import Ints
from euchre.engine.tables import NUMBER_OF, TRUMPS, card_set


def rule_bits(rules: Rules) -> int:
    return (
        rules.stick_the_dealer * s.STICK_THE_DEALER
        | (rules.loner_lead == "dealer") * s.DEALERS_LEFT_LEADS
        | rules.farmers_hand * s.FARMERS_HAND
        | rules.defend_alone * s.DEFENDING_ALONE
        | rules.no_trump * s.NO_TRUMP_CALLS
    )


def action_number(action: Action, dealt: Sequence[Card] = ()) -> int:
    """A swap is numbered by its cards' places in the hand that was `dealt`."""
    match action.verb:
        case Verb.PLAY | Verb.DISCARD:
            return NUMBER_OF[action.card]
        case Verb.PASS:
            return s.PASS
        case Verb.ORDER:
            return s.ORDER + action.alone
        case Verb.CALL:
            return s.CALL + 2 * TRUMPS.index(action.suit) + action.alone
        case Verb.DEFEND:
            return s.DEFEND
        case Verb.KEEP:
            return s.KEEP
        case Verb.SWAP:
            ordered = sorted(dealt, key=NUMBER_OF.__getitem__)
            places = sorted(map(ordered.index, action.cards))
            return s.SWAP + int(s.SWAP_PLACES.tolist().index(places))


def state_of(deal: Deal) -> Ints:
    board = deal.board
    shown = board.shown.cards if board.shown else ()
    return replay(
        np.array([card_set(hand.dealt) for hand in deal.hands], np.int64),
        rule_bits(board.rules),
        board.dealer,
        NUMBER_OF[board.upcard],
        card_set(deal.kitty[1:4]),
        np.array([action_number(action, shown) for action in deal.actions], np.int64),
    )
