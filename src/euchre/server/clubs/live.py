"""A club in memory, with the pages that are looking at it."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress

from euchre.server.clubs import events, messages, noticeboard
from euchre.server.clubs.games import Games
from euchre.server.clubs.replay import apply
from euchre.server.clubs.state import Club
from euchre.server.clubs.views import Scene
from euchre.server.eventlog.live import Connection, Decide, LiveStream, Steps
from euchre.server.eventlog.log import Snapshot, StreamKind
from euchre.server.feed.feed import Feed
from euchre.server.nights.live import Nights
from euchre.server.store.errors import StorageError
from euchre.server.tables.tables import Tables

CLUB = StreamKind("club", events.EVENT_TYPES, Club, apply, starts_span=events.SummedUp)


class LiveClub(LiveStream[Club]):
    def __init__(
        self,
        nights: Nights,
        tables: Tables,
        bring_up_to_date: Callable[["LiveClub"], Awaitable[None]],
        snapshot: Snapshot[Club],
    ) -> None:
        super().__init__(nights.context, snapshot)
        self.scene = Scene(self.state)
        self.feed = Feed(self, self._view)
        self.games = Games(self, tables, self.feed.announce)
        self.long_command = asyncio.Lock()
        """Held by a command that writes to several logs, so that a double tap waits for it."""
        self._nights = nights
        self._bring_up_to_date = bring_up_to_date
        self._summed_up_at = 0
        """The number of the noticeboard's latest summary, until what it replaces is dropped."""

    @property
    def club(self) -> Club:
        return self.state

    @property
    def is_idle(self) -> bool:
        """A night asks its club who the organisers are at every request."""
        in_use = (live.night.club == self.code for live in self._nights.loaded.values())
        return super().is_idle and not any(in_use)

    def admits(self, player: str) -> bool:
        return True

    def knows(self, player: str) -> bool:
        return player in self.club.organising or self.club.member_for(player) is not None

    async def change(self, decide: Decide[Club]) -> None:
        await super().change(decide)
        if before := self._summed_up_at:
            self._summed_up_at, log, now = 0, self.context.log, self.context.clock.now()
            # If this fails, the next summary makes up for it.
            with suppress(StorageError):
                await log.drop(CLUB, self.code, before, now, *noticeboard.SHORT_LIVED)

    async def connect(self, connection: Connection) -> None:
        await self._bring_up_to_date(self)
        self.feed.connect(connection)

    async def disconnect(self, connection: Connection) -> None:
        self.feed.disconnect(connection)

    async def answer(self, connection: Connection, message: str | bytes) -> None:
        """A socket only listens, so whatever it says is taken for a heartbeat."""
        self.feed.pong(connection)

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        is_watched = self.connections and (self.club.noticeboard.tables or self.games.shown)
        return self.games.refresh() if is_watched else None

    def _view(self, browser: str) -> messages.ClubView:
        return self.scene.view(browser, self.context.clock.now(), self.games.shown)

    def _announce(self, steps: Steps[Club]) -> None:
        if not steps:
            return
        for entry, _ in steps:
            if isinstance(entry.event, events.SummedUp):
                self._summed_up_at = entry.number
        if all(entry.event.transient for entry, _ in steps):
            self.scene.follow_noticeboard(self.club)
        else:
            self.scene = Scene(self.club)
        self.feed.announce()
