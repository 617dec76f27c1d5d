import json
import re

import pytest

from euchre import dump_record
from euchre.server.store.errors import StorageError
from euchre.server.tables.live import TABLE
from tests.records import FARMER, deal, played_out, record
from tests.server.world import game_over, hand_over, mid_trick

MY_FARMER = {"hands": tuple(FARMER["hands"][seat] for seat in (1, 0, 2, 3))}


async def test_the_first_visit_is_a_dealt_hand_and_you_speak_first(world):
    view = (await world.solo()).view
    assert [seat["name"] for seat in view["seats"]] == ["You", "Opal", "Hollis", "Chet"]
    assert (len(view["cards"]), view["hand"]["dealer"], view["hand"]["turn"]) == (5, 3, 0)
    assert view["setup"]["level"] == "steady"


async def test_each_browser_has_its_own_game(world):
    ada, bob = await world.solo(player="ada"), await world.solo(player="bob")
    before = bob.view
    await ada.act("pass")
    assert ada.view["table"] != bob.view["table"]
    assert bob.view == before


async def test_a_whole_game_is_played_under_every_rule_with_no_gap_in_the_numbers(world):
    page = await world.solo()
    rules = dict.fromkeys(("farmers_hand", "defend_alone", "no_trump", "stick_the_dealer"), True)
    await page.configure(rules=rules)
    await world.play_on([page], game_over)
    numbers = [message["number"] for message in page.messages if message["type"] == "event"]
    assert numbers == list(range(numbers[0], numbers[-1] + 1))
    assert max(page.view["game"]["score"]) >= 10
    assert "win the game" in page.events[-2]["say"]
    assert await page.ask("next") == "no next hand"
    assert await page.ask("undo") == "no undo"


async def test_a_restart_resumes_the_current_game_in_place(world):
    page = await world.solo(record("keep", **FARMER, farmers_hand=True, target=5))
    await world.play_on([page], game_over)
    await page.ask("new_game")
    await world.play_on([page], mid_trick)
    await page.close()
    world.restart()
    again = await world.solo()
    assert (again.number, again.view) == (page.number, page.view)


async def test_two_tabs_stay_in_step_and_a_repeated_move_counts_once(world):
    first, second = await world.solo(record()), await world.solo()
    move = json.dumps({"type": "act", "at": first.number, "action": "pass"})
    assert await first.say(move) is None
    await world.clock.advance(60)
    assert await second.say(move) == "stale"
    assert first.view == second.view
    assert [event["seat"] for event in first.events].count(0) == 1


@pytest.mark.parametrize(
    ("message", "reason"),
    [
        ("", "malformed"),
        ("[]", "malformed"),
        (b"\xff\xfe", "malformed"),
        (b'{"type": "act", "at": 3, "action": "\xff"}', "malformed"),
        ('{"type": "cheat"}', "malformed"),
        ('{"type": "act", "action": "pass"}', "malformed"),
        ('{"type": "act", "at": 3, "action": "dance"}', "malformed"),
        ('{"type": "configure", "setup": {"level": "random"}}', "malformed"),
        ('{"type": "configure", "setup": {"rules": {"jokers": true}}}', "malformed"),
        ('{"type": "act", "at": 99, "action": "pass"}', "stale"),
        ('{"type": "act", "at": 3, "action": "play Jh"}', "wrong phase"),
        ('{"type": "next", "at": 3}', "no next hand"),
        ('{"type": "undo", "at": 3}', "no undo"),
    ],
)
async def test_a_forged_message_is_refused_and_changes_nothing(world, message, reason):
    page = await world.solo(record())
    assert await page.say(message) == reason
    assert len(await world.tables.context.log.read(TABLE, page.view["table"])) == 4


async def test_nobody_can_move_for_a_computer_player(world):
    page = await world.solo(record("pass"))
    assert await page.act("pass") == "not your turn"
    assert await page.ask("hint") == "no hint"


@pytest.mark.parametrize(("speed", "seconds"), [("normal", 1), ("relaxed", 3.9), ("fast", 1)])
async def test_undo_has_its_time_and_ends_when_somebody_acts(world, speed, seconds):
    page = await world.solo(record("order, discard 9s"), speed=speed)
    before = page.view
    await page.act("play Jh")
    await world.clock.advance(seconds)
    assert await page.ask("undo") is None
    await world.clock.advance(60)
    assert page.view == before
    await page.act("play Ah")
    await world.clock.advance(seconds + 0.5)
    assert await page.ask("undo") == "no undo"


async def test_the_dealer_can_take_back_a_discard_and_then_the_bid(world):
    page = await world.solo(record("pass, pass, pass, order, discard 9c", dealer=0))
    assert [await page.ask("undo") for _ in range(3)] == [None, None, "no undo"]
    assert page.view["legal"] == ["pass", "order", "order alone"]


async def test_a_swap_cannot_be_undone_since_it_showed_new_cards(world):
    page = await world.solo(record(**MY_FARMER, farmers_hand=True))
    await world.clock.advance(600)
    assert await page.act("swap 9h 9s Ts") is None
    assert await page.ask("undo") == "no undo"


