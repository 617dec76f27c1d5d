"""Which actions the rules allow. A choice depends on the board and the seat's own hand alone."""

from itertools import combinations

from euchre.core.actions import DEFEND_ALONE, KEEP, PASS, Action, call, discard, order, play, swap
from euchre.core.board import Board, Phase
from euchre.core.cards import SUITS, Rank, Suit
from euchre.core.hand import Hand
from euchre.core.ranking import suit_of
from euchre.core.seats import Seat


def offers(board: Board, hand: Hand) -> tuple[Action, ...]:
    """What a house rule offers this hand before the bidding, if it has yet to answer."""
    if board.history or hand.private_actions:
        return ()
    if board.rules.farmers_hand and all(card.rank <= Rank.TEN for card in hand.dealt):
        return KEEP, *(swap(*cards) for cards in combinations(hand.dealt, 3))
    return ()


def legal_actions(board: Board, seat: Seat, hand: Hand) -> tuple[Action, ...]:
    if offered := offers(board, hand):
        return offered
    if seat != board.turn:
        return ()
    match board.phase:
        case Phase.PLAY:
            return _plays(board, hand)
        case Phase.ORDER:
            return PASS, order(), order(alone=True)
        case Phase.CALL:
            return _calls(board, seat)
        case Phase.DISCARD:
            return tuple(map(discard, hand.holding))
        case Phase.DEFEND:
            return PASS, DEFEND_ALONE
        case Phase.OFFER | Phase.OVER:
            return ()


def _calls(board: Board, seat: Seat) -> tuple[Action, ...]:
    trumps: list[Suit | None] = [suit for suit in SUITS if suit is not board.upcard.suit]
    if board.rules.no_trump:
        trumps.append(None)
    calls = tuple(call(trump, alone=alone) for trump in trumps for alone in (False, True))
    stuck = board.rules.stick_the_dealer and seat == board.dealer
    return calls if stuck else (PASS, *calls)


def _plays(board: Board, hand: Hand) -> tuple[Action, ...]:
    led = board.trick.led if board.trick else None
    following = [card for card in hand.holding if suit_of(card, board.trump) is led]
    return tuple(map(play, following or hand.holding))
