"""The one way from a code in a request to a table or a night, so that wrong guesses are counted."""

import re
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from typing import Generic

from starlette.requests import HTTPConnection

from euchre.events import RefusedError
from euchre.server.codes import read_code
from euchre.server.eventlog.registry import NOT_FOUND, Live
from euchre.server.http.identity import player_of
from euchre.server.http.limits import Allowance

_STORABLE = re.compile(r"[\w-]{1,64}", re.ASCII)


NO_SUCH_CODE = "There is no table with that code. Check it and try again."


class CodeLookup(Generic[Live]):
    def __init__(
        self,
        using: Callable[[str], AbstractAsyncContextManager[Live]],
        wrong_codes: Allowance,
        refusal: str = NO_SUCH_CODE,
    ) -> None:
        self._using = using
        self._refusal = refusal
        self._wrong_codes = wrong_codes

    @asynccontextmanager
    async def enter(self, visitor: HTTPConnection, code: str) -> AsyncIterator[Live]:
        player = player_of(visitor)
        async with AsyncExitStack() as stack:
            live = await self._find(stack, read_code(code) or code)
            if live is None or not live.admits(player):
                self._wrong_codes.spend(visitor)
                raise RefusedError(NOT_FOUND, self._refusal)
            # If right codes still worked, a guesser could simply ignore the refusals.
            if not live.knows(player):
                self._wrong_codes.check(visitor)
            yield live

    async def _find(self, stack: AsyncExitStack, code: str) -> Live | None:
        if not _STORABLE.fullmatch(code):
            return None
        try:
            return await stack.enter_async_context(self._using(code))
        except RefusedError as error:
            if error.reason != NOT_FOUND:
                raise
            return None


def no_such_table() -> RefusedError:
    return RefusedError(NOT_FOUND, NO_SUCH_CODE)
