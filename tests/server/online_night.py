"""An online night: on a real server and played over its sockets, or without a network."""

from concurrent.futures import ThreadPoolExecutor

from euchre.server.nights.online import OnlineTables
from tests.server.client import Browser, receive, send
from tests.server.nights import Hall
from tests.server.world import settle


class OnlineHall(Hall):
    """Its tables are brought into step with it only by `sync`."""

    def __init__(self, world):
        super().__init__(world.tables)
        self.world, self.online = world, OnlineTables(world.tables)

    async def sync(self):
        async with self.nights.using(self.code) as live:
            await self.online.sync(live)
        await settle()
        return await self.view()

    async def start_tables(self, number=1):
        """The players at each table, by seat."""
        await self.start(number)
        return [table["seats"] for table in (await self.sync())["rounds"][number - 1]["tables"]]

    async def sit(self, player):
        """That player's page at their table in the latest round."""
        async with self.nights.using(self.code) as live:
            begun = live.night.rounds[-1]
        code = begun.tables[begun.table_of(player) - 1].code
        return await self.world.visit(f"Player {player}", code)

    async def finish(self):
        """Closes the tables and ends the night. Gives a duplicate night's secret."""
        *_, begun = (each for each in (await self.view())["rounds"] if each["state"] != "planned")
        for table in begun["tables"]:
            await self.do("close table", round=begun["number"], table=table["number"])
        await self.sync()
        return (await self.do("finish"))["fairness"]["secret"]


class Evening:
    """An organiser, and a browser for each player who turns up."""

    def __init__(self, server, players, absent=0, **options):
        self.server, self.organiser = server, Browser(server)
        self.code = self.organiser.http.post("api/nights", json={"options": options}).json()[
            "night"
        ]
        self.order("add", names=[f"Player {number}" for number in range(1, players + 1)])
        self.browsers = [self.claim(member) for member in range(players - absent)]

    def claim(self, member):
        browser = Browser(self.server, f"192.0.2.{member + 1}")
        self.order("claim", browser, player=member)
        return browser

    def order(self, kind, browser=None, **keys):
        http = (browser or self.organiser).http
        answer = http.post(f"api/nights/{self.code}", json={"type": kind, **keys})
        assert answer.status_code == 200, answer.text
        return answer.json()

    def view(self, until=lambda view: True, browser=None):
        """Listens as a page does, which is also what keeps the night in the server's memory."""
        with (browser or self.organiser).socket(self.code, kind="nights") as socket:
            return receive(socket, until)

    def table_of(self, browser):
        def addresses(view):
            tables = view["rounds"][-1]["tables"]
            return [table["address"] for table in tables if table["address"]]

        [address] = addresses(self.view(addresses, browser))
        return address.removeprefix("t/")

    def play(self, browsers=None, until=lambda view: view["game"]["over"]):
        """Each browser's last view, and the cards that it was dealt in each hand."""

        def sit(browser):
            dealt = {}
            with browser.socket(self.table_of(browser)) as socket:
                while not until(view := (message := _view(socket))["view"]):
                    cards = sorted(card["card"] for card in view["cards"])
                    if view["hand"]["phase"] == "order":
                        dealt[view["game"]["hand"]] = cards
                    if view["legal"]:
                        # Table 1 orders up, table 2 goes alone, and table 3 throws the hand in.
                        action = view["legal"][view["night"]["table"] % 3 % len(view["legal"])]
                        send(socket, "act", at=message["number"], action=action)
                    elif view["can"]["next"]:
                        send(socket, "next", at=message["number"])
            return view, dealt

        with ThreadPoolExecutor(len(browsers or self.browsers)) as threads:
            return list(threads.map(sit, browsers or self.browsers))

    def finished(self, number):
        return self.view(lambda view: view["rounds"][number - 1]["state"] == "finished")

    def deals(self, number):
        return self.organiser.http.get(f"api/nights/{self.code}/deals", params={"round": number})


def _view(socket):
    return receive(socket, lambda message: "view" in message)


def hands(count):
    return {"unit": "hands", "count": count}
