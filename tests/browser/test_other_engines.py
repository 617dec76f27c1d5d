"""A hand is played in WebKit and in Firefox. Every other test of the pages uses Chromium."""

from contextlib import suppress

import pytest

from tests.browser.webdriver import WebDriverError, firefox, webkit
from tests.serving import eventually

LOADING_PAUSE = 0.2
"""Seconds between looks at a page that is loading, since each look slows it down."""

NOTE_ERRORS = """() => {
    window.errors = [];
    addEventListener("error", (event) => errors.push(event.message ?? event.target.src), true);
    addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
    addEventListener("securitypolicyviolation", (event) => errors.push(event.blockedURI));
}"""
# Ordering up makes sure of a hand that is played out, and by this player.
NEXT_CONTROL = """() => {
    const find = (where) => [...document.querySelectorAll(`${where} button:not([aria-disabled])`)];
    const bid = find("#choices:not([hidden])").find((each) => each.textContent === "Order up");
    return bid ?? find("#hand")[0] ?? null;
}"""
SHOWN_WORDS = """(selector) => {
    const found = document.querySelector(selector);
    return found?.getClientRects().length ? found.innerText : "";
}"""
FIND = "(selector) => document.querySelector(selector)"
COUNT = "(selector) => document.querySelectorAll(selector).length"


@pytest.mark.slow
@pytest.mark.parametrize("engine", [webkit, firefox])
def test_a_hand_is_played_on_a_server_and_on_the_static_site_and_outlasts_a_reload(
    engine, start_server, site_url, tmp_path
):
    with engine(tmp_path) as browser:
        play_and_reload(browser, start_server().url)
        play_and_reload(browser, site_url)


def play_and_reload(browser, address):
    def shown(selector):
        return browser.evaluate(SHOWN_WORDS, selector)

    def press(control):
        # The page may redraw or cover a control between its finding and its pressing.
        with suppress(WebDriverError):
            if control:
                browser.click(control)

    browser.visit(address)
    browser.evaluate(NOTE_ERRORS)
    eventually(lambda: browser.evaluate(COUNT, "#hand button") == 5, LOADING_PAUSE)
    assert not shown("#too-old")

    eventually(lambda: press(browser.evaluate(NEXT_CONTROL)) or shown("#breakdown"))
    assert "Tricks" in shown("#breakdown")
    result = shown("#breakdown h2")

    eventually(lambda: shown("dialog") or press(browser.evaluate(FIND, "#settings")))
    assert "Play on one tap" in shown("dialog")
    assert shown("dialog :focus") == "Close"
    assert browser.evaluate("() => errors") == []

    browser.visit(address)
    assert eventually(lambda: shown("#breakdown h2"), LOADING_PAUSE) == result
