"""Each browser's finished games. They are copied from the logs on request, never during a move."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from euchre.server.reviews.queries import GameRow, Games
from euchre.server.store import schema
from euchre.server.store.database import Database
from euchre.server.store.schema import bookmarks, events, findings, games, tables
from euchre.table.events import EVENT_TYPES, Erased, GameEnded

ROWS_PER_WRITE = 20
"""Deleting goes a little at a time, so that no move waits long behind it."""
EVENTS_PER_WRITE = 2000

_IS_A_NIGHT = events.c.table_code.startswith(schema.NIGHT_PREFIX)
_PLAY_KINDS = sorted({e.kind for e in EVENT_TYPES.values() if e.transient and e is not Erased})


class Unread(NamedTuple):
    """A table where games have ended since a history last read its log."""

    code: str
    bookmark: int
    last_ending: int


class Listed(NamedTuple):
    id: str
    time: float
    tally: str
    hands_analysed: int
    decisions: int
    loss: float


class Histories:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._games = Games(database)

    async def tables_of(self, player: str) -> list[str]:
        query = self._tables_of(player)
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def nights_of(self, player: str, most: int) -> list[str]:
        """The codes of the nights that a browser has run or played in, the newest first."""
        logs = self._logs_of(player).where(_IS_A_NIGHT)
        query = sa.select(tables.c.code).where(tables.c.code.in_(logs))
        newest = query.order_by(tables.c.created.desc()).limit(most)
        found = await self._database.read(lambda connection: list(connection.scalars(newest)))
        return [code.removeprefix(schema.NIGHT_PREFIX) for code in found]

    async def unread(self, player: str) -> list[Unread]:
        marked = sa.select(bookmarks.c.number).where(
            bookmarks.c.table_code == tables.c.code, bookmarks.c.player == player
        )
        bookmark = sa.func.coalesce(marked.correlate(tables).scalar_subquery(), 0)
        ending = sa.select(sa.func.max(events.c.number)).where(
            events.c.table_code == tables.c.code,
            events.c.number > bookmark,
            events.c.kind == GameEnded.kind,
        )
        query = sa.select(tables.c.code, bookmark, ending.scalar_subquery()).where(
            tables.c.code.in_(self._tables_of(player))
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Unread(*row) for row in rows if row[2] is not None]

    async def add(self, player: str, code: str, until: int, found: Sequence[GameRow] = ()) -> None:
        """Moves the bookmark on. If another request or a deletion got there first, adds nothing."""
        insert = self._database.insert(bookmarks).values(
            table_code=code, player=player, number=until
        )
        advance = insert.on_conflict_do_update(
            index_elements=[bookmarks.c.table_code, bookmarks.c.player],
            set_={"number": until},
            where=bookmarks.c.number < until,
        ).returning(bookmarks.c.number)

        def write(connection: sa.Connection) -> None:
            if connection.scalar(advance):
                for game in found:
                    self._games.upsert(connection, game)

        await self._database.write(write)

    async def listing(self, player: str) -> list[Listed]:
        """From the latest."""
        query = (
            sa.select(
                games.c.id,
                games.c.time,
                games.c.tally,
                sa.func.count(findings.c.decisions),
                sa.func.coalesce(sa.func.sum(findings.c.decisions), 0),
                sa.func.coalesce(sa.func.sum(findings.c.loss), 0.0),
            )
            .join_from(games, findings, isouter=True)
            .where(games.c.owner == player, games.c.tally.is_not(None))
            .group_by(games.c.id)
            .order_by(games.c.time.desc(), games.c.id)
        )
        rows = await self._database.read(lambda connection: connection.execute(query).all())
        return [Listed(*row) for row in rows]

    async def everything(self, player: str) -> list[str]:
        """The ids of the history's games, and of whatever else the browser has had reviewed."""
        query = sa.select(games.c.id).where(games.c.owner == player).order_by(games.c.time)
        return await self._database.read(lambda connection: list(connection.scalars(query)))

    async def delete_games(self, player: str) -> None:
        await self._execute(schema.solved.delete().filter_by(player=player, kind="puzzle"))
        some = sa.select(games.c.id).where(games.c.owner == player).limit(ROWS_PER_WRITE)
        while await self._execute(games.delete().where(games.c.id.in_(some))):
            pass

    async def erase_play(self, code: str, before: int) -> None:
        """Blanks the cards and moves, but keeps each place in the log taken."""
        for start in range(0, before, EVENTS_PER_WRITE):
            places = events.c.number.between(start, min(start + EVENTS_PER_WRITE, before) - 1)
            await self._execute(
                events.update()
                .where(events.c.table_code == code, places, events.c.kind.in_(_PLAY_KINDS))
                .values(kind=Erased.kind, version=Erased.version, data="{}")
            )

    async def delete_table(self, code: str) -> None:
        def write(connection: sa.Connection) -> None:
            connection.execute(sa.select(tables).filter_by(code=code).with_for_update())
            connection.execute(events.delete().where(events.c.table_code == code))
            connection.execute(tables.delete().where(tables.c.code == code))

        await self._database.write(write)

    async def _execute(self, change: sa.Update | sa.Delete) -> int:
        return await self._database.write(lambda connection: connection.execute(change).rowcount)

    def _tables_of(self, player: str) -> sa.Select[tuple[str]]:
        return self._logs_of(player).where(~_IS_A_NIGHT)

    def _logs_of(self, player: str) -> sa.Select[tuple[str]]:
        dialect = self._database.engine.dialect.name
        named = sa.literal_column(schema.MEMBERS_PLAYER[dialect], sa.String)
        query = sa.select(events.c.table_code).where(sa.text(schema.MEMBERS_WHERE), named == player)
        return query.distinct().correlate(None)
