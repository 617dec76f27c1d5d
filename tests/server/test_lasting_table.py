"""A friends' table over the weeks: its list, its name, its tally, and who sits where."""

import pytest

from euchre.server.store.retention import forget_idle_streams
from euchre.table import events, people, quota
from tests.release.stored.sights import STORED
from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import game_over
from tests.storage.kept.contents import world_on_a_copy

DAY = 24 * 3600
WEEK = 7 * DAY


class Family:
    """People at one table, each known to the routes and to the sockets by their first name."""

    def __init__(self, world, keep_days=None):
        self.world = world
        self.routes = Coaching(world, FakeCoach(), keep_days=keep_days)
        self.pages = {}

    async def open(self, host, **guests):
        self.code = await self.world.tables.open_friends(player(host), host)
        await (await self.come(host)).configure(rules={"target": 1})
        for name, seat in guests.items():
            await (await self.come(name)).ask("join", name=name, seat=seat)
        return self.pages.values()

    async def come(self, name):
        self.pages[name] = await self.world.visit(player(name), self.code)
        return self.pages[name]

    async def go_home_for(self, seconds):
        while self.pages:
            await self.pages.popitem()[1].close()
        await self.world.clock.advance(seconds)

    async def end_a_game(self, winner, **ending):
        """Only a game's start and end bear on the tally, so its cards are left unplayed."""
        host = next(page for page in self.pages.values() if page.view["can"]["new_game"])
        assert await host.ask("new_game") is None
        await self.world.clock.advance(0.1)
        await host.live.change(lambda _: [events.GameEnded(winner, **ending), events.Cleared()])

    async def request(self, name, method, path):
        async with self.routes.browser(name) as browser:
            return await browser.request(method, path)

    async def tables_of(self, name):
        return (await self.request(name, "GET", "your-tables")).raise_for_status().json()["tables"]

    async def tally(self):
        """The count of games, and the wins and games of each player and of each partnership."""
        tally = (await self.request("Ann", "GET", f"tables/{self.code}/tally")).json()
        return tally["games"], *(
            [(" & ".join(each["names"]), each["wins"], each["games"]) for each in tally[part]]
            for part in ("players", "partnerships")
        )


@pytest.fixture
def family(world):
    return Family(world)


# The tally


async def test_the_tally_follows_people_through_weeks_seats_and_names(world, family):
    ann, bob, _ = await family.open("Ann", Bob=2, Cy=1)
    await family.end_a_game(winner=0)
    await family.end_a_game(winner=0)
    await family.end_a_game(winner=None)
    await family.go_home_for(WEEK)

    ann, bob, cy = [await family.come(name) for name in ("Ann", "Bob", "Cy")]
    assert await ann.ask("move", member=cy.me, seat=2) is None
    assert await bob.ask("rename", name="ann") == "bad name"
    assert await bob.ask("rename", name=" Grandpa ") is None
    assert ann.events[-1]["say"] == "Bob is now called Grandpa."
    await family.end_a_game(winner=1)
    await family.end_a_game(winner=None, tied=True)
    assert await family.tally() == (
        4,
        [("Grandpa", 3, 4), ("Ann", 2, 4), ("Cy", 0, 4)],
        [("Ann & Grandpa", 2, 2), ("Grandpa", 1, 2), ("Ann & Cy", 0, 2), ("Cy", 0, 2)],
    )
    # A member's own figures are still those of the evening.
    assert [member["games"] for member in ann.view["members"]] == [2, 2, 2]


async def test_a_game_played_wholly_by_a_stand_in_is_not_the_absent_players(world, family):
    await family.open("Ann", Bob=2)
    await family.go_home_for(WEEK)
    await family.come("Ann")
    await family.end_a_game(winner=0)
    assert await family.tally() == (1, [("Ann", 1, 1)], [("Ann", 1, 1)])


async def test_a_game_counts_for_somebody_whose_phone_died_in_it(world, family):
    ann, bob = await family.open("Ann", Bob=2)
    await ann.ask("new_game")
    await world.clock.advance(1)
    await bob.close()
    await world.play_on([ann], game_over)
    won = int(ann.view["game"]["winner"] == 0)
    world.restart()
    family.routes = Coaching(world, FakeCoach())
    assert (await family.tally())[2] == [("Ann & Bob", won, 1)]


async def test_games_played_under_a_second_name_by_mistake_follow_the_person(world, family):
    _, bob = await family.open("Ann", Bob=2)
    await family.end_a_game(winner=0)
    await bob.ask("link")
    token = bob.messages[-1]["token"]
    await family.pages.pop("Bob").close()
    await world.clock.advance(1)
    robert = await family.come("Robert")
    await robert.ask("join", name="Robert", seat=1)
    await family.end_a_game(winner=1)
    await robert.ask("sit", seat=None)
    assert await robert.ask("resume", token=token) is None
    assert (await family.tally())[1] == [("Bob", 2, 2), ("Ann", 1, 2)]


async def test_the_games_that_the_release_stored_are_in_the_tally(tmp_path):
    with world_on_a_copy(STORED / "sqlite.db", tmp_path) as world:
        family = Family(world)
        [listed] = await family.tables_of("nan")
        family.code = listed["table"]
        page = await family.come("nan")
        counted = [(each["name"], each["wins"], each["games"]) for each in page.view["members"]]
        games, players, partnerships = await family.tally()
    assert (games, listed["people"], listed["unfinished"]) == (1, ["Zoë"], True)
    assert sorted(players) == sorted(partnerships) == sorted(counted)


# Next week


