"""A finished game's secret and cards, for anybody who wants to check the deals."""

from collections.abc import Sequence
from typing import Any

from euchre.core import Deal, Rules, parse_cards
from euchre.core.actions import KEEP, REDEAL
from euchre.core.proof import dump_proof
from euchre.core.seats import left_of
from euchre.events import Event, RefusedError
from euchre.server.tables.live import LiveTable
from euchre.table import events


async def proof_of(live: LiveTable, game: int) -> dict[str, Any]:
    """The deals come from the log, so that a check compares the secret with what was played."""
    if game > len(live.table.past_games) and live.context.peers.shared:
        await live.catch_up()
    table = live.table
    if table.deals and table.fixture:
        raise RefusedError("no such game", "These deals come from the night's own secret.")
    if table.deals:
        raise RefusedError("no such game", "This table's deals were chosen, not shuffled.")
    if game == len(table.past_games) + 1:
        raise RefusedError("not revealed", "A game's secret is revealed when the game has ended.")
    if not 1 <= game <= len(table.past_games):
        raise RefusedError("no such game", "There is no such game at this table.")
    commitment, first, last, _ = table.past_games[game - 1]
    log = [entry.event for entry in await live.context.log.read(table.code, first - 1, last)]
    if any(isinstance(event, events.Erased) for event in log):
        raise RefusedError("no such game", "That game has been deleted.")
    return dump_proof(
        table=table.code,
        game=game,
        solo=table.solo,
        secret=commitment.secret,
        contributions=[(given.name, given.value) for given in commitment.contributions],
        deals=_deals_in(log),
    )


def _deals_in(log: Sequence[Event]) -> list[Deal]:
    """Each as it was dealt, or as a redeal left it."""
    started = log[0]
    assert isinstance(started, events.GameStarted)
    changes = [e.rules for e in log if isinstance(e, events.GameStarted | events.RulesChanged)]
    rules, dealer = Rules.from_dict(changes[-1]), started.dealer
    deals: list[Deal] = []
    for event in log:
        if isinstance(event, events.Dealt):
            deals.append(Deal.from_deck(parse_cards(event.deck), dealer=dealer, rules=rules))
            dealer = left_of(dealer)
        elif isinstance(event, events.Acted) and event.action == str(REDEAL):
            deal = deals.pop()
            while deal.offered != event.seat:
                deal = deal.apply(KEEP)
            deals.append(deal.apply(REDEAL))
            dealer = deal.board.dealer
    return deals
