"""The streams that this server has in memory. Each stays there while somebody is using it."""

import asyncio
import logging
from collections import Counter, defaultdict
from collections.abc import AsyncGenerator, AsyncIterator, Callable, Coroutine, Iterable, Sequence
from contextlib import asynccontextmanager, suppress
from typing import Any, Generic, TypeVar

from euchre.events import Event, RefusedError
from euchre.server.codes import new_code
from euchre.server.eventlog.live import Context, LiveStream
from euchre.server.eventlog.log import Snapshot, State, StreamKind, numbered
from euchre.server.store.errors import NO_ANSWER, NOT_READ, StorageError

NOT_FOUND = "no such table"
"""The reason that the protocol gives for an unknown code, whatever the kind of stream."""

MOST_FOR_ONE_BROWSER = 50_000
"""A browser that has been in this many streams of a kind opens no more."""

SWEEP_SECONDS = 2.0
STREAMS_PER_PAUSE = 20

logger = logging.getLogger(__name__)
"""A sweep pauses this often, since a thousand streams in one go would hold up everybody's moves."""

Live = TypeVar("Live", bound=LiveStream[Any])


class Registry:
    """Looks after the live streams of every kind that has been added to it."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self.in_service_since = context.clock.now()
        """When the server started, or the database last came back."""
        self.listeners: dict[str, Callable[[str], None]] = {}
        """By kind, for other servers' news of things that are not streams. Each takes a code."""
        self._kinds: list[LiveStreams[Any]] = []

    def add(self, streams: "LiveStreams[Any]") -> None:
        self._kinds.append(streams)

    async def run(self) -> None:
        """Keeps the streams in step with other servers, for as long as this one runs."""
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(self.context.peers.watch(self._on_append, self._on_database_back))
            while True:
                await self.context.clock.sleep(SWEEP_SECONDS)
                for streams in self._kinds:
                    await streams.sweep()

    def _on_append(self, kind: str, code: str, number: int) -> None:
        if listener := self.listeners.get(kind):
            listener(code)
        for streams in self._kinds:
            if streams.kind.name == kind:
                streams.on_append(code, number)

    def _on_database_back(self) -> None:
        self.in_service_since = self.context.clock.now()
        for streams in self._kinds:
            for live in streams.loaded.values():
                live.on_database_back()


class LiveStreams(Generic[Live]):
    """Creates the streams of one kind, and loads them on demand."""

    def __init__(
        self,
        registry: Registry,
        kind: StreamKind[State],
        make_live: Callable[[Snapshot[State]], Live],
    ) -> None:
        self.registry = registry
        self.context = registry.context
        self.kind: StreamKind[Any] = kind
        self.loaded: dict[str, Live] = {}
        self._make_live: Callable[[Snapshot[Any]], Live] = make_live
        self._users: Counter[str] = Counter()
        self._loading: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._tasks: set[asyncio.Task[None]] = set()
        registry.add(self)

    async def check_room_for(self, browser: str) -> None:
        """Call this before opening a stream of which a browser may have any number."""
        if await self.context.log.count_joined(self.kind, browser) >= MOST_FOR_ONE_BROWSER:
            most = f"{MOST_FOR_ONE_BROWSER:,} {self.kind.name}s"
            raise RefusedError("too large", f"You have {most}, the limit. Use one of those.")

    async def create(self, code: str, events: Sequence[Event], owner: str | None = None) -> bool:
        """Starts a stream with these events. As `EventLog.create`, it is False for a taken code."""
        entries = numbered(events, self.context.clock.now())
        return await self.context.log.create(self.kind, code, entries, owner)

    async def create_with_short_code(self, events: Sequence[Event]) -> str:
        """Starts a stream under a new code that can be read aloud, and returns the code."""
        while not await self.create(code := new_code(self.context.chance), events):
            pass
        return code

    @asynccontextmanager
    async def using(self, code: str) -> AsyncIterator[Live]:
        self._users[code] += 1
        try:
            if code not in self.loaded:
                await self._load(code)
            yield self.loaded[code]
        finally:
            self._users[code] -= 1
            if not self._users[code]:
                del self._users[code]
                self._loading.pop(code, None)

    async def each_of(self, codes: Iterable[str]) -> AsyncGenerator[Live, None]:
        """Uses each in turn, up to date. A damaged or deleted one is skipped; an outage raises."""
        for code in codes:
            try:
                async with self.using(code) as live:
                    await live.refresh()
                    yield live
            except RefusedError as error:
                if str(error) in (NO_ANSWER, NOT_READ):
                    raise
                logger.warning("A %s was passed over. %s", self.kind.name, error)

    async def _load(self, code: str) -> None:
        """All the pages that come back after a restart wait for one reading of the log."""
        async with self._loading[code]:
            if code not in self.loaded:
                if (snapshot := await self.context.log.load(self.kind, code)) is None:
                    raise RefusedError(NOT_FOUND, f"There is no such {self.kind.name}.")
                self.loaded[code] = self._make_live(snapshot)

    async def sweep(self) -> None:
        """Unloads idle streams, and makes up for lost notifications and failed writes."""
        for count, (code, live) in enumerate(list(self.loaded.items()), start=1):
            if live.deleted or (code not in self._users and live.is_idle):
                del self.loaded[code]
            elif task := live.periodic_task():
                self._in_background(task)
            if count % STREAMS_PER_PAUSE == 0:
                await asyncio.sleep(0)
        if self.context.peers.shared and self.loaded:
            with suppress(StorageError):
                lengths = await self.context.log.last_numbers(self.kind, self.loaded)
                for code, number in lengths.items():
                    self.on_append(code, number)

    def on_append(self, code: str, number: int) -> None:
        if (live := self.loaded.get(code)) and number > live.number:
            self._in_background(live.catch_up())

    def _in_background(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
