"""Downloading a player's data and restoring it, on SQLite and on PostgreSQL."""

import asyncio
import io
import json
import zipfile
from pathlib import Path

import pytest

from euchre.coach.lessons import lessons
from euchre.server.history.archive import layout, restoring
from euchre.server.store import schema
from euchre.server.store.errors import StorageError
from tests.finished_games import solo_log, whole_game
from tests.server.coaching import Coaching, FakeCoach, player
from tests.server.world import hand_over, mid_trick
from tests.storage.kept.contents import world_on_a_copy
from tests.storage.test_history import friends_log, rows

KEPT = Path(__file__).parent / "kept"
DOWNLOAD = (KEPT / "download-1.zip").read_bytes()
UNVERSIONED = (KEPT / "download-unversioned.zip").read_bytes()
EGN = (Path(__file__).parents[1] / "release" / "stored" / "game.egn").read_bytes()
GAMES = [whole_game(1, "gentle"), whole_game(2, "sharp")]
COTTAGE = {"name": "Cottage", "rules": {"target": 7}}

on_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)


@pytest.fixture
def cy(site):
    return site.browser("cy")


async def have_some_of_everything(world, browser, name):
    """As `name`, who has seat 1 in the game with friends if she is Bea."""
    await world.store(f"solo-{name}", solo_log(player(name), GAMES[:1]), player(name))
    await world.clock.advance(100)
    await world.store("CDFGHJ", friends_log(GAMES[1]))
    (await browser.post("reviews", content=EGN)).raise_for_status()
    await browser.put("player/preferences", json={"large_text": True, "presets": [COTTAGE]})
    key, lesson = next(iter(lessons().items()))
    for action in lesson.exercises[0].view.legal:
        await browser.post(f"lessons/{key}/1", json={"action": str(action)})
    daily = (await browser.post("practice", json={"daily": True})).json()["table"]
    await world.play_on([await world.visit(player(name), daily)], hand_over)


async def download(browser):
    return (await browser.get("history/all.zip")).raise_for_status().content


async def restore(browser, data, query=""):
    reply = await browser.post(f"history/restore{query}", content=data)
    assert reply.status_code == 200, reply.text
    return {key: value for key, value in reply.json().items() if value}


async def listing(browser):
    shown = await browser.history(until=lambda shown: not shown["gathering"])
    games = [{**game, "id": None} for game in shown["games"]]
    return games, shown["totals"], shown["levels"], shown["bowers"], shown["other_reviews"]


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def edited(change):
    document = json.loads(unzipped(DOWNLOAD)["history.json"])
    change(document["saved"])
    return json.dumps(document).encode()


async def test_everything_comes_back_once_and_under_new_ids(world, site, cy):
    bea = site.browser("bea")
    await have_some_of_everything(world, bea, "bea")
    data = await download(bea)
    replies = await asyncio.gather(restore(cy, data), restore(cy, data))
    everything = {"games": 2, "reviews": 1, "lessons": 1, "daily_deals": 1, "presets": 1}
    # The table's setup is stored last, by whichever restore gets there first.
    assert True in [reply.pop("settings", False) for reply in replies]
    assert sorted(replies, key=len) == [{"already_here": 3}, everything]
    assert await listing(cy) == await listing(bea)
    assert (await cy.get("player")).json() == (await bea.get("player")).json()
    assert (await cy.get("lessons")).json() == (await bea.get("lessons")).json()
    results = [(await each.get("daily")).json()["result"] for each in (bea, cy)]
    assert results[0] is not None
    assert results[0] == results[1]
    setups = [await world.tables.own_setup(player(name)) for name in ("bea", "cy")]
    assert (setups[1], setups[1].level) == (setups[0], "gentle")
    assert len({row.id for row in rows(world, schema.games)}) == 6
    stored = {(row.source, row.own_hands, row.transcript) for row in rows(world, schema.games)}
    assert len(stored) == 3
    assert await restore(bea, await download(cy)) == {"already_here": 3}


