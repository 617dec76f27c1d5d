"""The routes that list a player's tables, and show a table's tally and chat."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from starlette.requests import Request
from starlette.routing import BaseRoute

from euchre.events import RefusedError
from euchre.server.friends import messages
from euchre.server.friends.your_tables import your_tables
from euchre.server.http.code_lookup import no_such_table
from euchre.server.http.identity import player_of
from euchre.server.http.replies import Api
from euchre.server.services import Services
from euchre.server.tables.chat_log import kept_lines
from euchre.server.tables.live import LiveTable
from euchre.table import chat, lasting
from euchre.table.state import Table
from euchre.table.tally import Record, tally_of


def routes(services: Services) -> list[BaseRoute]:
    api, limits = Api(), services.limits

    @api.route("GET", "/api/your-tables")
    async def list_tables(request: Request) -> messages.YourTables:
        limits.readings.spend(request)
        return messages.YourTables(await your_tables(services, player_of(request)))

    @api.route("DELETE", "/api/your-tables/{code}")
    async def leave(request: Request) -> messages.YourTables:
        player = player_of(request)
        async with friends_table(request) as live:
            await live.change_for(player, partial(lasting.leave, player=player))
        return messages.YourTables(await your_tables(services, player))

    @api.route("GET", "/api/tables/{code}/tally")
    async def show_tally(request: Request) -> messages.Tally:
        async with friends_table(request) as live:
            table = live.table
        tally = tally_of(table.past_games)
        return messages.Tally(
            games=tally.games,
            since=tally.since,
            players=[_named(table, record) for record in tally.players],
            partnerships=[_named(table, record) for record in tally.partnerships],
            keep_days=services.keep_days,
        )

    @api.route("GET", "/api/tables/{code}/chat")
    async def show_chat(request: Request) -> messages.ChatLog:
        async with friends_table(request) as live:
            table = live.table
            if not chat.may_read(table.member_for(player_of(request))):
                raise RefusedError("not allowed", "Only a table's members can read its chat.")
            lines = await kept_lines(live)
        return messages.ChatLog(
            [
                messages.ChatLine(said.member, author.name, said.text, time)
                for _, time, said in lines
                if (author := table.members.get(said.member))
            ]
        )

    @asynccontextmanager
    async def friends_table(request: Request) -> AsyncIterator[LiveTable]:
        limits.readings.spend(request)
        async with services.table_lookup.enter(request, request.path_params["code"]) as live:
            if not live.table.kind.lasts:
                raise no_such_table()
            await live.refresh()
            yield live

    return api.routes


def _named(table: Table, record: Record) -> messages.Record:
    names = [table.members[member].name for member in record.members]
    return messages.Record(record.members, names, record.wins, record.ties, record.games)
