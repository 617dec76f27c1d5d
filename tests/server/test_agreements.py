"""A person's agreements hold between them and a computer partner, and nobody else is told."""

import pytest

from euchre.core.agreements import ALL_AGREEMENTS, NONE_BY_SIDE
from euchre.server.reviews.records import read_transcript
from euchre.server.reviews.snapshots import snapshot_for_review
from euchre.table import events
from euchre.table.partners import agreements_at
from euchre.table.timers import GRACE
from tests.server.world import hand_over
from tests.tables import solo_events

BY_THE_BOOK = {"lead_trump", "trust_aces"}
HOLLIS_MUST_BLOCK = {
    "score": [9, 6],
    "dealer": 1,
    "hands": ["Jh Ah Kd Td 9d", "Jd Kh Th As Ac", "9s Ts Qd Kc 9c", "9h Ks Qs Ad Tc"],
    "kitty": ["Qh", "Js", "Jc", "Qc"],
    "actions": [],
}


def by_seat(page):
    return [agreements_at(page.live.table, seat) for seat in range(4)]


async def seated_afresh(world, record, **setup):
    opened, _, *rest = solo_events("ada", [record], **setup)
    await world.store("solo", [opened, events.Joined.afresh(0, "ada", "You", 0), *rest], "ada")
    return await world.solo()


@pytest.mark.parametrize(
    ("level", "kept"), [("gentle", set()), ("steady", BY_THE_BOOK), ("sharp", ALL_AGREEMENTS)]
)
async def test_a_new_table_has_all_that_the_partners_level_keeps_and_opponents_none(
    world, level, kept
):
    page = await world.solo()
    await page.configure(level="master", partner_level=level)
    assert by_seat(page) == [kept, set(), kept, set()]


@pytest.mark.parametrize(("agreements", "verb"), [(None, "order"), (["lead_trump"], "pass")])
async def test_a_partner_blocks_unless_told_not_to_even_after_a_restart(world, agreements, verb):
    page = await seated_afresh(world, HOLLIS_MUST_BLOCK, level="sharp")
    if agreements:
        assert await page.ask("agree", agreements=agreements) is None
    world.restart()
    page = await world.solo()
    await world.clock.advance(5)
    assert (page.moves[0]["seat"], page.moves[0]["verb"]) == (2, verb)


async def test_a_hint_keeps_the_persons_agreements(world):
    hands = HOLLIS_MUST_BLOCK["hands"]
    record = HOLLIS_MUST_BLOCK | {"dealer": 3, "hands": hands[2:] + hands[:2]}
    page = await seated_afresh(world, record, level="sharp")
    await page.ask("hint")
    assert page.messages[-1]["action"] == "order"
    assert "block a loner as agreed" in page.messages[-1]["say"]


async def test_among_friends_each_persons_own_hold_and_nobody_is_told(world):
    ada, bea = await world.friends("ada", "bea", level="sharp")
    heard = len(ada.messages), len(bea.messages)
    assert await bea.ask("agree", agreements=["donate"]) is None
    assert by_seat(ada) == [ALL_AGREEMENTS, {"donate"}] * 2
    assert (len(ada.messages), len(bea.messages)) == heard


async def test_two_people_have_none_until_a_stand_in_keeps_those_of_the_one_who_stays(world):
    ada, bea = await world.friends("ada", "bea", seats=(0, 2))
    await ada.ask("agree", agreements=["donate"])
    await ada.ask("new_game")
    assert by_seat(ada) == [set()] * 4
    await bea.close()
    await world.clock.advance(GRACE + 1)
    assert by_seat(ada) == [{"donate"}, set()] * 2


async def test_a_stand_in_keeps_what_the_absent_person_agreed_with_a_computer(world):
    ada, bea = await world.friends("ada", "bea", level="sharp")
    await bea.ask("agree", agreements=["trust_aces"])
    await bea.close()
    await world.clock.advance(GRACE + 1)
    assert by_seat(ada)[1::2] == [{"trust_aces"}] * 2


async def test_only_a_change_is_logged_and_only_a_members_known_agreements(world):
    [ada] = await world.friends("ada")
    watcher, length = await world.visit("wes", ada.code), ada.live.table.number
    assert await ada.ask("agree", agreements=["donate", "trust_aces", "lead_trump"]) is None
    assert await ada.ask("agree", agreements=["signal"]) == "malformed"
    assert await watcher.ask("agree", agreements=[]) is not None
    assert ada.live.table.number == length


async def reviewed_agreements(world, page):
    await world.play_on([page], hand_over)
    row = await snapshot_for_review(page.live, "ada", None)
    return read_transcript(row.transcript).deals[0].deal.agreements


async def test_a_review_has_the_agreements_that_were_in_force_during_the_hand(world):
    page = await seated_afresh(world, HOLLIS_MUST_BLOCK, level="sharp")
    await world.clock.advance(3)
    await page.ask("agree", agreements=[])
    assert await reviewed_agreements(world, page) == (ALL_AGREEMENTS, set())


async def test_a_hand_from_a_log_that_knows_no_agreements_is_reviewed_without_any(world):
    page = await world.solo(HOLLIS_MUST_BLOCK, level="sharp")
    assert await reviewed_agreements(world, page) == NONE_BY_SIDE
