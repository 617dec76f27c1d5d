"""Among choices that are as good as each other, picks the one that a person would expect."""

from collections.abc import Collection
from random import Random

from euchre.bots.agreements import agreed_actions
from euchre.bots.position import Position, cheapest_first
from euchre.bots.sharp import Sharp
from euchre.core import Action, Card, Phase, Verb, View
from euchre.core.actions import give
from euchre.core.ranking import suit_of
from euchre.master.evaluation import Evaluation

# Costs up to these, in points, are within the search's noise.
TIE = 0.006
LOWER_OF_A_SUIT = 0.05
"""Playing the higher of two losers in one suit is seldom right."""
CALL_BY_THE_BOOK = 0.05
"""Passing a good hand counts on the others to bid as the network would, and people may not."""


def best_action(view: View, evaluation: Evaluation) -> Action:
    """It is always one that keeps the seat's agreements."""
    costs = {action: evaluation.costs[action] for action in agreed_actions(view)}
    ranked = sorted(costs, key=costs.__getitem__)
    action = break_tie(view, [action for action in ranked if costs[action] <= TIE])
    if view.phase is Phase.DISCARD:
        return _lowest_loser_in_suit(view, action, ranked)
    if view.phase is Phase.PLAY:
        near = [action for action in ranked if costs[action] <= LOWER_OF_A_SUIT]
        return _lowest_loser_in_suit(view, action, near)
    if action.verb is Verb.PASS and view.phase in (Phase.ORDER, Phase.CALL):
        book = Sharp().choose(view, Random(0)).action._replace(alone=False)
        if costs.get(book, 1) <= CALL_BY_THE_BOOK:
            return book
    return action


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
        winners = position.winners
        losers = [card for card in position.cards if card not in winners]
        return [*losers, *winners] if position.partner_is_winning else [*winners, *losers]
    by_the_book = Sharp().choose(view, Random(0)).action.card
    if view.phase is Phase.DISCARD:
        return [by_the_book, *cheapest_first(view.holding, view.board.trump)]
    position = Position(view)
    if position.making:
        return [by_the_book, *reversed(position.cards)]
    return [by_the_book, *position.aces, *position.cards]
