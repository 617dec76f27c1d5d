"""Members who are looking for a game."""

import asyncio
import json

import pytest
import sqlalchemy as sa

from euchre.server.clubs.clubs import clubs_of
from euchre.server.clubs.games import SEAT_KEPT_SECONDS
from euchre.server.store import schema
from euchre.table.put_aside import DESERTED_SECONDS
from euchre.table.timers import GRACE
from tests.server.clubs import Club
from tests.server.coaching import player
from tests.server.world import Page, game_over, hand_over, mid_trick, settle, until

NAMES = ["Ann", "Bob", "Cy", "Di", "Wilhelmina Featherstonehaugh"]
ANN, BOB, CY, DI, FIFTH = range(5)


async def open_club(world):
    club = await Club(world).open(NAMES)
    await club.know_phones()
    return club


async def look(club, name, status=200):
    reply = await club.post(f"clubs/{club.code}/games", {}, name.split()[0], status)
    return reply["table"] if status == 200 else reply


async def sit(club, name):
    return await club.world.visit(player(name.split()[0]), await look(club, name))


async def games(club):
    return [(each["members"], each["free"]) for each in (await club.view("anybody"))["games"]]


async def table_at(world, code):
    async with world.tables.using(code) as live:
        return live.table


async def test_four_share_a_table_under_the_house_rules_and_a_fifth_gets_another(world):
    club = await open_club(world)
    await club.do("configure", options={"night": {"rules": {"stick_the_dealer": False}}})
    codes = [await look(club, name) for name in [*NAMES, *NAMES]]
    assert codes == ([codes[0]] * 4 + [codes[4]]) * 2
    first, second = [await table_at(world, code) for code in dict.fromkeys(codes)]
    assert [each.name for each in (*first.seated, *second.seated)] == NAMES
    assert (first.name, first.kind.name) == ("Tuesday", "friends")
    assert first.setup.rules == (await club.view())["usual_night"]["rules"]
    assert await games(club) == [([ANN, BOB, CY, DI], 0), ([FIFTH], 3)]


async def test_only_a_member_learns_where_the_table_is(world):
    club = await open_club(world)
    code = await look(club, "Ann")
    await club.do("retire", member=BOB)
    await club.do("claim", "stranger", member=CY)
    for browser in "stranger", "org", "Bob":
        await look(club, browser, 403)
        assert code not in json.dumps(await club.view(browser))


async def test_a_latecomer_takes_a_computers_seat_at_the_next_deal(world):
    club = await open_club(world)
    ann = await sit(club, "Ann")
    assert await ann.ask("new_game") is None
    await world.play_on([ann], mid_trick)
    bob = await sit(club, "Bob")
    assert (await club.view())["games"][0]["playing"]
    await world.play_on([ann], hand_over)
    assert not any(each["view"]["cards"] for each in bob.messages if "view" in each)
    await world.play_on([ann, bob], lambda view: not hand_over(view))
    assert len(bob.cards) == 5


@pytest.mark.parametrize("servers", [1, 2])
async def test_those_who_tap_at_once_land_at_one_table(world, servers):
    club = await open_club(world)
    sites = [club]
    if servers == 2:
        sites = [Club(world, await world.another_server(name), club.code) for name in "ab"]
    taps = [look(sites[turn % servers], name) for turn, name in enumerate(["Ann", *NAMES])]
    codes = await asyncio.gather(*taps)
    assert codes[0] == codes[1]
    tables = [await table_at(world, code) for code in set(codes)]
    assert sorted(len(table.members) for table in tables) == [1, 4]
    assert (await club.stored()).count('"solo":false') == 2


async def test_the_clubs_page_hears_who_is_looking_and_who_has_gone(world):
    club = await open_club(world)
    clubs = club.site.services.shared(clubs_of)
    page = Page("anybody")
    page.send_instead = page.send
    await page.open(clubs, club.code)

    async def shown():
        await settle()
        return [each["members"] for each in page.messages[-1]["games"]]

    ann = await sit(club, "Ann")
    assert await shown() == [[ANN]]
    await ann.close()
    await world.clock.advance(GRACE)
    await clubs.sweep()
    assert await shown() == []
    bob = await sit(club, "Bob")
    assert bob.code != ann.code
    assert await look(club, "Ann") == bob.code


async def test_a_deserted_table_is_forgotten_but_a_restart_is_not_desertion(world):
    club = await open_club(world)
    ann = await sit(club, "Ann")
    await world.clock.advance(2 * DESERTED_SECONDS)
    await club.restart()
    await club.view()
    ann = await world.visit(ann.player, ann.code)
    assert await games(club) == [([ANN], 3)]
    await ann.close()
    await world.clock.advance(GRACE)
    assert await look(club, "Ann") == ann.code
    await world.clock.advance(DESERTED_SECONDS)
    assert await games(club) == []
    await world.visit(ann.player, ann.code)
    assert await games(club) == []


