"""Many tables on one server, moving by the clock whether or not the server keeps up."""

import asyncio
import gc
import math
import time
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.crowd.foursome import Foursome, Tally
from benchmarks.crowd.process import PATIENCE_SECONDS, Server

HEARTBEAT_SECONDS = 10
STRAGGLERS_SECONDS = 5
MOVES_IN_A_HAND = 28
TABLES_AT_ONCE = 100


class Period(NamedTuple):
    """What one stretch of steady load came to. Times are in seconds."""

    tables: int
    interval: float
    due: int
    tally: Tally
    lags: list[float]
    """How late the generator itself was for each move."""
    server_cpu: float
    generator_cpu: float
    """Both are shares of one core."""
    resident_megabytes: float

    @property
    def rate(self) -> float:
        return self.tables / self.interval

    def latency(self, share: float) -> float:
        """A move that was never made counts as infinitely late."""
        return percentile(self.tally.latencies, share, self.due)

    def share_within(self, seconds: float) -> float:
        return sum(latency <= seconds for latency in self.tally.latencies) / self.due


def percentile(values: Sequence[float], share: float, out_of: int) -> float:
    rank = math.ceil(share * out_of)
    return sorted(values)[rank - 1] if rank <= len(values) else math.inf


class LoadGenerator:
    def __init__(self, server: Server, kind: type[Foursome] = Foursome) -> None:
        self.foursomes: list[Foursome] = []
        self._server = server
        self._kind = kind
        self._opened = 0

    async def fill(self, tables: int) -> list[Foursome]:
        """Seats new foursomes until there are this many, and returns the new ones."""
        await self._server.listening()
        numbers = range(self._opened, self._opened + tables - len(self.foursomes))
        new = [self._kind(self._server.port, number) for number in numbers]
        self._opened += len(new)
        self.foursomes += new
        await _for_each(new, self._kind.sit_down)
        return new

    def empty(self) -> None:
        for foursome in self.foursomes:
            foursome.leave()
        self.foursomes = []

    async def play(self, interval: float, seconds: float) -> Period:
        tally = Tally()
        for foursome in self.foursomes:
            foursome.tally = tally
        gap = interval / len(self.foursomes)
        due = math.ceil(seconds / gap)
        # A collection in this process would be counted against the server.
        gc.collect()
        gc.disable()
        start, own_cpu = time.perf_counter(), time.process_time()
        server_cpu = self._server.cpu_seconds
        lags = await self._keep_time(start, gap, due)
        with suppress(TimeoutError):
            async with asyncio.timeout(STRAGGLERS_SECONDS):
                for foursome in self.foursomes:
                    await foursome.at_rest.wait()
        elapsed = max(seconds, time.perf_counter() - start)
        gc.enable()
        for foursome in self.foursomes:
            foursome.tally = Tally()
        return Period(
            tables=len(self.foursomes),
            interval=interval,
            due=due,
            tally=tally,
            lags=lags,
            server_cpu=(self._server.cpu_seconds - server_cpu) / elapsed,
            generator_cpu=(time.process_time() - own_cpu) / elapsed,
            resident_megabytes=self._server.resident_megabytes,
        )

    async def _keep_time(self, start: float, gap: float, moves: int) -> list[float]:
        pages = [page for foursome in self.foursomes for page in foursome.pages]
        lags, heartbeats = [], 0
        for turn in range(moves):
            due = start + turn * gap
            while (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            lags.append(time.perf_counter() - due)
            self.foursomes[turn % len(self.foursomes)].move(due)
            while heartbeats < turn * gap * len(pages) / HEARTBEAT_SECONDS:
                pages[heartbeats % len(pages)].send({"type": "ping"})
                heartbeats += 1
        return lags


async def stagger(foursomes: Sequence[Foursome], far_every: int = 10) -> None:
    """Plays each table on by part of a hand, and a few by part of a game, so none are in step."""
    chance = Random(0)
    ahead = {
        foursome: 1 + chance.randrange(MOVES_IN_A_HAND * (1 if index % far_every else 5))
        for index, foursome in enumerate(foursomes, start=1)
    }

    async def play_on(foursome: Foursome) -> None:
        for _ in range(ahead[foursome]):
            foursome.move(time.perf_counter())
            await foursome.at_rest.wait()
            await asyncio.sleep(0.03)  # Keeps each page within the limit on its messages.

    await _for_each(sorted(foursomes, key=ahead.__getitem__, reverse=True), play_on)


async def _for_each(
    foursomes: Iterable[Foursome], job: Callable[[Foursome], Awaitable[None]]
) -> None:
    queue = iter(foursomes)

    async def work() -> None:
        for foursome in queue:
            await asyncio.wait_for(job(foursome), PATIENCE_SECONDS)

    await asyncio.gather(*(work() for _ in range(TABLES_AT_ONCE)))
