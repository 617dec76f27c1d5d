"""The fixtures that other browser tests rely on can themselves fail."""

import pytest

from tests.browser import positions
from tests.browser.layout import FONTS, faults_here, use_font
from tests.serving import free_port


@pytest.fixture
def strict_page(open_page):
    """A page with a nameless button, under a policy that allows no script at all."""
    page = open_page("about:blank")
    page.route(
        "**/page",
        lambda route: route.fulfill(
            content_type="text/html",
            headers={"Content-Security-Policy": "script-src 'none'"},
            body='<link rel="icon" href="data:,"><button></button>',
        ),
    )
    page.goto(f"http://127.0.0.1:{free_port()}/page")
    return page


def test_axe_finds_a_nameless_button_under_a_strict_policy(strict_page, axe_violations):
    assert any(line.startswith("button-name") for line in axe_violations(strict_page))


def test_page_errors_are_kept_and_lost_connections_are_not(strict_page, page_errors):
    strict_page.evaluate("fetch('gone').catch(() => {})")
    strict_page.evaluate("new Promise(end => new WebSocket('gone').onclose = () => end())")
    with strict_page.expect_event("pageerror"):
        strict_page.evaluate("console.error('logged'); setTimeout(() => { throw Error('thrown') })")
    logged, thrown = page_errors
    assert "logged" in logged
    assert "thrown" in thrown
    page_errors.clear()


def fonts_of_heading(page):
    """The fonts whose glyphs the browser has used for the page's heading."""
    debugger = page.context.new_cdp_session(page)
    debugger.send("DOM.enable")
    debugger.send("CSS.enable")
    root = debugger.send("DOM.getDocument")["root"]["nodeId"]
    selector = ":not([hidden]) > h1"
    heading = debugger.send("DOM.querySelector", {"nodeId": root, "selector": selector})
    fonts = debugger.send("CSS.getPlatformFontsForNode", heading)["fonts"]
    debugger.detach()
    return fonts


def test_layout_is_judged_in_the_tests_own_fonts_and_a_fault_is_found_in_each(sit_at):
    page = sit_at(positions.OPENING_LEAD).page
    for font in FONTS:
        use_font(page, font)
        page.evaluate("document.body.offsetHeight")  # Measuring lays the page out again.
        [drawn] = fonts_of_heading(page)
        assert (drawn["isCustomFont"], drawn["familyName"].startswith(font)) == (True, True)

    page.locator("#hint").evaluate("(tool) => { tool.style.fontSize = '9px'; }")
    assert faults_here(page) == [f'375x667 {font} : tiny: hint "Hint"' for font in FONTS]
