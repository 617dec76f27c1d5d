"""Where a table's cards come from."""

from random import Random

from euchre.core import Game, Rules
from euchre.core.shuffle import shuffled
from euchre.server.table.events import Dealt, Event, GameStarted

SOLO_FIRST_DEALER = 3
"""Chet, so that the person in seat 0 speaks first."""


def start_game(rules: Rules, dealer: int, chance: Random) -> list[Event]:
    secret = chance.randbytes(32).hex()
    return [GameStarted(rules.to_dict(), dealer, secret), next_deal(Game(rules, dealer), secret)]


def next_deal(game: Game, secret: str) -> Dealt:
    deck = shuffled(game.rules.deck, f"{secret}:{game.hands_played + 1}".encode())
    return Dealt(" ".join(map(str, deck)))
