"""Opens nights, and finds them by their codes."""

from base64 import urlsafe_b64encode
from collections.abc import Sequence
from functools import partial

from euchre.server.eventlog.registry import LiveStreams, Registry
from euchre.server.nights.commands import open_night
from euchre.server.nights.live import NIGHT, Job, LiveNight
from euchre.server.nights.values import Options

NO_SUCH_NIGHT = "There is no night with that code. Check it and try again."


class Nights(LiveStreams[LiveNight]):
    def __init__(self, registry: Registry, jobs: Sequence[Job] = ()) -> None:
        super().__init__(registry, NIGHT, partial(LiveNight, registry.context, jobs=jobs))

    async def open(self, browser: str, options: Options) -> tuple[str, str]:
        """Returns the new night's code, and its organiser's key, which is not stored."""
        chance = self.context.chance
        key = urlsafe_b64encode(chance.randbytes(18)).decode()
        return await self.create_with_short_code(open_night(browser, options, key, chance)), key
