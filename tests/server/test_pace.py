"""Cards that play themselves, claims of the rest, and dealing on unasked."""

import pytest

from euchre.server.tables.live import TABLE
from euchre.server.tables.past_games import replay_games
from tests.records import deal, record
from tests.server.world import hand_over
from tests.table.offline import table_with

THREE_TRICKS = (
    "order, discard 9s, play Jh, play 9h, play Th, play Qh, play Jd, play Td, play Kd, play Kh, "
    "play 9c, play Tc, play Kc, play Ac"
)
"""Seat 0 is left with the aces of hearts and spades, and seat 3 is to lead."""
FOUR_TRICKS = f"{THREE_TRICKS}, play Js, play As, play Qs, play Ts"
TOP_TRUMPS = {"hands": ("9h Ks Qs Td Tc", "Jh Jd Ah Qh As", "Th Ts Ad Kd Kc", "9c Js 9s Ac Qc")}


async def past_hands(page):
    entries = await page.live.context.log.read(TABLE, page.code, 0, page.live.table.number)
    return [hand for game in replay_games(page.code, entries, 1) for hand in game.hands]


async def test_the_last_card_plays_itself_and_a_program_may_still_send_it(world):
    page = await world.solo(record(FOUR_TRICKS))
    assert (page.view["legal"], page.view["automatic"]) == (["play Ah"], True)
    assert not page.view["can"]["claim_rest"]
    at = page.number
    await world.clock.advance(30)
    assert page.moves[0]["say"] == "You lead the ace of hearts."
    assert hand_over(page.view)
    number = page.number
    assert await page.ask("act", at=at, action="play Ah") is None
    assert await page.ask("act", at=at, action="play As") == "stale"
    assert page.number == number


async def test_a_program_that_is_first_plays_its_last_card_once(world):
    page = await world.solo(record(FOUR_TRICKS))
    assert await page.act("play Ah") is None
    await world.clock.advance(30)
    assert [move["seat"] for move in page.moves] == [0, 1, 2, 3]


@pytest.mark.parametrize("play_forced", [False, True])
async def test_an_earlier_forced_card_plays_itself_only_by_the_setting(world, play_forced):
    forced = record("order, discard 9h, play Kc, play Ac", dealer=1)
    page = await world.solo(forced, play_forced=play_forced)
    await world.clock.advance(60)
    assert ("9c" not in page.cards) == play_forced
    assert (len(page.view["legal"]) > 1) == play_forced, "A real choice waits for the person."


def test_among_friends_a_forced_card_waits_whatever_the_settings():
    table = table_with({"Ben": 1}, play_forced=True, computer_claims=True)
    table.deal(deal("order, discard 9s, play Jh"))
    assert table.view("Ben")["legal"] == ["play 9h"]
    assert not table.view("Ben")["automatic"]
    with pytest.raises(ValueError, match="empty"):
        table.wait()


def test_among_friends_the_last_card_plays_itself():
    table = table_with({"Ben": 1})
    table.deal(deal(FOUR_TRICKS))
    table.wait()
    table.wait()
    assert table.last_heard("Ann") == "Ben plays the king of spades."


async def test_a_claim_shows_the_cards_scores_the_hand_and_leaves_it_whole(world):
    page = await world.solo(record(THREE_TRICKS + ", play Js"))
    assert page.view["can"]["claim_rest"]
    assert await page.ask("claim_rest") is None
    assert page.events[-1]["say"].startswith("You claim the rest. You and Hollis took 4 tricks.")
    assert page.events[-1]["say"].endswith("You showed the ace of hearts and the ace of spades.")
    assert page.view["hand"]["claimed"] == {"seat": 0, "cards": ["Ah", "As"]}
    assert (page.view["hand"]["tricks"], page.view["game"]["score"]) == ([4, 1], [1, 0])
    assert not page.view["can"]["undo"]
    [hand] = await past_hands(page)
    assert len(hand.deal.board.played) == 20
    assert hand.by_computer >= set(range(15, 22)), "The cards after a claim are not graded."
    before = page.view
    await page.close()
    world.restart()
    assert (await world.solo()).view == before


async def test_a_claim_that_is_not_certain_is_refused_though_it_would_hold(world):
    hands = "Jh Jd Ah As Ks", "9h 9c Qs Td Tc", "Th Ts Ad Kd Kc", "Qh Js 9s Ac Qc"
    page = await world.solo(record("order, discard 9s", hands=hands))
    assert not page.view["can"]["claim_rest"]
    assert await page.ask("claim_rest") == "no claim"
    await page.act("play Jh")
    assert await page.ask("claim_rest") == "not your turn"


def test_only_the_seat_that_may_claim_is_told_so():
    table = table_with({"Ben": 1}, watchers=["Cy"])
    table.deal(deal(THREE_TRICKS + ", play Js"))
    assert [table.view(name)["can"]["claim_rest"] for name in table.players] == [True, False, False]
    table.send("Ann", "claim_rest")
    assert table.view("Cy")["hand"]["claimed"]["cards"] == ["Ah", "As"]


@pytest.mark.parametrize(
    ("guests", "wanted", "claims"),
    [({}, True, True), ({}, False, False), ({"Ben": 2}, True, False)],
)
def test_a_computer_player_claims_only_at_a_solo_table_that_wants_it(guests, wanted, claims):
    table = table_with(guests, computer_claims=wanted)
    opening = "pass, order, discard 9c, play Tc, play Qh, play Kc, play Qc"
    drawn = "play Jh, play Th, play Kh, play 9h"
    table.deal(deal(f"{opening}, {drawn}", **TOP_TRUMPS))
    table.wait()
    assert hand_over(table.view("Ann")) == claims


@pytest.mark.parametrize(("speed", "seconds"), [("fast", 4), ("normal", 6), ("relaxed", 10)])
async def test_the_setting_deals_on_after_time_to_read(world, speed, seconds):
    page = await world.solo(record(FOUR_TRICKS), auto_next=True, speed=speed)
    while not hand_over(page.view):
        await world.clock.advance(0.1)
    assert page.view["timer"]["total"] == seconds
    await world.clock.advance(seconds)
    assert hand_over(page.view)
    await page.ask("hold", held=True)
    await world.clock.advance(60)
    await page.ask("hold", held=False)
    assert page.view["timer"]["left"] >= seconds
    await world.clock.advance(seconds + 4)
    assert page.view["game"]["hand"] == 2


async def test_the_setting_starts_no_new_game(world):
    page = await world.solo(record(FOUR_TRICKS, score=(9, 0)), auto_next=True)
    await world.clock.advance(120)
    assert page.view["game"]["over"]
    assert page.view["timer"] is None
