"""A claim lends a seat. It never shows a hand that was dealt to another browser."""

import pytest

from euchre.table import browsers
from euchre.table.replay_browsers import MAX_DISPLACED
from tests.server.nights import Hall
from tests.server.test_online_night import sync
from tests.server.world import hand_over


async def answer(page, agree):
    [claim] = page.view["claims"]
    assert await page.ask("grant", claim=claim["id"], agree=agree) is None


async def take_the_seat_of(world, absent, host, browser="window"):
    await absent.close()
    claimant = await world.visit(browser, host.code)
    await claimant.ask("claim", member=absent.me)
    await answer(host, agree=True)
    return claimant


async def link_from(page):
    await page.ask("link")
    return page.messages[-1]["token"]


def was_ever_shown_a_hand(page):
    views = [message["view"] for message in page.messages if "view" in message]
    dealt = (view["fair"]["current"] and view["fair"]["current"]["dealt"] for view in views)
    return any(dealt) or any(view["cards"] or view["legal"] for view in views)


async def dealt_in(world):
    """Ann hosts, and she and Zoë have just been dealt a hand."""
    ann, zoe = await world.friends("Ann", "Zoë", hints=True, undo=True, take_backs=True)
    await ann.ask("new_game")
    return ann, zoe


async def test_a_stand_in_finishes_the_hand_and_the_claimant_plays_the_next(world):
    ann, zoe = await dealt_in(world)
    await world.play_on([zoe, ann], lambda view: view["can"]["undo"])
    window = await take_the_seat_of(world, zoe, ann)
    assert (window.view["you"], ann.view["seats"][1]["stand_in"]) == (1, True)
    assert [await window.ask("undo"), await window.ask("hint")] == ["no undo", "no hint"]
    await world.play_on([ann, window], hand_over)
    assert not was_ever_shown_a_hand(window)
    assert not any("ran out of time" in event["say"] for event in ann.events)
    await world.play_on([ann, window], lambda view: not hand_over(view))
    assert (len(window.cards), ann.view["seats"][1]["stand_in"]) == (5, False)


async def test_no_new_rules_private_link_or_device_link_shows_the_claimant_more(world):
    ann, zoe = await dealt_in(world)
    window = await take_the_seat_of(world, zoe, ann)
    await ann.configure(rules={"stick_the_dealer": True})
    assert ann.events[-1]["kind"] == "rules changed"
    linked, device = [await world.visit(each, ann.code) for each in ("linked", "device")]
    await linked.ask("resume", token=await link_from(window))
    await ann.live.change(lambda table: browsers.follow_device(table, "window", "device"))
    assert [page.me for page in (linked, device)] == [zoe.me] * 2
    await world.visit("Zoë", ann.code)
    assert [(page.me, was_ever_shown_a_hand(page)) for page in (window, linked, device)] == [
        (None, False)
    ] * 3


@pytest.mark.parametrize("agree", [True, False])
async def test_her_own_browser_takes_the_seat_back_and_is_told(world, agree):
    ann, zoe = await dealt_in(world)
    window = await take_the_seat_of(world, zoe, ann)
    world.restart()
    ann, window, back = [await world.visit(each, ann.code) for each in ("Ann", "window", "Zoë")]
    assert [card["card"] for card in back.messages[0]["view"]["cards"]] == zoe.cards
    assert back.events[-1]["say"] == "Another browser had your seat while you were away."
    assert (window.me, window.view["ousted_by"], ann.view["claims"]) == (None, zoe.me, [])
    # Neither the claimant nor the host can make the question go away.
    await window.ask("claim", member=None)
    assert await ann.ask("grant", claim=back.view["claims"][0]["id"], agree=True) == "no such claim"
    await answer(back, agree)
    assert (back.view["claims"], window.me) == ([], None)
    await window.ask("claim", member=zoe.me)
    assert window.cards == (zoe.cards if agree else [])


async def test_a_decoy_under_her_name_is_not_shown_the_hand_that_she_is_dealt(world):
    ann, decoy = await world.friends("Ann", "Zoë")
    real = await take_the_seat_of(world, decoy, ann, "her phone")
    await ann.ask("new_game")
    assert len(real.cards) == 5
    decoy = await world.visit("Zoë", ann.code)
    await answer(decoy, agree=True)
    assert (was_ever_shown_a_hand(decoy), real.me) == (False, None)


async def test_no_run_of_claims_pushes_her_browser_out(world):
    ann, zoe = await dealt_in(world)
    holder = zoe
    for number in range(MAX_DISPLACED + 2):
        holder = await take_the_seat_of(world, holder, ann, f"window {number}")
    assert (await world.visit("Zoë", ann.code)).cards == zoe.cards