@on_sqlite
async def test_the_frozen_download_restores(world, ada):
    added = {"games": 2, "reviews": 1, "lessons": 1, "daily_deals": 1, "presets": 1}
    assert await restore(ada, DOWNLOAD) == added | {"settings": True}
    figures = json.loads(unzipped(DOWNLOAD)["history.json"])
    games, totals, *_ = await listing(ada)
    assert totals.items() >= figures["totals"].items()
    for game, saved in zip(games, figures["games"], strict=True):
        assert game.items() >= (saved | {"id": None}).items()


async def test_a_download_of_the_first_release_restores_its_games_once(ada, cy):
    figures = json.loads(unzipped(UNVERSIONED)["history.json"])
    assert await restore(ada, UNVERSIONED) == {"games": 2, "reviews": 1}
    games, totals, levels, *_ = await listing(ada)
    assert (totals, levels) == (figures["totals"], figures["levels"])
    keys = "time", "level", "won", "score", "partner", "opponents", "hands"
    assert [[game[key] for key in keys] for game in games] == [
        [game[key] for key in keys] for game in figures["games"]
    ]
    assert await restore(ada, UNVERSIONED) == {"already_here": 3}
    assert await restore(cy, await download(ada)) == {"games": 2, "reviews": 1}


@on_sqlite
async def test_the_first_releases_games_of_one_second_are_told_apart(ada):
    files = unzipped(UNVERSIONED)
    figures, path = json.loads(files["history.json"]), "games/0001-euchre-2026-05-28-202640.egn"
    short = json.loads(files[path])
    del short["deals"][:-1], short["metadata"]["finalScore"]
    short["deals"][0]["dealNumber"], short["metadata"]["initialScore"] = 0, [4, 3]
    figures["games"].insert(0, figures["games"][-1] | {"hands": 1, "level": "Sharp"})
    files |= {"history.json": json.dumps(figures), path.replace("0001", "0009"): json.dumps(short)}
    assert await restore(ada, zipped(files)) == {"games": 3, "reviews": 1}
    games, *_ = await listing(ada)
    assert {game["level"]: game["hands"] for game in games} == {None: 4, "Gentle": 6, "Sharp": 1}


@on_sqlite
async def test_a_game_is_known_in_a_download_of_either_age(world, site, cy):
    bea = site.browser("bea")
    await have_some_of_everything(world, bea, "bea")
    data = await download(bea)
    files = unzipped(data)
    figures = json.loads(files["history.json"])
    del figures["saved"]
    early = zipped(files | {"history.json": json.dumps(figures)})
    assert await restore(bea, early) == {"already_here": 3}
    assert await restore(cy, early) == {"games": 2, "reviews": 1}
    assert (await restore(cy, data))["already_here"] == 3
    assert await listing(cy) == await listing(bea)


@on_sqlite
async def test_games_played_offline_are_marked_and_bring_no_settings(world, ada, cy):
    played = {"games": 2, "lessons": 1, "daily_deals": 1}
    assert await restore(ada, DOWNLOAD, "?offline=1") == played
    assert await restore(ada, DOWNLOAD, "?offline=1") == {"already_here": 2}
    assert not (await ada.get("player")).json()["preferences"]["large_text"]
    await world.store("solo", solo_log(player("ada"), [whole_game(3)]), player("ada"))
    await restore(cy, await download(ada))
    assert [game["offline"] for game in (await listing(cy))[0]] == [False, True, True]


@on_sqlite
async def test_only_finished_hands_leave_and_a_review_grows_with_its_game(world, ada, cy):
    page = await world.solo(player=player("ada"))
    await page.configure(rules={"target": 5})
    await world.play_on([page], hand_over)
    await world.play_on([page], lambda view: not hand_over(view) and mid_trick(view))
    await ada.review_of(page.code)
    daily = (await ada.post("practice", json={"daily": True})).json()["table"]
    await world.play_on([await world.visit(player("ada"), daily)], lambda view: view["legal"])
    partial = await download(ada)
    saved = json.loads(unzipped(partial)["history.json"])["saved"]
    assert ([len(game["game"]["deals"]) for game in saved["games"]], saved["daily_deals"]) == (
        [1],
        [],
    )
    assert page.live.table.play.commitment.secret not in json.dumps(saved)

    assert (await restore(cy, partial))["reviews"] == 1
    [review] = rows(world, schema.games, schema.games.c.owner == player("cy"))
    await world.play_on([page], lambda view: view["game"]["over"])
    assert (await restore(cy, await download(ada)))["games"] == 1
    assert await restore(cy, partial) == {"already_here": 1}
    shown = await cy.history(until=lambda shown: True)
    assert ([game["id"] for game in shown["games"]], shown["other_reviews"]) == ([review.id], 0)


