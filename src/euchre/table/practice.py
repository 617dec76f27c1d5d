"""The events that open a practice table, and the deal that it is compared with."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from euchre.core import Deal, Game
from euchre.core.seats import Seat
from euchre.events import Event
from euchre.table import events
from euchre.table.moves import action_event
from euchre.table.plans import FixedDeal, Practice
from euchre.table.setup import Setup, Speed
from euchre.table.state import Table

REPEATABLE_LEVEL = "sharp"
"""Plain Python with no search, so it plays alike on every server and under any load."""


def open_practice(
    player: str, seat: Seat, position: Deal, practice: Practice, speed: Speed
) -> list[Event]:
    """A table at which `position` has been dealt, and played as far as it goes."""
    rules, fixed = position.board.rules, FixedDeal.of(position)
    level = REPEATABLE_LEVEL if practice.repeatable else "master"
    setup = Setup(rules=rules.to_dict(), level=level, speed=speed)
    # A file may have no score, or play on beyond the end of the game.
    score = position.score or (0, 0)
    if Game(rules, score=score).is_over:
        score = 0, 0
    return [
        events.Opened(solo=True, setup=setup, secret="", deals=(fixed,), practice=practice),
        events.Joined(0, player, "You", seat),
        events.GameStarted(setup.rules, fixed.dealer, next_secret="", score=score),
        events.Dealt(fixed.deck, fixed.dealer),
        *_moves_so_far(position),
    ]


def rewound(deal: Deal, actions: int = 0) -> Deal:
    """The deal as it stood after that many of its actions."""
    hands, board = [hand.dealt for hand in deal.hands], deal.board
    fresh = Deal.from_hands(hands, deal.kitty, dealer=board.dealer, rules=board.rules)
    return reduce(Deal.apply, deal.actions[:actions], replace(fresh, score=deal.score))


def other_outcome(table: Table) -> Deal | None:
    """The same cards in other hands. It is None until this table's own hand is over."""
    if not (table.practice and table.practice.compared_with and table.deal) or table.mid_hand:
        return None
    return reduce(Deal.apply, table.practice.compared_with, rewound(table.deal))


def _moves_so_far(position: Deal) -> Sequence[Event]:
    deal = rewound(position)
    moves: list[Event] = []
    offering = deal.board.rules.has_offers and not deal.board.blind
    for action in position.actions:
        if offering and deal.offered is None:
            moves.append(events.BiddingOpened())
            offering = False
        # As none is by a person, undo goes back no further than the start of the practice.
        moves.append(action_event(deal.view().seat, action, by_person=False))
        deal = deal.apply(action)
    return moves
