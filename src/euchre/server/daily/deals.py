"""The deal for a day, which follows from the date alone, and how Master plays it."""

from datetime import date
from functools import lru_cache
from itertools import count
from random import Random

from euchre.bots import make_bot
from euchre.core import Action, Deal, Phase
from euchre.server.tables.computer import Computer
from euchre.table.practice import REPEATABLE_LEVEL
from euchre.table.timers import REPEATABLE_SEED

SEAT = 0
FEWEST_CHOICES = 4
"""A deal is passed over if it leaves the person fewer choices than this."""


@lru_cache(maxsize=8)
def deal_for(day: date) -> Deal:
    deals = (Deal.shuffle(f"daily {day} {n}", dealer=n % 4) for n in count(_first_draw(day)))
    return next(filter(_is_worth_playing, deals))


async def played_by_master(deal: Deal, computer: Computer) -> Deal:
    """The deal played out with Master in the person's seat, and the same three other players.

    Only its network plays, since a search depends on the machine and cannot run in a browser.
    """
    while deal.turn is not None:
        if deal.turn == SEAT:
            deal = deal.apply((await computer.without_search(deal.view())).action)
        else:
            deal = deal.apply(_computers_action(deal))
    return deal


def _first_draw(day: date) -> int:
    """Where the search for a deal starts, which moves the dealer round from day to day."""
    return day.toordinal() % 4


def _is_worth_playing(deal: Deal) -> bool:
    """Whether the seat has a say in the bidding, several choices, and a card that matters."""
    played = _played_out(deal)
    choices = [each for each in played.positions() if each.turn == SEAT and len(each.legal) > 1]
    if len(choices) < FEWEST_CHOICES or choices[0].board.phase is not Phase.ORDER:
        return False
    return any(
        _played_out(choice.apply(action)).points != played.points
        for choice in choices
        if choice.board.phase is Phase.PLAY
        for action in choice.legal
    )


def _played_out(deal: Deal) -> Deal:
    while deal.turn is not None:
        deal = deal.apply(_computers_action(deal))
    return deal


def _computers_action(deal: Deal) -> Action:
    return make_bot(REPEATABLE_LEVEL).choose(deal.view(), Random(REPEATABLE_SEED)).action
