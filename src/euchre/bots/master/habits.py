"""Among choices that are as good as each other, the one that a person expects."""

from collections.abc import Collection
from random import Random

from euchre.bots.position import Position, cheapest_first
from euchre.bots.sharp import Sharp
from euchre.core import Action, Card, Phase, View


def most_natural(view: View, equals: Collection[Action]) -> Action:
    """`equals` runs from the best."""
    if len(equals) == 1 or view.phase not in (Phase.PLAY, Phase.DISCARD):
        # Nobody goes alone for nothing.
        return min(equals, key=lambda action: action.alone)
    by_card = {action.card: action for action in equals}
    return next(by_card[card] for card in _by_habit(view) if card in by_card)


def _by_habit(view: View) -> list[Card]:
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
