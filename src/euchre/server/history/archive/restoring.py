"""Adds what a download holds to what a player has here, all of it or nothing."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress

import sqlalchemy as sa

from euchre.core import EuchreError
from euchre.core.fields import at
from euchre.events import RefusedError
from euchre.server.daily.attempts import from_download
from euchre.server.daily.days import last_open_day
from euchre.server.daily.queries import Attempt, add_attempts, attempts_of
from euchre.server.history import messages
from euchre.server.history.archive import reading
from euchre.server.history.archive.layout import MAX_SOLVED, Profile, bad_file, too_large
from euchre.server.history.archive.replaying import game_row
from euchre.server.players.merging import merge_setup
from euchre.server.players.queries import Players
from euchre.server.reviews.queries import GameRow, games_by_source
from euchre.server.reviews.quota import check_room_for_files
from euchre.server.reviews.records import cards_played
from euchre.server.store.database import Database
from euchre.server.store.errors import StorageError
from euchre.server.store.schema import findings, games, solved
from euchre.server.tables.tables import Tables
from euchre.server.workers.replay_threads import FILES

MAX_STORED_GAMES = 20_000
"""Restoring takes no player beyond this many games and reviews."""
MAX_STORED_DAILY_DEALS = 10_000
RESTORES_AT_ONCE = 2
"""Others wait their turn, since each holds a whole history in memory."""

TWINS_COMPARED = 4
"""A game is compared with no more than this many that ended in the same second."""


class Restorer:
    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database
        self._players = Players(database)
        self._turns = asyncio.Semaphore(RESTORES_AT_ONCE)

    async def restore(
        self, player: str, data: bytes, *, offline: bool, on_unpacked: Callable[[int], None]
    ) -> messages.Restored:
        """`on_unpacked` is told the size of the contents before any replay, and may refuse it."""
        async with self._turns:
            try:
                saved, profile, size = await FILES.run(reading.read, data)
                on_unpacked(size)
                now, rows, days = self._tables.context.clock.now(), [], []
                for number, game in enumerate(saved.games, start=1):
                    if game.level or not offline:
                        with at(f"game {number}"):
                            rows.append(await FILES.run(game_row, game, player, now, offline))
                for each in saved.daily_deals:
                    with at(f"the daily deal of {each.day}"):
                        code = self._tables.private_code()
                        attempt = await FILES.run(from_download, each, player, code)
                    if attempt.begun >= 0 and attempt.day <= last_open_day(now):
                        days.append(attempt)
            except RefusedError:
                raise
            except EuchreError as error:
                raise bad_file(f"The file is damaged: {str(error).rstrip('.')}.") from None
            restored = await self._database.write(
                lambda connection: self._write(connection, player, rows, days, profile, offline)
            )
        restored.left_out = saved.left_out
        if not offline:
            # The setup is an event at a live table, and so cannot join that transaction.
            with suppress(StorageError):
                restored.settings |= await merge_setup(self._tables, player, profile.setup)
        return restored

    def _write(
        self,
        connection: sa.Connection,
        player: str,
        rows: Sequence[GameRow],
        days: Sequence[Attempt],
        profile: Profile,
        offline: bool,
    ) -> messages.Restored:
        self._players.lock(connection, player)
        added = self._add_games(connection, player, rows)
        restored = messages.Restored(
            games=sum(row.tally is not None for row in added),
            reviews=sum(row.tally is None for row in added),
            already_here=len(rows) - len(added),
            lessons=self._add_solved(connection, player, "lesson", profile.lessons),
            puzzles=self._add_solved(connection, player, "puzzle", profile.puzzles),
            daily_deals=self._add_daily_deals(connection, player, days),
        )
        if not offline:
            merged = self._players.merge(connection, player, profile.preferences)
            restored.settings, restored.presets = merged.changed, merged.presets_added
            restored.presets_left_out = merged.presets_left_out
        return restored

    def _add_games(
        self, connection: sa.Connection, player: str, rows: Sequence[GameRow]
    ) -> list[GameRow]:
        """Stores the games that are new, or that have gone further than their copies here."""
        stored = _StoredGames(connection, player)
        added: dict[str, GameRow] = {}
        for row in sorted(rows, key=_progress, reverse=True):
            if row.source not in added and stored.lacks(row):
                added[row.source] = row
        new = [row._asdict() for row in added.values() if row.source not in stored.by_source]
        if new and len(stored.by_source) + len(new) > MAX_STORED_GAMES:
            raise too_large(f"That would make more than {MAX_STORED_GAMES:,} games, the limit.")
        check_room_for_files(connection, player, sum(row.uploaded_size for row in added.values()))
        if new:
            connection.execute(self._database.insert(games).on_conflict_do_nothing(), new)
        for row in added.values():
            if earlier := stored.by_source.get(row.source):
                # It keeps its id, so that a link to its review still works.
                further = row._replace(id=earlier.id)._asdict()
                connection.execute(findings.delete().filter_by(game=earlier.id))
                connection.execute(games.update().filter_by(id=earlier.id).values(further))
        return list(added.values())

    def _add_daily_deals(
        self, connection: sa.Connection, player: str, days: Sequence[Attempt]
    ) -> int:
        added = add_attempts(self._database, connection, player, days)
        if added and len(attempts_of(connection, player)) > (most := MAX_STORED_DAILY_DEALS):
            raise too_large(f"That would make more than {most:,} daily deals, the limit.")
        return added

    def _add_solved(
        self, connection: sa.Connection, player: str, kind: str, keys: Sequence[str]
    ) -> int:
        known = set(connection.scalars(sa.select(solved.c.key).filter_by(player=player, kind=kind)))
        new = [{"player": player, "kind": kind, "key": key} for key in set(keys) - known]
        if new and len(known) + len(new) > MAX_SOLVED:
            raise too_large(f"That would make more than {MAX_SOLVED:,} {kind}s, the limit.")
        if new:
            connection.execute(self._database.insert(solved).on_conflict_do_nothing(), new)
        return len(new)


class _StoredGames:
    """The games that a player has already."""

    def __init__(self, connection: sa.Connection, player: str) -> None:
        self._connection = connection
        self.by_source = games_by_source(connection, player)
        self._by_moment = defaultdict(list)
        for row in self.by_source.values():
            self._by_moment[int(row.time), row.deals].append(row)

    def lacks(self, game: GameRow) -> bool:
        if same := self.by_source.get(game.source):
            return _progress(game) > (same.counted, same.deals)
        # An early download names no sources, so its games are known by their times and cards.
        twins = self._by_moment[int(game.time), game.deals][:TWINS_COMPARED]
        ids = [twin.id for twin in twins if twin.counted or game.tally is None]
        query = sa.select(games.c.transcript).where(games.c.id.in_(ids))
        return not ids or cards_played(game.transcript) not in map(
            cards_played, self._connection.scalars(query).all()
        )


def _progress(game: GameRow) -> tuple[bool, int]:
    return game.tally is not None, game.deals
