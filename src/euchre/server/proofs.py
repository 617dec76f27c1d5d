"""A finished game's secret and cards, for anybody who wants to check the deals."""

from typing import Any

from euchre.core import Deal, Rules, parse_cards
from euchre.core.proof import dump_proof
from euchre.server.errors import RefusedError
from euchre.server.live import LiveTable
from euchre.server.table import events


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
    started = log[0]
    assert isinstance(started, events.GameStarted)
    rules = [e.rules for e in log if isinstance(e, events.GameStarted | events.RulesChanged)][-1]
    decks = [parse_cards(event.deck) for event in log if isinstance(event, events.Dealt)]
    return dump_proof(
        table=table.code,
        game=game,
        solo=table.solo,
        secret=commitment.secret,
        contributions=[(given.name, given.value) for given in commitment.contributions],
        deals=[
            Deal.from_deck(deck, dealer=(started.dealer + hand) % 4, rules=Rules.from_dict(rules))
            for hand, deck in enumerate(decks)
        ],
    )
