"""Entering, disputing and correcting a table's score."""

import asyncio

import pytest

from euchre.server.nights import scores
from tests.server.nights import ORGANISER, Hall, mark, score

AT = {"round": 1, "table": 1, "revision": 0}


async def started(world, **options):
    hall = await Hall(world.tables).open(9, rounds=2, **options)
    return hall, await hall.start()


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("enter", {"score": score(1, 2)}),
        ("mark", {"mark": mark("b")}),
        ("unmark", {"id": "a"}),
        ("dispute", {}),
        ("agree", {}),
        ("close table", {}),
    ],
)
async def test_nobody_from_elsewhere_changes_a_score(world, kind, keys):
    hall, seats = await started(world)
    await hall.at_table("mark", seats[0], mark=mark("a"))
    for browser in {"stranger", *(f"Player {number}" for number in range(9))} - set(seats):
        assert "Only that table's players" in await hall.refusal(kind, browser, **AT, **keys)


async def test_the_same_score_from_both_sides_at_once_is_agreed(world):
    hall, seats = await started(world)
    await asyncio.gather(*(hall.do("enter", by, score=score(7, 5), **AT) for by in seats))
    table = await hall.table()
    assert (table["state"], table["agreed"], table["score"]) == ("entered", True, score(7, 5))


@pytest.mark.parametrize("second", [1, 2], ids=["opponent", "partner"])
async def test_two_different_scores_at_once_are_both_kept(world, second):
    hall, seats = await started(world)
    await hall.do("enter", seats[0], score=score(7, 5), **AT)
    await hall.do("enter", seats[second], score=score(5, 7), **AT)
    table = await hall.table()
    assert table["state"] == "disputed"
    assert [table["score"], table["rival"]] == [score(7, 5), score(5, 7)]
    assert [line["by"] for line in table["trail"]] == [seats[0], seats[second]]


async def test_neither_side_settles_a_dispute_alone(world):
    hall, seats = await started(world)
    await hall.at_table("enter", seats[0], score=score(7, 5))
    now = AT | {"revision": (await hall.at_table("dispute", seats[1]))["revision"]}
    assert "other side" in await hall.refusal("agree", seats[2], **now)
    now["revision"] = (await hall.at_table("enter", seats[0], score=score(6, 5)))["revision"]
    assert "other side" in await hall.refusal("enter", seats[2], score=score(6, 5), **now)
    table = await hall.at_table("enter", seats[3], score=score(6, 5))
    assert (table["state"], table["score"], table["rival"]) == ("entered", score(6, 5), None)


async def test_nobody_agrees_to_a_score_that_they_have_not_seen(world):
    hall, seats = await started(world)
    await hall.at_table("enter", seats[0], score=score(7, 5))
    assert (await hall.at_table("enter", seats[2], score=score(9, 5)))["score"] == score(9, 5)
    assert "just changed" in await hall.refusal("agree", seats[1], **AT | {"revision": 1})


async def test_the_organisers_correction_stands_and_leaves_a_trail(world):
    hall, seats = await started(world)
    await hall.at_table("enter", seats[0], score=score(7, 5))
    await hall.at_table("enter", ORGANISER, score=score(2, 5), revision=0)
    table = await hall.at_table("enter", seats[0], score=score(7, 5))
    now = AT | {"revision": table["revision"]}
    assert "organiser" in await hall.refusal("enter", seats[1], score=score(7, 5), **now)
    await hall.do("close table", round=1, table=2)
    assert "Settle the disputed score at table 1" in await hall.refusal("finish")
    table = await hall.at_table("agree")
    assert [(line["by"], line["say"], line["score"]["points"]) for line in table["trail"]] == [
        (seats[0], "entered the score", [7, 5]),
        ("The organiser", "corrected the score", [2, 5]),
        (seats[0], "entered a different score", [7, 5]),
        ("The organiser", "agreed the score", [2, 5]),
    ]
    await hall.do("finish")
    assert "night is over" in await hall.refusal("dispute", seats[0], **now)