async def test_next_week_opens_on_the_seats_and_one_of_an_absent_player_can_be_taken(world, family):
    ann, *_, ed = await family.open("Ann", Bob=1, Cy=2, Di=3, Ed=None)
    await ann.ask("new_game")
    await world.play_on(list(family.pages.values()), game_over)
    await family.pages.pop("Di").close()
    assert (await ed.ask("sit", seat=3), ed.view["lobby"]) == ("seat taken", False)
    await family.go_home_for(WEEK)

    ed, cy = await family.come("Ed"), await family.come("Cy")
    assert (ed.view["lobby"], ed.view["can"]["take_seats"]) == (True, [0, 1, 3])
    assert await ed.ask("sit", seat=2) == "seat taken"
    assert await ed.ask("sit", seat=3) is None
    await world.clock.advance(30)
    assert cy.view["can"]["new_game"]
    ann = await family.come("Ann")
    assert await ann.ask("new_game") is None
    assert (ed.view["lobby"], len(ed.cards)) == (False, 5)


async def test_a_full_table_makes_room_once_a_watcher_has_stayed_away(world, family, monkeypatch):
    monkeypatch.setattr(people, "MAX_MEMBERS", 3)
    *_, cy = await family.open("Ann", Bob=1, Cy=2)
    await cy.ask("sit", seat=None)
    await family.go_home_for(WEEK)
    di = await family.come("Di")
    assert await di.ask("join", name="Di") == "full"
    await world.clock.advance(30 * DAY)
    assert await di.ask("join", name="Di") is None
    assert [member["name"] for member in di.view["members"]] == ["Ann", "Bob", "Di"]


# Its name


async def test_only_the_host_names_the_table_and_the_name_stays_text(world, family):
    ann, bob = await family.open("Ann", Bob=1)
    assert await bob.ask("name_table", name="Mine") == "not host"
    assert await ann.ask("name_table", name="x" * 41) == "bad name"
    assert await ann.ask("name_table", name=" <b>Sunday</b>\r\n\u202eclub\0 ") is None
    assert bob.view["name"] == "<b>Sunday</b> club"
    await ann.configure(hints=True)
    assert (await family.tables_of("Bob"))[0]["name"] == "<b>Sunday</b> club"
    assert await ann.ask("name_table", name=" ") is None
    assert bob.view["name"] == ""


async def test_the_preview_of_a_link_does_not_give_the_name_away(world, family):
    [ann] = await family.open("Ann")
    await ann.ask("name_table", name="Sunday club")
    known, unknown = [
        await family.request("Eve", "GET", f"http://127.0.0.1/t/{code}")
        for code in (family.code, "CCCCCC")
    ]
    assert (known.status_code, known.text) == (200, unknown.text)


# Your tables


async def test_a_members_tables_are_listed_with_the_latest_used_first(world, family):
    await world.solo(player=player("Bob"))
    await family.open("Ann", Bob=1, Cy=2)
    first = family.code
    await family.end_a_game(winner=0)
    await family.go_home_for(DAY)
    await family.open("Bob")
    await family.go_home_for(DAY)
    second, family.code = family.code, first
    await (await family.come("Ann")).ask("new_game")
    await family.come("Eve")

    latest, older = await family.tables_of("Bob")
    assert (latest.pop("used"), older["table"]) == (world.clock.now(), second)
    assert latest == {
        "table": first,
        "name": "",
        "host": "Ann",
        "people": ["Ann", "Cy"],
        "here": 1,
        "games": 1,
        "unfinished": True,
        "kept_until": None,
    }
    assert await family.tables_of("Eve") == []


async def test_leaving_a_table_frees_the_seat_and_the_role_and_keeps_the_wins(world, family):
    await family.open("Ann", Bob=1)
    await family.end_a_game(winner=0)
    await family.pages.pop("Ann").close()
    for _ in range(2):
        answer = await family.request("Ann", "DELETE", f"your-tables/{family.code}")
        assert answer.json() == {"tables": []}
    bob = family.pages["Bob"]
    assert [member["name"] for member in bob.view["members"]] == ["Bob"]
    assert bob.view["seats"][0]["computer"]
    assert (await family.tally())[1] == [("Ann", 1, 1), ("Bob", 0, 1)]

    ann = await family.come("Ann")
    assert (ann.me, ann.view["host"], len(await family.tables_of("Ann"))) == (0, bob.me, 1)


async def test_joining_and_leaving_under_fresh_names_stops_at_the_tables_quota(family, monkeypatch):
    monkeypatch.setattr(quota, "MEMBER", quota.Room(own=1000, in_all=12))
    monkeypatch.setattr(people, "MAX_MEMBERS", 3)
    [ann] = await family.open("Ann")
    for name in (f"Guest{number}" for number in range(20)):
        guest = await family.come(name)
        refusal = await guest.ask("join", name=name)
        await guest.close()
        await family.request(name, "DELETE", f"your-tables/{family.code}")
    assert (refusal, len(ann.live.table.members)) == ("full", 7)


async def test_a_solo_table_has_no_tally_and_cannot_be_left(world, family):
    page = await world.solo(player=player("Ann"))
    for method, path in ("GET", "tables/{}/tally"), ("DELETE", "your-tables/{}"):
        assert (await family.request("Ann", method, path.format(page.code))).status_code == 404


async def test_a_server_that_deletes_idle_tables_says_when_and_a_visit_puts_that_off(world):
    family = Family(world, keep_days=10)
    await family.open("Ann")
    for _ in range(3):
        await family.go_home_for(WEEK)
        await forget_idle_streams(world.database, before=world.clock.now() - 10 * DAY)
        await family.come("Ann")
    [listed] = await family.tables_of("Ann")
    assert listed["kept_until"] == world.clock.now() + 10 * DAY
