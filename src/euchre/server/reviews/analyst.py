"""Works through stored games a deal at a time, and stores each result as it comes."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from functools import partial

from euchre.coach.findings import DealReview
from euchre.coach.transcript import PlayedDeal
from euchre.events import RefusedError
from euchre.server.reviews.queries import GameRow, Games, OwnShare
from euchre.server.reviews.records import MISTAKES, own_hands, read_transcript
from euchre.server.reviews.replay_threads import REPLAYS
from euchre.server.workers.job_queue import NO_ENGINE, Desk, Turn, busy

MOST_REVIEWS = 24
MOST_FOR_ONE_OWNER = 8
MOST_HISTORIES = 8
"""Together these leave room at the desk for questions."""
FAILURES_REMEMBERED = 1000

logger = logging.getLogger(__name__)


class Analyst:
    """Nothing is remembered about work but its results, so whoever asks again resumes it.

    `review` and `history` return a notice if the work cannot go on just now.
    """

    def __init__(self, games: Games, desk: Desk) -> None:
        self._games = games
        self._desk = desk
        self._reviews = _Queue(MOST_REVIEWS)
        self._histories = _Queue(MOST_HISTORIES)

    def review(self, game: GameRow, seat: int) -> str | None:
        hands = [(deal, seat) for deal in range(game.deals)]
        work = partial(self._analyse, game, hands, Turn.REVIEW)
        return self._reviews.join(game.owner, (game.id, seat), work)

    def history(self, owner: str, game_ids: Sequence[str]) -> str | None:
        return self._histories.join(owner, owner, partial(self._analyse_own_hands, game_ids))

    async def _analyse_own_hands(self, game_ids: Sequence[str]) -> None:
        for game_id in game_ids:
            if game := await self._games.get(game_id):
                hands = [(hand.deal, hand.seat) for hand in own_hands(game)]
                await self._analyse(game, hands, Turn.HISTORY)

    async def _analyse(self, game: GameRow, hands: Iterable[tuple[int, int]], turn: Turn) -> None:
        transcript = await REPLAYS.run(read_transcript, game.transcript)
        for deal, seat in hands:
            # Another server may be at work on the same game.
            if await self._games.lacks_review(game.id, seat, deal):
                review = await self._desk.ask(partial(_review, transcript.deals[deal], seat), turn)
                share = _own_share(game, deal, seat, review)
                await self._games.save_review(game.id, seat, deal, review, share)


class _Queue:
    def __init__(self, size: int) -> None:
        self._size = size
        self._running: dict[Hashable, tuple[str, asyncio.Task[None]]] = {}
        self._failures: dict[Hashable, str] = {}
        self._hopeless: str | None = None

    def join(self, owner: str, key: Hashable, work: Callable[[], Awaitable[None]]) -> str | None:
        """Starts the work unless it is under way. A failure is told once, and then tried again."""
        if self._hopeless or key in self._running:
            return self._hopeless
        if key in self._failures:
            return self._failures.pop(key)
        owners = [other for other, _ in self._running.values()]
        if len(owners) >= self._size or owners.count(owner) >= MOST_FOR_ONE_OWNER:
            return str(busy())
        self._running[key] = owner, asyncio.create_task(self._run(key, work))
        return None

    async def _run(self, key: Hashable, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await work()
        except RefusedError as refusal:
            self._remember(key, str(refusal))
            if refusal.reason == NO_ENGINE:
                self._hopeless = str(refusal)
        except Exception:
            logger.exception("A review failed.")
            self._remember(key, "The coach could not work through this game.")
        finally:
            del self._running[key]

    def _remember(self, key: Hashable, notice: str) -> None:
        self._failures[key] = notice
        if len(self._failures) > FAILURES_REMEMBERED:
            del self._failures[next(iter(self._failures))]


def _own_share(game: GameRow, deal: int, seat: int, review: DealReview) -> OwnShare:
    for hand in own_hands(game):
        if (hand.deal, hand.seat) == (deal, seat):
            decisions = hand.decisions_in(review)
            loss = sum(decision.chosen.cost for decision in decisions)
            return OwnShare(len(decisions), loss, sum(d.grade in MISTAKES for d in decisions))
    return OwnShare()


def _review(played: PlayedDeal, seat: int) -> DealReview:
    """Loads Numba, so only a worker calls it."""
    from euchre.coach.review import review_deal

    return review_deal(played, [seat])
