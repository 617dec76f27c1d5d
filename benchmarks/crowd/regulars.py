"""People who keep playing whatever happens: they reconnect, and resend what went unanswered."""

import asyncio
from contextlib import suppress
from random import Random

from benchmarks.crowd.foursome import SHORT_GAME
from benchmarks.crowd.ledger import Ledger, Seen, Sent
from benchmarks.crowd.messages import Message, Request, pick
from benchmarks.crowd.page import Page

MOST_THOUGHT_SECONDS = 0.1
RECONNECT_SECONDS = 0.05


class Regulars:
    """One table's people. Computer players have the other seats."""

    def __init__(self, port: int, number: int, people: int, chance: Random) -> None:
        self.code = ""
        self.ledger = Ledger()
        self.wants_a_game = False
        self.people = [Regular(self, port, number, seat, chance) for seat in range(people)]

    @property
    def seated(self) -> bool:
        return all(one.page.view and one.page.view.you is not None for one in self.people)

    @property
    def finished(self) -> bool:
        host = self.people[0]
        view = host.page.view
        return bool(view and view.game and view.between_games) and host.unanswered is None


class Regular:
    def __init__(self, table: Regulars, port: int, number: int, seat: int, chance: Random) -> None:
        self.page = Page(port, number, self._on_message)
        self.unanswered: Request | None = None
        self._table = table
        self._seat = seat
        self._chance = chance
        self._move: Sent | None = None
        self._new_socket = self._resent = self._asked_for_next = False
        self._thinking: asyncio.TimerHandle | None = None

    async def stay(self) -> None:
        """Stays connected until it is cancelled."""
        try:
            while True:
                self._new_socket = True
                with suppress(OSError):
                    await self.page.connect(self._table.code)
                    await self.page.closed.wait()
                await asyncio.sleep(RECONNECT_SECONDS * (1 + self._chance.random()))
        finally:
            self.page.close()

    def think(self) -> None:
        if self._thinking is None:
            pause = self._chance.uniform(0, MOST_THOUGHT_SECONDS)
            self._thinking = asyncio.get_running_loop().call_later(pause, self._decide)

    def _on_message(self, _page: Page, message: Message) -> None:
        ledger = self._table.ledger
        if self._new_socket and message.view:
            self._on_reconnect(joined=message.view.you is not None)
        if event := message.event:
            ledger.seen.add(Seen(message.number, event.kind, event.seat, event.card))
            if self._move and event.kind == "acted" and event.seat == self._seat:
                ledger.acknowledged.append((message.number, self._move))
                self._expect_answer(None)
            elif event.kind == "dealt":
                self._asked_for_next = False
                if not self._move:
                    self._expect_answer(None)
        elif message.type == "refused":
            ledger.resent_needlessly += bool(self._move) and self._resent
            self._asked_for_next = False
            self._expect_answer(None)
        self.think()

    def _on_reconnect(self, *, joined: bool) -> None:
        self._new_socket = self._asked_for_next = False
        if not joined:
            self.page.send({"type": "join", "name": f"Player {self._seat}", "seat": self._seat})
        elif self.page.view and self.page.view.game is None and self._seat == 0:
            self.page.send({"type": "configure", "setup": SHORT_GAME})
        if self.unanswered:
            # It is sent even if the view shows that it arrived, since the server must refuse it.
            self.page.send(self.unanswered)
            self._resent = True
            self._table.ledger.resent += bool(self._move)

    def _decide(self) -> None:
        self._thinking = None
        view, at = self.page.view, self.page.number
        if view is None or self.unanswered or self.page.closed.is_set():
            return
        if view.legal:
            move = Sent(self._seat, at, pick(view.legal, self._chance))
            self._table.ledger.sent.add(move)
            self._expect_answer({"type": "act", "at": at, "action": move.action}, move)
        elif view.can.next and not self._asked_for_next:
            self._asked_for_next = True
            self.page.send({"type": "next", "at": at})
        elif view.can.new_game and view.between_games and self._table.wants_a_game:
            self._expect_answer({"type": "new_game", "at": at, "partners": "same"})

    def _expect_answer(self, request: Request | None, move: Sent | None = None) -> None:
        self.unanswered, self._move, self._resent = request, move, False
        if request:
            self.page.send(request)
