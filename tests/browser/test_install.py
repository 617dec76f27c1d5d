"""The home screen, pages that lose their server, and pages left open across an upgrade."""

import shutil
from pathlib import Path
from urllib.parse import urljoin

from playwright.sync_api import expect

import euchre
from tests.browser import positions
from tests.browser.friends_page import FriendsPage
from tests.browser.table_page import TablePage
from tests.serving import free_port
from tests.tables import seed_solo_table

VERSIONS_LOADED = """[...new Set(performance.getEntriesByType("resource")
    .filter(({ name }) => /[.](js|css)$/.test(name))
    .map(({ name }) => name.match(/static[/]([^/]+)/)[1]))]"""


def tab(page, url):
    opened = page.context.new_page()
    opened.goto(url)
    return opened


def test_the_installed_game_opens_offline_under_a_prefix_and_carries_on(start_server, open_page):
    port = free_port()
    root = f"http://localhost:{port}/club/"
    server = start_server(port=port, arguments=["--public-url", root])
    page = open_page(f"{root}how-to-play")
    chromium = page.context.new_cdp_session(page)
    found = chromium.send("Page.getAppManifest")
    assert found["errors"] == []
    assert (found["manifest"]["startUrl"], found["manifest"]["scope"]) == (root, root)
    icons = page.request.get(found["url"]).json()["icons"]
    sizes = {urljoin(found["url"], icon["src"]): icon["sizes"] for icon in icons}
    sizes[page.locator("[rel=apple-touch-icon]").evaluate("(link) => link.href")] = "180x180"
    for address, size in sizes.items():
        png = page.request.get(address).body()
        assert f"{int.from_bytes(png[16:20])}x{int.from_bytes(png[20:24])}" == size

    assert page.evaluate("navigator.serviceWorker.ready.then(({ scope }) => scope)") == root
    server.kill()
    failed = []
    page.on("requestfailed", lambda request: failed.append(request.url))
    page.goto(f"{root}t/ABCDEF/")
    expect(page.get_by_role("heading")).to_have_text("You are offline")
    assert page.locator("img").evaluate("(icon) => icon.naturalWidth") == 192
    assert [address for address in failed if "/static/" in address] == []
    page.goto(root)
    server.restart()
    expect(TablePage(page).cards).to_have_count(5)


def test_pages_without_a_socket_say_that_they_are_offline_and_catch_up(start_server, open_page):
    server = start_server()
    root = f"http://camp.test:{server.port}"
    learn = open_page(f"{root}/learn")
    expect(learn.get_by_role("link", name="bowers").first).to_be_visible()
    pages = [learn, *(tab(learn, f"{root}/{path}") for path in ("history", "advice", "review"))]
    learn.context.set_offline(True)
    for page in pages:
        expect(page.locator("#connection-notice")).to_contain_text("You are offline")
    learn.evaluate("location.hash = 'puzzles'")
    learn.context.set_offline(False)
    for page in pages:
        expect(page.locator("#connection-notice")).to_have_count(0)
    expect(learn.get_by_role("heading", level=1)).not_to_have_text("Lessons and puzzles")
    expect(learn.get_by_role("button", name="Try again")).to_have_count(0)


def test_an_upgrade_reloads_open_pages_and_loses_no_game_and_no_typing(
    tmp_path, start_server, open_page
):
    package = shutil.copytree(Path(euchre.__file__).parent, tmp_path / "installed" / "euchre")
    cookie = seed_solo_table(tmp_path / "euchre.db", [positions.OPENING_LEAD])
    server = start_server(db=tmp_path / "euchre.db", env={"PYTHONPATH": str(package.parent)})
    root = f"http://camp.test:{server.port}"
    solo = TablePage(open_page("about:blank"))
    solo.page.context.add_cookies([{"name": "euchre_player", "value": cookie, "url": root}])
    solo.page.goto(root)
    solo.play("Jack of hearts")
    expect(solo.playable).to_have_count(4)
    hand, [old] = solo.card_names(), solo.page.evaluate(VERSIONS_LOADED)
    night = tab(solo.page, f"{root}/night")
    night.get_by_label("Name of the night").fill("Friday at the ha")

    with (package / "web" / "ui" / "dom.js").open("a") as module:
        module.write('document.documentElement.dataset.upgraded = "yes";')
    # Until it restarts, the server goes on giving out the files that it started with.
    friends = FriendsPage(tab(solo.page, root))
    friends.press("Play with friends")
    friends.name.fill("Gran")
    expect(friends.page.locator("[data-upgraded]")).to_have_count(0)
    server.restart()

    expect(solo.page.locator("[data-upgraded]")).to_have_count(1)
    expect(solo.playable).to_have_count(4)
    assert solo.card_names() == hand
    [new] = solo.page.evaluate(VERSIONS_LOADED)
    assert new != old
    assert solo.page.request.get(f"{server.url}/static/{old}/ui/dom.js").status == 410

    night.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    for page in night, friends.page:
        expect(page.locator("#connection-notice")).to_contain_text("updated")
    expect(friends.name).to_have_value("Gran")
    friends.press("Close")
    expect(friends.page.locator("[data-upgraded]")).to_have_count(1)
    night.get_by_label("Name of the night").press_sequentially("ll")
    night.get_by_role("button", name="Create the night").click()
    expect(night.get_by_role("heading", level=1)).to_have_text("Friday at the hall")
    assert night.evaluate(VERSIONS_LOADED) == [new]
