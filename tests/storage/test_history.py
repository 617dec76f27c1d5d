"""A browser's history, on SQLite and on PostgreSQL."""

import io
import json
import zipfile

import pytest
import sqlalchemy as sa

from euchre import egn
from euchre.core.scoring import Outcome
from euchre.server.history import history
from euchre.server.reviews import reviews
from euchre.server.reviews.reviews import Reviews
from euchre.server.store import schema
from euchre.server.store.retention import forget_idle_streams, forget_old_games
from euchre.server.workers.job_queue import JobQueue
from euchre.table import events
from euchre.table.kinds import Practice
from euchre.table.setup import Setup
from tests.egn.games import one_deal
from tests.finished_games import solo_log, whole_game
from tests.server.coaching import COST, Coaching, FakeCoach, player
from tests.server.world import World, hand_over, mid_trick, settle, until

ADA, BEA = player("ada"), player("bea")
GAMES = [whole_game(1, "gentle"), whole_game(2, "sharp"), whole_game(3, "sharp")]


@pytest.fixture
def world(database):
    return World(database)


@pytest.fixture
def site(world):
    return Coaching(world, FakeCoach())


def friends_log(game):
    """Bea has seat 1, but the computer makes all of her moves."""
    people = [events.Joined(0, ADA, "Ada", 0), events.Joined(1, BEA, "Bea", 1)]
    return [events.Opened(False, Setup(), "7a" * 32), *people, *game[0]]


def rows(world, table, *conditions):
    with world.database.engine.connect() as connection:
        return connection.execute(sa.select(table).where(*conditions)).all()


async def test_a_history_adds_up_the_games_that_were_won_or_lost(world, ada, monkeypatch):
    monkeypatch.setattr(history, "GAMES_PER_REQUEST", 2)
    abandoned = [*whole_game(4)[0][:40], events.GameEnded(None)], []
    await world.store("solo", solo_log(ADA, [*GAMES, abandoned]), ADA)
    shown = await ada.history()
    won = [log[-1].winner == 0 for log, _ in GAMES]
    assert shown["levels"] == [
        {"name": "Gentle", "games": 1, "wins": won[0]},
        {"name": "Sharp", "games": 2, "wins": won[1] + won[2]},
    ]
    deals = [deal for _, played in GAMES for deal in played]
    calls = [deal.board for deal in deals if deal.board.maker == 0]
    assert shown["totals"] == {
        "hands": len(deals),
        "calls": len(calls),
        "euchred": sum(board.result.outcome is Outcome.EUCHRED for board in calls),
        "marches": sum(board.tricks[0] == 5 for board in calls),
        "loners": sum(board.alone for board in calls),
        "lone_marches": sum(board.result.points[0] == 4 for board in calls),
    }
    assert [game["loss"] for game in shown["games"]] == [COST] * 3


async def test_only_the_latest_games_are_analysed(world, ada, monkeypatch):
    monkeypatch.setattr(history, "GAMES_ANALYSED", 1)
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    await world.clock.advance(100)
    await world.store("CDFGHJ", friends_log(GAMES[1]))
    games = (await ada.history())["games"]
    assert [(game["level"], game["loss"]) for game in games] == [(None, COST), ("Gentle", None)]


async def test_a_game_counts_at_the_weakest_level_that_played_in_it(world, ada):
    log, deals = GAMES[0]
    harder = events.Configured(Setup(rules={"target": 5}, level="sharp"))
    await world.store("solo", solo_log(ADA, [([*log[:20], harder, *log[20:]], deals)]), ADA)
    assert [game["level"] for game in (await ada.history())["games"]] == ["Gentle"]


async def test_each_friend_has_their_own_side_and_only_their_own_moves(world, site, ada):
    await world.store("CDFGHJ", friends_log(GAMES[0]))
    (hers,), (theirs,) = [(await b.history())["games"] for b in (ada, site.browser("bea"))]
    assert (hers["won"], hers["score"]) == (not theirs["won"], theirs["score"][::-1])
    assert (hers["opponents"], hers["level"]) == (["Bea", "Chet"], None)
    assert (hers["loss"], theirs["loss"]) == (COST, None)
    assert (await site.browser("cy").history())["games"] == []
    stored = Reviews(world.database, JobQueue(None), world.clock)
    assert [decision.seat for _, decision in await stored.mistakes_of(ADA, 7)] == [0] * 7
    assert await stored.mistakes_of(BEA, 7) == []


async def test_the_full_coach_redoes_a_history_that_had_a_quick_look(world, ada):
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    [quick] = (await Coaching(world, None).browser("ada").history())["games"]
    [full] = (await ada.history())["games"]
    assert 0 <= quick["loss"] < full["loss"] == COST


