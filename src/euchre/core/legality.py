"""Which actions the rules allow. A choice depends on the board and the seat's own hand alone."""

from euchre.core.actions import DEFEND_ALONE, PASS, Action, call, discard, give, order, play
from euchre.core.board import Board, Phase
from euchre.core.cards import SUITS, Suit
from euchre.core.hand import Hand
from euchre.core.offers import offers
from euchre.core.ranking import suit_of
from euchre.core.seats import Seat, partner_of


def legal_actions(board: Board, seat: Seat, hand: Hand) -> tuple[Action, ...]:
    if offered := offers(board, hand):
        return offered
    if seat != board.turn:
        return ()
    match board.phase:
        case Phase.PLAY:
            return _plays(board, hand)
        case Phase.ORDER:
            return _orders(board, seat, hand)
        case Phase.CALL:
            return _calls(board, seat, hand)
        case Phase.DISCARD:
            return tuple(map(discard, hand.holding))
        case Phase.DEFEND:
            return PASS, DEFEND_ALONE
        case Phase.GIVE:
            return tuple(map(give, hand.holding))
        case Phase.OFFER | Phase.OVER:
            return ()


def may_make(board: Board, hand: Hand, trump: Suit | None) -> bool:
    """Under natural trump it takes a card printed with the suit."""
    if not board.rules.natural_trump or trump is None or board.blind:
        return True
    return any(card.suit is trump for card in hand.holding)


def _orders(board: Board, seat: Seat, hand: Hand) -> tuple[Action, ...]:
    if not may_make(board, hand, board.upcard.suit):
        return (PASS,)
    if board.rules.canadian_loner and seat == partner_of(board.dealer):
        return PASS, order(alone=True)
    return PASS, order(), order(alone=True)


def _calls(board: Board, seat: Seat, hand: Hand) -> tuple[Action, ...]:
    trumps: list[Suit | None] = [suit for suit in SUITS if suit is not board.upcard.suit]
    if board.rules.no_trump:
        trumps.append(None)
    trumps = [trump for trump in trumps if may_make(board, hand, trump)]
    calls = tuple(call(trump, alone=alone) for trump in trumps for alone in (False, True))
    stuck = board.blind or (board.rules.stick_the_dealer and seat == board.dealer)
    return calls if stuck and calls else (PASS, *calls)


def _plays(board: Board, hand: Hand) -> tuple[Action, ...]:
    led = board.trick.led if board.trick else None
    following = [card for card in hand.holding if suit_of(card, board.trump) is led]
    return tuple(map(play, following or hand.holding))
