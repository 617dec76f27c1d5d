"""The route that retells the game that has just ended at a table."""

from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api
from euchre.server.recap.messages import Recap
from euchre.server.recap.views import praise_for, recap_view
from euchre.server.reviews.snapshots import Snapshot, snapshot_games
from euchre.server.services import Services
from euchre.server.tables.live import LiveTable
from euchre.server.workers.replay_threads import REPLAYS


def routes(services: Services) -> list[BaseRoute]:
    api = Api()

    @api.route("GET", "/api/tables/{code}/recap")
    async def recap(request: Request) -> Recap:
        async with services.table_lookup.enter(request, request.path_params["code"]) as live:
            services.limits.new_reviews.spend(request)
            game = await _finished_game(live, player_of(request))
        if game is None:
            return Recap()
        # A hand at a time, so that on the static site Play again need not wait for the rest.
        praised = [await REPLAYS.run(praise_for, game.transcript, hand) for hand in game.own_hands]
        return await REPLAYS.run(recap_view, game, praised)

    return api.routes


async def _finished_game(live: LiveTable, player: str) -> Snapshot | None:
    await live.refresh()
    table, play = live.table, live.table.play
    if play is None or not play.standing.is_over or table.kind.sealed:
        return None
    last = table.past_games[-1].last_entry if play.ended else table.number
    return next(iter(await snapshot_games(live, player, play.first_entry, last)), None)