async def test_marks_made_at_once_are_kept_unless_they_look_like_one_hand(world):
    hall, seats = await started(world)
    await hall.do("mark", seats[0], mark=mark("a", points=2), **AT)
    asked = await hall.refusal("mark", seats[1], mark=mark("b", points=2), **AT)
    assert asked.startswith(f"{seats[0]} has just marked the same points.")
    await hall.do("mark", seats[1], mark=mark("c", side=1, points=4, loner=3), **AT)
    await hall.do("mark", seats[0], mark=mark("d", points=2), **AT)
    assert (await hall.table())["score"] == score(4, 4, loners=(0, 0, 0, 1))


async def test_a_resent_mark_counts_once_and_stays_undone(world):
    hall, seats = await started(world)
    for kind in ("mark", "mark"):
        table = await hall.at_table(kind, seats[0], mark=mark("a"))
    assert table["score"] == score(1, 0)
    await hall.at_table("unmark", seats[1], id="a")
    assert (await hall.at_table("mark", seats[0], mark=mark("a")))["marks"] == []


@pytest.mark.parametrize(
    ("entered", "cause"),
    [
        (score(-1, 3), "from 0 to"),
        (score(88, 3), "at most 32 points"),
        (score(7, 3, loners=(1, 0, 1, 0)), "make 8 points, but that side has 7"),
    ],
)
async def test_an_impossible_score_is_refused(world, entered, cause):
    hall, seats = await started(world)
    assert cause in await hall.refusal("enter", seats[0], score=entered, **AT)


async def test_only_one_side_reaches_the_target(world):
    hall = await Hall(world.tables).open(4, length={"unit": "points", "count": 5})
    seats = await hall.start()
    refusal = await hall.refusal("enter", seats[0], score=score(5, 7), **AT)
    assert refusal == "Only one side can reach 5."
    assert (await hall.at_table("enter", seats[0], score=score(4, 8)))["score"] == score(4, 8)


async def test_a_game_that_must_be_won_by_two_goes_past_the_target(world):
    options = {"length": {"unit": "points", "count": 2}, "rules": {"win_by_two": True}}
    hall, seats = await started(world, **options)
    for number, side in enumerate([0, 1, 0, 1, 0, 0]):
        assert (await hall.table())["state"] == "playing"
        await hall.at_table("mark", seats[0], mark=mark(str(number), side))
    assert (await hall.table())["state"] == "entered"
    assert "ends by 12 points" in await hall.refusal("enter", seats[1], score=score(13, 7), **AT)
    assert (await hall.at_table("enter", seats[1], score=score(9, 7)))["rival"] == score(9, 7)


@pytest.mark.parametrize(
    ("kind", "keys", "cause"),
    [
        ("close table", {}, "Only the organiser can close a table."),
        ("dispute", {}, "No score has been entered yet."),
        ("agree", {}, "No score has been entered yet."),
        ("agree", {"round": 0}, "Round 0 has not started."),
        ("agree", {"round": 2}, "Round 2 has not started."),
        ("agree", {"table": 0}, "There is no table 0."),
        ("agree", {"table": 3}, "There is no table 3."),
        ("mark", {"mark": mark("a", side=0, points=4, loner=1)}, "A loner scores 4"),
        ("mark", {"mark": mark("a", side=0, points=2, loner=0)}, "A loner scores 4"),
    ],
)
async def test_a_players_command_that_does_not_fit_is_refused(world, kind, keys, cause):
    hall, seats = await started(world)
    assert cause in await hall.refusal(kind, seats[0], **AT | keys)


async def test_an_entry_is_agreed_only_by_the_other_side(world):
    hall, seats = await started(world)
    table = await hall.at_table("enter", seats[1], score=score(7, 5))
    assert (table["agreed"], table["entered_by"], table["disputed_by"]) == (False, 1, None)
    assert "other side" in await hall.refusal("agree", seats[3], **AT | {"revision": 1})
    assert (await hall.at_table("dispute", seats[2]))["disputed_by"] == 2
    table = await hall.at_table("agree", seats[0])
    assert (table["agreed"], table["entered_by"], table["disputed_by"]) == (True, 1, None)
    assert await hall.at_table("agree", seats[2], revision=0) == table


async def test_a_side_cannot_correct_its_own_entry_once_the_next_round_has_started(world):
    hall, seats = await started(world)
    await hall.at_table("enter", seats[0], score=score(7, 5))
    await hall.do("close table", round=1, table=2)
    await hall.start(2)
    table = await hall.at_table("enter", seats[0], score=score(9, 5))
    assert (table["state"], table["score"]) == ("disputed", score(7, 5))


