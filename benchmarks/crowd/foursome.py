"""Four people at a table, who make one move each time that they are told to."""

import asyncio
import time
from collections import Counter, deque
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from benchmarks.crowd.messages import Message, Request, pick
from benchmarks.crowd.page import Page

SHORT_GAME = {"rules": {"target": 5}}
"""Brings rematches within reach of a short run."""


@dataclass
class Tally:
    latencies: list[float] = field(default_factory=list)
    """Seconds from each move falling due until the last of the four had it."""
    requests: Counter[object] = field(default_factory=Counter)
    refusals: Counter[str] = field(default_factory=Counter)
    message_bytes: int = 0
    """Of one message for each move."""


class Move(NamedTuple):
    page: Page
    request: Request
    shown_by: str
    """The kind of event that completes it."""


class Foursome:
    def __init__(self, port: int, number: int) -> None:
        self.pages = [Page(port, number, self._hear) for _ in range(4)]
        self.tally = Tally()
        self.at_rest = asyncio.Event()
        self.at_rest.set()
        self._number = number
        self._chance = Random(number)
        self._heard = asyncio.Event()
        self._due: deque[float] = deque()
        self._move: Move | None = None
        self._yet_to_see: set[Page] = set()

    async def sit_down(self) -> None:
        host, *guests = self.pages
        await self._connect(code := await host.open_table())
        host.send({"type": "configure", "setup": SHORT_GAME})
        for seat, guest in enumerate(guests, start=1):
            guest.send({"type": "join", "name": f"Player {seat}", "seat": seat})
        while not all(page.view and page.view.contributed for page in self.pages):
            if self.tally.refusals:
                raise RuntimeError(f"Table {code} refused: {', '.join(self.tally.refusals)}")
            await self._next_message()

    def move(self, due: float) -> None:
        """A move that falls due before the last is done waits, with its clock running."""
        self._due.append(due)
        if self._move is None:
            self.at_rest.clear()
            self._make_move()

    def leave(self) -> None:
        for page in self.pages:
            page.close()

    def _choose(self) -> Move:
        unready = []
        for page in self.pages:
            assert page.view is not None
            if page.view.legal:
                action = pick(page.view.legal, self._chance)
                return Move(page, {"type": "act", "at": page.number, "action": action}, "acted")
            if page.view.can.next:
                unready.append(page)
        if unready:
            request: Request = {"type": "next", "at": unready[0].number}
            return Move(unready[0], request, "ready" if unready[1:] else "dealt")
        host = self.pages[0]
        return Move(host, {"type": "new_game", "at": host.number, "partners": "same"}, "dealt")

    async def _connect(self, code: str) -> None:
        for page in self.pages:
            await page.connect(code)
        while not all(page.view for page in self.pages):
            await self._next_message()

    async def _next_message(self) -> None:
        self._heard.clear()
        await self._heard.wait()

    def _make_move(self) -> None:
        self._move = self._choose()
        self._yet_to_see = set(self.pages)
        self._move.page.send(self._move.request)

    def _hear(self, page: Page, message: Message) -> None:
        self._heard.set()
        move = self._move
        if message.type == "refused":
            self.tally.refusals[message.say] += 1
            if move and page is move.page:
                self._go_on()
        elif move and message.event and message.event.kind == move.shown_by:
            self._yet_to_see.discard(page)
            if not self._yet_to_see:
                self.tally.latencies.append(time.perf_counter() - self._due[0])
                self.tally.requests[move.request["type"]] += 1
                self.tally.message_bytes += page.last_size
                self._go_on()

    def _go_on(self) -> None:
        self._due.popleft()
        self._move = None
        if self._due:
            self._make_move()
        else:
            self.at_rest.set()


class BareFoursome(Foursome):
    """The same traffic, for a server that knows no euchre."""

    async def sit_down(self) -> None:
        await self._connect(str(self._number))

    def _choose(self) -> Move:
        request: Request = {"type": "act", "at": 100, "action": "play Jh"}
        return Move(self._chance.choice(self.pages), request, "acted")
