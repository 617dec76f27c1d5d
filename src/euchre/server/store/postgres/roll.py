"""Which servers have stopped, judged from their heartbeats on the database's clock."""

import math
from collections.abc import Mapping, Set

BEAT_SECONDS = 1.0
GONE_SECONDS = 6.0
LAPSE_SECONDS = 3.0
"""A gap this long in a server's own beats means that it, or the database, was away."""


class Roll:
    def __init__(self) -> None:
        self.gone: Set[str] = frozenset()
        self._last_call = -math.inf
        self._steady_since = math.inf

    def interrupt(self) -> None:
        self._last_call = -math.inf

    def call(self, now: float, seen: Mapping[str, float], asked_about: Set[str]) -> bool:
        """Takes in one reading of the heartbeats. False if it is the first after a lapse.

        `asked_about` must date from before the reading. A server beats before it does anything
        else, so one that was heard of by then, yet has no heartbeat, stopped long ago.
        """
        steady = 0 <= now - self._last_call <= LAPSE_SECONDS
        self._last_call = now
        if not steady:
            self._steady_since = now
        silent = {
            server
            for server in {*seen, *asked_about}
            if now - seen.get(server, -math.inf) > GONE_SECONDS
        }
        # Silence proves nothing until the database has been listening for long enough.
        listened = now - self._steady_since > GONE_SECONDS
        self.gone = silent if listened else silent & self.gone
        return steady
