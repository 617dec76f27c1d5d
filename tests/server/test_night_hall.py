"""What a real hall does to a night: people leave, the seating is on paper, and slips are undone."""

import csv

import pytest

from euchre.events import RefusedError
from euchre.server.nights import requests
from euchre.server.nights.scores import check_score
from euchre.server.nights.values import Score
from tests.server.clubs import Club
from tests.server.nights import ORGANISER, Hall, mark, score


def seating(view):
    return [[table["seats"] for table in each["tables"]] for each in view["rounds"]]


def everyone(view, number):
    each = view["rounds"][number - 1]
    return sorted([*(seat for table in each["tables"] for seat in table["seats"]), *each["byes"]])


def pairs(view, number):
    return sorted(sorted(seats[side::2]) for seats in seating(view)[number - 1] for side in (0, 1))


def totals(view):
    return {player: row["total"] for row in view["standings"] for player in row["players"]}


async def spreadsheet(hall):
    async with hall.nights.using(hall.code) as live:
        return list(csv.DictReader(live.scene.spreadsheet().splitlines()))


async def away(hall, *players, present=False):
    for player in players:
        view = await hall.do("presence", player=player, present=present)
    return view


# Standings

COUPLES = [[0, 1], [2, 3], [4, 5], [6, 7]]


@pytest.mark.parametrize("finished", [False, True])
async def test_nothing_done_to_the_list_changes_a_past_result(world, finished):
    hall = await Hall(world.tables).open(8, partners="fixed", rounds=2)
    before = await hall.play(1)
    before = await hall.do("finish") if finished else before
    for kind, keys in [
        ("presence", {"player": 0, "present": False}),
        ("presence", {"player": 2, "present": False}),
        ("pair", {"players": [4, 7]}),
        ("presence", {"player": 0, "present": True}),
    ]:
        view = await hall.do(kind, **keys)
        assert (view["standings"], view["winners"]) == (before["standings"], before["winners"])


@pytest.mark.parametrize("rounds_before", [0, 1])
async def test_two_whose_partners_are_away_play_together_until_those_return(world, rounds_before):
    hall = await Hall(world.tables).open(8, partners="fixed", rounds=3)
    if rounds_before:
        await hall.play(1)
    view = await away(hall, 0, 4)
    assert [(each["partner"], each.get("own_partner")) for each in view["players"][1:6:2]] == [
        (5, 0),
        (2, None),
        (1, 4),
    ]
    await hall.do("add", names=["Pat", "Sam"])
    view = await hall.play(rounds_before + 1)
    assert pairs(view, rounds_before + 1) == [[1, 5], [2, 3], [6, 7], [8, 9]]
    await away(hall, 8, 9)
    await away(hall, 0, 4, present=True)
    view = await hall.play(rounds_before + 2)
    assert pairs(view, rounds_before + 2) == COUPLES
    rows = sorted(row["players"] for row in view["standings"])
    assert rows == [[0], [1], [2, 3], [4], [5], [6, 7], [8, 9]]


async def test_a_pair_that_has_only_sat_out_shares_a_row(world):
    hall = await Hall(world.tables).open(6, partners="fixed", rounds=3)
    assert sorted(row["players"] for row in (await hall.play(1))["standings"]) == COUPLES[:3]


async def test_fixed_partners_each_have_their_own_loners(world):
    hall = await Hall(world.tables).open(4, partners="fixed", rounds=1)
    ann, _, cy, _ = await hall.start()
    await hall.at_table("enter", score=score(14, 3, loners=(2, 0, 1, 0)))
    view = await hall.do("finish")
    best = view["standings"][0]
    names = [f"Player {player}" for player in best["players"]]
    assert dict(zip(names, best["own_loners"], strict=True)) == {ann: 2, cy: 1}
    assert [f"Player {player}" for player in view["winners"]["loners"]] == [ann]
    assert set((await spreadsheet(hall))[0]["Loners by"].split("; ")) == {f"{ann} 2", f"{cy} 1"}