async def test_a_finished_trick_rests_before_the_next_lead(world):
    page = await world.solo(record("order, discard 9s, play 9c, play Tc, play Kc, play Ac"))
    await world.clock.advance(2)
    assert page.events == []
    await world.clock.advance(2)
    assert page.events[0]["seat"] == 3


async def test_computer_players_wait_for_an_open_menu_and_for_an_empty_room(world):
    page = await world.solo(record("pass"))
    await page.ask("hold", held=True)
    await world.clock.advance(60)
    await page.close()
    await world.clock.advance(60)
    again = await world.solo()
    assert again.number == page.messages[0]["number"]
    await world.clock.advance(2)
    assert again.events[0]["seat"] == 1


async def test_a_rule_change_before_the_first_move_applies_to_the_same_cards(world):
    page = await world.solo()
    cards = page.view["cards"]
    await page.configure(rules={"target": 5})
    assert (page.view["game"]["rules"]["target"], page.view["cards"]) == (5, cards)


async def test_a_rule_change_after_a_computers_redeal_applies_at_once(world):
    hands = ("Th Ks Td Ad Kc", "As 9c Tc 9d 9h", "Qc 9s Ts Kd Qd", "Qh Js Qs Ac Jh")
    rules = {"ace_no_face": True}
    dealt = {"rules": rules, "dealer": 3, "hands": [hand.split() for hand in hands]}
    dealt["kitty"] = ["Kh", "Ah", "Jd", "Jc"]
    for player, later in [("ada", []), ("bea", [dealt | {"actions": []}])]:
        page = await world.solo(dealt | {"actions": ["redeal"]}, *later, player=player)
        await page.configure(rules={"target": 5})
        assert (page.view["game"]["rules"]["target"], page.view["hand"]["result"]) == (5, None)


async def test_a_later_rule_change_waits_for_a_new_game(world):
    page = await world.solo(record("pass"))
    await page.configure(rules={"target": 5}, level="sharp")
    assert (page.view["game"]["rules"]["target"], page.view["setup"]["level"]) == (10, "sharp")
    await page.ask("new_game")
    assert page.view["game"]["rules"]["target"] == 5


async def test_hollis_plays_at_his_own_level_if_he_has_one(world, monkeypatch):
    levels, computer = {}, world.tables.computer
    choose = computer.choose

    async def note(level, view, *others):
        levels[view.seat] = level
        return await choose(level, view, *others)

    monkeypatch.setattr(computer, "choose", note)
    await world.solo(record("order, discard 9s, play Jh"), level="gentle", partner_level="sharp")
    await world.clock.advance(10)
    assert levels == {1: "gentle", 2: "sharp", 3: "gentle"}


async def test_a_move_that_cannot_be_stored_is_refused_and_not_shown(world, monkeypatch):
    page = await world.solo(record())

    async def full_disk(*_):
        raise StorageError("That could not be saved: database or disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(world.tables.context.log, "append", full_disk)
        assert await page.act("pass") == "storage"
        assert page.events == []
    assert await page.act("pass") is None


async def test_a_browser_is_sent_no_card_before_it_is_played(world):
    page = await world.solo(record("order"))
    await world.play_on([page], hand_over)
    seen = {"Jh", "Jd", "Ah", "As", "9c", "Kh"}
    for message in page.messages:
        if message.get("event", {}).get("verb") == "play":
            seen.add(message["event"]["card"])
        message.get("view", {}).get("hand", {}).pop("order", None)
        assert set(re.findall(r'[" ]([9TJQKA][shdc])"', json.dumps(message))) <= seen
    assert len(seen) in (20, 21)


async def test_the_left_bower_is_sorted_among_the_trumps_and_tagged(world):
    page = await world.solo(record("order, discard 9s"))
    assert [(card["card"], card["bower"]) for card in page.view["cards"][:3]] == [
        ("Jh", "right"),
        ("Jd", "left"),
        ("Ah", None),
    ]


async def test_a_first_move_that_was_taken_back_does_not_hold_up_a_rule_change(world):
    page = await world.solo(record())
    await page.act("pass")
    await page.ask("undo")
    await page.configure(rules={"target": 5})
    assert page.view["game"]["rules"]["target"] == 5


@pytest.mark.parametrize(
    ("bids", "title"), [("order", "We marched!"), ("pass, order", "We euchred them!")]
)
async def test_the_breakdowns_title_says_whose_hand_it_was(world, bids, title):
    page = await world.solo(dump_record(played_out(deal(bids))))
    assert page.view["hand"]["result"]["title"] == title


async def test_a_hint_names_a_legal_choice_and_says_why(world):
    page = await world.solo(record("order, discard 9s"))
    await page.ask("hint")
    hint = page.messages[-1]
    [card] = hint["cards"]
    assert hint["action"] == f"play {card}"
    assert hint["action"] in page.view["legal"]
    assert hint["say"].startswith("Lead the ")


async def test_the_first_deal_waits_only_a_moment_for_a_browser_that_contributes_nothing(world):
    page = await world.visit("ada", await world.tables.solo_table("ada"))
    assert page.view["hand"] is None
    await world.clock.advance(1)
    assert len(page.cards) == 5
