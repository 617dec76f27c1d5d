"""One open page at a table."""

import asyncio
from collections import deque

import msgspec

MAX_BACKLOG = 64

_encode = msgspec.json.Encoder().encode


class Connection:
    """Messages queue here, so that a table never waits for a slow network."""

    def __init__(self, player: str) -> None:
        self.player = player
        self.holding = False
        """Whether the page has a menu open."""
        # A page that falls far behind loses the oldest messages, sees the gap, and syncs.
        self._outbox: deque[str] = deque(maxlen=MAX_BACKLOG)
        self._filled = asyncio.Event()

    def send(self, message: object) -> None:
        self._outbox.append(_encode(message).decode())
        self._filled.set()

    def send_instead(self, message: object) -> int:
        """Takes the place of whatever has not gone yet, and gives the message's length."""
        self._outbox.clear()
        self.send(message)
        return sum(map(len, self._outbox))

    async def next_message(self) -> str:
        while not self._outbox:
            self._filled.clear()
            await self._filled.wait()
        return self._outbox.popleft()
