"""The rating and the leaks in a history, and a leak's puzzles."""

from dataclasses import replace

import msgspec
import pytest

from euchre.coach import rating
from euchre.coach.findings import DealReview, Decision, Grade, Option
from euchre.core import Deal
from euchre.server.history import skill
from euchre.server.history.queries import HistoryQueries
from euchre.server.learn.puzzles import Puzzle
from euchre.server.reviews.queries import Games
from euchre.server.reviews.records import read_transcript, write_transcript
from euchre.server.tables.live import TABLE
from euchre.table import events
from tests.browser import positions
from tests.finished_games import solo_log, whole_game
from tests.server.coaching import Coaching, FakeCoach, player

ADA = player("ada")
GAMES = [whole_game(seed, person="random", target=10) for seed in range(7)]


class ForgivingCoach:
    async def run_in_background(self, work, _rank):
        from euchre.coach.quick_look import review_deal

        played, seat = work.args
        found = review_deal(played, [seat]).decisions
        fine = [Decision(each.index, seat, each.chosen, each.best, Grade.FINE) for each in found]
        return DealReview(tuple(fine), 0.5, 0.5, 0, 0)


async def counted(visitor):
    """The history as soon as it is gathered, which is before the coach has reviewed it."""
    return await visitor.history(until=lambda shown: not shown["gathering"])


async def test_a_rating_needs_no_review_and_is_the_same_with_or_without_the_engine(world):
    for name in "ada", "bea":
        await world.store(name, solo_log(player(name), GAMES), player(name))
    served = (await counted(Coaching(world, FakeCoach(allowed=0)).browser("ada")))["skill"]
    alone = (await counted(Coaching(world, None).browser("bea")))["skill"]
    assert served | {"course": None} == alone | {"course": None}
    assert served["rating"].items() <= served["course"][0].items()
    assert (served["games"], served["standing"]) == (len(GAMES), "On the way to Gentle")
    assert 0 < len(served["course"]) < len(GAMES)


async def test_a_game_is_judged_once_for_each_scale_and_only_the_latest_count(world, monkeypatch):
    await world.store("solo", solo_log(ADA, GAMES[:2]), ADA)
    ada, judge, judged = Coaching(world, FakeCoach(allowed=0)).browser("ada"), skill._judge, []
    monkeypatch.setattr(skill, "_judge", lambda row: judged.append(row.id) or judge(row))
    both = (await counted(ada))["skill"]
    monkeypatch.setattr(skill, "GAMES_RATED", 1)
    assert 0 < (await counted(ada))["skill"]["decisions"] < both["decisions"]
    assert len(judged) == 2
    monkeypatch.setattr(skill, "scale_edition", lambda: rating.scale_edition() + 1)
    await counted(ada)
    assert len(judged) == 4


@pytest.mark.parametrize("change", [{"hinted": True}, {"by_person": False}])
async def test_a_move_that_was_hinted_or_made_by_a_stand_in_is_not_rated(world, change):
    log, deals = GAMES[0]
    log = [
        msgspec.structs.replace(event, **change) if isinstance(event, events.Acted) else event
        for event in log
    ]
    await world.store("solo", solo_log(ADA, [(log, deals)]), ADA)
    site = Coaching(world, FakeCoach(allowed=0))
    ada, bea = site.browser("ada"), site.browser("bea")
    await bea.post("history/restore", content=(await ada.get("history/all.zip")).content)
    for visitor in ada, bea:
        shown = (await counted(visitor))["skill"]
        assert (shown["games"], shown["decisions"], shown["rating"]) == (1, 0, None)


async def test_only_the_move_that_a_hint_was_for_is_logged_as_hinted(world):
    page = await world.solo(positions.FIRST_BID)
    await page.ask("hint")
    await page.act("order")
    await world.clock.advance(10)
    await page.act(str(page.live.table.deal.view().legal[0]))
    log = [entry.event for entry in await world.tables.context.log.read(TABLE, page.code, 0)]
    own = [event for event in log if isinstance(event, events.Acted) and event.by_person]
    assert [event.hinted for event in own] == [True, False]


async def test_a_hand_with_a_take_back_is_not_rated(world):
    await world.store("solo", solo_log(ADA, GAMES[:1]), ADA)
    await counted(Coaching(world, FakeCoach(allowed=0)).browser("ada"))
    [listed] = await HistoryQueries(world.database).list_games(ADA)
    row = await Games(world.database).get(listed.id)
    game, hand = read_transcript(row.transcript), listed.stats.judged.slips[0].deal
    deals = [replace(each, taken_back=at == hand) for at, each in enumerate(game.deals)]
    found = skill._judge(row._replace(transcript=write_transcript(replace(game, deals=deals))))
    assert found.slips == [slip for slip in listed.stats.judged.slips if slip.deal != hand]


async def test_a_leak_has_puzzles_from_the_players_games_until_a_search_clears_them(world):
    await world.store("solo", solo_log(ADA, GAMES), ADA)
    site = Coaching(world, FakeCoach(allowed=0))
    ada = site.browser("ada")
    leaks = (await counted(ada))["skill"]["leaks"]
    assert len(leaks) == 3
    path = f"leaks/{leaks[0]['kind']}"
    first, *others = (await ada.get(path)).json()["puzzles"]
    assert (await site.browser("bea").get(path)).json()["puzzles"] == []
    assert (await ada.get("leaks/gutters")).status_code == 404

    ada = Coaching(world, None).browser("ada")
    cards = [f"{first['verb']} {held['card']}" for held in first["position"]["cards"]]
    verdicts = [
        (await ada.post(first["path"].removeprefix("api/"), json={"action": action})).json()
        for action in [bid["action"] for bid in first["bids"]] or cards
    ]
    assert sum("what you chose in the game" in each["why"] for each in verdicts) == 1
    assert (await ada.get(path)).json() == {"puzzles": others, "solved": 1}

    ada = Coaching(world, ForgivingCoach()).browser("ada")
    await ada.history()
    assert (await ada.get(path)).json()["puzzles"] == []


@pytest.mark.parametrize(("cost", "mark"), [(0.1, "right"), (0.3, "wrong")])
async def test_at_a_quick_look_no_answer_that_is_worse_than_the_slip_is_right(cost, mark):
    view = Deal.shuffle(0).view()
    best, slip, other = (
        Option(str(action), None, None, None, None, None, each, 0.4, "Because.")
        for action, each in zip(view.legal, (0, 0.25, cost), strict=True)
    )

    class Queue:
        async def rank_actions(self, _view, _player):
            return [best, slip, other]

    puzzle = Puzzle("key", view, Decision(0, view.seat, slip, best, Grade.FINE))
    assert (await puzzle.judge(view.legal[2], Queue(), ADA)).mark == mark
