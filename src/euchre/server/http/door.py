"""The one way from a code in a request to a table, so that every wrong guess is counted."""

import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

from starlette.requests import HTTPConnection

from euchre.server.codes import read_code
from euchre.server.errors import RefusedError
from euchre.server.http.identity import player_of
from euchre.server.http.limits import Allowance, address_of
from euchre.server.hub import NO_SUCH_TABLE, Hub
from euchre.server.live import LiveTable

_STORABLE = re.compile(r"[\w-]{1,64}", re.ASCII)


class Door:
    def __init__(self, hub: Hub, wrong_codes: Allowance) -> None:
        self._hub = hub
        self._wrong_codes = wrong_codes

    @asynccontextmanager
    async def enter(self, visitor: HTTPConnection, code: str) -> AsyncIterator[LiveTable]:
        player = player_of(visitor)
        async with AsyncExitStack() as stack:
            live = await self._find(stack, read_code(code) or code)
            if live is None or not live.table.open_to(player):
                self._wrong_codes.spend(address_of(visitor))
                raise no_such_table()
            # If right codes still worked, a guesser could simply ignore the refusals.
            if live.table.member_for(player) is None:
                self._wrong_codes.check(address_of(visitor))
            yield live

    async def _find(self, stack: AsyncExitStack, code: str) -> LiveTable | None:
        if not _STORABLE.fullmatch(code):
            return None
        try:
            return await stack.enter_async_context(self._hub.using(code))
        except RefusedError as error:
            if error.reason != NO_SUCH_TABLE:
                raise
            return None


def no_such_table() -> RefusedError:
    return RefusedError(NO_SUCH_TABLE, "There is no table with that code. Check it and try again.")