async def test_the_seat_of_somebody_long_gone_goes_to_a_newcomer_without_their_cards(world):
    club = await open_club(world)
    ann, bob, *_ = [await sit(club, name) for name in NAMES[:4]]
    assert await ann.ask("new_game") is None
    await bob.close()
    await world.clock.advance(SEAT_KEPT_SECONDS)
    assert await games(club) == [([ANN, CY, DI], 1)]
    fifth = await sit(club, NAMES[FIFTH])
    assert (fifth.code, fifth.cards) == (ann.code, [])
    assert await look(club, "Bob") != ann.code


async def test_whoever_the_host_has_removed_gets_another_table(world):
    club = await open_club(world)
    ann, _ = await sit(club, "Ann"), await sit(club, "Bob")
    assert await ann.ask("remove", member=1) is None
    assert await look(club, "Bob") != ann.code


async def test_erasing_a_member_reaches_the_tables_that_they_sat_at(world):
    club = await open_club(world)
    ann, fifth = await sit(club, "Ann"), await sit(club, NAMES[FIFTH])
    assert await fifth.ask("rename", name="Billie") is None
    await fifth.contribute()
    assert await ann.configure(chat=True) is None
    assert await fifth.ask("chat", text="Call me Billie") is None
    assert await ann.ask("chat", text="Good luck") is None
    assert await ann.ask("new_game") is None
    await world.play_on([ann, fifth], mid_trick)
    await club.do("merge", member=FIFTH, into=DI)
    await club.do("erase", member=DI)
    for text in await club.stored(), json.dumps(ann.view):
        assert "Wilhelmina" not in text
        assert "Billie" not in text
        assert "Former member" in text
    assert "Good luck" in await club.stored()
    await world.play_on([ann, fifth], hand_over)


@pytest.mark.parametrize("move", ["swap", "replace"])
async def test_erasing_a_member_reaches_a_table_that_they_were_moved_to(world, move):
    club = await open_club(world)
    night = await club.new_night(play="online")
    await night.do("add", names=["Ed", "Flo", "Gus"])
    tables = (await night.do("start round", round=1))["rounds"][0]["tables"]
    other = next(each["seats"][0] for each in tables if FIFTH not in each["seats"])
    await settle()
    before = (await club.stored()).count("Wilhelmina")
    if move == "swap":
        await night.do("swap", round=1, players=[other, FIFTH])
    else:
        await night.do("replace", round=1, player=FIFTH, substitute=None)
        await night.do("replace", round=1, player=other, substitute=FIFTH)
    await settle()
    assert (await club.stored()).count("Wilhelmina") > before
    await club.do("erase", member=FIFTH)
    assert "Wilhelmina" not in await club.stored()


async def test_erasing_a_member_reaches_an_earlier_name_in_a_scores_trail(world):
    club = await open_club(world)
    await club.do("retire", member=DI, retired=True)
    night = await club.new_night()
    await night.do("start round", round=1)
    await night.enter(9, 4, by="Wilhelmina")
    await club.do("rename", member=FIFTH, name="Billie")
    assert "Wilhelmina" in str(await night.view())
    await club.do("erase", member=FIFTH)
    assert "Wilhelmina" not in str(await night.view())


async def test_erasing_a_member_reaches_the_games_in_other_players_histories(world):
    club = await open_club(world)
    await club.do("configure", options={"night": {"rules": {"hands": 1}}})
    ann, fifth = await sit(club, "Ann"), await sit(club, NAMES[FIFTH])
    assert await ann.ask("new_game") is None
    await world.play_on([ann, fifth], game_over)
    before = await club.site.browser("Ann").history(until=lambda shown: shown["finished"])
    assert NAMES[FIFTH] in json.dumps(before)
    await club.do("erase", member=FIFTH)
    [row] = await world.database.rows(sa.select(schema.games))
    assert "Wilhelmina" not in str(row)
    after = await club.site.browser("Ann").history(until=lambda shown: shown["finished"])
    assert json.dumps(after) == json.dumps(before).replace(NAMES[FIFTH], "Former member 5")


async def test_a_nights_table_follows_a_new_name_without_storing_the_old_again(world):
    """It may hear of an erasure only after its log has been overwritten."""
    club = await open_club(world)
    await club.do("retire", member=DI, retired=True)
    night = await club.new_night(play="online")
    await night.do("start round", round=1)
    await settle()
    before = (await club.stored()).count("Wilhelmina")
    await club.do("rename", member=FIFTH, name="Billie")
    [table] = world.tables.loaded.values()
    await night.view()
    await until(lambda: "Billie" in [each.name for each in table.table.seated])
    assert (await club.stored()).count("Wilhelmina") == before
