"""A browser's finished games: gathering them, adding them up, and handing over or deleting them."""

import io
import logging
import zipfile
from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

import msgspec

from euchre.events import Event, RefusedError
from euchre.server.history.present import is_analysed, present_history
from euchre.server.history.queries import Histories, Listed, Unread
from euchre.server.reviews.queries import GameRow
from euchre.server.reviews.replay_threads import FILES
from euchre.server.reviews.reviews import Reviews, as_egn
from euchre.server.reviews.snapshots import copy_games
from euchre.server.store.database import Database
from euchre.server.tables.live import TABLE, LiveTable
from euchre.server.tables.tables import Tables
from euchre.table.dealing import start_game
from euchre.table.events import Erased
from euchre.table.state import Table

GAMES_AT_ONCE = 5
GAMES_PER_REQUEST = 20
GAMES_ANALYSED = 50
"""The latest. Older ones keep what was found when they were new."""

logger = logging.getLogger(__name__)


class History:
    def __init__(self, tables: Tables, database: Database, reviews: Reviews) -> None:
        self._tables = tables
        self._store = Histories(database)
        self._reviews = reviews

    async def show(self, player: str) -> dict[str, Any]:
        """Takes in some of the games that have ended since last time, and has them analysed."""
        more = await self._gather(player)
        listed = await self._store.listing(player)
        waiting = [game.id for game in listed[:GAMES_ANALYSED] if not is_analysed(game)]
        notice = self._reviews.analyst.history(player, waiting) if waiting and not more else None
        state = {"gathering": more, "analysing": len(waiting), "notice": notice}
        others = len(await self._store.everything(player)) - len(listed)
        return present_history(listed) | state | {"other_reviews": max(0, others)}

    async def archive(self, player: str) -> bytes:
        """A zip of the figures, and of every game as EGN."""
        listed, file = await self._store.listing(player), io.BytesIO()
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("history.json", _figures(listed))
            for game_id in await self._store.everything(player):
                game = await self._reviews.find(game_id)
                await FILES.run(_add_game, archive, game)
        return file.getvalue()

    async def delete(self, player: str) -> None:
        """The bookmarks move first, so that nothing being gathered meanwhile can slip back in."""
        for table in await self._store.unread(player):
            await self._store.add(player, table.code, table.last_ending)
        await self._store.delete_games(player)
        for code in await self._tables.context.log.joined_by(TABLE, player):
            async with self._tables.using(code) as live:
                if not live.table.kind.shared:
                    await self._erase(live)

    async def _gather(self, player: str) -> bool:
        """Whether any are left for another request."""
        allowed = GAMES_PER_REQUEST
        for table in await self._store.unread(player):
            if allowed <= 0:
                return True
            try:
                allowed -= await self._gather_table(player, table, allowed)
            except RefusedError as error:
                # One damaged table must not hide the rest.
                logger.warning("A table was left out of a history for now. %s", error)
        return allowed < 0

    async def _gather_table(self, player: str, unread: Unread, allowed: int) -> int:
        """Copies as many games as are allowed, and says how many there were to copy."""
        code, bookmark, last_ending = unread
        async with self._tables.using(code) as live:
            await live.catch_up()
            if not live.table.kind.counts_in_history:
                await self._store.add(player, code, last_ending)
                return 0
            if live.table.kind.sealed:
                return 0
            ended = [game for game in live.table.past_games if game.last_entry > bookmark]
            wanted = ended[:allowed]
            for start in range(0, len(wanted), GAMES_AT_ONCE):
                batch = wanted[start : start + GAMES_AT_ONCE]
                first, last = batch[0].first_entry, batch[-1].last_entry
                copies = await copy_games(live, player, first, last)
                await self._store.add(player, code, last, [game for game in copies if game.tally])
            return len(ended)

    async def _erase(self, live: LiveTable) -> None:
        """Leaves a solo table nothing but its game in progress."""

        def move_on(table: Table) -> list[Event]:
            ended = table.play and table.play.ended
            return start_game(table, live.context.chance) if ended else []

        await live.catch_up()
        if practice := live.table.kind.practice:
            # A retry holds a copy of the hand that it came from.
            if practice.kind == "retry" and not live.table.mid_hand:
                await live.context.log.delete(TABLE, live.code)
                live.deleted = True
            return
        await live.change(move_on)
        if play := live.table.play:
            await live.context.log.erase_transient(TABLE, live.code, play.first_entry, Erased())


def file_name(game: GameRow) -> str:
    return f"euchre-{datetime.fromtimestamp(game.time, UTC):%Y-%m-%d-%H%M%S}.egn"


def _add_game(archive: zipfile.ZipFile, game: GameRow) -> None:
    folder = "games" if game.tally else "other-reviews"
    archive.writestr(f"{folder}/{len(archive.filelist):04}-{file_name(game)}", as_egn(game))


def _figures(listed: Sequence[Listed]) -> bytes:
    return msgspec.json.format(msgspec.json.encode(present_history(listed)))