@on_sqlite
async def test_settings_changed_here_stay_and_presets_of_one_name_are_both_kept(ada):
    own = {"name": "Cottage", "rules": {"no_trump": True}}
    await ada.put("player/preferences", json={"sound": False, "presets": [own]})
    for _ in range(2):
        await restore(ada, DOWNLOAD)
    kept = (await ada.get("player")).json()["preferences"]
    assert (kept["sound"], kept["large_text"]) == (False, True)
    assert kept["presets"] == [own, COTTAGE | {"name": "Cottage 2"}]
    full = [{"name": str(number), "rules": {}} for number in range(20)]
    await ada.put("player/preferences", json={"presets": full})
    assert (await restore(ada, DOWNLOAD))["presets_left_out"] == 1


def as_a_mac_zips(data):
    files = unzipped(data)
    forks = {f"__MACOSX/mine/{Path(name).parent}/._{Path(name).name}": b"\0\5" for name in files}
    return zipped({f"mine/{name}": content for name, content in files.items()} | forks)


HANDLED = {
    "zipped again on a Mac": as_a_mac_zips(DOWNLOAD),
    "an early one, on a Mac": as_a_mac_zips(UNVERSIONED),
    "on Windows": zipped(
        {"a\\" + n.replace("/", "\\"): c for n, c in unzipped(UNVERSIONED).items()}
    ),
    "the bare JSON": unzipped(DOWNLOAD)["history.json"],
    "saved by Notepad": unzipped(DOWNLOAD)["history.json"].decode().encode("utf-16"),
}


@on_sqlite
@pytest.mark.parametrize("form", HANDLED)
async def test_a_file_is_read_as_people_handle_it(ada, form):
    assert (await restore(ada, HANDLED[form])).items() >= {("games", 2), ("reviews", 1)}


def lying_about_its_size():
    data = zipped({"history.json": b" " * 40_000_000})
    return data.replace((40_000_000).to_bytes(4, "little"), (100).to_bytes(4, "little"))


def last_hand(saved):
    return saved["games"][1]["game"]["deals"][-1]


def without_games(data):
    return zipped({name: each for name, each in unzipped(data).items() if "games/" not in name})


REFUSED = [
    (b"", 400, "empty"),
    (b"\x89PNG\r\n", 400, "not a download"),
    (b'{"a": 1}', 400, "not a download"),
    (EGN, 400, "single game"),
    (DOWNLOAD[:-30], 400, "cut short"),
    (DOWNLOAD.replace(DOWNLOAD[-900:-890], bytes(10)), 400, "cannot be unzipped"),
    (unzipped(DOWNLOAD)["history.json"][:-50], 400, "truncated"),
    (unzipped(UNVERSIONED)["history.json"], 400, "early version"),
    (without_games(UNVERSIONED), 400, "lacks 2 of the games"),
    (zipped({"photo.jpg": b""}), 400, "no history.json"),
    (zipped({"a/history.json": b"", "b/history.json": b""}), 400, "several"),
    (zipped(unzipped(DOWNLOAD), zipfile.ZIP_BZIP2), 400, "unusual compression"),
    (b"PK\1\2" * 20_001, 413, "20,000 files"),
    (b'{"saved": ' + b"[" * 100_000, 400, "damaged"),
    (edited(lambda saved: saved.update(version=2, games=0)), 400, "newer version"),
    (edited(lambda saved: saved.update(daily_deals=saved["daily_deals"] * 1001)), 413, "1,000"),
    (edited(lambda s: s["games"][0]["game"].update(deals=[0] * 75_001)), 413, "75,000 hands"),
    (edited(lambda saved: last_hand(saved)["actions"].reverse()), 400, "game 2: hand"),
    (edited(lambda saved: last_hand(saved)["actions"].pop()), 400, "stops before"),
    (edited(lambda saved: last_hand(saved).update(score=[0, 0])), 400, "does not follow"),
    (edited(lambda saved: saved["games"][2].update(level="master")), 400, "is not one"),
    (edited(lambda saved: saved["games"][1].update(level="best")), 400, "not a level"),
    (edited(lambda s: s["games"][1]["own_hands"][0].update(seat=4)), 400, "does not have"),
    (edited(lambda saved: saved["games"][1].update(time=1e99)), 400, "time"),
    (edited(lambda saved: saved["daily_deals"][0].update(actions="pass")), 400, "daily deal of"),
    (edited(lambda saved: saved["profile"]["setup"].update(level="x")), 400, "the settings"),
    (edited(lambda saved: saved["profile"].update(lessons=["\0"])), 400, "lessons"),
]


