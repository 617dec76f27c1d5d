"""The habits that the scripted players share. A level overrides those that it does better."""

from abc import ABC, abstractmethod
from itertools import combinations
from random import Random

from euchre.bots.choice import Choice
from euchre.bots.position import Position, cheapest_first
from euchre.bots.words import because
from euchre.core import Card, Phase, View
from euchre.core.actions import PASS, discard, swap
from euchre.core.ranking import suit_of


class Scripted(ABC):
    def choose(self, view: View, rng: Random) -> Choice:
        match view.phase:
            case Phase.OFFER:
                return self.swap(view)
            case Phase.ORDER | Phase.CALL:
                return self.bid(view)
            case Phase.DISCARD:
                return self.discard(view)
            case Phase.DEFEND:
                return self.defend(view)
            case _:
                return self.play(Position(view), rng)

    def swap(self, view: View) -> Choice:
        """Always swaps a farmer's hand, and keeps the two cards likeliest to become trumps."""

        def promise(kept: tuple[Card, Card]) -> tuple[bool, int, int]:
            likely_trumps = sum(card.suit is view.board.upcard.suit for card in kept)
            return kept[0].suit is kept[1].suit, likely_trumps, kept[0].rank + kept[1].rank

        kept = max(combinations(view.holding, 2), key=promise)
        action = swap(*(card for card in view.holding if card not in kept))
        return because(view, action, "you have nothing above a ten, so there is little to lose")

    @abstractmethod
    def bid(self, view: View) -> Choice: ...

    def discard(self, view: View) -> Choice:
        trump = view.board.trump
        card = cheapest_first(view.holding, trump)[0]
        if suit_of(card, trump) is trump:
            return because(view, discard(card), "you hold only trumps, and it is the lowest")
        return because(view, discard(card), "you have nothing lower outside trump")

    def defend(self, view: View) -> Choice:
        return because(view, PASS, "keep your partner in the hand to help you defend")

    def play(self, position: Position, rng: Random) -> Choice:
        if len(position.view.holding) == 1:
            return position.play(position.cards[0], "it is your last card")
        if len(position.cards) == 1:
            return position.play(position.cards[0], "it is your only card that follows suit")
        return self.follow(position) if position.trick else self.lead(position)

    @abstractmethod
    def lead(self, position: Position) -> Choice: ...

    def follow(self, position: Position) -> Choice:
        """Plays low when its partner is winning, and otherwise wins as cheaply as it can."""
        cheapest = position.cards[0]
        if position.partner_is_winning:
            return position.play(cheapest, "your partner is winning, so spend as little as you can")
        if winners := position.winners:
            return position.play(winners[0], "it is your cheapest card that beats theirs")
        return position.play(cheapest, "you cannot win this trick, so spend as little as you can")
