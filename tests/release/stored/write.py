"""Has a release write a database through its own server, and notes what each browser then sees.

    RECORD_RELEASE=path/to/its/python python -m tests.release.stored.write

The files here came from 71c9cc4, and are never written again. Each database holds every kind of
event that it knew.
"""

import json
import re
import sqlite3
import subprocess
import tempfile
from contextlib import ExitStack, closing
from functools import cache, partial
from pathlib import Path
from shutil import copyfile

from tests.postgres import running_cluster
from tests.release import shapes
from tests.release.client import Browser, game_over, hand_over, play_on
from tests.release.stored.sights import STORED, look, token_of
from tests.release.test_nights import at_first_table, first_table, open_night, score
from tests.serving import Server, eventually


def mid_trick(view):
    return view["legal"] and view["hand"]["trick"] and sum(view["hand"]["tricks"]) < 4


class Visitors:
    """Uses every feature that stores something. `places` are where to look afterwards."""

    def __init__(self, server, stack):
        self.browser = cache(lambda name: stack.enter_context(Browser(server, token_of(name))))
        self.places, self.keys = [], {}

    def note(self, name, *places):
        self.places += [(name, place) for place in places]

    def review(self, name, code):
        browser = self.browser(name)
        review = browser.post("review id", f"api/tables/{code}/reviews", {"game": None})["review"]
        browser.analysed(f"api/reviews/{review}")
        self.note(name, f"api/reviews/{review}", f"api/reviews/{review}/game.egn")
        return review

    def solo(self):
        sam = self.browser("sam")
        page = sam.solo(target=1, stick_the_dealer=True)
        play_on([page], game_over)
        review = self.review("sam", page.code)
        page.configure(level="sharp", rules={"target": 15, "benny": True, "partners_best": True})
        page.start_game()
        play_on([page], hand_over)
        play_on([page], mid_trick)
        sam.history()
        self.note("sam", page.code, "api/history", "api/puzzles")
        for wanted in {"guided": True}, {"review": review, "deal": 0, "action": 0, "seat": 2}:
            page = sam.visit(sam.post("table code", "api/practice", wanted)["table"])
            play_on([page], lambda view: mid_trick(view) or hand_over(view))
            self.note("sam", page.code)

    def second_thoughts(self):
        """Declines a swap, takes a move back, changes the rules and reviews an unfinished game."""
        page = self.offer("una")
        page.act("keep")
        play_on([page], mid_trick)
        page.send("hold", held=True)
        page.act(page.view["legal"][0])
        page.move("undo")
        page.until_event("undone")
        page.send("hold", held=False)
        play_on([page], lambda view: hand_over(view) and view["can"]["undo"])
        self.review("una", page.code)
        page = self.browser("rex").solo()
        page.configure(rules={"no_trump": True})
        page.until(lambda view: view["game"]["rules"]["no_trump"] and view["legal"])
        self.note("rex", page.code)

    def deleted_history(self):
        eve = self.browser("eve")
        page = eve.solo(target=1)
        play_on([page], game_over)
        page.start_game()
        page.until(lambda view: view["legal"])
        assert eve.history()["games"]
        eve.http.delete("api/history").raise_for_status()
        self.note("eve", page.code, "api/history")

    def offer(self, name):
        """Stops at a deal in which the person has been offered a swap."""
        page = self.browser(name).solo(going_under=True, lowest_rank=7, target=50)
        while "keep" not in page.view["legal"]:
            page.start_game()
            page.until(lambda view: view["legal"] or hand_over(view))
        assert "asked" in [event["kind"] for event in page.events]
        self.note(name, page.code)
        return page

    def learner(self):
        sam = self.browser("sam")
        cottage = {"name": "Cottage", "rules": {"target": 7, "no_trump": True}}
        chosen = {"four_colour": True, "sound": False, "presets": [cottage]}
        sam.request("preferences", "PUT", "api/player/preferences", chosen)
        exercise = sam.http.get("api/lessons").json()["lessons"][0]["exercises"][0]
        cards = re.findall(r'"([9TJQKA][shdc])"', json.dumps(exercise["position"]))
        answers = ({"action": f"{exercise['verb']} {card}"} for card in cards)
        verdicts = (sam.http.post(exercise["path"], json=answer).json() for answer in answers)
        assert any(verdict["mark"] == "right" for verdict in verdicts)
        self.note("sam", "api/player", "api/lessons")

    def friends(self):
        nan = self.browser("nan").host("Nan")
        zoe = self.browser("zoe").join(nan.code, "Zoë", seat=1)
        nan.configure(rules={"target": 5, "stick_the_dealer": True}, hints=True)
        zoe.contribute()
        zoe.send("link")
        self.keys["seat"] = [nan.code, zoe.expect("link")["token"]]
        nan.start_game()
        play_on([nan, zoe], game_over)
        self.review("nan", nan.code)
        nan.start_game(partners="new")
        play_on([nan, zoe], mid_trick)
        self.browser("zoe").history()
        self.note("nan", nan.code)
        self.note("zoe", nan.code, f"api/tables/{nan.code}/games/1/proof", "api/history")

    def comings_and_goings(self):
        hank = self.browser("hank").host("Hank")
        ida, joe, kit = [self.browser(name).join(hank.code, name) for name in ("Ida", "Joe", "Kit")]
        phrases = self.browser("Ida").get("player", "api/player")["catalogue"]["phrases"]
        ida.send("say", phrase=phrases[0]["key"])
        hank.send("make_host", member=ida.view["me"])
        ida.until(lambda view: view["host"] == view["me"])
        ida.configure(rules={"going_under": True, "lowest_rank": 7})
        while "keep" not in ida.view["legal"]:
            ida.start_game()
        ida.move("act", action=next(each for each in ida.view["legal"] if each != "keep"))
        ida.until(lambda view: view["hand"]["shown"])
        kit.socket.close()
        ida.until(lambda view: view["seats"][kit.view["you"]]["stand_in"])
        self.browser("lou").visit(ida.code).send("claim", member=kit.view["me"])
        [claim] = ida.until(lambda view: view["claims"])["claims"]
        ida.send("grant", claim=claim["id"], agree=False)
        ida.send("remove", member=joe.view["me"])
        ida.until(lambda view: any(member["removed"] for member in view["members"]))
        ida.catch_up(self.browser("mo").join(ida.code, "Mo"))
        ida.move("abandon")
        ida.until(lambda view: view["game"] is None)
        game = ida.view["fair"]["revealed"]
        self.note("Ida", ida.code, f"api/tables/{ida.code}/games/{game}/proof")

    def changeable_night(self):
        organiser = self.browser("organiser")
        code = open_night(organiser, 7, rounds=1)
        tell = partial(organiser.command, code)
        tell("configure", options={"partners": "fixed", "bye": 6, "rules": {"benny": True}})
        tell("rename", player=0, name="Annie")
        tell("remove", player=6)
        for player in 4, 5:
            tell("presence", player=player, present=False)
        tell("pair", players=[0, 3])
        tell("keep table", player=0, keeps=True)
        phones = [self.browser(f"guest{player}") for player in range(5)]
        for player, phone in enumerate(phones):
            phone.command(code, "claim", player=player)
        tell("release", player=4)
        us, them, *_ = (phones[seat] for seat in first_table(tell("start round", round=1))["seats"])
        mark = {"id": "slip", "side": 1, "points": 2, "renege": True, "loner": None}
        at_first_table(us, code, "mark", mark=mark)
        us.command(code, "unmark", round=1, table=1, id="slip")
        at_first_table(us, code, "enter", score=score(9, 4))
        at_first_table(them, code, "dispute")
        at_first_table(them, code, "agree")
        self.note("organiser", f"api/nights/{code}")

    def closed_table(self):
        organiser = self.browser("organiser")
        code, address = self.live_night("online", 4, mid_trick)
        page = self.browser("guest0").visit(address)
        organiser.command(code, "release", player=0)
        page.until(lambda view: view["you"] is None)
        organiser.command(code, "close table", round=1, table=1)
        page.until(lambda view: view["fair"]["revealed"])

    def cards_night(self):
        organiser, options = self.browser("organiser"), {"title": "Friday", "rounds": 2}
        opened = organiser.post("new night", "api/nights", {"options": options})
        code = opened["night"]
        self.keys["organiser"] = [code, opened["key"]]
        organiser.command(code, "add", names=[f"Player {number}" for number in range(1, 10)])
        self.browser("guest0").command(code, "claim", player=0)
        organiser.command(code, "start round", round=1)
        for table, result in (1, score(9, 4)), (2, score(6, 7)):
            organiser.command(code, "enter", round=1, table=table, revision=0, score=result)
        organiser.command(code, "start round", round=2)
        mark = {"id": "first", "side": 0, "points": 2, "renege": False, "loner": None}
        organiser.command(code, "mark", round=2, table=1, revision=0, mark=mark)
        self.note("organiser", f"api/nights/{code}", f"api/nights/{code}/standings.csv")
        self.note("guest0", f"api/nights/{code}")

    def live_night(self, play, players, stop):
        organiser, length = self.browser("organiser"), {"unit": "hands", "count": 2}
        code = open_night(organiser, players, play=play, rounds=1, length=length)
        for player in range(players):
            self.browser(f"guest{player}").command(code, "claim", player=player)
        tables = organiser.command(code, "start round", round=1)["rounds"][0]["tables"]
        for table in tables:
            names = [f"guest{player}" for player in table["seats"] if player is not None]
            address = self.address(names[0], code, table["number"])
            play_on([self.browser(name).visit(address) for name in names], stop)
        self.note("organiser", f"api/nights/{code}")
        return code, address

    def address(self, name, code, number):
        def given():
            view = self.browser(name).get("night", f"api/nights/{code}")
            return view["rounds"][0]["tables"][number - 1]["address"]

        return eventually(given).removeprefix("t/")

    def nights(self):
        organiser = self.browser("organiser")
        self.cards_night()
        self.changeable_night()
        self.closed_table()
        code, _ = self.live_night("duplicate", 5, game_over)
        path = f"api/nights/{code}"
        eventually(lambda: organiser.get("night", path)["rounds"][0]["state"] == "finished")
        assert first_table(organiser.command(code, "finish"))["score"]
        self.note("guest0", f"{path}/deals?round=1")
        _, address = self.live_night("online", 4, mid_trick)
        for player in range(4):
            self.note(f"guest{player}", address)
        self.note("organiser", "api/nights")


