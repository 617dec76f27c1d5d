"""What each agreement asks of the seat to act."""

from collections.abc import Callable

from euchre.core import Action, Card, Phase, Rank, View
from euchre.core.actions import PASS, order, play
from euchre.core.agreements import Agreement
from euchre.core.cards import BENNY
from euchre.core.ranking import bower, by_suit, suit_of
from euchre.core.seats import left_of, partner_of, side_of
from euchre.engine.packing import needs_of


def agreed_actions(view: View) -> tuple[Action, ...]:
    """The legal actions that keep the seat's agreements. There is one whenever it is its turn."""
    for agreement in view.agreements:
        if asked := asked_by(agreement, view):
            return asked
    return view.legal


def asked_by(agreement: Agreement, view: View) -> tuple[Action, ...]:
    """The actions that keep an agreement, or none where it leaves the seat free.

    No two agreements speak in one position.
    """
    legal = view.legal
    kept = tuple(action for action in _WANTS[agreement](view) if action in legal) if legal else ()
    return kept if len(kept) < len(legal) else ()


def _lead_trump(view: View) -> list[Action]:
    board = view.board
    if view.phase is not Phase.PLAY or board.played or board.maker != partner_of(view.seat):
        return []
    trumps = [card for card in view.holding if suit_of(card, board.trump) is board.trump]
    bowers = [card for card in trumps if card == BENNY or bower(card, board.trump)]
    return [play(card) for card in bowers or trumps]


def _trust_aces(view: View) -> list[Action]:
    board, trick = view.board, view.board.trick
    if trick is None or trick.winning != trick.plays[0]:
        return []
    leader, card = trick.winning
    loner_to_play = board.alone and all(seat != board.maker for seat, _ in trick.plays)
    if leader != partner_of(view.seat) or card.rank is not Rank.ACE or loner_to_play:
        return []
    return [play(card) for card in view.holding if suit_of(card, board.trump) is not board.trump]


def _donate(view: View) -> list[Action]:
    board = view.board
    if view.phase is not Phase.ORDER or not a_loner_would_win(view):
        return []
    if view.seat == left_of(board.dealer):
        return [] if has_a_sure_trick(view) else [order()]
    if view.seat == partner_of(left_of(board.dealer)):
        # Its partner has a trick, so there is no loner to block. It orders only to make it.
        trumps = [card for card in _trumps_from_the_top(view) if card in view.holding]
        has_bower = any(card == BENNY or card.rank is Rank.JACK for card in trumps)
        return [] if len(trumps) > 1 or has_bower else [PASS]
    return []


def a_loner_would_win(view: View) -> bool:
    """Whether the seat's side needs a point, and the other would win by a loner but no less."""
    needs, us = needs_of(view), side_of(view.seat)
    return needs[us] == 1 and needs[1 - us] in (3, 4)


def has_a_sure_trick(view: View) -> bool:
    """Whether, with the up-card as trump, it has a trump with a guard for each one above it."""
    held = [card in view.holding for card in _trumps_from_the_top(view)]
    return any(
        mine and held[place + 1 :].count(True) >= held[:place].count(False)
        for place, mine in enumerate(held)
    )


def _trumps_from_the_top(view: View) -> list[Card]:
    trump = view.board.upcard.suit
    assert trump is not None
    return by_suit(view.board.rules.deck, trump)[trump]


_WANTS: dict[Agreement, Callable[[View], list[Action]]] = {
    Agreement.LEAD_TRUMP: _lead_trump,
    Agreement.TRUST_ACES: _trust_aces,
    Agreement.DONATE: _donate,
}
