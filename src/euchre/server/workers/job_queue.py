"""The queue in which the coach's jobs wait for a worker, behind the moves of every live table.

Where there is no compiled engine, and so no worker, a quick look answers instead.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from functools import partial
from itertools import count
from typing import TypeVar
from weakref import WeakValueDictionary

from euchre.coach.findings import DealReview, Option
from euchre.core import EuchreError, View
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal
from euchre.events import RefusedError
from euchre.server.services import Services
from euchre.server.workers.pool import NoWorkersError, Pool
from euchre.server.workers.replay_threads import REPLAYS
from euchre.server.workers.worker import CallFailedError, WorkerLostError
from euchre.wording.grammar import capitalised

T = TypeVar("T")

MOST_WAITING = 64
JOBS_OVERTAKEN = 32
"""A job lets only this many later ones of the next priority go first, so none waits for ever."""

# The reasons for which a job is refused.
BUSY = "coach busy"
FAILED = "coach failed"
IMPOSSIBLE = "impossible position"


class Priority(IntEnum):
    """The lowest goes first."""

    QUESTION = 0
    """Somebody is waiting for this one answer."""
    REVIEW = 1
    HISTORY = 2


class JobQueue:
    """A player has one job of each priority in the queue at a time, so players take turns."""

    def __init__(self, workers: Pool | None) -> None:
        self._workers = workers
        self._waiting = 0
        self._tickets = count()
        self._turns: WeakValueDictionary[tuple[str, Priority], asyncio.Lock] = WeakValueDictionary()

    @classmethod
    def of(cls, services: Services) -> "JobQueue":
        return cls(services.tables.computer.pool)

    @property
    def is_quick(self) -> bool:
        """Whether every answer is a quick look. A server learns so when its first worker starts."""
        return self._workers is None

    async def rank_while_warming_up(self, view: View) -> list[Option] | None:
        """A quick look if the full answer would have to wait for the engine, and otherwise None."""
        if self._workers and self._workers.warm_up():
            return await REPLAYS.run(_rank_quickly, view)
        return None

    async def rank_actions(self, view: View, player: str) -> list[Option]:
        async with self._turn(player, Priority.QUESTION):
            with suppress(NoWorkersError):
                ranked = await self.run(partial(_rank_actions, view), Priority.QUESTION)
                if isinstance(ranked, str):
                    raise RefusedError(IMPOSSIBLE, f"{capitalised(ranked)}.")
                return ranked
            return await REPLAYS.run(_rank_quickly, view)

    async def review_deal(
        self, played: PlayedDeal, seat: Seat, priority: Priority, player: str
    ) -> DealReview:
        async with self._turn(player, priority):
            with suppress(NoWorkersError):
                return await self.run(partial(_review_deal, played, seat), priority)
            return await review_quickly(played, seat)

    def _turn(self, player: str, priority: Priority) -> asyncio.Lock:
        return self._turns.setdefault((player, priority), asyncio.Lock())

    async def run(self, job: Callable[[], T], priority: Priority) -> T:
        """Runs a picklable job in a worker process, however long one takes to warm up.

        Keep a job to a fraction of a second, since a table's search cannot interrupt it.
        Raises NoWorkersError where workers are of no use.
        """
        if self._workers is None:
            raise NoWorkersError
        if self._waiting >= MOST_WAITING:
            raise busy()
        self._waiting += 1
        try:
            rank = next(self._tickets) + priority * JOBS_OVERTAKEN
            return await self._workers.run_in_background(job, rank)
        except NoWorkersError:
            self._workers = None
            raise
        except (CallFailedError, WorkerLostError):
            raise RefusedError(FAILED, "The coach could not work that out. Try again.") from None
        finally:
            self._waiting -= 1


async def review_quickly(played: PlayedDeal, seat: Seat) -> DealReview:
    return await REPLAYS.run(_review_quickly, played, seat)


# These run in a worker or on a thread. Their imports are slow, and would hold up every live table.


def _rank_actions(view: View) -> list[Option] | str:
    """The ranking, or why there can be none."""
    from euchre.coach.grading import rank_actions

    try:
        return rank_actions(view)
    except EuchreError as error:
        return str(error)


def _review_deal(played: PlayedDeal, seat: Seat) -> DealReview:
    from euchre.coach.review import review_deal

    return review_deal(played, [seat])


def _rank_quickly(view: View) -> list[Option]:
    from euchre.coach.quick_look import rank_actions

    return rank_actions(view)


def _review_quickly(played: PlayedDeal, seat: Seat) -> DealReview:
    from euchre.coach.quick_look import review_deal

    return review_deal(played, [seat])


def busy() -> RefusedError:
    return RefusedError(BUSY, "The coach is busy with other people's games. Try again in a minute.")
