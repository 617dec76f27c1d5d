"""Asks the computer players for their moves. They are given nothing but a seat's view."""

import asyncio
import logging
from concurrent.futures import Executor
from functools import partial
from random import Random

from euchre.bots import Bot, Choice, make_bot
from euchre.core import Deal, View
from euchre.server.clock import WallClock
from euchre.server.workers.pool import Pool, spare_cores

MASTER = "master"
FALLBACK = "sharp"
"""The level that moves in place of one that has failed."""

HINT_SECONDS = 0.5
SPARE_SECONDS = 0.05
"""A search gets this much less time, so that the network alone can still answer in time."""

logger = logging.getLogger(__name__)


class Computer:
    """Master searches in the pool's workers. When they cannot, its network answers here.

    `loader` is where the network is loaded, by default on a thread.
    """

    def __init__(self, pool: Pool | None = None, loader: Executor | None = None) -> None:
        self.pool = pool
        self._loader = loader
        self._network: asyncio.Future[Bot] | None = None

    @classmethod
    def with_workers(cls) -> "Computer":
        return cls(Pool(_warm_up, spare_cores(), WallClock()))

    async def choose(self, level: str, view: View, seed: int, seconds: float) -> Choice:
        """A legal choice, whatever goes wrong. No search keeps it waiting beyond `seconds`."""
        for player in (level, FALLBACK):
            try:
                return _checked(await self._ask(player, view, seed, seconds), view)
            except Exception:
                logger.exception("The computer player %s failed, and another chooses.", player)
        return Choice(view.legal[0], "The computer could not think this one through.")

    async def hint(self, view: View) -> Choice:
        # With one seed, a full search gives the same view the same hint.
        return await self.choose(MASTER, view, 0, HINT_SECONDS)

    async def _ask(self, level: str, view: View, seed: int, seconds: float) -> Choice:
        if level != MASTER:
            return make_bot(level).choose(view, Random(seed))
        if self.pool and len(view.legal) > 1:
            search = partial(_search, view, seed)
            if choice := await self.pool.run(search, seconds - SPARE_SECONDS):
                return choice
        return await self.without_search(view, seed)

    async def without_search(self, view: View, seed: int = 0) -> Choice:
        """The choice of Master's network, which is the same whatever the load and the machine."""
        if self._network is None:
            self._network = asyncio.get_running_loop().run_in_executor(self._loader, _load_network)
        return (await asyncio.shield(self._network)).choose(view, Random(seed))


def _checked(choice: Choice, view: View) -> Choice:
    if choice.action not in view.legal:
        raise ValueError("it chose an action that is not legal")
    return choice


def _load_network() -> Bot:
    """This is slow, as it makes one choice so that the weights are loaded."""
    from euchre.master import Master

    master = Master(budget=None)
    master.choose(Deal.shuffle(0).view(), Random(0))
    return master


# These two load Numba, so only a worker calls them.


def _warm_up() -> bool:
    from euchre.master import Master

    return Master.warm_up()


def _search(view: View, seed: int, share: float) -> Choice:
    from euchre.master import FULL_BUDGET, Master

    return Master(FULL_BUDGET.scaled(share)).choose(view, Random(seed))
