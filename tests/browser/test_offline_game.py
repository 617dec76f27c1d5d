"""A server's pages keep the static site, play on it when the server is away, and report back."""

from playwright.sync_api import expect

from tests.browser.table_page import TablePage
from tests.static_site import write_variant


def test_a_game_played_while_the_server_is_away_joins_the_history_once(
    tmp_path, built_site, start_server, open_page
):
    site = write_variant(built_site, tmp_path / "site", server="../")
    server = start_server(arguments=["--site", site])
    page = open_page("about:blank", reduced_motion="reduce")
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    one_hand = {"version": 1, "games": [], "profile": {"setup": {"rules": {"hands": 1}}}}
    page.request.post(f"{server.url}/api/history/restore", data={"saved": one_hand})
    page.goto(server.url)
    table = TablePage(page)
    table.await_turn()
    table.tap("Settings")
    table.dialog.get_by_role("checkbox", name="Four-colour deck").check()
    table.tap("Close")
    online_hand = table.card_names()
    page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    assert [address for address in fetched if "/offline/" in address] == []

    table.bid("Menu")
    table.bid("Play without a signal")
    table.bid("Download it")
    expect(table.dialog).to_contain_text("This device has the solo game")
    server.kill()
    page.reload()
    page.get_by_role("link", name="Play a solo game on this device").click()
    expect(page.locator("#contract")).to_contain_text("Hand 1 of 1")
    expect(page.locator("html")).to_contain_class("four-colour")
    table.play_until("Play again", table.move_by_touch)

    # The server comes back, but at first the game does not get through to it.
    page.evaluate(
        """() => {
            const send = fetch;
            fetch = (url, init) => init.method ? Promise.reject(new TypeError()) : send(url, init);
        }"""
    )
    server.restart()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("#site-notice")).to_contain_text("has not taken all your games")
    table.bid("Play again")
    expect(page.locator("#site-notice")).to_have_count(0)
    table.bid("Daily deal")
    table.bid("Play today's deal")
    page.wait_for_url("**/practice.html?*")
    table.play_until("Review this hand", table.move_by_touch)
    expect(page.locator("#site-notice")).to_contain_text("are in your history")
    assert page.request.get(f"{server.url}/api/daily/calendar").json()["days"][0]["result"]
    for _ in range(2):
        page.goto(f"{server.url}/history")
        expect(page.locator("#games li")).to_contain_text(["Played offline"])
        expect(page.locator("#games li")).to_have_count(1)
    page.request.delete(f"{server.url}/api/history")
    page.reload()
    expect(page.locator("#status")).to_have_text("No finished games yet.")
    page.goto(server.url)
    expect(table.cards).to_have_count(5)
    assert table.card_names() == online_hand


def test_installing_downloads_the_offline_game_and_an_open_table_offers_it(
    tmp_path, built_site, start_server, open_page
):
    site = write_variant(built_site, tmp_path / "site", server="../")
    server = start_server(arguments=["--site", site])
    table = TablePage(open_page(server.url))
    table.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
    table.page.evaluate("dispatchEvent(new Event('appinstalled'))")
    table.page.evaluate(
        """async () => {
            const isKept = ({ scope, active }) => active && scope.endsWith("/offline/");
            while (!(await navigator.serviceWorker.getRegistrations()).some(isKept))
                await new Promise((resolve) => setTimeout(resolve, 100));
        }"""
    )
    server.kill()
    expect(table.dialog.get_by_role("link", name="Play on this device")).to_be_visible()
    server.restart()
    expect(table.dialog).to_have_count(0)