async def test_the_last_mark_is_the_result_and_can_be_taken_back_until_the_next_round(world):
    hall, seats = await started(world, length={"unit": "hands", "count": 1})
    assert (await hall.at_table("mark", seats[0], mark=mark("a")))["state"] == "entered"
    assert "in already" in await hall.refusal("mark", seats[0], mark=mark("b"), **AT)
    table = await hall.at_table("unmark", seats[1], id="a")
    assert (table["state"], table["score"]) == ("playing", None)
    assert [line["say"] for line in table["trail"]] == ["marked the last hand", "took back a hand"]
    await hall.at_table("mark", seats[0], mark=mark("c"))
    await hall.do("close table", round=1, table=2)
    await hall.start(2)
    assert "Enter the right score" in await hall.refusal("unmark", seats[0], id="c", **AT)


async def test_a_running_score_does_not_count_and_an_entered_one_outranks_the_marks(world):
    hall, seats = await started(world)
    await hall.at_table("mark", seats[0], mark=mark("a"))
    assert {row["total"] for row in (await hall.view())["standings"]} == {0}
    await hall.at_table("enter", seats[0], score=score(7, 5))
    assert "Enter the right score" in await hall.refusal("unmark", seats[0], id="a", **AT)


async def test_the_organiser_may_go_beyond_a_rounds_length_and_its_limit_of_changes(
    world, monkeypatch
):
    monkeypatch.setattr(scores, "MAX_REVISIONS", 1)
    hall, seats = await started(world)
    await hall.at_table("mark", seats[0], mark=mark("a"))
    assert "very often" in await hall.refusal("mark", seats[0], mark=mark("b"), **AT)
    assert (await hall.at_table("enter", score=score(88, 3)))["score"] == score(88, 3)


async def test_nobody_types_a_score_for_an_online_table_that_is_playing(world):
    hall, seats = await started(world, play="online")
    assert "its own score" in await hall.refusal("enter", seats[0], score=score(7, 5), **AT)
    assert "its own score" in await hall.refusal("mark", mark=mark("a"), **AT)
    assert "Close it first" in await hall.refusal("enter", score=score(7, 5), **AT)


async def test_an_organisers_entry_is_settled_at_once_and_counts_once(world):
    hall, _ = await started(world)
    table = await hall.at_table("enter", score=score(7, 5))
    assert table["agreed"]
    assert await hall.at_table("enter", score=score(7, 5)) == table


async def test_an_agreed_score_changes_only_if_the_other_side_accepts_the_new_one(world):
    hall, seats = await started(world)
    await hall.at_table("enter", seats[0], score=score(7, 5))
    await hall.at_table("agree", seats[1])
    table = await hall.at_table("enter", seats[2], score=score(9, 5))
    assert (table["state"], table["score"]) == ("disputed", score(7, 5))
    table = await hall.at_table("enter", seats[3], score=score(9, 5))
    assert (table["score"], table["entered_by"]) == (score(9, 5), 2)


async def test_a_mark_stays_once_its_table_is_closed_or_the_night_is_over(world):
    hall, _ = await started(world, length={"unit": "hands", "count": 2})
    for table, name in (1, "a"), (2, "b"), (2, "c"):
        await hall.do("mark", mark=mark(name), **AT | {"table": table})
    await hall.at_table("close table")
    assert "result is in" in await hall.refusal("unmark", id="a", **AT)
    await hall.do("finish")
    assert "result is in" in await hall.refusal("unmark", id="c", **AT | {"table": 2})


async def test_an_entry_that_is_sent_again_does_not_undo_a_later_correction(world):
    for sender, corrector in (0, 2), (None, None):
        hall, seats = await started(world)
        by, other = (ORGANISER if seat is None else seats[seat] for seat in (sender, corrector))
        first = {"score": score(8, 5), "revision": 0, "once": True}
        await hall.at_table("enter", by, **first)
        corrected = await hall.at_table("enter", other, score=score(9, 5), once=True)
        assert await hall.at_table("enter", by, **first) == corrected
        # Somebody who has seen the correction can still change it back.
        restored = await hall.at_table("enter", by, score=score(8, 5), once=True)
        assert (restored["state"], restored["score"]) == ("entered", score(8, 5))
