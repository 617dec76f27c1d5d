"""The playoffs after a night's rounds, with real cards and online."""

import csv

import pytest

from euchre.server.clubs.night_results import results_of
from euchre.server.nights.live import NIGHT
from tests.server.clubs import Club, totals_at
from tests.server.nights import Hall, mark, score
from tests.server.online_night import OnlineHall, hands
from tests.server.world import game_over, hand_over


async def enter(hall, number, table, *points, by="organiser", attempt=Hall.do):
    keys = {"round": number, "table": table, "revision": 0, "score": score(*points)}
    return await attempt(hall, "enter", by, **keys)


async def after_the_rounds(world, players=12, partners="changing", **playoffs):
    """One round, in which each pair scores less than the one before. Gives those pairs too."""
    hall = await Hall(world.tables).open(players, rounds=1, partners=partners, playoffs=playoffs)
    tables = (await hall.do("start round", round=1))["rounds"][0]["tables"]
    for index in range(len(tables)):
        await enter(hall, 1, index + 1, 20 - 2 * index, 19 - 2 * index)
    return hall, [set(table["seats"][side::2]) for table in tables for side in (0, 1)]


def seeded(view):
    sides = [side for game in view["playoffs"]["stages"][0]["games"] for side in game["sides"]]
    return [set(side["players"]) for side in sorted(sides, key=lambda side: side["seed"])]


def finalists(view):
    [final] = view["playoffs"]["stages"][-1]["games"]
    return [side and side["seed"] for side in final["sides"]]


async def test_playoffs_name_champions_and_leave_the_totals_alone(world):
    hall, pairs = await after_the_rounds(world, partners="fixed")
    before = (await hall.view())["standings"]
    assert "bracket" in await hall.refusal("start round", round=2)
    made = await hall.do("make bracket")
    assert seeded(made) == pairs[:4]
    assert await hall.do("make bracket") == await hall.do("print") == made
    semis = (await hall.do("start round", round=2))["rounds"][1]
    assert (semis["stage"], semis["length"]) == ("Semi-finals", {"unit": "points", "count": 10})
    assert finalists(await enter(hall, 2, 1, 4, 10)) == [4, None]
    assert "Table 2 is still playing" in await hall.refusal("start round", round=3)
    assert finalists(await enter(hall, 2, 2, 10, 9)) == [4, 2]
    await hall.do("start round", round=3)
    await enter(hall, 3, 1, 11, 2)
    assert "final has been played" in await hall.refusal("start round", round=4)
    over = await hall.do("finish")
    assert set(over["playoffs"]["champions"]) == pairs[3]
    assert (over["standings"], set(over["winners"]["top"])) == (before, pairs[0])
    assert (await hall.view(f"Player {min(pairs[5])}"))["playoffs"] == over["playoffs"]
    async with hall.nights.using(hall.code) as live:
        rows = csv.DictReader(live.scene.spreadsheet().splitlines())
        results = results_of(live.night)
        assert (await live.context.log.load(NIGHT, hall.code)).state == live.night
    reached = ["Semi-finals", "Final", "Semi-finals", "Champion", "", ""]
    assert [row["Playoffs"] for row in rows] == reached
    assert (results.totals[0], len(results.tables({}))) == (20, 3)


