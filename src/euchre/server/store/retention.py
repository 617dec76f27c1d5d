"""Deletes the streams that nobody has come back to, and the games kept from long ago."""

from collections.abc import Mapping
from functools import partial

import sqlalchemy as sa

from euchre.server.store.backend import StreamKey
from euchre.server.store.database import Database
from euchre.server.store.schema import daily_deals, events, games, in_stream, streams

# The work is done in small transactions, so that no move waits long behind it.
STREAMS_PER_SEARCH = 500
STREAMS_PER_DELETE = 10
GAMES_PER_DELETE = 20
CALENDARS_PER_DELETE = 20

LAST_USED_AT = sa.func.coalesce(
    sa.select(events.c.time)
    .where(in_stream(events, streams.c.kind, streams.c.code))
    .order_by(events.c.number.desc())
    .limit(1)
    .scalar_subquery(),
    streams.c.created,
)


async def forget_idle_streams(
    database: Database, before: float, earlier: Mapping[str, float] | None = None
) -> int:
    """Deletes the streams whose last event came before that time, and says how many.

    `earlier` has another time for each kind of stream that is kept for longer.
    """
    forgotten, after = 0, ("", "")
    while found := await _last_used(database, after):
        limits = {key: (earlier or {}).get(key[0], before) for key in found}
        idle = [(key, limit) for key, limit in limits.items() if found[key] < limit]
        for start in range(0, len(idle), STREAMS_PER_DELETE):
            some = idle[start : start + STREAMS_PER_DELETE]
            forgotten += await database.write(partial(_delete_if_still_idle, some))
        after = list(found)[-1]
    return forgotten


async def forget_old_games(database: Database, before: float) -> None:
    """Deletes the histories' and reviews' games that were played or uploaded before that time."""
    await delete_games(database, games.c.time < before)


async def forget_idle_calendars(database: Database, before: float) -> None:
    """Deletes a player's daily deals all together, so that a streak that is kept up stays whole."""
    player = daily_deals.c.player
    idle = sa.select(player).group_by(player).having(sa.func.max(daily_deals.c.begun) < before)
    some = idle.limit(CALENDARS_PER_DELETE).correlate(None)
    while await database.execute(daily_deals.delete().where(player.in_(some))):
        pass


async def delete_games(database: Database, which: sa.ColumnElement[bool]) -> None:
    some = sa.select(games.c.id).where(which).limit(GAMES_PER_DELETE)
    while await database.execute(games.delete().where(games.c.id.in_(some))):
        pass


async def _last_used(database: Database, after: StreamKey) -> dict[StreamKey, float]:
    key = streams.c.kind, streams.c.code
    query = sa.select(*key, LAST_USED_AT).where(sa.tuple_(*key) > after).order_by(*key)
    rows = await database.rows(query.limit(STREAMS_PER_SEARCH))
    return {(kind, code): time for kind, code, time in rows}


def _delete_if_still_idle(idle: list[tuple[StreamKey, float]], connection: sa.Connection) -> int:
    # Somebody may have come back since the search. A stream that is being written to is skipped,
    # and the rest are checked again once they are locked.
    deleted = 0
    for (kind, code), before in idle:
        lock = sa.select(streams).filter_by(kind=kind, code=code).with_for_update(skip_locked=True)
        if connection.execute(lock).first():
            delete = streams.delete().filter_by(kind=kind, code=code).where(before > LAST_USED_AT)
            deleted += connection.execute(delete).rowcount
    return deleted
