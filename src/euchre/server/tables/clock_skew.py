"""Keeps a table's pace when its log has times that the server's clock has yet to reach.

That happens once the clock has been set back, and when another server's clock is ahead.
"""

from collections.abc import Sequence

from euchre.server.tables.scheduler import RETRY_SECONDS
from euchre.table.timers import Timer


class ClockSkew:
    """A timer that seems to start in the future starts when this server first hears of it."""

    def __init__(self, now: float) -> None:
        self._last_read = now
        self._starts: dict[tuple[Timer, float], float] = {}
        """When each running timer really began, by what the log and `not_before` made of it."""

    def notice(self, now: float) -> bool:
        """Says whether the clock has gone back, and if so moves the running timers back with it."""
        set_back, self._last_read = self._last_read - now, now
        if set_back > 0:
            self._starts = {key: start - set_back for key, start in self._starts.items()}
        return set_back > 0

    def corrected(self, timers: Sequence[Timer], not_before: float, now: float) -> list[Timer]:
        self.notice(now)
        soon = now + RETRY_SECONDS
        afresh = max(now, not_before) if not_before <= soon else now
        self._starts = {
            (timer, not_before): self._starts.get(
                (timer, not_before), timer.start if timer.start <= soon else afresh
            )
            for timer in timers
        }
        return [timer._replace(start=start) for (timer, _), start in self._starts.items()]
