"""What each agreement asks of the seat to act."""

from collections.abc import Callable

from euchre.bots.strength import has_bower, has_guarded_trump, trumps_in
from euchre.core import Action, Phase, Rank, View
from euchre.core.actions import PASS, order, play
from euchre.core.agreements import Agreement
from euchre.core.four_seats import left_of, partner_of, side_of
from euchre.core.game import is_at_the_bridge
from euchre.core.ranking import suit_of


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


def agreement_behind(action: Action, view: View) -> Agreement | None:
    """Which of the seat's agreements calls for this action, if any."""
    return next((each for each in view.agreements if action in asked_by(each, view)), None)


def _lead_trump(view: View) -> list[Action]:
    board = view.board
    if view.phase is not Phase.PLAY or board.played or board.maker != partner_of(view.seat):
        return []
    trumps = trumps_in(view.holding, board.trump)
    bowers = [card for card in trumps if has_bower([card], board.trump)]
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
    if may_have_to_block(view):
        return [] if has_a_sure_trick(view) else [order()]
    if _a_loner_threatens(view) and view.seat == partner_of(left_of(view.board.dealer)):
        # Its partner has a trick, so there is no loner to block. It orders only to make it.
        trump = view.board.upcard.suit
        could_make_it = len(trumps_in(view.holding, trump)) > 1 or has_bower(view.holding, trump)
        return [] if could_make_it else [PASS]
    return []


def may_have_to_block(view: View) -> bool:
    """Whether it is first to bid, at a score where a euchre is cheap and a loner is fatal."""
    if not view.board.rules.variant.has_agreements:
        return False
    return view.seat == left_of(view.board.dealer) and _a_loner_threatens(view)


def _a_loner_threatens(view: View) -> bool:
    """In round one, whether its side needs a point and the other wins by a loner but no less."""
    score, rules, us = view.race_score, view.board.rules, side_of(view.seat)
    return view.phase is Phase.ORDER and score is not None and is_at_the_bridge(rules, score, us)


def has_a_sure_trick(view: View) -> bool:
    """Whether, with the up-card's suit as trump, it has a trump with a guard for each above it."""
    trump = view.board.upcard.suit
    assert trump is not None
    return has_guarded_trump(view.holding, trump, view.board.rules.deck)


_WANTS: dict[Agreement, Callable[[View], list[Action]]] = {
    Agreement.LEAD_TRUMP: _lead_trump,
    Agreement.TRUST_ACES: _trust_aces,
    Agreement.DONATE: _donate,
}