async def test_practice_stays_out_of_a_history_and_goes_with_it(world, ada):
    opened = events.Opened(True, Setup(), "5e" * 32, practice=Practice(kind="retry"))
    await world.store("retry", [opened, *solo_log(ADA, GAMES[:1])[1:]])
    await ada.read(await ada.review_of("retry"))
    assert (await ada.history())["games"] == []
    assert await Reviews(world.database, JobQueue(None), world.clock).mistakes_of(ADA, 5) == []
    unfinished = {"review": await ada.review_of("retry"), "deal": 0, "action": 0}
    for wanted in unfinished, {"guided": True}:
        (await ada.post("practice", json=wanted)).raise_for_status()
    await ada.delete("history")
    assert rows(world, schema.events) == []


async def test_a_players_files_are_listed_latest_first_a_page_at_a_time(world, site, monkeypatch):
    monkeypatch.setattr(reviews, "UPLOADS_PER_PAGE", 2)
    ada, file = site.browser("ada"), one_deal()
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    await ada.review_of("solo")
    for title in "ABCA":
        world.clock.time += 1
        file["metadata"]["title"] = title
        latest = (await ada.post("reviews", json=file)).json()["review"]
    first, second = [(await ada.get(f"reviews?skip={skip}")).json() for skip in (0, 2)]
    assert [each["title"] for each in first["uploads"] + second["uploads"]] == [*"ACB"]
    assert (first["more"], second["more"], first["uploads"][0]["review"]) == (True, False, latest)
    assert (await site.browser("bea").get("reviews")).json()["uploads"] == []
    assert (await ada.get("reviews?skip=-1")).status_code == 400


async def test_the_download_has_the_figures_and_every_game(world, ada):
    await world.store("solo", solo_log(ADA, GAMES), ADA)
    shown = await ada.history()
    with zipfile.ZipFile(io.BytesIO((await ada.get("history/all.zip")).content)) as archive:
        figures, *files = map(archive.read, archive.namelist())
    assert json.loads(figures)["games"] == shown["games"]
    lengths = sorted(len(egn.load(file).transcript.deals) for file in files)
    assert lengths == sorted(len(deals) for _, deals in GAMES)


async def test_deleting_leaves_only_the_game_in_progress_and_other_peoples(world, site, ada):
    await world.store("solo", solo_log(ADA, GAMES[:2]), ADA)
    await world.store("CDFGHJ", friends_log(GAMES[2]))
    page = await world.solo(player=ADA)
    await page.ask("new_game")
    await world.play_on([page], mid_trick)
    before, started = page.view["hand"], page.live.table.play.first_entry
    review = (await ada.history())["games"][0]["id"]
    await world.store("KMX4RT", friends_log(GAMES[0]))

    assert (await ada.delete("history")).status_code == 200
    assert (await ada.history())["games"] == []
    assert rows(world, schema.games) == rows(world, schema.findings) == []
    assert (await ada.get(f"reviews/{review}")).status_code == 404
    assert (await ada.ask_review("solo", game=1)).status_code == 409
    assert (await ada.get("tables/solo/games/1/proof")).status_code == 404
    log = schema.events.c
    earlier = rows(world, schema.events, log.stream_code == "solo", log.number < started)
    assert {row.kind for row in earlier}.isdisjoint({"dealt", "acted"})
    assert len((await site.browser("bea").history())["games"]) == 2
    await ada.review_of("CDFGHJ")
    assert (await ada.history())["games"] == []

    world.restart()
    page = await world.solo(player=ADA)
    assert page.view["hand"] == before
    await world.play_on([page], hand_over)


async def test_deleting_on_one_server_stops_the_analysis_on_another(world):
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    first, second = await world.another_server("first"), await world.another_server("second")
    page = await world.visit(ADA, "solo", first)
    coach = FakeCoach(allowed=0)
    await Coaching(world, coach, first).browser("ada").history(until=lambda shown: True)
    await until(lambda: coach.waiting)
    await Coaching(world, None, second).browser("ada").delete("history")
    for _ in range(10):
        coach.permits.release()
    await settle()
    assert (len(coach.analysed), rows(world, schema.findings)) == (1, [])
    # The finished game was still on the table, which has moved on to a new one.
    await world.clock.advance(3)
    assert (page.view["game"]["winner"], page.live.table.play.game.hands_played) == (None, 0)
    assert len(rows(world, schema.events, schema.events.c.kind == "dealt")) == 1


async def test_retention_covers_games_findings_and_bookmarks(world, ada):
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    await world.clock.advance(100)
    await world.store("CDFGHJ", friends_log(GAMES[1]))
    kept, _ = (await ada.history())["games"]
    await forget_old_games(world.database, before=world.clock.now() - 50)
    assert (await ada.history())["games"] == [kept]
    assert {row.game for row in rows(world, schema.findings)} == {kept["id"]}
    assert await forget_idle_streams(world.database, before=world.clock.now() - 50) == 1
    assert [row.stream_code for row in rows(world, schema.bookmarks)] == ["CDFGHJ"]
