"""The first hand waits only for the files that it needs, and the rest follow by themselves."""

import re

from playwright.sync_api import expect

from tests.browser import positions
from tests.browser.table_page import TablePage

MOST_FILES = 26
CODE = re.compile(r"\.(js|css)$")


def test_a_hand_is_dealt_from_a_few_files_that_are_all_asked_for_at_once(start_server, open_page):
    url = start_server().url
    page = open_page("about:blank")
    markup = page.request.get(url).text()
    named = {f"{url}/{path}" for path in re.findall(r'(?:src|href)="(.*?)"', markup)}
    named = set(filter(CODE.search, named))
    assert len(named) <= MOST_FILES

    # Any other script or style never arrives.
    page.route(lambda address: bool(CODE.search(address)) and address not in named, lambda _: None)
    page.goto(url, wait_until="commit")
    table = TablePage(page)
    expect(table.cards).to_have_count(5)
    table.bid("Order up")
    expect(table.playable.first).to_be_visible()


def test_the_dialogs_open_after_the_server_has_gone(sit_at):
    table = sit_at(positions.HAND_OVER)
    # The page fetches this last. On a busy machine the network can fall idle before then.
    table.page.wait_for_function(
        "() => performance.getEntries().some(({ name }) => name.endsWith('daily-leaf.js'))"
    )
    table.server.kill()
    expect(table.page.get_by_role("alert")).to_contain_text("offline")
    for names, words in [
        (["Settings"], "Play on one tap"),
        (["Score"], "Hearts: trump"),
        (["Menu", "Check the deals"], "How the check works"),
        (["Play with friends"], "Your name"),
    ]:
        for name in names:
            table.tap(name)
        expect(table.dialog).to_contain_text(words)
        table.tap("Close")
