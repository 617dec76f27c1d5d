"""Does a table's chores when they fall due."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Sequence

from euchre.server.context import Context
from euchre.server.errors import StorageError
from euchre.server.table.chores import Chore, Job, level_at, next_chore
from euchre.server.table.commands import action_event
from euchre.server.table.events import BiddingOpened, Event
from euchre.server.table.state import Table

RETRY_SECONDS = 1.0

logger = logging.getLogger(__name__)

Change = Callable[[Callable[[Table], Sequence[Event]]], Awaitable[None]]


class Driver:
    def __init__(self, context: Context, change: Change) -> None:
        self._context = context
        self._change = change
        self._chore: Chore | None = None
        self._task: asyncio.Task[None] | None = None
        self._running_since: float | None = None

    def follow(self, table: Table | None) -> None:
        """Takes note of the table as it now stands. None stops the clock."""
        if table is None:
            self._running_since = None
        elif self._running_since is None:
            self._running_since = self._context.clock.now()
        chore = next_chore(table, self._context.pace) if table else None
        if chore == self._chore:
            return
        if self._task:
            self._task.cancel()
        self._chore, self._task = chore, None
        if table and chore and self._running_since is not None:
            # After a stop every wait starts afresh, and none outlasts a clock that was set back.
            began = min(max(chore.since, self._running_since), self._context.clock.now())
            self._task = asyncio.create_task(self._do(table, chore, began + chore.wait))

    async def _do(self, table: Table, chore: Chore, due: float) -> None:
        clock = self._context.clock
        events = await self._prepare(table, chore)
        await clock.sleep(max(0.0, due - clock.now()))

        def unless_overtaken(current: Table) -> Sequence[Event]:
            return events if next_chore(current, self._context.pace) == chore else ()

        while True:
            try:
                return await self._change(unless_overtaken)
            except StorageError as error:
                logger.warning("A table is waiting for the database: %s", error)
                await clock.sleep(RETRY_SECONDS)

    async def _prepare(self, table: Table, chore: Chore) -> list[Event]:
        """Thinks during the pause, so that a hard choice takes no longer than a forced one."""
        assert table.deal is not None
        if chore.job is Job.MOVE:
            return [await self._computer_move(table)]
        answers = [] if table.deal.offered is None else [await self._computer_move(table)]
        return [*answers, BiddingOpened()]

    async def _computer_move(self, table: Table) -> Event:
        assert table.deal is not None
        view, seed = table.deal.view(), self._context.chance.getrandbits(64)
        choice = await self._context.computer.choose(level_at(table, view.seat), view, seed)
        return action_event(view.seat, choice.action, by_person=False)
