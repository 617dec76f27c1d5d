"""Runs a table's timers."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from euchre.core import Action, View
from euchre.events import Event
from euchre.server.eventlog.live import Context, Decide
from euchre.server.store.errors import StorageError
from euchre.server.tables.computer import Computer
from euchre.table.partners import level_at
from euchre.table.state import Table
from euchre.table.timers import Timer, events_when_due, questions_for, seed_at

RETRY_SECONDS = 1.0
"""How long a timer is put off when its events could not be stored."""

logger = logging.getLogger(__name__)


class Scheduler:
    """Every server with a page at the table runs one. The log lets only the first of them act."""

    def __init__(
        self,
        context: Context,
        computer: Computer,
        change: Callable[[Decide[Table]], Awaitable[None]],
    ) -> None:
        self._context = context
        self._computer = computer
        self._change = change
        self._tasks: dict[Timer, asyncio.Task[None]] = {}

    def update(self, table: Table, timers: Sequence[Timer]) -> None:
        """Cancels the timers that are not among these, and starts those that are new."""
        for timer in [timer for timer in self._tasks if timer not in timers]:
            self._tasks.pop(timer).cancel()
        for timer in timers:
            if timer not in self._tasks:
                self._tasks[timer] = asyncio.create_task(self._run(table, timer))

    async def _run(self, table: Table, timer: Timer) -> None:
        clock, chance = self._context.clock, self._context.chance
        left = timer.due - clock.now()
        # Thinking during the pause makes a hard choice take no longer than a forced one.
        views = questions_for(table, timer)
        actions = await asyncio.gather(*(self._choose(table, view, left) for view in views))
        choices = dict(zip(views, actions, strict=True))
        # The clock may have been set back meanwhile.
        await clock.sleep(max(0.0, min(left, timer.due - clock.now())))

        def unless_cancelled(current: Table) -> Sequence[Event]:
            return events_when_due(current, timer, choices, chance) if timer in self._tasks else ()

        try:
            await self._change(unless_cancelled)
        except StorageError as error:
            logger.debug("A timer is put off: %s", error)

    async def _choose(self, table: Table, view: View, seconds: float) -> Action:
        level, seed = level_at(table, view.seat), seed_at(table, self._context.chance)
        return (await self._computer.choose(level, view, seed, seconds)).action
