"""How soon a large club's page is served after a restart, and how that grows with its nights.

python benchmarks/club.py [--members N] [--nights N] [--restarts N] [--save]
"""

import argparse
import asyncio
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

import httpx

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import mean
from benchmarks.crowd.process import DATABASE, HOST, Server, euchre, positive, run
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.cli.signals import stopping_on_signals
from euchre.club.dates import DateId, Meeting, Series
from euchre.club.standings import Ranking, standings
from euchre.events import Entry, Event
from euchre.night.seating import Seating
from euchre.server.clubs import commands, events, night_people, noticeboard, requests
from euchre.server.clubs.live import CLUB
from euchre.server.clubs.night_results import results_of
from euchre.server.clubs.state import Club
from euchre.server.eventlog.log import EventLog, numbered
from euchre.server.nights import events as night_events
from euchre.server.nights.live import NIGHT
from euchre.server.nights.state import Night
from euchre.server.nights.values import Score
from euchre.server.store.database import open_database

BENCHMARK = Benchmark(
    "club",
    "A club's page",
    "Every night is in the one season, has eight rounds, and is attended by all but a few members, "
    "so that some sit out. Every member has said each week whether they are coming. "
    "The server is killed and started again, and once it answers /healthz "
    "it is asked for the club's view. The baseline adds up the same "
    "season by replaying each night's log, and the server's totals must agree with it. "
    "The ratings are then asked for, with none stored, and the club's view is asked for again and "
    "again until they are ready. More restarts time the stored ratings, and a member's page.",
)

CODE = "CDFGHJ"
ROUNDS = 8
DIFFERENT_NIGHTS = 10
"""The rest repeat these under other codes, which saves only the time to make them."""
WEEK = 7 * 24 * 3600
SECONDS_BETWEEN_LOOKS = 0.25


class Timing(NamedTuple):
    seconds: float
    processor_seconds: float


def night_log(club: Club, chance: Random) -> list[Event]:
    options = club.options.for_night({"rounds": ROUNDS})
    log = night_people.opening(club, "organiser", options, "key", chance, here=club.active)
    here = chance.sample([*club.members], max(4, len(club.members) - chance.randrange(4)))
    for number in range(1, ROUNDS + 1):
        chance.shuffle(here)
        tables = tuple(zip(here[::4], here[1::4], here[2::4], here[3::4], strict=False))
        log.append(night_events.RoundStarted(Seating(tables, tuple(here[4 * len(tables) :]))))
        for table in range(1, len(tables) + 1):
            points = chance.randint(4, 12), chance.randint(0, 12)
            score = Score(points, (chance.randrange(2), 0, 0, 0))
            log.append(night_events.Entered(score, round=number, table=table))
    return [*log, night_events.Finished()]


def weekly_answers(members: int, began: float) -> Iterator[list[Event]]:
    """Everybody's answers to each week's date, as the server would have logged them."""
    board, first = noticeboard.Noticeboard(), datetime.fromtimestamp(began, UTC).date()
    series = Series(Meeting(first, "19:00", "The hall"), "weekly")
    yield [events.ZoneChosen("America/Toronto"), events.DatesSet(0, series)]
    for week in count():
        day, now = first + timedelta(weeks=week), began + week * WEEK
        logged: list[Event] = []
        for member in range(members):
            reply = events.Replied(DateId(0, day), day, member, member % 10 > 0, by_organiser=False)
            for event in noticeboard.post(board, reply, now):
                board = noticeboard.apply(board, Entry(0, now, event))
                logged.append(event)
        yield logged


async def store_club(log: EventLog, members: int, nights: int) -> list[str]:
    """Writes the logs as a server would have, and returns the nights' codes."""
    chance, began = Random(1), time.time() - nights * WEEK
    history = commands.open_club("organiser", requests.NewClub("Tuesday"), "key")
    history.append(events.Added(tuple(f"Member number {number}" for number in range(members))))
    club = CLUB.replay(Club(CODE), numbered(history, began))
    logs = [night_log(club, chance) for _ in range(min(nights, DIFFERENT_NIGHTS))]
    results = [results_of(NIGHT.replay(Night(""), numbered(each, began))) for each in logs]
    codes = [f"night-{number}" for number in range(nights)]
    answers = weekly_answers(members, began)
    entries = numbered([*history, *next(answers)], began)
    for number, code in enumerate(codes):
        opened, played = began + number * WEEK, logs[number % len(logs)]
        await log.create(NIGHT, code, numbered(played, opened))
        week = [
            *next(answers),
            events.NightListed(code, opened, season=0),
            events.NightChecked(code, 1),
            events.NightCopied(code, len(played), results[number % len(logs)]),
        ]
        entries += numbered(week, opened, after=len(entries))
    entries += numbered(next(answers), time.time(), after=len(entries))
    await log.create(CLUB, CODE, entries)
    summaries = [each.number for each in entries if isinstance(each.event, events.SummedUp)]
    await log.drop(CLUB, CODE, max(summaries, default=0), time.time(), *noticeboard.SHORT_LIVED)
    return codes


