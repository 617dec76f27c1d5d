"""What a table and a night have in common: a stored log, followed in memory while it is in use."""

import asyncio
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Generic, TypeVar

from euchre.events import Event
from euchre.server.context import Context
from euchre.server.errors import StorageError
from euchre.server.eventlog.connection import Connection
from euchre.server.store.failures import NOT_SAVED, TableDeletedError

State = TypeVar("State")


class Follower(ABC, Generic[State]):
    """One log, with the pages that are looking at it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.connections: list[Connection] = []
        self.deleted = False
        """It was idle for so long that it has gone from the database."""
        self._lock = asyncio.Lock()

    @property
    @abstractmethod
    def number(self) -> int:
        """Of the last entry that has been read."""

    @property
    def is_idle(self) -> bool:
        return not (self.connections or self._lock.locked())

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
    def errand(self) -> Coroutine[None, None, None] | None:
        """Asked every few seconds: whatever has been left undone."""

    async def catch_up(self) -> None:
        """Announces whatever other servers have added to the log."""
        with suppress(StorageError):
            async with self._lock:
                await self._read_on()

    async def change(self, decide: Callable[[State], Sequence[Event]]) -> None:
        """Stores the events that `decide` returns, and only then announces them."""
        # Once a write has begun, a caller who gives up must not keep it from being announced.
        if error := await asyncio.shield(self._try_change(decide)):
            raise error

    async def _try_change(self, decide: Callable[[State], Sequence[Event]]) -> ValueError | None:
        """Returns a refusal instead of raising it, as its caller may have gone by then."""
        try:
            async with self._lock:
                while not await self._append(decide):
                    # That place in the log is taken: learn what is there, and decide again.
                    if not await self._read_on():
                        raise StorageError(NOT_SAVED)
        except StorageError as error:
            self._failed(error)
            return error
        except ValueError as error:
            return error
        return None

    def _failed(self, error: StorageError) -> None:
        self.deleted |= isinstance(error, TableDeletedError)

    @abstractmethod
    async def _append(self, decide: Callable[[State], Sequence[Event]]) -> bool:
        """Decides, stores and announces. False if another server got there first."""

    @abstractmethod
    async def _read_on(self) -> bool:
        """Announces any entries that are new to this server, and says whether there were some."""


Live = TypeVar("Live", bound=Follower[Any])


class Shelf(Generic[Live]):
    """The followers of one kind, by their logs' codes. Each stays while somebody is using it."""

    def __init__(self, context: Context, load: Callable[[str], Awaitable[Live]]) -> None:
        self.loaded: dict[str, Live] = {}
        self._context = context
        self._load = load
        self._users: Counter[str] = Counter()
        self._errands: set[asyncio.Task[None]] = set()

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[Live]:
        self._users[code] += 1
        try:
            if code not in self.loaded:
                # Of two pages that load a log at once, the first to finish is followed.
                self.loaded.setdefault(code, await self._load(code))
            yield self.loaded[code]
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]

    async def make_round(self) -> None:
        """Makes up for whatever was missed: a lost notification, a dead server, a failed write."""
        for count, (code, live) in enumerate(list(self.loaded.items()), start=1):
            if live.deleted or (code not in self._users and live.is_idle):
                del self.loaded[code]
            elif errand := live.errand():
                self._in_background(errand)
            # Looking over a thousand tables in one go would hold up everybody's moves.
            if count % 20 == 0:
                await asyncio.sleep(0)
        if self._context.peers.shared and self.loaded:
            with suppress(StorageError):
                for code, number in (await self._context.log.last_numbers([*self.loaded])).items():
                    self.on_append(code, number)

    def on_append(self, code: str, number: int) -> None:
        if (live := self.loaded.get(code)) and number > live.number:
            self._in_background(live.catch_up())

    def _in_background(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)
