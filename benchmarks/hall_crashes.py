"""Whether killing the server loses or doubles a hall's score, in the night or in the season.

python benchmarks/hall_crashes.py [--kills N] [--tables N] [--seed N] [--save]
"""

import argparse
import asyncio
import secrets
import sys
import time
from collections import Counter
from collections.abc import Awaitable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.crowd.messages import Request
from benchmarks.crowd.night import HANDS, any_mark, names, score_of
from benchmarks.crowd.page import Page
from benchmarks.crowd.process import (
    DATABASE,
    PATIENCE_SECONDS,
    Server,
    euchre,
    positive,
    run,
    serving,
)
from benchmarks.crowd.scorebook import Book, Sheet, View, audit, tampered, wrong_in_season
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.cli.signals import stopping_on_signals

BENCHMARK = Benchmark(
    "hall_crashes",
    "Killing the server during a club's nights",
    "A club plays nights of one round. Half of the tables mark every hand, and the others type a "
    "result and agree to it. The organiser finishes each night, and then corrects its scores. The "
    "server is killed three times a night among the scores, once at the finish and once at a "
    "correction, each time within 10 ms of a write to the database. Whatever gets no reply is sent "
    "again. The season is checked after each finish and correction. After a last restart, every "
    "table, night and season total is compared with what was acknowledged. As a control, the same "
    "comparison is made with four faults put in. A killed process leaves the system's cache whole, "
    "so this says nothing of a power cut.",
)
KILLS_AMONG_SCORES = 3
AFTER_A_WRITE_SECONDS = 0.01
"""So that kills fall before the reply, and between a night's log and its club's."""