@on_sqlite
async def test_a_bad_file_is_refused_whole_and_told_why(world, ada):
    large = [
        (bytes(layout.MAX_BYTES + 1), 413, "at most 32 MB"),
        (zipped({"history.json": bytes(layout.MAX_BYTES + 1)}), 413, "unpacks to more than 32 MB"),
        (lying_about_its_size(), 400, "cannot be unzipped"),
    ]
    for data, status, cause in REFUSED + large:
        reply = await ada.post("history/restore", content=data)
        assert (reply.status_code, cause in reply.text) == (status, True), (cause, reply.text)
    for table in schema.games, schema.solved, schema.players, schema.streams:
        assert rows(world, table) == []


async def test_a_failure_half_way_through_writing_leaves_nothing(world, ada, monkeypatch):
    def fail(*_):
        raise StorageError("The disk is full.")

    monkeypatch.setattr(restoring.Players, "merge", fail)
    assert (await ada.post("history/restore", content=DOWNLOAD)).status_code == 503
    assert [rows(world, each) for each in (schema.games, schema.solved, schema.streams)] == [[]] * 3


@on_sqlite
async def test_a_history_beyond_the_limits_says_so_and_restores_its_latest(ada, cy, monkeypatch):
    await restore(ada, DOWNLOAD)
    monkeypatch.setattr(layout, "MAX_GAMES", 1)
    assert (await cy.post("history/restore", content=DOWNLOAD)).status_code == 413
    reply = await ada.get("history/all.zip")
    assert "too-large" in reply.headers["content-disposition"]
    assert b"leaves out 2" in unzipped(reply.content)["READ ME.txt"]
    assert (await restore(cy, reply.content)).items() >= {("games", 1), ("left_out", 2)}
    assert (await listing(cy))[0] == (await listing(ada))[0][:1]


@on_sqlite
async def test_restoring_fills_no_history_beyond_its_bound(world, ada, monkeypatch):
    monkeypatch.setattr(restoring, "MAX_STORED_GAMES", 2)
    assert (await ada.post("history/restore", content=DOWNLOAD)).status_code == 413
    assert rows(world, schema.games) == []


@on_sqlite
async def test_a_game_too_long_for_egn_is_still_saved(world, ada, cy):
    long = whole_game(5, "gentle", "gentle", target=90)
    assert len(long[1]) > 100
    await world.store("solo", solo_log(player("ada"), [long]), player("ada"))
    assert (await restore(cy, await download(ada)))["games"] == 1


@pytest.mark.parametrize("browser", ["nan", "benny"])
async def test_what_an_earlier_version_stored_is_downloaded_and_restored(browser, tmp_path):
    with world_on_a_copy(KEPT / "further-rules.db", tmp_path) as world:
        site = Coaching(world, FakeCoach(allowed=0))
        added = await restore(site.browser("cy"), await download(site.browser(browser)))
        assert added.keys() & {"games", "reviews"}