async def test_a_claimant_who_moves_on_to_another_seat_does_not_erase_her(world):
    ann, zoe, cy = await world.friends("Ann", "Zoë", "Cy")
    window = await take_the_seat_of(world, zoe, ann)
    await window.ask("sit", seat=None)
    await cy.close()
    await window.ask("claim", member=cy.me)
    await answer(ann, agree=True)
    assert (window.me, (await world.visit("Zoë", ann.code)).me) == (cy.me, zoe.me)


async def test_her_own_link_or_linked_device_also_takes_the_seat_back(world):
    ann, zoe = await dealt_in(world)
    token = await link_from(zoe)
    window = await take_the_seat_of(world, zoe, ann)
    tablet = await world.visit("tablet", ann.code)
    await tablet.ask("resume", token=token)
    assert (tablet.cards, window.me) == (zoe.cards, None)
    await answer(tablet, agree=False)
    window = await take_the_seat_of(world, tablet, ann)
    await ann.live.change(lambda table: browsers.follow_device(table, "Zoë", "laptop"))
    assert ((await world.visit("laptop", ann.code)).cards, window.me) == (zoe.cards, None)


async def test_a_member_who_is_present_answers_for_herself_and_can_remove_a_browser(world):
    ann, zoe = await dealt_in(world)
    tablet = await world.visit("tablet", ann.code)
    await tablet.ask("claim", member=zoe.me)
    assert ann.view["claims"] == []
    assert await ann.ask("grant", claim=zoe.view["claims"][0]["id"], agree=True) == "no such claim"
    await answer(zoe, agree=True)
    assert tablet.cards == zoe.cards
    token = await link_from(tablet)

    own, other = zoe.view["browsers"]
    assert (own["current"], other["current"], len(ann.view["browsers"])) == (True, False, 1)
    assert await ann.ask("sign_out", browser=other["id"]) == "no such browser"
    assert await zoe.ask("sign_out", browser=own["id"]) == "own browser"
    await zoe.ask("sign_out", browser=other["id"])
    assert (tablet.me, tablet.cards, len(zoe.cards)) == (None, [], 5)
    assert await tablet.ask("resume", token=token) == "bad link"
    assert (await take_the_seat_of(world, zoe, ann, "tablet")).cards == []


async def test_the_only_person_gets_their_seat_on_a_new_device_with_nobody_to_ask(world):
    [ann] = await world.friends("Ann")
    await ann.ask("new_game")
    await ann.close()
    phone = await world.visit("phone", ann.code)
    await phone.ask("claim", member=ann.me)
    assert (phone.view["you"], phone.view["can"]["new_game"], phone.cards) == (0, True, [])
    await world.play_on([phone], lambda view: view["cards"])


async def test_a_nights_organiser_cannot_hand_a_dealt_hand_to_another_phone(world):
    hall = await Hall(world.tables).open(8, play="online", rounds=1)
    first = (await hall.start())[0]
    await sync(world, hall)
    code = (await hall.table())["address"].removeprefix("t/")
    own = await world.visit(first, code)
    seat, cards = own.view["you"], own.cards
    await hall.do("release", player=int(first[-1]))
    await hall.do("claim", by="new", player=int(first[-1]))
    await sync(world, hall)
    new = await world.visit("new", code)
    assert (len(cards), own.cards, new.view["you"], new.cards) == (5, [], seat, [])

    # A device link is her own act, even if the night has moved the seat first.
    await new.live.change(lambda table: browsers.follow_device(table, first, "new"))
    assert new.cards == cards


# The host's role


async def test_the_role_is_lent_and_comes_back_whatever_the_borrower_does(world):
    ann, bob, cy = await world.friends("Ann", "Bob", "Cy")
    await ann.close()
    await world.clock.advance(30)
    assert cy.events[-1]["say"] == "Bob is the host until Ann is back."
    await bob.ask("remove", member=ann.me)
    await bob.ask("make_host", member=cy.me)
    world.restart()
    back = await world.visit("Ann", ann.code)
    assert back.view["host"] == ann.me
    assert await back.ask("sit", seat=0) is None


async def test_a_role_that_was_given_away_stays_away(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.ask("make_host", member=bob.me)
    await ann.close()
    await world.clock.advance(60)
    assert (await world.visit("Ann", ann.code)).view["host"] == bob.me


async def test_a_claimant_cannot_give_the_role_away(world):
    ann, bob = await world.friends("Ann", "Bob")
    await ann.close()
    await world.clock.advance(30)
    window = await take_the_seat_of(world, ann, bob)
    assert await window.ask("make_host", member=bob.me) is None
    await bob.ask("remove", member=ann.me)
    back = await world.visit("Ann", ann.code)
    assert (back.view["host"], back.view["members"][0]["removed"]) == (ann.me, False)
