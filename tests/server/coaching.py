"""The coach's routes on a `World`, with a fake in place of the worker processes."""

import asyncio
import ssl

import httpx

from euchre.coach.findings import DealReview, Decision, Grade, Option
from euchre.events import digest
from euchre.server.hosting.site import Site
from euchre.server.http.app import create_app
from euchre.server.http.identity import COOKIE
from euchre.server.services import Services
from euchre.server.workers.job_queue import JobQueue
from tests.serving import PATIENCE_SECONDS

COST = 0.25


def token_of(name):
    return name.ljust(43, "_")


def player(name):
    return digest(token_of(name))


class FakeCoach:
    """Grades each of a seat's actions as a mistake. It takes one of `permits` for each deal."""

    def __init__(self, allowed=10_000):
        self.analysed = []
        self.waiting = 0
        self.permits = asyncio.Semaphore(allowed)

    async def run_in_background(self, work, _rank):
        self.waiting += 1
        try:
            await self.permits.acquire()
        finally:
            self.waiting -= 1
        played, seat = work.args
        self.analysed.append((played, seat))
        decisions = []
        for index, move in enumerate(played.deal.board.history):
            option = Option(str(played.deal.actions[index]), 0, 0, 0.5, 0, 0, COST, 0, "Because.")
            if move.seat == seat:
                decisions.append(Decision(index, seat, option, option, Grade.MISTAKE))
        return DealReview(tuple(decisions), 0.5, 0.5, 0, 0)


class Coaching:
    def __init__(self, world, workers, tables=None, keep_days=None):
        site = Site("127.0.0.1", 80)
        services = Services(tables or world.tables, world.database, site, keep_days)
        services.made[JobQueue.of] = JobQueue(workers)
        self.services = services
        self._app = create_app(services)

    def browser(self, name):
        return Visitor(
            transport=httpx.ASGITransport(self._app),
            base_url="http://127.0.0.1/api/",
            cookies={COOKIE: token_of(name)},
            verify=ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT),
            trust_env=False,
        )


class Visitor(httpx.AsyncClient):
    async def ask_review(self, code, game=None):
        return await self.post(f"tables/{code}/reviews", json={"game": game})

    async def review_of(self, code, game=None):
        answer = await self.ask_review(code, game)
        assert answer.status_code == 200, answer.text
        return answer.json()["review"]

    async def read(self, review, until=lambda shown: shown["hands"][-1]["decisions"] is not None):
        return await self._poll("GET", f"reviews/{review}", until)

    async def history(self, until=lambda shown: not (shown["gathering"] or shown["analysing"])):
        return await self._poll("POST", "history", until)

    async def _poll(self, method, path, until):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not until(shown := (await self.request(method, path)).raise_for_status().json()):
                await asyncio.sleep(0.01)
        return shown
