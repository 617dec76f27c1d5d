"""One stream in memory, with the pages that are connected to it."""

import asyncio
import secrets
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import AsyncIterator, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Generic

import msgspec

from euchre.events import Entry, Event
from euchre.server.clock import Clock, WallClock
from euchre.server.eventlog.log import EventLog, Snapshot, State, numbered
from euchre.server.store.backend import Peers
from euchre.server.store.errors import NOT_SAVED, StorageError, StreamDeletedError, UnavailableError

MAX_BACKLOG = 64

Decide = Callable[[State], Sequence[Event]]
"""Turns a stream's state into the events to add, or raises a refusal. It may be called again."""
Steps = Sequence[tuple[Entry, State]]
"""Entries, each with the state just after it."""

_encode = msgspec.json.Encoder().encode


@dataclass(frozen=True)
class Context:
    """What a live stream needs from the world outside it."""

    log: EventLog
    peers: Peers
    clock: Clock = field(default_factory=WallClock)
    chance: Random = field(default_factory=secrets.SystemRandom)


class Connection:
    """One open page. Its messages queue here, so that a stream never waits for a slow network."""

    def __init__(
        self, player: str, *, will_wait: bool = False, takes_patches: bool = False
    ) -> None:
        self.player = player
        self.will_wait = will_wait
        """Whether it has asked to wait for the others, when it comes back to a deserted game."""
        self.takes_patches = takes_patches
        # A page that falls far behind loses the oldest messages, sees the gap, and syncs.
        self._outbox: deque[str] = deque(maxlen=MAX_BACKLOG)
        self._waiter: asyncio.Future[None] | None = None

    def send(self, message: object) -> None:
        self._outbox.append(_encode(message).decode())
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    def send_instead(self, message: object) -> None:
        """Replaces whatever has not been sent yet."""
        self._outbox.clear()
        self.send(message)

    async def next_message(self) -> str:
        while not self._outbox:
            self._waiter = asyncio.get_running_loop().create_future()
            await self._waiter
        return self._outbox.popleft()


class LiveStream(ABC, Generic[State]):
    """Keeps a stream's state in step with its log. A subclass says what the pages are told."""

    def __init__(self, context: Context, snapshot: Snapshot[State]) -> None:
        self.context = context
        self.kind, self.code, self.number, self.state = snapshot
        self.connections: list[Connection] = []
        self.deleted = False
        """Whether the stream is known to have gone from the database."""
        self._lock = asyncio.Lock()
        self._outages = 0

    async def change(self, decide: Decide[State]) -> None:
        """Stores the events that `decide` returns, and only then announces them."""
        # Once a write has begun, a caller who gives up must not keep it from being announced.
        if error := await asyncio.shield(self._try_change(decide)):
            raise error

    async def catch_up(self) -> None:
        """Announces whatever other servers have added to the log."""
        with suppress(StorageError):
            async with self._turn():
                await self._read_new()

    async def refresh(self) -> None:
        """Call this before answering a browser, whose last request may have gone elsewhere."""
        if self.context.peers.shared:
            await self.catch_up()

    async def reload(self) -> None:
        """Replays the log afresh, once entries have been overwritten. No page is told."""
        async with self._turn():
            await self._read_new()
            if snapshot := await self.context.log.load(self.kind, self.code):
                self.number, self.state = snapshot.number, snapshot.state

    async def _try_change(self, decide: Decide[State]) -> ValueError | None:
        """Returns a refusal instead of raising it, as its caller may have gone by then."""
        try:
            async with self._turn():
                while not await self._append(self._steps(decide(self.state))):
                    # Another server took that place in the log: read its entries and decide again.
                    if not await self._read_new():
                        raise StorageError(NOT_SAVED)
        except StorageError as error:
            self.deleted |= isinstance(error, StreamDeletedError)
            self._on_write_failed()
            return error
        except ValueError as error:
            return error
        return None

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """Whoever has waited behind a database that did not answer does not wait for it again."""
        outages = self._outages
        async with self._lock:
            if self._outages != outages:
                raise UnavailableError
            try:
                yield
            except UnavailableError:
                self._outages += 1
                raise

    async def _append(self, steps: Steps[State]) -> bool:
        entries = [entry for entry, _ in steps]
        if entries and not await self.context.log.append(self.kind, self.code, entries):
            return False
        self._advance(steps)
        return True

    async def _read_new(self) -> bool:
        """Announces the entries that are new to this server, and says whether there were any."""
        entries = await self.context.log.read(self.kind, self.code, after=self.number)
        state = self.state
        self._advance([(entry, state := self.kind.replay(state, [entry])) for entry in entries])
        return bool(entries)

    def _advance(self, steps: Steps[State]) -> None:
        if steps:
            last, self.state = steps[-1]
            self.number = last.number
        self._announce(steps)

    # What every kind of stream must say

    @abstractmethod
    def admits(self, player: str) -> bool:
        """Whether this browser may look."""

    @abstractmethod
    def knows(self, player: str) -> bool:
        """Whether this browser takes part, and so is let in however crowded it is."""

    @abstractmethod
    async def connect(self, connection: Connection) -> None: ...

    @abstractmethod
    async def disconnect(self, connection: Connection) -> None: ...

    @abstractmethod
    def _announce(self, steps: Steps[State]) -> None:
        """Tells the pages of these stored entries. There are none if nothing has changed."""

    # What a kind of stream may add

    @property
    def is_idle(self) -> bool:
        """Whether the stream can be dropped from memory."""
        return not (self.connections or self._lock.locked())

    def periodic_task(self) -> Coroutine[None, None, None] | None:
        """Called every few seconds, to make up for work that a failure has left undone."""
        return None

    def on_database_back(self) -> None:
        """Called when the database answers again after an outage."""

    def _on_write_failed(self) -> None:
        """Called when a change could not be stored."""

    def _steps(self, new_events: Sequence[Event]) -> Steps[State]:
        """The entries to store for these events. A subclass may add events that follow at once."""
        state = self.state
        entries = numbered(new_events, self.context.clock.now(), after=self.number)
        return [(entry, state := self.kind.apply(state, entry)) for entry in entries]
