"""A real Chromium, and pages whose errors fail the test."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.table_page import TablePage
from tests.serving import require
from tests.static_site import StaticHost, write_variant
from tests.tables import seed_solo_table
from tools.chromium import launch_chromium
from tools.programs import CHROMIUM

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
RUN_AXE = "async () => (await axe.run({ preload: false, resultTypes: ['violations'] })).violations"
PATIENCE_MS = 20_000

# With no memory for pixels, Chromium still lays out, animates and finds what a tap hits, but saves
# the third of its time that goes on drawing. A screenshot needs a browser without this option.
NO_PIXELS = "--force-gpu-mem-available-mb=0"
THRIFTY = [
    # Fewer processes have fewer messages to pass.
    "--disable-gpu",
    "--disable-software-rasterizer",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Optimising Python's WebAssembly takes two seconds at each start, and no page lasts to gain.
    "--js-flags=--no-wasm-tier-up --no-wasm-dynamic-tiering",
]

# Chromium logs these itself when a test kills the server or takes the page offline.
LOST_CONNECTION = re.compile(
    r"net::ERR_(CONNECTION_\w+|EMPTY_RESPONSE|INTERNET_DISCONNECTED|SOCKET_NOT_CONNECTED)"
    r"|net::ERR_(CONTENT_LENGTH_MISMATCH|INCOMPLETE_CHUNKED_ENCODING)"
    r"|WebSocket connection to \S+ failed: (Connection closed|WebSocket is closed|$)"
)

# Tests tap far faster than people, so each would wait out the guard against double taps, or lose a
# forced tap to it.
TAP_SHIELD = "#tap-shield"
# Most of a table's elements are the shapes on its cards, which lie within their card and are never
# drawn here. The corners' indices stay, and WebKit and Firefox draw everything.
CARD_SHAPES = ":is(.board, .hand) :is(.art-middle, .art-card > :not(g))"
HIDE = """{{
    const sheet = new CSSStyleSheet();
    sheet.insertRule("{} {{ display: none }}");
    document.adoptedStyleSheets.push(sheet);
}}"""
# An open audio device takes a tenth of the browser's time, even when it is silent.
NO_AUDIO = "delete window.AudioContext"

expect.set_options(timeout=PATIENCE_MS)


# Not "session": Playwright keeps an event loop running, which breaks asyncio.run in other tests.
@pytest.fixture(scope="package")
def browser():
    require(CHROMIUM)
    options = NO_PIXELS, *THRIFTY
    with sync_playwright() as playwright, launch_chromium(playwright, *options) as chromium:
        yield chromium


@pytest.fixture
def page_errors():
    """Every script and console error so far. A test that expects one removes it from the list."""
    errors = []
    yield errors
    assert not errors, "The page reported errors"


@pytest.fixture
def open_page(browser, start_server, page_errors):
    """Open `url` as a new visitor. `page.context.new_page()` is that visitor's second tab.

    Double taps are guarded against only if it is `shielded`, and it has a speaker only if it is
    `audible`. It asks for reduced motion unless `reduced_motion` is "no-preference".
    It depends on `start_server` so that pages close before their servers do.
    """
    contexts = []

    def note_console(message):
        if message.type == "error" and not LOST_CONNECTION.search(message.text):
            page_errors.append(f"{message.text} ({message.location['url']})")

    def note_uncaught(report):
        page_errors.append(report.error.stack or report.error.message)

    def visit(url, width=375, height=667, touch=True, shielded=False, audible=False, **options):
        options.setdefault("reduced_motion", "reduce")
        context = browser.new_context(
            viewport={"width": width, "height": height}, has_touch=touch, **options
        )
        contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HIDE.format(CARD_SHAPES))
        if not shielded:
            context.add_init_script(HIDE.format(TAP_SHIELD))
        if not audible:
            context.add_init_script(NO_AUDIO)
        context.on("console", note_console)
        context.on("weberror", note_uncaught)
        page = context.new_page()
        page.goto(url)
        return page

    yield visit
    for context in contexts:
        context.close()


@pytest.fixture
def site_host(built_site, tmp_path):
    """Serves the static site, with no pauses in play, from the folder `site_host.folder`."""
    host = StaticHost(tmp_path / "www", "club/euchre")
    write_variant(built_site, host.folder)
    yield host
    host.close()


@pytest.fixture
def site_url(site_host):
    return site_host.url()


@pytest.fixture
def axe_violations():
    """`axe_violations(page)` gives a line for each element that breaks an accessibility rule."""

    def audit(page):
        # The content security policy forbids a script tag, but not what the debugger evaluates.
        if not page.evaluate("'axe' in window"):
            page.evaluate(f"() => {{ {AXE.read_text(encoding='utf-8')} }}")
        violations = page.evaluate(RUN_AXE)
        return [
            f"{violation['id']} at {node['target']}: {node['failureSummary']}"
            for violation in violations
            for node in violation["nodes"]
        ]

    return audit


@pytest.fixture
def sit_at(tmp_path, start_server, open_page):
    """`sit_at(record)` opens the table at that position. More records give it `next_position`.

    Cards move only at a table that has a `pace`.
    """

    def sit(*records, pace=0, **page_options):
        db = tmp_path / "positions.db"
        cookies = [seed_solo_table(db, [record]) for record in records]
        server = start_server(pace=pace, db=db)
        if pace:
            page_options.setdefault("reduced_motion", "no-preference")
        table = TablePage(open_page("about:blank", **page_options), server, cookies)
        table.next_position()
        return table

    return sit
