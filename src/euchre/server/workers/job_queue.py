"""Where the coach's work waits for a worker: in a bounded queue, behind every live table."""

from collections.abc import Callable
from enum import IntEnum
from typing import Protocol, TypeVar

from euchre.events import RefusedError
from euchre.server.workers.pool import NoWorkersError
from euchre.server.workers.worker import CallFailedError, WorkerLostError

T = TypeVar("T")

MOST_WAITING = 64
BUSY = "coach busy"
NO_ENGINE = "no engine"
FAILED = "coach failed"


class Turn(IntEnum):
    """Who goes first."""

    QUESTION = 0
    """Somebody is waiting for this one answer."""
    REVIEW = 1
    HISTORY = 2


class Workers(Protocol):
    async def run_in_background(self, work: Callable[[], T], rank: int) -> T: ...


class Desk:
    def __init__(self, workers: Workers | None) -> None:
        self._workers = workers
        self._waiting = 0

    async def ask(self, work: Callable[[], T], turn: Turn = Turn.QUESTION) -> T:
        """`work()` from a worker, however long one takes to warm up. It must be picklable.

        Keep it to a fraction of a second, since a table's search cannot interrupt it.
        """
        if self._workers is None:
            raise _no_engine()
        if self._waiting >= MOST_WAITING:
            raise busy()
        self._waiting += 1
        try:
            return await self._workers.run_in_background(work, turn)
        except NoWorkersError:
            raise _no_engine() from None
        except (CallFailedError, WorkerLostError):
            raise RefusedError(FAILED, "The coach could not work that out. Try again.") from None
        finally:
            self._waiting -= 1


def busy() -> RefusedError:
    return RefusedError(BUSY, "The coach is busy with other people's games. Try again in a minute.")


def _no_engine() -> RefusedError:
    return RefusedError(
        NO_ENGINE, "The coach cannot weigh choices here, as Numba is not installed on this server."
    )