async def test_an_absentee_is_unranked_and_every_tie_break_has_its_figure(world):
    hall = await Hall(world.tables).open(5, rounds=1, tie_breaks=["difference", "best round"])
    await away(hall, 0)
    await hall.start()
    await hall.at_table("enter", score=score(9, 0))
    rows = (await hall.view())["standings"]
    assert [(row["place"], row["ranked"], row["difference"]) for row in rows[1:]] == [
        (1, True, 9),
        (3, True, -9),
        (3, True, -9),
        (5, False, 0),
    ]
    first, *_, last = await spreadsheet(hall)
    assert (first["Difference"], first["Best round"]) == ("9", "9")
    assert (last["Name"], last["Place"]) == ("Player 0", "")


# Printed seating


async def printed_night(world, players=8, **options):
    hall = await Hall(world.tables).open(players, rounds=5, **options)
    return hall, seating(await hall.do("print"))


async def test_printing_waits_for_a_plan_that_is_still_being_made(world):
    night = await (await Club(world).open()).new_night(rounds=3)
    assert (await night.do("print"))["paper"]["last_round"] == 3


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("presence", {"player": 3, "present": False}),
        ("join", {"by": "guest", "name": "Kit"}),
        ("add", {"names": ["Kit"]}),
        ("keep table", {"player": 3, "keeps": True}),
        ("configure", {"options": {"partners": "fixed"}}),
    ],
)
async def test_printed_seating_holds_until_the_organiser_says_what_was_played(world, kind, keys):
    hall, printed = await printed_night(world)
    await hall.do(kind, **keys)
    view = await hall.do("print")
    assert (seating(view), view["paper"]["outdated"]) == (printed, True)
    view = await hall.do("reseat", played=3)
    assert seating(view)[:3] == printed[:3]
    assert (view["paper"]["last_round"], view["paper"]["outdated"]) == (3, False)
    here = [player["id"] for player in view["players"] if player["present"]]
    assert everyone(view, 4) == everyone(view, 5) == here
    planned = seating(view)
    for number in range(1, 6):
        view = await hall.play(number)
    assert (seating(view), view["paper"]) == (planned, None)


async def test_the_organiser_is_told_what_changed_and_can_keep_the_seating(world):
    hall, printed = await printed_night(world, players=4)
    await away(hall, 3)
    assert not (await away(hall, 3, present=True))["paper"]["outdated"]
    await hall.do("join", by="guest", name="Kit")
    view = await away(hall, 1, 2)
    assert (view["paper"]["left_out"], view["paper"]["away"]) == ([4], [1, 2])
    assert "in the printed seating" in await hall.refusal("remove", player=1)
    view = await hall.do("keep seating")
    assert (view["paper"]["outdated"], view["cannot_start"]) == (False, None)
    assert seating(await hall.play(1)) == printed
    assert "counts as played" in await hall.refusal("reseat", played=0)
    assert "no printed seating for round 6" in await hall.refusal("reseat", played=6)


async def test_a_further_round_follows_on_from_those_that_were_printed(world):
    hall, printed = await printed_night(world)
    assert seating(await hall.do("configure", options={"rounds": 4})) == printed[:4]
    view = await hall.do("configure", options={"rounds": 6})
    assert (seating(view)[:5], view["paper"]["outdated"]) == (printed, False)
    assert everyone(view, 6) == [*range(8)]
    assert (await hall.do("print"))["paper"]["last_round"] == 6


async def test_printed_partners_stay_partners_whoever_is_marked_away(world):
    hall, printed = await printed_night(world, partners="fixed")
    await away(hall, 0, 2)
    await hall.play(1)
    view = await away(hall, 0, 2, present=True)
    assert (seating(view), view["paper"]["outdated"]) == (printed, False)
    assert sorted(row["players"] for row in view["standings"]) == COUPLES


async def test_an_online_night_holds_no_seating(world):
    hall, _ = await printed_night(world, players=5)
    await hall.do("configure", options={"play": "online"})
    view = await hall.do("print")
    assert (view["paper"], view["rounds"][0]["byes"]) == (None, [])


