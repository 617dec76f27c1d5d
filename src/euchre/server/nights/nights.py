"""The nights that this server has in memory, and opening a new one."""

from base64 import urlsafe_b64encode
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from euchre.events import RefusedError
from euchre.server.codes import new_code
from euchre.server.eventlog.log import replay
from euchre.server.nights.commands import open_night
from euchre.server.nights.events import EVENT_TYPES
from euchre.server.nights.live import Duty, LiveNight
from euchre.server.nights.replay import apply
from euchre.server.nights.state import Night
from euchre.server.nights.values import Options
from euchre.server.store.schema import NIGHT_PREFIX
from euchre.server.tables.hub import NO_SUCH_TABLE, Hub

NO_SUCH_NIGHT = "There is no night with that code. Check it and try again."


class Nights:
    def __init__(self, hub: Hub, duties: Sequence[Duty] = ()) -> None:
        self.duties = list(duties)
        self._hub = hub
        self._shelf = hub.new_shelf(self._load)

    async def open(self, browser: str, options: Options) -> tuple[str, str]:
        """The new night's code, and its organiser's key, which is not kept."""
        chance = self._hub.context.chance
        key = urlsafe_b64encode(chance.randbytes(18)).decode()
        entries = self._hub.first_entries(open_night(browser, options, key, chance))
        while True:
            code = new_code(chance)
            if await self._hub.context.log.create(NIGHT_PREFIX + code, entries, solo_player=None):
                return code, key

    def using(self, code: str) -> AbstractAsyncContextManager[LiveNight]:
        return self._shelf.using(NIGHT_PREFIX + code)

    async def _load(self, log_code: str) -> LiveNight:
        if not (entries := await self._hub.context.log.read_as(EVENT_TYPES, log_code)):
            raise RefusedError(NO_SUCH_TABLE, NO_SUCH_NIGHT)
        night = replay(apply, Night(log_code.removeprefix(NIGHT_PREFIX)), entries)
        live = LiveNight(night, self._hub.context, self.duties)
        live.errand()
        return live
