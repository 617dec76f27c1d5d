"""Long tasks that share a few places. They must be able to stop anywhere, and start again."""

import asyncio
import logging
from collections import Counter
from collections.abc import AsyncIterator, Callable, Hashable
from dataclasses import dataclass

from euchre.events import RefusedError
from euchre.server.workers.job_queue import busy

MOST_FOR_ONE_OWNER = 8
STEPS_IN_A_TURN = 4
FAILURES_REMEMBERED = 1000

OWN_WORK_FIRST = "The coach is still at work on your other reviews. This one comes next."

Work = Callable[[], AsyncIterator[None]]
"""Yields after each step that it has done."""

logger = logging.getLogger(__name__)


@dataclass
class _Place:
    owner: str
    task: asyncio.Task[None] | None = None
    steps: int = 0


class BackgroundTasks:
    """At most one task for each key. When all places are taken, their owners take turns."""

    def __init__(self, places: int) -> None:
        self._places = places
        self._running: dict[Hashable, _Place] = {}
        self._failures: dict[Hashable, str] = {}

    def start(self, owner: str, key: Hashable, work: Work) -> str | None:
        """Starts the work unless it is under way, or else returns a notice that says why not.

        A failure is told once, and then tried again.
        """
        if key in self._running:
            return None
        if key in self._failures:
            return self._failures.pop(key)
        held = Counter(place.owner for place in self._running.values())
        if held[owner] >= MOST_FOR_ONE_OWNER:
            return OWN_WORK_FIRST
        if len(self._running) >= self._places and not self._make_room(owner, held):
            return OWN_WORK_FIRST if held[owner] else str(busy())
        place = self._running[key] = _Place(owner)
        place.task = asyncio.create_task(self._run(key, place, work))
        return None

    def _make_room(self, owner: str, held: Counter[str]) -> bool:
        """Stops a task of whoever has the most, if that is fairer, or one that has had its turn."""
        key, place = max(self._running.items(), key=lambda it: (held[it[1].owner], it[1].steps))
        lead = held[place.owner] - held[owner]
        if lead < (1 if place.steps >= STEPS_IN_A_TURN else 2):
            return False
        assert place.task is not None
        place.task.cancel()
        del self._running[key]
        return True

    async def _run(self, key: Hashable, place: _Place, work: Work) -> None:
        try:
            async for _ in work():
                place.steps += 1
        except RefusedError as refusal:
            self._remember(key, str(refusal))
        except Exception:
            logger.exception("A review failed.")
            self._remember(key, "The coach could not work through this game.")
        finally:
            if self._running.get(key) is place:
                del self._running[key]

    def _remember(self, key: Hashable, notice: str) -> None:
        self._failures[key] = notice
        if len(self._failures) > FAILURES_REMEMBERED:
            del self._failures[next(iter(self._failures))]