# Changing a round that has begun


@pytest.mark.parametrize("newcomer", ["resting", "new", "nobody"])
async def test_a_seats_points_go_to_whoever_took_it(world, newcomer):
    hall = await Hall(world.tables).open(5, rounds=2, bye=3)
    await hall.start()
    view = await hall.do("add", names=["Kit"])
    gone, [resting] = seating(view)[0][0][0], view["rounds"][0]["byes"]
    by = {"resting": resting, "new": 5, "nobody": None}[newcomer]
    await hall.do("replace", round=1, player=gone, substitute=by)
    assert "Only that table's" in await hall.refusal(
        "enter", f"Player {gone}", round=1, table=1, revision=1, score=score(9, 4)
    )
    table = await hall.at_table("enter", score=score(9, 4))
    found = totals(await hall.view())
    assert (table["seats"][0], found[gone]) == (by, 0)
    assert (found[resting], found[5]) == (9 if by == resting else 3, 9 if by == 5 else 0)
    assert "has been in a round" in await hall.refusal("remove", player=gone)
    assert everyone(await hall.play(2), 2) == [*range(6)]


async def test_a_swap_moves_the_points_even_after_they_are_entered(world):
    hall = await Hall(world.tables).open(9, rounds=1, bye=3)
    view = await hall.play(1)
    (winner, *_), (_, loser, *_) = seating(view)[0]
    [resting] = view["rounds"][0]["byes"]
    await hall.do("swap", round=1, players=[winner, loser])
    found = totals(await hall.do("swap", round=1, players=[winner, resting]))
    assert (found[loser], found[resting], found[winner]) == (9, 2, 3)
    assert totals(await hall.do("replace", round=1, player=winner, substitute=None))[winner] == 0


async def test_a_change_of_seats_that_makes_no_sense_is_refused(world):
    hall = await Hall(world.tables).open(5, rounds=1)
    one, other, *_ = (int(name[-1]) for name in await hall.start())
    [resting] = (await hall.do("add", names=["Kit"]))["rounds"][0]["byes"]
    for cause, kind, keys in [
        ("Swap the two instead", "replace", {"player": one, "substitute": other}),
        ("has no seat to give up", "replace", {"player": resting, "substitute": 5}),
        ("not on the list", "replace", {"player": one, "substitute": -1}),
        ("Kit is not in round 1", "swap", {"players": [one, 5]}),
        ("needs two players", "swap", {"players": [one, one]}),
        ("Round 2 has not started", "swap", {"players": [one, other], "round": 2}),
    ]:
        assert cause in await hall.refusal(kind, **{"round": 1} | keys)


@pytest.mark.parametrize("printed", [False, True])
async def test_undoing_a_start_leaves_the_night_as_it_was(world, printed):
    hall = await Hall(world.tables).open(9, rounds=3)
    await hall.play(1)
    before = await hall.do("print") if printed else await hall.view()
    await hall.play(2)
    assert "latest round" in await hall.refusal("undo start", round=1)
    assert "has scores" in await hall.refusal("undo start", round=2)
    for _ in range(2):
        view = await hall.do("undo start", round=2, discard=True)
        assert view | {"number": 0} == before | {"number": 0}
    view = await away(hall, 0)
    assert (0 in everyone(view, 2)) == printed


async def test_a_night_is_reopened_for_a_further_round(world):
    hall = await Hall(world.tables).open(4, rounds=1)
    before = await hall.play(1)
    await hall.do("finish")
    assert "Reopen it first" in await hall.refusal("undo start", round=1, discard=True)
    assert await hall.do("reopen") | {"number": 0} == before | {"number": 0}
    await hall.do("configure", options={"rounds": 2})
    await hall.play(2)
    view = await hall.do("finish")
    assert sum(totals(view).values()) == 40
    world.restart()
    assert await Hall(world.tables, hall.code).view() == view


