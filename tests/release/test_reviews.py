"""docs/protocol.md: reviews and history."""

import io
import json
from pathlib import Path
from zipfile import ZipFile

from tests.release.client import game_over, play_on

EGN = (Path(__file__).parent / "stored" / "game.egn").read_bytes()


def test_a_finished_game_is_reviewed_kept_in_the_history_and_deleted(browser):
    page = browser.solo(target=1, stick_the_dealer=True)
    game = page.view["fair"]["current"]["game"]
    play_on([page], game_over)
    page.until(lambda view: view["fair"]["revealed"] == game)
    reviews = f"api/tables/{page.code}/reviews"
    review = browser.post("review id", reviews, {"game": game})["review"]
    assert browser.post("review id", reviews, {"game": None})["review"] == review
    [hand] = browser.analysed(f"api/reviews/{review}")["hands"]
    assert hand["score_after"] == page.view["game"]["score"]
    [listed] = browser.history()["games"]
    assert (listed["score"], listed["hands"]) == (page.view["game"]["score"], 1)
    assert browser.post("review id", f"api/history/{listed['id']}/review")["review"] == review
    names = ZipFile(io.BytesIO(browser.http.get("api/history/all.zip").content)).namelist()
    assert sorted(name.rpartition(".")[2] for name in names) == ["egn", "json"]
    assert "history.json" in names
    assert browser.http.delete("api/history").is_success
    assert browser.history()["games"] == []
    browser.refused(404, "GET", f"api/reviews/{review}")


def test_a_friends_game_is_not_reviewed_while_it_is_in_progress(browser):
    page = browser.host("Nan")
    page.start_game()
    browser.refused(409, "POST", f"api/tables/{page.code}/reviews", {"game": 1})


def test_a_file_that_the_release_wrote_is_reviewed_from_any_seat(browser, new_browser):
    browser.refused(400, "POST", "api/reviews", b"{}")
    review = browser.post("review id", "api/reviews", EGN)["review"]
    path, reader = f"api/reviews/{review}", new_browser()
    assert reader.post("review", f"{path}/seats", {"seat": 1})["seat"] == 1
    graded = reader.analysed(f"{path}?seat=1")
    assert (graded["seat"], graded["players"]) == (1, json.loads(EGN)["metadata"]["players"])
    assert any(hand["decisions"] for hand in graded["hands"])
    assert reader.get("egn", f"{path}/game.egn")["fileType"] == "Euchre Game Notation"
    wanted = {"review": review, "deal": 0, "action": 0, "seat": 1}
    page = reader.visit(reader.post("table code", "api/practice", wanted)["table"])
    assert (page.view["you"], page.view["practice"]["from"]) == (1, wanted)
