"""Analyses stored games in the background, a deal at a time, and stores each result as it comes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from functools import partial

from euchre.coach.findings import DealReview
from euchre.events import RefusedError
from euchre.server.reviews.queries import GameRow, Games, OwnerTotals
from euchre.server.reviews.records import own_hands, read_transcript
from euchre.server.workers.job_queue import JobQueue, Priority, busy
from euchre.server.workers.replay_threads import REPLAYS

# How many can be under way at once. Together they leave room in the job queue for questions.
MOST_REVIEWS = 24
MOST_HISTORIES = 8
MOST_FOR_ONE_OWNER = 8

FAILURES_REMEMBERED = 1000

logger = logging.getLogger(__name__)


class Analysis:
    """Only results are stored, so work that was cut short resumes when somebody asks again.
    A stored quick look counts as unfinished where the full coach can take its place.

    Each `start_` method returns a notice for the page if the work cannot go on at present.
    """

    def __init__(self, games: Games, queue: JobQueue) -> None:
        self._games = games
        self._queue = queue
        self._reviews = _BackgroundTasks(MOST_REVIEWS)
        self._histories = _BackgroundTasks(MOST_HISTORIES)

    async def finished(self, game_id: str, seat: int) -> dict[int, DealReview]:
        """The reviews that need no more work, by the deal's index."""
        found = (await self._games.reviews(game_id, seat)).items()
        return {deal: review for deal, review in found if self._queue.is_quick or not review.quick}

    async def games_to_redo(self, owner: str) -> set[str]:
        return set() if self._queue.is_quick else await self._games.with_quick_looks(owner)

    def start_review(self, game: GameRow, seat: int) -> str | None:
        hands = [(deal, seat) for deal in range(game.deals)]
        work = partial(self._analyse, game, hands, Priority.REVIEW)
        return self._reviews.start(game.owner, (game.id, seat), work)

    def start_history(self, owner: str, game_ids: Sequence[str]) -> str | None:
        return self._histories.start(owner, owner, partial(self._analyse_own_hands, game_ids))

    async def _analyse_own_hands(self, game_ids: Sequence[str]) -> None:
        for game_id in game_ids:
            if game := await self._games.get(game_id):
                hands = [(hand.deal, hand.seat) for hand in own_hands(game)]
                await self._analyse(game, hands, Priority.HISTORY)

    async def _analyse(
        self, game: GameRow, hands: Iterable[tuple[int, int]], priority: Priority
    ) -> None:
        transcript = await REPLAYS.run(read_transcript, game.transcript)
        for deal, seat in hands:
            # Another server may be at work on the same game.
            if await self._games.lacks_review(game.id, seat, deal, self._queue.is_quick):
                played = transcript.deals[deal]
                review = await self._queue.review_deal(played, seat, priority)
                totals = _owner_totals(game, deal, seat, review)
                totals = OwnerTotals() if played.taken_back else totals
                await self._games.save_review(game.id, seat, deal, review, totals)


class _BackgroundTasks:
    """A limited number of tasks, with at most one for each key."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._running: dict[Hashable, tuple[str, asyncio.Task[None]]] = {}
        self._failures: dict[Hashable, str] = {}

    def start(self, owner: str, key: Hashable, work: Callable[[], Awaitable[None]]) -> str | None:
        """Starts the work unless it is under way. A failure is told once, and then tried again."""
        if key in self._running:
            return None
        if key in self._failures:
            return self._failures.pop(key)
        owners = [other for other, _ in self._running.values()]
        if len(owners) >= self._limit or owners.count(owner) >= MOST_FOR_ONE_OWNER:
            return str(busy())
        self._running[key] = owner, asyncio.create_task(self._run(key, work))
        return None

    async def _run(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except RefusedError as refusal:
            self._remember(key, str(refusal))
        except Exception:
            logger.exception("A review failed.")
            self._remember(key, "The coach could not work through this game.")
        finally:
            del self._running[key]

    def _remember(self, key: Hashable, notice: str) -> None:
        self._failures[key] = notice
        if len(self._failures) > FAILURES_REMEMBERED:
            del self._failures[next(iter(self._failures))]


def _owner_totals(game: GameRow, deal: int, seat: int, review: DealReview) -> OwnerTotals:
    for hand in own_hands(game):
        if (hand.deal, hand.seat) == (deal, seat):
            decisions = hand.decisions_in(review)
            loss = sum(decision.chosen.cost for decision in decisions)
            return OwnerTotals(len(decisions), loss, sum(d.grade.is_mistake for d in decisions))
    return OwnerTotals()