@pytest.mark.parametrize(
    "kind",
    ["print", "keep seating", "reseat", "replace", "swap", "undo start", "reopen", "ring bell"],
)
async def test_only_the_organiser_changes_a_round(world, kind):
    hall = await Hall(world.tables).open(4)
    keys = {"round": 1, "played": 0, "player": 0, "substitute": None, "players": [0, 1]}
    assert await hall.refusal(kind, "Player 0", **keys) == "Only the organiser can do that."


async def test_a_round_keeps_its_length_and_its_rules(world):
    hall = await Hall(world.tables).open(4, rounds=2)
    await hall.start()
    changes = {"length": {"unit": "hands", "count": 6}, "rules": {"stick_the_dealer": True}}
    begun, coming = (await hall.do("configure", options=changes))["rounds"]
    assert (begun["length"]["count"], coming["length"]["count"]) == (8, 6)
    assert len(begun["rule_names"]) == 1
    for hand in range(7):
        assert (await hall.at_table("mark", mark=mark(str(hand))))["state"] == "playing"


# Scores


async def doubt(hall, *points, loners=(0, 0, 0, 0), by=ORGANISER):
    async with hall.nights.using(hall.code) as live:
        return check_score(live.night, by, requests.ScoreCheck(1, 1, Score(points, loners))).doubt


async def test_an_unlikely_score_for_so_many_hands_is_asked_about(world):
    hall = await Hall(world.tables).open(4)
    player, *_ = await hall.start()
    assert await doubt(hall, 85, 5) == "A round gives at most 32 points in all."
    assert await doubt(hall, 1, 0) == "That is 1 point in all, which is very few for 8 hands."
    assert await doubt(hall, 18, 5) == "That is 23 points in all, which is very many for 8 hands."
    assert "with 2 loners" in await doubt(hall, 8, 3, loners=(1, 0, 1, 0))
    assert await doubt(hall, 18, 5, loners=(1, 0, 0, 0)) is None
    assert [await doubt(hall, *points) for points in [(6, 0), (17, 5)]] == [None, None]
    with pytest.raises(RefusedError, match="at most 32"):
        await doubt(hall, 85, 5, by=player)
    assert "very few" in (await hall.at_table("enter", player, score=score(1, 0)))["doubt"]
    assert "doubt" not in await hall.at_table("enter", score=score(1, 0))


async def test_an_unlikely_score_for_a_race_is_asked_about(world):
    hall = await Hall(world.tables).open(4, length={"unit": "points", "count": 10})
    await hall.start()
    assert [await doubt(hall, *points) for points in [(9, 7), (10, 10), (14, 2), (13, 9)]] == [
        "Neither side has won a game to 10.",
        "Only one side can reach 10.",
        "A game to 10 ends by 13 points.",
        None,
    ]


@pytest.mark.parametrize("stop", ["ring bell", "close table"])
async def test_a_round_that_was_cut_short_may_score_little(world, stop):
    hall = await Hall(world.tables).open(4)
    await hall.start()
    await hall.at_table(stop)
    assert await doubt(hall, 1, 0) is None
    assert await doubt(hall, 85, 5) is not None


async def test_a_phone_is_offered_only_what_would_work(world):
    async def choices(browser):
        found = (await hall.view(browser))["choices"]
        return found["dispute"], found["unmark"], found["agree_to"]

    hall = await Hall(world.tables).open(4, rounds=2, length={"unit": "hands", "count": 1})
    us, them, *_ = await hall.start()
    await hall.at_table("mark", us, mark=mark("a"))
    assert await choices(us) == (True, True, None)
    assert await choices(them) == (True, True, score(1, 0))
    await hall.at_table("agree", them)
    await hall.at_table("dispute", us)
    assert await choices(us) == (False, False, score(1, 0))
    assert await choices(them) == (False, False, None)
    assert "Settle the disputed" in (await hall.view())["cannot_finish"]
    await hall.start(2)
    await hall.do("close table", round=2, table=1)
    assert await choices(us) == (False, False, None)
