"""The page of a browser's games."""

import zipfile
from pathlib import Path

from playwright.sync_api import expect

from euchre import egn
from euchre.server.http.identity import COOKIE
from tests.finished_games import seed_history, whole_game

ENGINE_PATIENCE_MS = 300_000
DOWNLOAD = (Path(__file__).parents[1] / "storage" / "kept" / "download-1.zip").read_bytes()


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


def test_a_download_is_restored_into_an_empty_history(
    start_server, open_page, axe_violations, page_errors
):
    server = start_server()
    page = open_page(f"{server.url}/history", width=320)
    expect(page.get_by_role("link", name="Download everything")).to_be_visible()
    chooser = page.get_by_label("Restore a download")
    chooser.set_input_files({"name": "a.zip", "mimeType": "", "buffer": DOWNLOAD[:-30]})
    expect(page.locator("#restore-error")).to_contain_text("a.zip was not restored. The file is")
    assert "400" in page_errors.pop()
    page.request.post(f"{server.url}/api/history/restore?offline=1", data=DOWNLOAD)
    chooser.set_input_files({"name": "a.zip", "mimeType": "", "buffer": DOWNLOAD})
    expect(page.locator("#restored")).to_have_text(
        "Restored 1 other review, 1 preset and your settings. You had 2 of its games already."
    )
    expect(page.locator("#games li")).to_contain_text(["Played offline"] * 2)
    expect(page.locator("html")).to_contain_class("large-text")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert axe_violations(page) == []