async def test_where_partners_change_the_first_plays_with_the_last(world):
    hall, pairs = await after_the_rounds(world, players=20, size=16)
    rank = {player: index for index, pair in enumerate(pairs) for player in pair}
    made = await hall.do("make bracket")
    assert [sorted(map(rank.get, each)) for each in seeded(made)] == [
        [seed // 2, 7 - seed // 2] for seed in range(8)
    ]
    names = [stage["name"] for stage in made["playoffs"]["stages"]]
    assert names == ["Quarter-finals", "Semi-finals", "Final"]


async def test_drawn_pairs_are_stored_and_a_new_bracket_is_a_new_draw(world):
    hall, pairs = await after_the_rounds(world, pairs="drawn")
    draws = []
    for _ in range(4):
        draws.append(seeded(await hall.do("make bracket")))
        assert seeded(await hall.do("rename", player=0, name="Ann")) == draws[-1]
        assert set().union(*draws[-1]) == set().union(*pairs[:4])
        await hall.do("undo playoffs")
    assert draws != [draws[0]] * 4


async def test_one_who_has_gone_gives_way_and_the_organiser_settles_a_tie_at_the_cut(world):
    hall, pairs = await after_the_rounds(world, size=4)
    gone, (chosen, other) = min(pairs[0]), pairs[2]
    cut = (await hall.do("presence", player=gone, present=False))["playoffs"]["cut"]
    assert (sorted(cut["tied"]), cut["room"]) == (sorted([[chosen], [other]]), 1)
    assert cut["passed_over"] == [gone]
    assert "Choose 1" in await hall.refusal("make bracket")
    assert "Choose 1" in await hall.refusal("make bracket", chosen=[chosen, other])
    assert "who are tied" in await hall.refusal("make bracket", chosen=[gone])
    made = await hall.do("make bracket", chosen=[chosen])
    assert seeded(made) == [{max(pairs[0]), chosen}, pairs[1]]
    assert not made["playoffs"]["outdated"]
    await hall.do("undo playoffs")
    assert len(seeded(await hall.do("make bracket", by_lot=True))[0] & pairs[2]) == 1


async def test_fixed_partners_give_way_together_and_too_few_are_refused(world):
    hall, pairs = await after_the_rounds(world, partners="fixed")
    await hall.do("tick off", players=[min(pairs[0]), min(pairs[1])], present=False)
    await hall.do("add", names=["Late", "Later"])
    assert seeded(await hall.do("make bracket")) == pairs[2:]
    await hall.do("undo playoffs")
    await hall.do("presence", player=min(pairs[2]), present=False)
    assert "need 4 pairs who have played, and have 3" in await hall.refusal("make bracket")


async def test_the_bracket_waits_for_the_rounds_and_is_the_organisers(world):
    hall = await Hall(world.tables).open(4, rounds=1)
    assert "no playoffs" in await hall.refusal("make bracket")
    for bad in {"size": 6}, {"pairs": "any"}, {"points": 0}, {"seeds": 1}:
        await hall.refusal("configure", options={"playoffs": bad})
    blank = (await hall.do("configure", options={"playoffs": {"size": 4}}))["playoffs"]
    assert (blank["made"], blank["cannot_make"]) == (False, "The playoffs come after round 1.")
    await hall.start()
    assert "still playing" in await hall.refusal("make bracket")
    await enter(hall, 1, 1, 9, 4)
    assert "Only the organiser" in await hall.refusal("make bracket", by="Player 0")


async def test_a_game_cannot_be_tied_and_a_dispute_or_a_level_close_holds_the_next_stage(world):
    hall, _ = await after_the_rounds(world)
    await hall.do("make bracket")
    one, other, *_ = await hall.start(2)
    for by in one, "organiser":
        assert "cannot be tied" in await enter(hall, 2, 1, 7, 7, by=by, attempt=Hall.refusal)
    await enter(hall, 2, 1, 10, 7, by=one)
    for side in 0, 1:
        await hall.do("mark", round=2, table=2, revision=side, mark=mark(f"{side}", side))
    assert finalists(await hall.do("close table", round=2, table=2)) == [1, None]
    assert "Table 2 has no winner" in await hall.refusal("start round", round=3)
    assert "cannot be tied" in await hall.refusal("agree", round=2, table=2, revision=3)
    await enter(hall, 2, 2, 2, 1)
    assert finalists(await enter(hall, 2, 1, 7, 10, by=other)) == [None, 2]
    assert "disputed" in await hall.refusal("start round", round=3)
    assert (await hall.do("undo playoffs", discard=True))["playoffs"]["cut"]


async def test_a_correction_changes_who_goes_on_only_until_they_have(world):
    hall, _ = await after_the_rounds(world)
    await hall.do("make bracket")
    _, loser, *_ = await hall.start(2)
    for table in 1, 2:
        await enter(hall, 2, table, 10, 5)
    assert finalists(await enter(hall, 2, 2, 5, 10)) == [1, 3]
    await hall.do("start round", round=3)
    assert finalists(await enter(hall, 2, 1, 11, 9)) == [1, 3]
    for by in loser, "organiser":
        refusal = await enter(hall, 2, 1, 9, 11, by=by, attempt=Hall.refusal)
        assert "would change who is in the final" in refusal
    await hall.do("undo start", round=3)
    assert finalists(await enter(hall, 2, 1, 9, 11)) == [4, 3]


async def test_a_corrected_round_is_pointed_out_and_the_bracket_stays_until_it_is_undone(world):
    hall, pairs = await after_the_rounds(world, partners="fixed")
    await hall.do("make bracket")
    assert "Undo the playoffs" in await hall.refusal("undo start", round=1, discard=True)
    for options in {"rounds": 2}, {"playoffs": None}, {"playoffs": {"size": 4}}:
        assert "Undo the playoffs" in await hall.refusal("configure", options=options)
    await hall.do("start round", round=2)
    await hall.do("configure", options={"playoffs": {"points": 5}})
    assert not (await enter(hall, 1, 3, 1, 2))["playoffs"]["outdated"]
    corrected = await enter(hall, 1, 3, 30, 2)
    assert (seeded(corrected), corrected["playoffs"]["outdated"]) == (pairs[:4], True)
    await enter(hall, 2, 1, 10, 0)
    assert "have scores" in await hall.refusal("undo playoffs")
    assert len((await hall.do("undo playoffs", discard=True))["rounds"]) == 1
    assert seeded(await hall.do("make bracket")) == [pairs[4], *pairs[:3]]


async def test_a_substitute_goes_on_with_the_pair(world):
    hall, pairs = await after_the_rounds(world, partners="fixed")
    await hall.do("make bracket")
    await hall.do("start round", round=2)
    (gone, stays), substitute = pairs[0], min(pairs[4])
    await hall.do("replace", round=2, player=gone, substitute=substitute)
    for table in 1, 2:
        await enter(hall, 2, table, 10, 5)
    await hall.do("start round", round=3)
    view = await enter(hall, 3, 1, 10, 5)
    assert set(view["playoffs"]["champions"]) == {stays, substitute}
    assert [set(row["players"]) for row in view["standings"]] == pairs


async def test_a_club_lists_the_champions_and_its_season_has_only_the_rounds(world):
    club = await Club(world).open(["Ann", "Bob", "Cy"])
    await club.do("configure", options={"night": {"playoffs": {"size": 4}}})
    night = await club.new_night()
    await night.do("add", names=["Visitor"])
    totals = await night.play()
    await night.do("reopen")
    await night.do("make bracket")
    seats = (await night.do("start round", round=2))["rounds"][1]["tables"][0]["seats"]
    names, guests_side = ["Ann", "Bob", "Cy", None], seats.index(3) % 2

    async def champions_after_a_win_by(side):
        points = (3, 10) if side else (10, 3)
        await night.do("enter", round=2, table=1, revision=0, score=score(*points))
        assert totals_at(await night.do("finish")) == totals
        return (await club.view())["nights"][0]["playoff_champions"]

    for side in guests_side, 1 - guests_side:
        assert await champions_after_a_win_by(side) == [names[each] for each in seats[side::2]]
    assert await club.totals() == {name: totals[name] for name in names[:3]}
    erased = seats[1 - guests_side]
    await club.do("erase", member=erased)
    await club.restart()
    assert (await club.view())["nights"][0]["playoff_champions"][0].startswith("Former member")
    assert f'"{names[erased]}"' not in await club.stored()


async def online_final(world, play):
    """The night once its final has started, and the finalists by seat."""
    options = {"rounds": 1, "length": hands(1), "playoffs": {"size": 4, "points": 3}}
    hall = await OnlineHall(world).open(8, play=play, rules={"stick_the_dealer": False}, **options)
    await hall.start_tables()
    for table in 1, 2:
        await hall.do("close table", round=1, table=table)
    assert "on their way" in await hall.refusal("make bracket")
    await hall.sync()
    for table in 1, 2:
        await enter(hall, 1, table, table, 0)
    await hall.do("make bracket")
    [seats] = await hall.start_tables(2)
    return hall, seats


@pytest.mark.parametrize("play", ["online", "duplicate"])
async def test_an_online_final_is_an_ordinary_game_at_a_live_table(world, play):
    hall, seats = await online_final(world, play)
    before = (await hall.view())["standings"]
    pages = [await hall.sit(player) for player in seats]
    await world.play_on(pages, game_over)
    night, game = pages[0].view["night"], pages[0].view["game"]
    assert (night["playoff"], night["duplicate"]) == ("Final", False)
    view = await hall.sync()
    assert max(game["score"]) >= 3
    assert view["playoffs"]["champions"] == seats[game["winner"] :: 2]
    assert view["standings"] == before


async def test_after_the_bell_a_live_game_goes_on_while_it_is_level(world):
    hall, seats = await online_final(world, "online")
    pages = [await hall.sit(player) for player in seats]
    await hall.do("ring bell", round=2)
    await hall.sync()
    for _ in range(8):
        [bidder] = (page for page in pages if page.view["legal"])
        assert await bidder.act("pass") is None
    assert hand_over(pages[0].view)
    assert not game_over(pages[0].view)
    await world.play_on(pages, game_over)
    assert pages[0].view["game"]["hand"] == 2
    assert (await hall.sync())["playoffs"]["champions"]


async def test_a_pair_that_never_comes_loses_unless_the_organiser_says_otherwise(world):
    hall, seats = await online_final(world, "online")
    await hall.sit(seats[1])
    await hall.do("close table", round=2, table=1)
    playoffs = (await hall.sync())["playoffs"]
    assert playoffs["champions"] == seats[1::2]
    assert playoffs["stages"][0]["games"][0]["walkover"]
    assert (await enter(hall, 2, 1, 3, 0))["playoffs"]["champions"] == seats[::2]
