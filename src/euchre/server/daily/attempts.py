"""Opens a player's table for a day's deal, and keeps the results.

A result is copied from its table's log when results are asked for, never during a move. It then
outlives the table, which is made again from it if the player wants another look.
"""

import asyncio
import logging
from datetime import UTC, date, datetime, time
from functools import partial

import msgspec
import sqlalchemy as sa
from msgspec.structs import asdict

from euchre.core import Deal
from euchre.events import Event, RefusedError
from euchre.server.daily import days, deals, queries
from euchre.server.daily.days import LocalDay
from euchre.server.daily.queries import Attempt
from euchre.server.daily.saved import Plays, SavedDaily
from euchre.server.eventlog.log import numbered
from euchre.server.store.database import Database
from euchre.server.tables.live import TABLE
from euchre.server.tables.tables import Tables
from euchre.table.kinds import Practice
from euchre.table.practice import open_practice, other_outcome

logger = logging.getLogger(__name__)


class Attempts:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._log = tables.context.log
        self._clock = tables.context.clock

    async def gather(self, player: str) -> list[Attempt]:
        """All of the player's attempts from the earliest day, brought up to date."""
        read = partial(queries.attempts_of, player=player)
        attempts = await self._database.read(read)
        if not (unfinished := [each for each in attempts if not each.is_finished]):
            return attempts
        lengths = await self._log.last_numbers(TABLE, [each.table_code for each in unfinished])
        for attempt in unfinished:
            if attempt.table_code not in lengths:
                await self._database.write(partial(queries.forget, attempt=attempt))
            elif lengths[attempt.table_code] > attempt.bookmark:
                await self._read_table(attempt)
        return await self._database.read(read)

    async def open(self, player: str, day: date, today: LocalDay) -> str:
        """The code of the player's table for that day's deal, which is made on first use."""
        attempt = next((each for each in await self.gather(player) if each.day == day), None)
        if attempt is None:
            days.check_open(day, today.day)
            attempt = await self._begin(player, day, today)
        if attempt.plays and not await self.has_table(attempt):
            yours, masters = msgspec.json.decode(attempt.plays, type=Plays).replay()
            opening = await self._opening(player, day, yours, masters)
            await self._tables.create(attempt.table_code, opening)
        return attempt.table_code

    async def has_table(self, attempt: Attempt) -> bool:
        return bool(await self._log.last_numbers(TABLE, [attempt.table_code]))

    async def delete(self, player: str) -> None:
        """Deletes the results. A deal that is under way stays, as a game does."""
        await self.gather(player)
        await self._database.write(partial(queries.delete_finished, player=player))

    async def _read_table(self, attempt: Attempt) -> None:
        try:
            snapshot = await self._log.load(TABLE, attempt.table_code)
        except RefusedError as error:
            # One damaged table must not hide the rest.
            logger.warning("A daily deal was left out of a calendar for now. %s", error)
            return
        if snapshot:
            table, attempt = snapshot.state, attempt._replace(bookmark=snapshot.number)
            if table.deal and (masters := other_outcome(table)):
                attempt = attempt.finished(table.deal, masters)
            await self._database.write(partial(queries.update, attempt=attempt))

    async def _begin(self, player: str, day: date, today: LocalDay) -> Attempt:
        """The unique insert gives a player one attempt, however many servers they ask."""
        deal = await asyncio.to_thread(deals.deal_for, day)
        masters = await deals.played_by_master(deal, self._tables.computer)
        code, now = self._tables.private_code(), self._clock.now()
        attempt = Attempt(player, day, code, now, day < today.day, today.utc_offset)
        entries = numbered(await self._opening(player, day, deal, masters), now)
        create_table = self._log.creation(TABLE, code, entries)

        def write(connection: sa.Connection) -> Attempt:
            standing = queries.claim_day(self._database, connection, attempt)
            if standing.table_code == code:
                create_table(connection)
            return standing

        return await self._database.write(write)

    async def _opening(self, player: str, day: date, position: Deal, masters: Deal) -> list[Event]:
        actions = tuple(map(str, masters.actions))
        practice = Practice(kind="daily", day=day.isoformat(), compared_with=actions)
        own = await self._tables.own_setup(player)
        return open_practice(player, deals.SEAT, position, practice, own)


def to_download(attempts: list[Attempt]) -> list[SavedDaily]:
    """An unfinished one is left out, since it would show the other seats' cards."""
    return [
        SavedDaily(
            **asdict(msgspec.json.decode(each.plays, type=Plays)),
            day=each.day,
            late=each.late,
            utc_offset=each.utc_offset,
        )
        for each in attempts
        if each.plays
    ]


def from_download(saved: SavedDaily, player: str, table_code: str) -> Attempt:
    """Raises `EuchreError` unless the rules allow all of it."""
    begun = datetime.combine(saved.day, time(), UTC).timestamp()
    attempt = Attempt(player, saved.day, table_code, begun, saved.late, saved.utc_offset)
    return attempt.finished(*saved.replay())
