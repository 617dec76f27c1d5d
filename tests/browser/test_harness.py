"""The fixtures that other browser tests rely on can themselves fail."""

import pytest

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