async def totals_by_replay(log: EventLog, codes: Sequence[str]) -> dict[int, float]:
    results = []
    for code in codes:
        snapshot = await log.load(NIGHT, code)
        assert snapshot is not None
        results.append(results_of(snapshot.state))
    return {row.member: round(float(row.total), 2) for row in standings(results, Ranking())}


class Visits:
    """Timed requests about the club, to a server that can be started again."""

    def __init__(self, server: Server, client: httpx.Client) -> None:
        self._server, self._client = server, client

    def read(self, path: str) -> Any:
        return self._client.get(f"/api/clubs/{CODE}{path}").raise_for_status().json()

    def timed(self, path: str) -> Timing:
        began, busy = time.perf_counter(), self._server.cpu_seconds
        self._client.get(f"/api/clubs/{CODE}{path}").raise_for_status()
        return Timing(time.perf_counter() - began, self._server.cpu_seconds - busy)

    def after_restart(self, path: str) -> Timing:
        self._server.kill()
        self._server.start()
        run(self._server.listening())
        # The port is open a little before the server has finished starting.
        self._client.get("/healthz").raise_for_status()
        return self.timed(path)


@contextmanager
def visiting(folder: Path) -> Iterator[Visits]:
    server = Server(euchre(), folder, sys.executable)
    try:
        run(server.listening())
        address = f"http://{HOST}:{server.port}"
        with httpx.Client(base_url=address, trust_env=False, timeout=60) as client:
            yield Visits(server, client)
    finally:
        server.kill()


def rating_figures(subject: str, visits: Visits, restarts: int) -> Iterator[Figure]:
    began, pages = time.perf_counter(), []
    while visits.read("/ratings")["updating"]:
        pages.append(1000 * visits.timed("").seconds)
        time.sleep(SECONDS_BETWEEN_LOOKS)
    yield Figure(subject, "s to rate every night", "1 run", time.perf_counter() - began)
    if pages:
        sample = f"{len(pages)} looks"
        for name, value in ("median", statistics.median(pages)), ("at worst", max(pages)):
            yield Figure(subject, f"ms to the page meanwhile, {name}", sample, value, spec=",.0f")
    for path, name in ("/ratings", "the stored ratings"), ("/members/0", "a member's page"):
        times = [visits.after_restart(path) for _ in range(restarts)]
        yield mean_ms(subject, f"ms to {name} after a restart", [t.seconds for t in times])
        busy = [t.processor_seconds for t in times]
        yield mean_ms(subject, f"ms of processor for {name}", busy)


def figures(options: argparse.Namespace) -> Iterator[Figure]:
    means = []
    for nights in options.nights, 10 * options.nights:
        subject = f"{options.members} members, {nights:,} nights"
        with tempfile.TemporaryDirectory() as folder:
            with open_database(str(Path(folder, DATABASE))) as database:
                codes = asyncio.run(store_club(EventLog(database), options.members, nights))
                began, expected = time.perf_counter(), None
                if nights == options.nights:
                    expected = asyncio.run(totals_by_replay(EventLog(database), codes))
                    spent = 1000 * (time.perf_counter() - began)
                    yield Figure(subject, "ms by replaying the nights", "1 run", spent, spec=",.0f")
            with visiting(Path(folder)) as visits:
                times = [visits.after_restart("") for _ in range(options.restarts)]
                totals = {row["member"]: row["total"] for row in visits.read("")["standings"]}
                if expected and any(totals[member] != total for member, total in expected.items()):
                    sys.exit("The server's totals differ from those of the nights' own logs.")
                page = mean_ms(
                    subject, "ms to the page after a restart", [t.seconds for t in times]
                )
                yield page
                busy = [t.processor_seconds for t in times]
                yield mean_ms(subject, "ms of the server's processor", busy)
                yield from rating_figures(subject, visits, options.restarts)
        means.append(page.value)
    yield Figure("Ten times the nights", "times as long", page.sample, means[1] / means[0])


def mean_ms(subject: str, measure: str, seconds: Sequence[float]) -> Figure:
    return mean(subject, measure, [1000 * each for each in seconds], "restarts", ",.0f")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--members", type=int, default=200, choices=range(4, 201), metavar="N", help="4 to 200")
    add("--nights", type=positive(int), default=250, help="and then ten times as many")
    add("--restarts", type=int, default=10, help="at each size, at least 2")
    add_save_option(parser)
    options = parser.parse_args()
    if options.restarts < 2:
        parser.error("--restarts must be at least 2")
    BENCHMARK.report(figures(options), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
