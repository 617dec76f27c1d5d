"""How a large night's pages load, and what a score costs them, over a hall's slow network.

python benchmarks/hall.py [--players N] [--rounds N] [--loads N] [--release COMMIT] [--save]
"""

import argparse
import asyncio
import shutil
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import Build, add_release_option, builds, mean
from benchmarks.crowd import page as crowd
from benchmarks.crowd.link import Link
from benchmarks.crowd.messages import Message
from benchmarks.crowd.night import HANDS, any_mark, names, score_of
from benchmarks.crowd.process import (
    DATABASE,
    PATIENCE_SECONDS,
    Server,
    euchre,
    positive,
    run,
    serving,
)
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.cli.signals import stopping_on_signals
from euchre.server.http.identity import COOKIE
from tools.chromium import launch_chromium

BYTES_PER_SECOND = 60_000
ROUND_TRIP_SECONDS = 0.04
GIVE_UP_SECONDS = 20
QUIET_SECONDS = 0.7
SCORES = 5
"""How many of each kind are measured, if there are the tables."""

BENCHMARK = Benchmark(
    "hall",
    "A night in a hall",
    "Every table has marked every hand of the earlier rounds, and the last round has just begun. "
    "Both versions get a copy of that night. The server has one core and Chromium another. Each "
    "page is opened with an empty cache, through a proxy that carries "
    f"{BYTES_PER_SECOND // 1000} kB a second each way with a round trip of "
    f"{ROUND_TRIP_SECONDS * 1000:.0f} ms, and is timed until it has drawn the night. One that is "
    f"not usable in {GIVE_UP_SECONDS} seconds counts as that, and is left out of the scores. Then "
    "the phone marks hands and types its result, and the organiser and other tables enter theirs. "
    "A score's cost is all that the page receives, with headers, and the socket is not compressed. "
    "Separately, with every player's phone connected, the server's processor time is measured "
    "until all have heard of a result.",
)

# Checked on every frame, and the frame that has the words is waited for.
SHOWS = """([words, limit]) => new Promise(function look(done) {
    const finish = () => setTimeout(() => done(performance.now()));
    if (document.body?.textContent.match(words)) requestAnimationFrame(finish);
    else if (performance.now() > limit) done(limit);
    else requestAnimationFrame(() => look(done));
})"""


class Kind(NamedTuple):
    name: str
    path: str
    words: str
    """A pattern that the page's text matches once it can be used."""
    size: tuple[int, int]


ORGANISER = Kind("the organiser", "/run", "waiting for", (375, 667))
PHONE = Kind("a phone", "", "Enter the result", (375, 667))
SCREEN = Kind("the big screen", "/screen", r"Round \d+ of", (1920, 1080))
PRINT = Kind("print", "/print", "Cut them apart", (1280, 800))


class Night(NamedTuple):
    folder: Path
    """Where its database is."""
    code: str
    key: str
    round: int
    organiser: str
    phones: list[str]
    """The cookies, with the players' in the order of the last round's seats."""

    @property
    def tables(self) -> int:
        return len(self.phones) // 4

    def result(self, table: int, chance: Random) -> dict[str, Any]:
        score = score_of([any_mark(chance) for _ in range(HANDS)])
        return {"type": "enter", "round": self.round, "table": table, "revision": 0, "score": score}