def fill(folder, db):
    server = Server(folder, db=db, python=shapes.PYTHON)
    with ExitStack() as stack:
        stack.callback(server.kill)
        visitors = Visitors(server, stack)
        visitors.solo()
        visitors.offer("olive")
        visitors.second_thoughts()
        visitors.deleted_history()
        visitors.comings_and_goings()
        visitors.learner()
        visitors.friends()
        visitors.nights()
        # The server dies with everybody connected, as in a power cut.
        server.kill()
    return visitors


def note_sights(folder, db, visitors, name):
    server = Server(folder, db=db, python=shapes.PYTHON)
    try:
        sights = [[*place, look(server, *place)] for place in visitors.places]
        lines = [json.dumps(line, separators=(",", ":")) for line in [visitors.keys, *sights]]
        (STORED / f"{name}.jsonl").write_text("\n".join(lines) + "\n", encoding="utf-8")
        if name == "sqlite":
            with Browser(server, token_of("nan")) as nan:
                for file, ending in ("game.egn", "game.egn"), ("proof.json", "proof"):
                    *_, path = (place for _, place in visitors.places if place.endswith(ending))
                    (STORED / file).write_bytes(nan.http.get(path).content)
    finally:
        server.kill()


def write_sqlite(folder):
    visitors = fill(folder, folder / "written.db")
    with closing(sqlite3.connect(folder / "written.db")) as written:
        written.execute("VACUUM INTO ?", [str(STORED / "sqlite.db")])
    note_sights(folder, copyfile(STORED / "sqlite.db", folder / "copy.db"), visitors, "sqlite")


def write_postgresql(folder):
    with running_cluster() as cluster:
        url = cluster.new_database()
        visitors = fill(folder, url)
        options = "--no-owner", "--rows-per-insert=1000"
        dump = subprocess.check_output([cluster.programs / "pg_dump", *options, url], text=True)
        # Only psql reads backslash commands, and older servers lack some of the settings.
        plain = re.sub(r"^(\\|SET |--).*\n", "", dump, flags=re.MULTILINE)
        (STORED / "postgresql.sql").write_text(re.sub(r"\n{3,}", "\n\n", plain), encoding="utf-8")
        note_sights(folder, url, visitors, "postgresql")


if __name__ == "__main__":
    for write in write_sqlite, write_postgresql:
        with tempfile.TemporaryDirectory() as scratch:
            write(Path(scratch))
    shapes.save()
