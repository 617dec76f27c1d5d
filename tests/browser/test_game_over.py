"""The end of a game: its result, its retelling, its picture and its records."""

import struct

from playwright.sync_api import expect

from euchre.server.http.identity import COOKIE
from tests.browser.layout import faults_on_every_screen
from tests.browser.table_page import TablePage
from tests.finished_games import seed_history, whole_game

WINS = [whole_game(seed, score=(4, 0)) for seed in (0, 5, 6, 9)]

BUTTON_PLACES = "(all) => all.map((each) => each.getBoundingClientRect().toJSON())"
CAN_SHARE = """() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files, title }) => { window.shared = [files[0].type, title]; };
}"""
# Only the cards are painted in the colour of their paper.
PAPER_SHARE = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const pixels = new Uint32Array(data.buffer);
    return pixels.filter((pixel) => pixel === 0xffe7f7fd).length / pixels.length;
}"""


def test_a_win_is_shown_at_once_then_retold_pictured_and_recorded(
    tmp_path, start_server, open_page, axe_violations
):
    assert all(log[-1].winner == 0 for log, _ in WINS)
    token = seed_history(tmp_path / "wins.db", WINS, days=2)
    server = start_server(db=tmp_path / "wins.db")
    page = open_page("about:blank", reduced_motion="reduce")
    page.context.add_cookies([{"name": COOKIE, "value": token, "url": server.url}])
    held = []
    page.route("**/recap", lambda route: held.append(route), times=1)
    table = TablePage(page, server, [token])
    page.goto(server.url)
    panel, buttons = table.breakdown, page.locator(".next-steps button")

    expect(panel.get_by_role("heading", level=2)).to_contain_text("You and Hollis win, ")
    expect(table.button("Play again")).to_be_enabled()
    places = buttons.evaluate_all(BUTTON_PLACES)
    held[0].continue_()
    expect(panel).to_contain_text("The hand that decided it")
    expect(panel.get_by_role("listitem").first).to_have_text("4 wins in a row")
    expect(panel).to_contain_text("Ready for Sharp?")
    assert buttons.evaluate_all(BUTTON_PLACES) == places
    screens = [(568, 320), (320, 568)]
    assert faults_on_every_screen(page, screens, ["large-text"]) + axe_violations(page) == []

    table.bid("Picture")
    with page.expect_download() as saved:
        table.bid("Save the picture")
    png = saved.value.path().read_bytes()
    assert (png[1:4], struct.unpack(">II", png[16:24])) == (b"PNG", (1200, 1200))
    assert table.dialog.get_by_role("img").evaluate(PAPER_SHARE) > 0.03
    table.bid("Close")
    page.evaluate(CAN_SHARE)
    table.bid("Picture")
    table.bid("Share")
    kind, title = page.evaluate("window.shared")
    assert (kind, title.split(",")[0]) == ("image/png", "Hollis and I beat Opal and Chet at euchre")
    table.bid("Close")

    table.bid("Try Sharp")
    expect(panel).to_contain_text("Sharp plays the next game.")
    expect(table.button("Play again")).to_be_focused()
    table.reload()
    expect(panel).to_contain_text("4 wins in a row")
    expect(panel).not_to_contain_text("Sharp")
    table.bid("Settings")
    expect(table.dialog.get_by_role("radio", name="Sharp").first).to_be_checked()

    page.goto(f"{server.url}/history")
    expect(page.locator("#levels")).to_contain_text("Best streak: 4. Current streak: 4.")
    expect(page.get_by_role("link", name="First win")).to_be_visible()
