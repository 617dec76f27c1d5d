"""Deleting the tables that nobody has come back to, and the games kept from long ago."""

from functools import partial

import sqlalchemy as sa

from euchre.server.store.database import Database
from euchre.server.store.schema import events, games, tables

TABLES_PER_SEARCH = 500
TABLES_PER_DELETE = 10
GAMES_PER_DELETE = 20

_last_event_time = (
    sa.select(events.c.time)
    .where(events.c.table_code == tables.c.code)
    .order_by(events.c.number.desc())
    .limit(1)
    .scalar_subquery()
)


async def forget_idle_tables(database: Database, before: float) -> int:
    """Deletes the tables whose last event came before that time, and says how many.

    It goes a few tables at a time, so that no move waits long behind it.
    """
    forgotten, after = 0, ""
    while found := await database.read(partial(_search, after)):
        idle = [code for code, time in found.items() if time < before]
        for start in range(0, len(idle), TABLES_PER_DELETE):
            codes = idle[start : start + TABLES_PER_DELETE]
            forgotten += await database.write(partial(_delete, codes, before))
        after = list(found)[-1]
    return forgotten


async def forget_old_games(database: Database, before: float) -> None:
    """Deletes the histories' and reviews' games that were played or uploaded before that time."""
    some = sa.select(games.c.id).where(games.c.time < before).limit(GAMES_PER_DELETE)
    delete = games.delete().where(games.c.id.in_(some))
    while await database.write(lambda connection: connection.execute(delete).rowcount):
        pass


def _search(after: str, connection: sa.Connection) -> dict[str, float]:
    query = (
        sa.select(tables.c.code, sa.func.coalesce(_last_event_time, tables.c.created))
        .where(tables.c.code > after)
        .order_by(tables.c.code)
        .limit(TABLES_PER_SEARCH)
    )
    return {row[0]: row[1] for row in connection.execute(query)}


def _delete(codes: list[str], before: float, connection: sa.Connection) -> int:
    # Somebody may have come back since the search. A table that is being written to is passed
    # over, and the rest are looked at again once they are locked.
    lock = sa.select(tables.c.code).where(tables.c.code.in_(codes))
    locked = connection.scalars(lock.with_for_update(skip_locked=True)).all()
    recheck = sa.select(tables.c.code).where(
        tables.c.code.in_(locked), sa.func.coalesce(_last_event_time, tables.c.created) < before
    )
    idle = connection.scalars(recheck).all()
    connection.execute(events.delete().where(events.c.table_code.in_(idle)))
    connection.execute(tables.delete().where(tables.c.code.in_(idle)))
    return len(idle)