class Club:
    def __init__(self, server: Server, options: argparse.Namespace) -> None:
        self.book: Book = {}
        self.counts: Counter[str] = Counter()
        self.kills_left: int = options.kills
        self._server = server
        self._chance = Random(options.seed)
        self._organiser = Page(server.port, 0)
        members = enumerate(names(4 * options.tables))
        self._phones = {name: Page(server.port, number // 4) for number, name in members}

    async def open(self) -> None:
        self._code = (await self._ask("api/clubs", {"name": "Tuesday"}))["club"]
        path = f"api/clubs/{self._code}"
        club = await self._ask(path, {"type": "add", "names": [*self._phones]})
        for member in club["members"]:
            key = secrets.token_hex(16)
            await self._ask(path, {"type": "invite", "member": member["id"], "key": key})
            await self._ask(path, {"type": "accept", "key": key}, self._phones[member["name"]])

    async def play_a_night(self) -> None:
        new: Request = {"club": self._code, "options": {"rounds": 1}}
        code = (await self._ask("api/nights", new))["night"]
        path = f"api/nights/{code}"
        night = await self._ask(path, {"type": "start round", "round": 1})
        name_of = {player["id"]: player["name"] for player in night["players"]}
        seats = (table["seats"] for table in night["rounds"][0]["tables"])
        sheets = self.book[code] = [Sheet([name_of[seat] for seat in each]) for each in seats]
        tables = [self._score(path, n, sheet) for n, sheet in enumerate(sheets, start=1)]
        await asyncio.gather(*tables, self._kill_among_scores(sheets))
        await self._killed_during("the finish", self._ask(path, {"type": "finish"}))
        await self._check_season()
        # One table kept score hand by hand, and the other did not.
        for number in 1, 2:
            correcting = self._correct(path, number, sheets[number - 1])
            is_hit = number == 1 + len(self.book) % 2
            await (self._killed_during("a correction", correcting) if is_hit else correcting)
            await self._check_season()

    async def views(self) -> tuple[dict[str, View], View]:
        club = await self._ask(f"api/clubs/{self._code}")
        return {code: await self._ask(f"api/nights/{code}") for code in self.book}, club

    # The people

    async def _ask(self, path: str, body: Request | None = None, page: Page | None = None) -> View:
        """Sends it until there is a reply. A refusal ends the benchmark."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                try:
                    reply: View = await (page or self._organiser).fetch(path, body)
                    return reply
                except ConnectionRefusedError:
                    await asyncio.sleep(0.2)
                except (OSError, HTTPException):
                    self.counts["requests cut off, and sent again"] += 1

    async def _change(self, path: str, sheet: Sheet, seat: int | None, command: Request) -> None:
        page = None if seat is None else self._phones[sheet.names[seat]]
        await self._ask(f"{path}?since=socket", command | {"revision": sheet.changes}, page)
        sheet.changes += 1
        self.counts["scores acknowledged"] += 1

    async def _score(self, path: str, number: int, sheet: Sheet) -> None:
        place: Request = {"round": 1, "table": number}
        marks = [any_mark(self._chance) for _ in range(HANDS)]
        sheet.score = score_of(marks)
        if number % 2:
            for mark in marks:
                seat = self._chance.randrange(4)
                await self._change(path, sheet, seat, {"type": "mark", "mark": mark, **place})
                sheet.marks.append(mark["id"])
        else:
            await self._change(path, sheet, 0, {"type": "enter", "score": sheet.score, **place})
            await self._change(path, sheet, 1, {"type": "agree", **place})

    async def _correct(self, path: str, number: int, sheet: Sheet) -> None:
        assert sheet.score
        ours, theirs = sheet.score["points"]
        sheet.score = sheet.score | {"points": [ours + self._chance.randint(1, 4), theirs]}
        command: Request = {"type": "enter", "round": 1, "table": number, "score": sheet.score}
        await self._change(path, sheet, None, command)

    async def _check_season(self) -> None:
        club = await self._ask(f"api/clubs/{self._code}")
        self.counts["wrong season totals along the way"] += wrong_in_season(self.book, club)

    # The kills

    async def _kill_among_scores(self, sheets: list[Sheet]) -> None:
        """Each comes while most marks are still to be sent."""
        thresholds = (self._chance.randrange(3 * len(sheets)) for _ in range(KILLS_AMONG_SCORES))
        for threshold in sorted(thresholds):
            while sum(sheet.changes for sheet in sheets) < threshold:
                await asyncio.sleep(0.005)
            await self._kill("the scores", self._last_write())

    async def _killed_during(self, what: str, command: Awaitable[object]) -> None:
        await asyncio.gather(self._kill(what, self._last_write()), command)

    async def _kill(self, what: str, last_write: int) -> None:
        def kill() -> None:
            deadline = time.monotonic() + 5
            while self._last_write() == last_write and time.monotonic() < deadline:
                time.sleep(0.0005)
            time.sleep(delay)
            self._server.kill()

        if self.kills_left:
            self.kills_left -= 1
            self.counts[f"kills during {what}"] += 1
            delay = self._chance.uniform(0, AFTER_A_WRITE_SECONDS)
            await asyncio.to_thread(kill)
            self._server.start()
            await self._server.listening()

    def _last_write(self) -> int:
        return (self._server.folder / f"{DATABASE}-wal").stat().st_mtime_ns


async def play_through_kills(server: Server, options: argparse.Namespace) -> bool:
    """True if nothing is wrong, and every fault of the control is found."""
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(options.tables + 1))
    club = Club(server, options)
    await club.open()
    while club.kills_left:
        await club.play_a_night()
    server.kill()
    server.start()
    nights, season = await club.views()
    faults = audit(club.book, nights, season)
    wrong_earlier = club.counts.pop("wrong season totals along the way")
    counts = {
        **dict(sorted(club.counts.items())),
        "nights finished": sum(night["state"] == "over" for night in nights.values()),
        "tables with a score lost": faults.lost,
        "tables with a score doubled": faults.doubled,
        "wrong totals in the nights": faults.wrong_in_nights,
        "wrong totals in the season": faults.wrong_in_season + wrong_earlier,
    }
    caught = [
        getattr(audit(club.book, *views), fault) > getattr(faults, fault)
        for fault, views in tampered(nights, season).items()
    ]
    sample = f"{options.kills:,} kills, {options.tables:,} tables"
    figures = [Figure("Nights", name, sample, count, spec=",.0f") for name, count in counts.items()]
    control = Figure("Faults put in", "found", f"{len(caught)} faults", sum(caught), spec=",.0f")
    BENCHMARK.report([*figures, control], save=options.save)
    return not (any(faults) or wrong_earlier) and all(caught)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--kills", type=positive(int), default=50, help="how many times to kill the server")
    add("--tables", type=int, choices=range(2, 51), default=50, metavar="N", help="2 to 50")
    add("--seed", type=int, default=0, help="for the moments and the scores")
    add_save_option(parser)
    options = parser.parse_args()
    with serving(euchre()) as server:
        sys.exit(0 if run(play_through_kills(server, options)) else 1)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