async def play_up_to_last_round(server: Server, players: int, rounds: int) -> Night:
    await server.listening()
    chance, organiser = Random(0), crowd.Page(server.port, 0)
    phones = [crowd.Page(server.port, player // 4) for player in range(players)]
    opened = await organiser.fetch("api/nights", {"options": {"rounds": rounds}})
    path = f"api/nights/{opened['night']}"
    await organiser.fetch(path, {"type": "add", "names": names(players)})
    for player, phone in enumerate(phones):
        await phone.fetch(path, {"type": "claim", "player": player})
    for number in range(1, rounds + 1):
        view = await organiser.fetch(path, {"type": "start round", "round": number})
        tables = view["rounds"][number - 1]["tables"]
        for table in tables if number < rounds else []:
            for hand in range(HANDS):
                place = {"round": number, "table": table["number"], "revision": hand}
                command = {"type": "mark", "mark": any_mark(chance), **place}
                await phones[table["seats"][0]].fetch(path, command)
    seated = [phones[player].cookie for table in tables for player in table["seats"]]
    return Night(server.folder, opened["night"], opened["key"], rounds, organiser.cookie, seated)


@contextmanager
def prepared(build: Build, players: int, rounds: int) -> Iterator[Night]:
    with serving(euchre(), python=build.python) as server:
        night = run(play_up_to_last_round(server, players, rounds))
        server.kill()
        yield night


@contextmanager
def serving_copy(build: Build, night: Night) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as folder:
        shutil.copytree(night.folder, folder, dirs_exist_ok=True)
        with serving([*euchre(), "--db", f"{folder}/{DATABASE}"], python=build.python) as server:
            yield server


# The pages


class Visit:
    """One page, in a new browser with a link of its own."""

    def __init__(self, page: Page, link: Link, address: str, kind: Kind) -> None:
        self.page, self.link = page, link
        self._debugger = page.context.new_cdp_session(page)
        self._debugger.send("Performance.enable", {"timeDomain": "threadTicks"})
        page.goto(address, wait_until="commit")
        self.seconds: float = page.evaluate(SHOWS, [kind.words, GIVE_UP_SECONDS * 1000]) / 1000

    @property
    def spent(self) -> tuple[float, float]:
        """The kB received so far, and the milliseconds of the page's main thread."""
        metrics = self._debugger.send("Performance.getMetrics")["metrics"]
        busy = next(each["value"] for each in metrics if each["name"] == "TaskDuration")
        return self.link.down.carried / 1000, busy * 1000

    def tap(self, name: str) -> None:
        self.page.locator(f'button:has-text("{name}"), [aria-label="{name}"]').first.click()

    def type_result(self, button: str) -> None:
        self.tap(button)
        for box, points in zip(self.page.locator("dialog input").all(), "85", strict=True):
            box.fill(points)
        self.tap("Save result")
        self.page.locator("dialog[open]").wait_for(state="detached")


@contextmanager
def visiting(browser: Browser, server: Server, night: Night, kind: Kind) -> Iterator[Visit]:
    width, height = kind.size
    with (
        Link(server.port, BYTES_PER_SECOND, ROUND_TRIP_SECONDS).open() as link,
        browser.new_context(viewport={"width": width, "height": height}) as context,
    ):
        # Under a name, the page is plain HTTP as it is in a hall, and installs no service worker.
        site = f"http://hall.test:{link.port}"
        key = f"#{night.key}" if kind is ORGANISER else ""
        if cookie := {PHONE: night.phones[0], PRINT: night.organiser}.get(kind):
            context.add_cookies([{"name": COOKIE, "value": cookie, "url": site}])
        yield Visit(context.new_page(), link, f"{site}/n/{night.code}{kind.path}{key}", kind)


def loading(visit: Callable[[Kind], Any], build: Build, loads: int) -> Iterator[Figure]:
    for kind in ORGANISER, PHONE, SCREEN, PRINT:
        seconds, kilobytes = [], []
        for _ in range(loads):
            with visit(kind) as page:
                seconds.append(page.seconds)
                kilobytes.append(page.link.down.carried / 1000)
        subject = f"{build.name}, {kind.name}"
        yield mean(subject, "Seconds until usable", seconds, "loads", ".1f")
        yield mean(subject, "kB until usable", kilobytes, "loads", ".0f")


def wait_for_quiet(visits: list[Visit]) -> None:
    start = time.monotonic()
    while (now := time.monotonic()) < start + GIVE_UP_SECONDS:
        if now > max(start, *(visit.link.down.busy_until for visit in visits)) + QUIET_SECONDS:
            return
        time.sleep(0.05)


def scores(visits: dict[Kind, Visit], server: Server, night: Night) -> Iterator[Callable[[], Any]]:
    """Each of these makes one score. Tables are used from the first up."""
    phone, chance = visits[PHONE], Random(1)
    phone.tap("Keep score hand by hand")
    yield from [partial(phone.tap, "+1 for us")] * SCORES
    yield partial(phone.type_result, "Enter the result instead")
    for table in range(2, min(2 + 2 * SCORES, night.tables // 2 + 1)):
        if table % 2 == 0 and ORGANISER in visits:
            yield partial(visits[ORGANISER].type_result, f"Table {table} ")
        else:
            other = crowd.Page(server.port, table, cookie=night.phones[4 * table - 1])
            yield partial(other.request, f"api/nights/{night.code}", night.result(table, chance))


def scoring(
    visit: Callable[[Kind], Any], build: Build, server: Server, night: Night
) -> Iterator[Figure]:
    costs: dict[Kind, list[list[float]]] = defaultdict(list)
    with ExitStack() as pages:
        opened = {kind: pages.enter_context(visit(kind)) for kind in (ORGANISER, PHONE, SCREEN)}
        visits = {kind: each for kind, each in opened.items() if each.seconds < GIVE_UP_SECONDS}
        wait_for_quiet([*visits.values()])
        for make_score in scores(visits, server, night):
            before = {kind: each.spent for kind, each in visits.items()}
            make_score()
            wait_for_quiet([*visits.values()])
            for kind, each in visits.items():
                costs[kind].append([b - a for a, b in zip(before[kind], each.spent, strict=True)])
    for kind, measured in costs.items():
        subject, (kilobytes, busy) = f"{build.name}, {kind.name}", zip(*measured, strict=True)
        yield mean(subject, "kB for a score", kilobytes, "scores", ".2f")
        sample = f"{len(kilobytes)} scores"
        yield Figure(subject, "kB for the dearest score", sample, max(kilobytes), spec=".2f")
        yield mean(subject, "ms of the browser for a score", busy, "scores", ".0f")


# The server


async def full_hall(build: Build, server: Server, night: Night) -> list[Figure]:
    """Tables are used from the last down."""
    heard: dict[crowd.Page, int] = {}
    sizes: list[int] = []

    def hear(phone: crowd.Page, message: Message) -> None:
        heard[phone] = message.number
        sizes.append(phone.last_size)

    async def all_hear(number: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while any(heard.get(phone, -1) < number for phone in phones):
                await asyncio.sleep(0.02)

    await server.listening()
    phones = [crowd.Page(server.port, n // 4, hear, each) for n, each in enumerate(night.phones)]
    for phone in phones:
        await phone.connect(night.code, "nights", "?patches")
    await all_hear(0)
    busy, kilobytes, chance = [], [], Random(2)
    for table in range(night.tables, night.tables // 2, -1)[: 2 * SCORES]:
        before, result = server.cpu_seconds, night.result(table, chance)
        sizes.clear()
        view = await phones[4 * table - 1].fetch(f"api/nights/{night.code}", result)
        await all_hear(view["number"])
        busy.append((server.cpu_seconds - before) * 1000)
        kilobytes.append(sum(sizes) / 1000)
    subject = f"{build.name}, {len(phones)} phones"
    return [
        mean(subject, "ms of the server for a result", busy, "results", ".0f"),
        mean(subject, "kB sent for a result", kilobytes, "results", ",.0f"),
    ]


def figures(night: Night, to_compare: list[Build], loads: int) -> Iterator[Figure]:
    for build in to_compare:
        with serving_copy(build, night) as server:
            yield from run(full_hall(build, server, night))
        with serving_copy(build, night) as server:
            run(server.listening())
            # In a hall the night is in the server's memory already.
            crowd.Page(server.port, 0).request(f"api/nights/{night.code}")
            with sync_playwright() as playwright, launch_chromium(playwright) as browser:
                visit = partial(visiting, browser, server, night)
                yield from loading(visit, build, loads)
                yield from scoring(visit, build, server, night)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--players", type=int, choices=range(8, 201), default=200, metavar="N", help="8 to 200")
    add("--rounds", type=positive(int), default=8, help="the last of which is measured")
    add("--loads", type=positive(int), default=5, help="how many times each page is loaded")
    add_release_option(parser)
    add_save_option(parser)
    options = parser.parse_args()
    to_compare = builds(options.release)
    # The older version writes the night, since only the newer can read the other's.
    with prepared(to_compare[-1], options.players, options.rounds) as night:
        BENCHMARK.report(figures(night, to_compare, options.loads), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
