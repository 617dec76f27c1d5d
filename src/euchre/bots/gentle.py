"""Gentle: a timid bidder and a careless player, for somebody's first games."""

from random import Random

from euchre.bots.bids import Bid, decline, holding_in_words
from euchre.bots.choice import Choice, because
from euchre.bots.position import Position
from euchre.bots.scripted import Scripted
from euchre.bots.strength import has_bower
from euchre.core import View

CARELESS_SHARE = 0.4


class Gentle(Scripted):
    def bid(self, view: View, bids: list[Bid]) -> Choice:
        suits = [bid for bid in bids if bid.trump]
        for bid in suits:
            if bid.trump_count >= (3 if has_bower(bid.cards, bid.trump) else 4):
                return because(view, bid.action, holding_in_words(view, bid))
        return decline(view, suits, "and it is safer to wait for more")

    def play(self, position: Position, rng: Random) -> Choice:
        if len(position.cards) > 1 and rng.random() < CARELESS_SHARE:
            return position.play(rng.choice(position.cards), "it is allowed, so give it a try")
        return super().play(position, rng)

    def lead(self, position: Position) -> Choice:
        return position.play(position.cards[-1], "you have nothing higher")
