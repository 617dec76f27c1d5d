"""Whole visits, from opening a table or a night to leaving it, by people who drop in and out."""

import asyncio
import time
from collections import Counter
from random import Random

from benchmarks.crowd.messages import Message, Request, View, pick
from benchmarks.crowd.page import Page
from tests.random_deals import random_rules

STUCK_SECONDS = 90
"""Longer than a dropped player's grace and every timer that can follow it."""
REVIEW_SECONDS = 300
LEVELS = ["gentle", "steady", "sharp"] * 3 + ["master"]
RACES = {"stale", "not your turn", "no hint", "no undo", "no next hand"}
"""Refusals that come of a message crossing another's move."""


class StuckError(Exception):
    pass


class Outings:
    def __init__(self, port: int, chance: Random, thought: float) -> None:
        self.done: Counter[str] = Counter()
        self.errors: Counter[str] = Counter()
        self.chance = chance
        self.thought = thought
        """The longest that a person takes over a move, in seconds."""
        self._port = port

    def new_guest(self) -> "Guest":
        # Spread over many addresses, as the limits on one are not what is being tried.
        return Guest(self, self._port, self.chance.randrange(10_000))

    async def solo(self) -> None:
        guest = self.new_guest()
        code = (await guest.page.fetch("api/solo", {}))["table"]
        await guest.play(code, {"type": "configure", "setup": self._setup()})
        await self._after_a_game("solo games", guest, code)

    async def friends(self) -> None:
        host, *others = [self.new_guest() for _ in range(self.chance.randint(2, 4))]
        code = await host.page.open_table()
        aids = {"hints": True, "undo": True, "turn_seconds": self.chance.choice([None, 15])}
        async with asyncio.TaskGroup() as players:
            setup = self._setup() | aids
            players.create_task(host.play(code, {"type": "configure", "setup": setup}))
            for number, guest in enumerate(others, start=1):
                players.create_task(guest.play(code, {"type": "join", "name": f"Player {number}"}))
        await self._after_a_game("friends' games", host, code)

    async def night(self) -> None:
        organiser, guests = self.new_guest().page, [self.new_guest() for _ in range(6)]
        options = {
            "play": self.chance.choice(["cards", "online", "duplicate"]),
            "rounds": 2,
            "length": {"unit": "hands", "count": 2},
            "rules": random_rules(self.chance).to_dict() | {"win_by_two": False},
        }
        code = (await organiser.fetch("api/nights", {"options": options}))["night"]
        path = f"api/nights/{code}"
        await organiser.connect(code, "nights")
        try:
            for number, guest in enumerate(guests):
                await guest.page.fetch(path, {"type": "join", "name": f"Player {number}"})
            for number in 1, 2:
                await organiser.fetch(path, {"type": "start round", "round": number})
                if options["play"] == "cards":
                    await self._score_round(organiser, path, number)
                else:
                    await self._play_round(organiser, guests, path, number)
            await organiser.fetch(path, {"type": "finish"})
        finally:
            organiser.close()
        self.done["nights"] += 1

    async def _score_round(self, organiser: Page, path: str, number: int) -> None:
        await asyncio.sleep(20 * self.thought)
        entry = {"round": number, "table": 1, "revision": 0, "score": {"points": [2, 1]}}
        await organiser.fetch(path, {"type": "enter", **entry})

    async def _play_round(
        self, organiser: Page, guests: list["Guest"], path: str, number: int
    ) -> None:
        async with asyncio.TaskGroup() as players:
            for guest in guests:
                players.create_task(guest.play_at_night(path, number))
        deadline = time.monotonic() + STUCK_SECONDS
        while (await organiser.fetch(path))["rounds"][number - 1]["state"] != "finished":
            await _wait(deadline, "A night's round never got its results.")

    def _setup(self) -> Request:
        rules = random_rules(self.chance).to_dict() | {"target": self.chance.choice([1, 3, 5])}
        return {"rules": rules, "level": self.chance.choice(LEVELS)}

    async def _after_a_game(self, kind: str, guest: "Guest", code: str) -> None:
        self.done[kind] += 1
        if self.done[kind] % 4 != 1:
            return
        review = (await guest.page.fetch(f"api/tables/{code}/reviews", {}))["review"]
        deadline = time.monotonic() + REVIEW_SECONDS
        while (await guest.page.fetch(f"api/reviews/{review}"))["summary"] is None:
            await _wait(deadline, "A review was never finished.")
        await guest.page.fetch("api/history", {})
        self.done["reviews"] += 1


class Guest:
    def __init__(self, outings: Outings, port: int, club: int) -> None:
        self.page = Page(port, club, self._hear)
        self._outings = outings
        self._moved_at = 0.0

    async def play(self, code: str, greeting: Request | None = None) -> None:
        """Until the game is over."""
        chance, thought, page = self._outings.chance, self._outings.thought, self.page
        self._moved_at = time.monotonic()
        await page.connect(code)
        try:
            while not ((view := page.view) and view.game and view.game.over):
                if time.monotonic() > self._moved_at + STUCK_SECONDS:
                    raise StuckError(f"Table {code} has stopped at {view}")
                if page.closed.is_set():
                    raise ConnectionError("The server closed a table's socket.")
                if view and greeting:
                    page.send(greeting)
                    greeting = None
                elif view and chance.random() < 0.01:
                    await self._drop(code)
                elif view and (request := self._choose(view)):
                    page.send(request)
                await asyncio.sleep(chance.uniform(0.2, 1) * thought)
        finally:
            page.close()
        await page.closed.wait()

    async def play_at_night(self, path: str, number: int) -> None:
        deadline, seated = time.monotonic() + STUCK_SECONDS, None
        while not (seated and seated["address"]):
            await _wait(deadline, "A night's table never opened.")
            night = await self.page.fetch(path)
            tables = night["rounds"][number - 1]["tables"]
            seated = next(table for table in tables if night["you"]["player"] in table["seats"])
        await self.play(seated["address"].removeprefix("t/"))

    async def _drop(self, code: str) -> None:
        """Now and then for long enough that a computer player stands in."""
        self.page.close()
        await self.page.closed.wait()
        await asyncio.sleep(self._outings.chance.choice([0, 1, 1, 5, 35]) * self._outings.thought)
        await self.page.connect(code)
        self._outings.done["rejoins"] += 1

    def _choose(self, view: View) -> Request | None:
        chance, at = self._outings.chance, self.page.number
        if view.can.undo and chance.random() < 0.05:
            return {"type": "undo", "at": at}
        if view.can.hint and chance.random() < 0.03:
            return {"type": "hint"}
        if view.legal:
            return {"type": "act", "at": at, "action": pick(view.legal, chance)}
        if view.can.next:
            return {"type": "next", "at": at}
        return {"type": "new_game", "at": at} if view.can.new_game and not view.game else None

    def _hear(self, _page: Page, message: Message) -> None:
        event, view = message.event, message.view
        if event and event.kind in ("acted", "dealt"):
            self._moved_at = time.monotonic()
            self._outings.done["moves"] += bool(view and event.seat == view.you is not None)
        elif message.type == "refused" and message.reason not in RACES:
            self._outings.errors[f"Refused: {message.say}"] += 1


async def _wait(deadline: float, otherwise: str) -> None:
    if time.monotonic() > deadline:
        raise StuckError(otherwise)
    await asyncio.sleep(1)
