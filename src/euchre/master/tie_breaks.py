"""Among choices that are as good as each other, picks the one that a person would expect."""

from collections.abc import Collection
from random import Random

from euchre.bots.agreements import asked_by
from euchre.bots.position import Position, cheapest_first
from euchre.bots.sharp import Sharp
from euchre.core import Action, Card, Phase, Verb, View
from euchre.core.actions import PASS, give
from euchre.core.agreements import Agreement
from euchre.core.ranking import suit_of
from euchre.master.evaluation import Evaluation
from euchre.master.manners import proper_actions
from euchre.master.scale import unit

# How far behind the book's choice may seem, in standard errors, and still be made. Any further, and
# `benchmarks/search.py` begins to show a loss.
BOOK_ERRORS = 0.5
CONVENTION_ERRORS = 1.0
"""For the conventions of play, which a partner expects even if they have not been agreed, and after
an auction for the maker's drawing of trumps."""
CONVENTIONS = (Agreement.LEAD_TRUMP, Agreement.TRUST_ACES)
GIFT_ERRORS = 2.0
"""For the book's gift after an auction, which is the best card for the contract."""

# Costs up to these, in `unit`s, are too small to matter.
TIE = 0.006
LOWER_OF_A_SUIT = 0.05
"""Playing the higher of two losers in one suit is seldom right."""
CALL_BY_THE_BOOK = 0.05
"""Passing a good hand counts on the others to bid as the network would, and people may not."""
LEFT_TO_A_PARTNER = 0.1
"""Outbidding a partner takes a good reason."""


def best_action(view: View, evaluation: Evaluation) -> Action:
    """The book's choice if it is within the noise, or else the best. It is a proper action."""
    size = unit(view.board.rules.game)
    costs = {action: evaluation.costs[action] / size for action in proper_actions(view)}
    if len(costs) == 1:
        return next(iter(costs))
    ranked, book = sorted(costs, key=costs.__getitem__), _by_the_book(view)
    if (
        book in costs
        and costs[book] <= _errors_allowed(view, book) * evaluation.errors[book] / size
    ):
        action = book
    else:
        action = break_tie(view, [action for action in ranked if costs[action] <= TIE])
    if view.phase is Phase.DISCARD:
        return _lowest_loser_in_suit(view, action, ranked)
    if view.phase is Phase.PLAY:
        near = [each for each in ranked if costs[each] <= LOWER_OF_A_SUIT or each == action]
        return _lowest_loser_in_suit(view, action, near)
    if _partner_leads_the_auction(view) and costs.get(PASS, 1) <= LEFT_TO_A_PARTNER:
        return PASS
    if action.verb is Verb.PASS and view.phase in (Phase.ORDER, Phase.CALL):
        call = book._replace(alone=False)
        if costs.get(call, 1) <= CALL_BY_THE_BOOK:
            return call
    return action


def _by_the_book(view: View) -> Action:
    return Sharp().choose(view, Random(0)).action


def _partner_leads_the_auction(view: View) -> bool:
    partners = view.board.seating.partners_of(view.seat)
    return view.phase is Phase.BID and view.board.high_bidder in partners


def _errors_allowed(view: View, book: Action) -> float:
    board = view.board
    if not board.rules.variant.has_auction:
        expected = any(book in asked_by(convention, view) for convention in CONVENTIONS)
    elif view.phase is Phase.GIVE:
        return GIFT_ERRORS
    else:
        leading = view.phase is Phase.PLAY and view.seat == board.maker and not board.trick
        expected = leading and suit_of(book.card, board.trump) is board.trump
    return CONVENTION_ERRORS if expected else BOOK_ERRORS


def _lowest_loser_in_suit(view: View, chosen: Action, near: Collection[Action]) -> Action:
    if view.phase is Phase.PLAY and chosen.card in Position(view).winners:
        return chosen
    trump = view.board.trump
    suit = suit_of(chosen.card, trump)
    in_suit = {action.card: action for action in near if suit_of(action.card, trump) is suit}
    return in_suit[cheapest_first(in_suit, trump)[0]]


def break_tie(view: View, equals: Collection[Action]) -> Action:
    """The most natural of actions that are equally good, which are given from the best."""
    if view.phase is Phase.GIVE:
        return give(cheapest_first((action.card for action in equals), view.board.trump)[-1])
    if len(equals) == 1 or view.phase not in (Phase.PLAY, Phase.DISCARD):
        # A person would not go alone without gaining by it.
        return min(equals, key=lambda action: action.alone)
    by_card = {action.card: action for action in equals}
    return next(by_card[card] for card in _cards_by_preference(view) if card in by_card)


def _cards_by_preference(view: View) -> list[Card]:
    if view.phase is Phase.PLAY and view.board.trick:
        position = Position(view)
        winners, losers = position.winners, position.losers
        return [*losers, *winners] if position.partner_is_winning else [*winners, *losers]
    by_the_book = _by_the_book(view).card
    if view.phase is Phase.DISCARD:
        return [by_the_book, *cheapest_first(view.holding, view.board.trump)]
    position = Position(view)
    if position.making:
        return [by_the_book, *reversed(position.cards)]
    return [by_the_book, *position.aces, *position.cards]
