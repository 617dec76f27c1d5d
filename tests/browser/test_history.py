"""The page of a browser's games."""

import zipfile

from playwright.sync_api import expect

from euchre import egn
from euchre.server.http.identity import COOKIE
from tests.finished_games import seed_history, whole_game

ENGINE_PATIENCE_MS = 300_000


def test_a_history_is_charted_downloaded_and_deleted_only_after_asking(
    tmp_path, start_server, open_page, axe_violations
):
    games = [whole_game(1, "gentle", score=(4, 4)), whole_game(2, "sharp", score=(4, 4))]
    token = seed_history(tmp_path / "history.db", games, days=3)
    server = start_server(db=tmp_path / "history.db")
    page = open_page("about:blank", width=320)
    page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
    page.goto(f"{server.url}/history")
    rows = page.locator("#games li")
    expect(rows).to_contain_text(["Against Sharp", "Against Gentle"])
    expect(page.locator("#loss .dot")).to_have_count(2, timeout=ENGINE_PATIENCE_MS)
    expect(rows.first).to_contain_text("points lost a decision")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_violations(page) == []

    with page.expect_download() as one:
        rows.first.get_by_role("link", name="Download").click()
    assert len(egn.load(one.value.path().read_bytes()).transcript.deals) == len(games[1][1])
    with page.expect_download() as everything:
        page.get_by_role("link", name="Download everything").click()
    with zipfile.ZipFile(everything.value.path()) as archive:
        assert len(archive.namelist()) == 3

    page.get_by_role("button", name="Delete everything…").click()
    assert axe_violations(page) == []
    page.keyboard.press("Enter")
    page.reload()
    expect(rows).to_have_count(2)
    page.get_by_role("button", name="Delete everything…").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete everything").click()
    expect(page.get_by_role("status")).to_have_text("Your games have been deleted.")
    page.reload()
    expect(page.get_by_role("link", name="Play a game")).to_be_visible()
    expect(page.get_by_role("link", name="Review an EGN file")).to_be_visible()
    assert axe_violations(page) == []
