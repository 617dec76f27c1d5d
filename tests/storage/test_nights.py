"""A night on real servers: through a restart, and divided between two of them."""

import csv
from concurrent.futures import ThreadPoolExecutor

from euchre.server.http.identity import COOKIE
from euchre.server.store.database import open_database
from euchre.server.store.schema import events
from tests.server.client import Browser, receive, send
from tests.server.nights import score


def ask(browser, code, kind, **keys):
    answer = browser.http.post(f"api/nights/{code}", json={"type": kind, **keys})
    assert answer.status_code == 200, answer.text
    return answer.json()


def test_a_night_outlives_its_server_and_its_key_is_not_stored(location, start_server):
    server = start_server(db=location)
    organiser, stranger = Browser(server), Browser(server)
    made = organiser.http.post("api/nights", json={"options": {"title": "Friday"}}).json()
    code = made["night"]
    pasted = "Name\r\n=1+1\r\nZoë\r\nPat\r\nPat\r\n".encode("utf-8-sig")
    names = organiser.http.post("api/nights/names", content=pasted).json()["names"]
    ask(organiser, code, "add", names=names)
    ask(organiser, code, "start round", round=1)
    entry = {"round": 1, "table": 1, "revision": 0, "score": score(7, 5)}
    refused = stranger.http.post(f"api/nights/{code}", json={"type": "enter", **entry})
    assert refused.status_code == 403
    before = ask(organiser, code, "enter", **entry)

    server.restart()
    assert organiser.http.get(f"api/nights/{code.lower()}").json() == before
    assert [night["title"] for night in organiser.http.get("api/nights").json()["nights"]] == [
        "Friday"
    ]
    assert stranger.http.get("api/nights").json() == {"nights": []}
    assert organiser.http.post("api/history").status_code == 200
    assert organiser.http.post("api/lookup", json={"code": code}).status_code == 404
    assert organiser.http.get(f"api/nights/{organiser.friends()}").status_code == 404
    assert stranger.http.get(f"api/nights/{code}/invitation").json()["link"].endswith(f"/n/{code}")
    saved = stranger.http.get(f"api/nights/{code}/standings.csv").content.decode("utf-8-sig")
    rows = list(csv.DictReader(saved.splitlines()))
    assert {row["Name"] for row in rows} == {"'=1+1", "Zoë", "Pat", "Pat (2)"}
    assert [row["Total"] for row in rows] == ["7", "7", "5", "5"]
    assert ask(stranger, code, "organise", key=made["key"])["you"]["organiser"]

    server.kill()
    with open_database(location) as database, database.engine.connect() as connection:
        stored = str(connection.execute(events.select()).all())
    assert "Friday" in stored
    assert made["key"] not in stored + server.output
    assert "Traceback" not in server.output


def test_scores_entered_at_once_on_two_servers_are_all_kept(url, start_server):
    servers = start_server(db=url), start_server(db=url)
    organiser = Browser(servers[0])
    code = organiser.http.post("api/nights", json={}).json()["night"]
    phones = [Browser(servers[number % 2]) for number in range(12)]
    with ThreadPoolExecutor(12) as crowd, Browser(servers[1]).socket(code, kind="nights") as screen:
        joined = crowd.map(lambda phone: ask(phone, code, "join", name="Pat"), phones)
        tokens = {v["you"]["player"]: phone.token for v, phone in zip(joined, phones, strict=True)}
        assert sorted(tokens) == list(range(12))
        entries = []
        for table in ask(organiser, code, "start round", round=1)["rounds"][0]["tables"]:
            for seat, server in enumerate(servers):
                phone = Browser(server)
                phone.http.cookies.clear()
                phone.http.cookies.set(COOKIE, tokens[table["seats"][seat]])
                at = {"round": 1, "table": table["number"], "revision": 0}
                entries.append((phone, at | {"score": score(seat, 9)}))
        answers = crowd.map(lambda entry: ask(entry[0], code, "enter", **entry[1]), entries)
        last = max(view["number"] for view in answers)
        view = receive(screen, lambda message: message["number"] == last)
        send(screen, "ping")
        assert receive(screen) == {"type": "pong", "number": last}
    assert len({player["name"] for player in view["players"]}) == 12
    for table in view["rounds"][0]["tables"]:
        assert sorted(table[each]["points"] for each in ("score", "rival")) == [[0, 9], [1, 9]]
    assert "Traceback" not in servers[0].output + servers[1].output
