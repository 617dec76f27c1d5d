"""What a server knows of the other servers that use its database."""

import secrets
from collections.abc import Callable
from typing import Protocol


class Peers(Protocol):
    server: str
    """A name for this server, which is new each time that it starts."""
    shared: bool
    """Whether anybody else may append to the logs."""

    def is_gone(self, server: str) -> bool:
        """Whether another server is known to have stopped. Answers from memory."""

    async def watch(
        self, on_append: Callable[[str, int], None], on_return: Callable[[], None]
    ) -> None:
        """Keeps in touch with the others until it is cancelled.

        `on_append` gets a table's code and the last number in its log, and may miss some.
        `on_return` is called when the database answers again after an outage.
        """


class SoleServer:
    """The owner of a SQLite file, for which every other server is one that ran before it."""

    shared = False

    def __init__(self) -> None:
        self.server = secrets.token_hex(8)

    def is_gone(self, server: str) -> bool:
        return server != self.server

    async def watch(
        self, on_append: Callable[[str, int], None], on_return: Callable[[], None]
    ) -> None:
        return
