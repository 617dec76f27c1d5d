"""The friends' tables that a player belongs to."""

from contextlib import aclosing

import sqlalchemy as sa

from euchre.server import codes
from euchre.server.friends import messages
from euchre.server.hosting.upkeep import DAY
from euchre.server.services import Services
from euchre.server.store.retention import LAST_USED_AT
from euchre.server.store.schema import members, streams
from euchre.server.tables.live import TABLE
from euchre.table.members import Member
from euchre.table.state import Table

MOST_LISTED = 20
MOST_SEARCHED = 100
"""Only a table's log says whether the player has left it, so more are read than are listed."""


async def your_tables(services: Services, player: str) -> list[messages.ListedTable]:
    """The most recently used is first."""
    used = {row.code: row.used for row in await services.database.rows(_invited_to(player))}
    listed = []
    async with aclosing(services.tables.each_of(used)) as tables:
        async for live in tables:
            table = live.table
            if table.kind.lasts and (me := table.member_known_to(player)) and not me.left:
                listed.append(_listed(table, me, used[table.code], services.keep_days))
            if len(listed) == MOST_LISTED:
                break
    return listed


def _invited_to(player: str) -> "sa.Select[str, float]":
    """Only a table that people are invited to has a short code."""
    used = LAST_USED_AT.label("used")
    return (
        sa.select(streams.c.code, used)
        .join_from(members, streams)
        .where(members.c.browser == player, members.c.stream_kind == TABLE.name)
        .where(sa.func.length(streams.c.code) == codes.LENGTH)
        .order_by(used.desc(), streams.c.code)
        .limit(MOST_SEARCHED)
    )


def _listed(table: Table, me: Member, used: float, keep_days: int | None) -> messages.ListedTable:
    others = [other for other in table.listed if other.id != me.id and not other.removed]
    return messages.ListedTable(
        table=table.code,
        name=table.name,
        host=table.members[table.owner].name,
        people=[other.name for other in sorted(others, key=lambda other: other.place is None)],
        here=sum(not table.is_away(other) for other in others),
        games=sum(bool(game.players) for game in table.past_games),
        unfinished=table.game_under_way,
        used=used,
        kept_until=None if keep_days is None else used + keep_days * DAY,
    )
