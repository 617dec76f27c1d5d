"""A club through its routes, on a `World`. A browser is known by a short name."""

import sqlalchemy as sa

from euchre.server.store.schema import events
from tests.server.coaching import Coaching, FakeCoach
from tests.server.world import settle

NAMES = ["Ann", "Bob", "Cy", "Di"]
KEY = "k" * 24


class Club:
    def __init__(self, world, tables=None, code=None):
        self.world, self.code = world, code
        self.site = Coaching(world, FakeCoach(allowed=0), tables)

    async def open(self, names=NAMES):
        opened = await self.post("clubs", {"name": "Tuesday"})
        self.code, self.key = opened["club"], opened["key"]
        await self.do("add", names=names)
        return self

    async def restart(self):
        await settle()
        self.world.restart()
        self.site = Coaching(self.world, FakeCoach(allowed=0))

    async def post(self, path, body, by="org", status=200):
        reply = await self.site.browser(by).post(path, json=body)
        assert reply.status_code == status, reply.text
        return reply.json() if status == 200 else reply.json()["error"]

    async def get(self, path, by="org"):
        return (await self.site.browser(by).get(path)).raise_for_status().json()

    async def view(self, by="org"):
        return await self.get(f"clubs/{self.code}", by)

    async def do(self, kind, by="org", status=200, **keys):
        return await self.post(f"clubs/{self.code}", {"type": kind, **keys}, by, status)

    async def totals(self):
        return {row["name"]: row["total"] for row in (await self.view())["standings"]}

    async def new_night(self, by="org", tonight=False, **options):
        request = {"club": self.code, "options": {"rounds": 1} | options, "tonight": tonight}
        return Night(self, await self.post("nights", request, by))

    async def plain_night(self, names, by="org"):
        night = Night(self, await self.post("nights", {"options": {"rounds": 1}}, by))
        await night.do("add", by, names=names)
        return night

    async def add_organiser(self, name, key=KEY, by="org"):
        await self.do("add organiser", by, name=name, key=key)
        return (await self.do("organise", name, key=key))["you"]["organiser"]

    async def know_phones(self):
        """Each member's phone becomes the browser of their first name."""
        for member in (await self.view())["members"]:
            await self.do("invite", member=member["id"], key=KEY)
            await self.do("accept", member["name"].split()[0], key=KEY)

    async def stored(self):
        """The text of every event in the database."""
        return "".join(row.data for row in await self.world.database.rows(sa.select(events)))


class Night:
    def __init__(self, club, opened):
        self.club, self.code, self.key = club, opened["night"], opened["key"]

    async def view(self, by="org"):
        return await self.club.get(f"nights/{self.code}", by)

    async def do(self, kind, by="org", status=200, **keys):
        return await self.club.post(f"nights/{self.code}", {"type": kind, **keys}, by, status)

    async def enter(self, ours, theirs, by="org", status=200):
        score = {"points": [ours, theirs]}
        return await self.do("enter", by, status, round=1, table=1, revision=0, score=score)

    async def play(self, ours=9, theirs=4, by="org"):
        """Plays one table's one round and finishes. Returns each player's total."""
        await self.do("start round", by, round=1)
        await self.enter(ours, theirs, by)
        return totals_at(await self.do("finish", by))


def totals_at(view):
    names = {player["id"]: player["name"] for player in view["players"]}
    return {names[each]: row["total"] for row in view["standings"] for each in row["players"]}
