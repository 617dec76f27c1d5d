"""Going back to a decision after others have acted."""

import pytest

from euchre.events import RefusedError
from tests.records import deal, record
from tests.server.test_pace import past_hands
from tests.server.test_seat_claims import dealt_in, take_the_seat_of
from tests.server.world import hand_over
from tests.table.offline import table_with


async def test_alone_a_decision_comes_back_however_late_and_the_hand_is_marked(world):
    page = await world.solo(record("order, discard 9s"), take_backs=True)
    before = page.view
    await page.act("play Jh")
    await world.clock.advance(60)
    assert await page.ask("undo") is None
    assert page.events[-1]["kind"] == "taken back"
    assert page.view["hand"] == before["hand"] | {"taken_back": True}
    assert page.view["cards"] == before["cards"]
    assert await page.ask("undo") is None
    assert page.view["legal"] == ["pass", "order", "order alone"]
    assert await page.ask("undo") == "no undo"
    assert page.view["game"]["moved"], "New rules would deal the same cards without the mark."

    await world.play_on([page], hand_over)
    await page.ask("next")
    assert not page.view["can"]["undo"]
    await world.play_on([page], hand_over)
    assert [hand.taken_back for hand in await past_hands(page)] == [True, False]


async def test_a_plain_undo_marks_nothing(world):
    page = await world.solo(record("order, discard 9s"), take_backs=True)
    await page.act("play Jh")
    await page.ask("undo")
    assert (page.events[-1]["kind"], page.view["hand"]["taken_back"]) == ("undone", False)
    await page.ask("undo")
    assert page.view["hand"]["phase"] == "order"


async def test_a_take_back_passes_over_forced_cards_even_from_the_breakdown(world):
    page = await world.solo(record("order, discard 9s"), take_backs=True, play_forced=True)
    while not hand_over(page.view):
        if len(page.view["legal"]) > 1:
            last_choice = page.view["legal"]
            await page.act(last_choice[0])
        await world.clock.advance(1)
    assert await page.ask("undo") is None
    await world.clock.advance(60)
    assert (page.view["legal"], page.view["game"]["score"]) == (last_choice, [0, 0])


def asked_by_ann(guests, **setup):
    table = table_with(guests, watchers=["Eve"], take_backs=True, **setup)
    table.deal(deal("order, discard 9s, play Jh, play 9h, play Th"))
    table.send("Ann", "undo")
    return table


def cards_in_trick(table):
    return len(table.view("Eve")["hand"]["trick"])


def test_among_friends_everybody_on_the_other_side_has_to_agree():
    table = asked_by_ann({"Ben": 1, "Cy": 2, "Di": 3})
    asked = [name for name in table.players if table.view(name)["can"]["answer_take_back"]]
    assert asked == ["Ben", "Di"]
    assert table.view("Di")["prompt"] == "Ann asks to take back the jack of hearts. Do you agree?"
    for name in "Ann", "Cy":
        with pytest.raises(RefusedError, match="No take-back is waiting"):
            table.send(name, "answer_take_back", agree=True)
    table.send("Ben", "answer_take_back", agree=True)
    assert table.view("Eve")["prompt"].endswith("Waiting for Di.")
    assert cards_in_trick(table) == 3
    table.send("Di", "answer_take_back", agree=True)
    assert cards_in_trick(table) == 0
    assert table.view("Eve")["hand"]["taken_back"]


@pytest.mark.parametrize("answer", ["no", "silence"])
def test_a_take_back_that_is_not_agreed_to_is_not_asked_for_again(answer):
    table = asked_by_ann({"Ben": 1})
    if answer == "no":
        table.send("Ben", "answer_take_back", agree=False)
    else:
        table.wait()
        assert table.now == 20, "The computer player, whose turn it is, waits too."
    assert cards_in_trick(table) == 3
    assert not table.view("Ann")["can"]["undo"]
    table.wait()
    assert table.view("Ann")["hand"]["last_trick"]


@pytest.mark.parametrize("seat", [1, 2])
def test_a_card_that_was_played_for_somebody_never_goes_back_to_their_hand(seat):
    table = table_with({"Ben": seat, "Di": 3}, watchers=["Eve"], take_backs=True, turn_seconds=15)
    table.deal(deal("order, discard 9s, play Jh"))
    while cards_in_trick(table) <= seat:
        assert table.view("Ann")["can"]["undo"]
        table.wait()
    with pytest.raises(RefusedError, match="no move of yours"):
        table.send("Ann", "undo")


async def test_a_claimant_does_not_answer_for_the_person_whose_hand_it_is(world):
    ann, zoe = await dealt_in(world)
    await world.play_on([zoe, ann], lambda view: view["can"]["undo"])
    await world.play_on([ann, zoe], lambda view: view["legal"] and view["hand"]["last_trick"])
    assert ann.view["can"]["undo"]
    await take_the_seat_of(world, zoe, ann)
    assert await ann.ask("undo") == "no undo"


def test_new_rules_do_not_deal_again_a_card_that_was_played_for_somebody():
    table = table_with({"Ben": 1}, watchers=["Eve"], turn_seconds=15)
    table.deal(deal(""))
    deck = table.table.play.deck
    while not cards_in_trick(table):
        table.wait()
    table.send("Ann", "configure", setup={"rules": {"target": 7}})
    assert table.view("Eve")["game"]["rules"]["target"] == 7
    assert table.table.play.deck != deck


def test_computer_players_agree_at_once():
    assert cards_in_trick(asked_by_ann({"Cy": 2})) == 0


def test_without_the_hosts_leave_there_is_no_take_back():
    table = table_with({"Ben": 1}, undo=True)
    table.deal(deal("order, discard 9s, play Jh, play 9h"))
    with pytest.raises(RefusedError, match="no move of yours"):
        table.send("Ann", "undo")


def test_among_friends_a_forced_card_is_taken_back_like_any_other():
    """To pass over it would show that its seat has no other card of that suit."""
    table = table_with({"Ben": 1}, take_backs=True)
    table.deal(deal("order, discard 9s, play Jh, play 9h, play Th"))
    table.send("Ben", "undo")
    table.send("Ann", "answer_take_back", agree=True)
    assert table.view("Ben")["legal"] == ["play 9h"]
