"""The routes of docs/public.md that are not part of a table's or a night's protocol."""

import re
from urllib.parse import urljoin

from tests.release.test_reviews import EGN


def test_every_page_is_served_with_its_static_files(browser):
    table = browser.host("Nan").code
    night = browser.post("new night", "api/nights", {"options": {}})["night"]
    review = browser.post("review id", "api/reviews", EGN)["review"]
    paths = ["/", "/how-to-play", "/learn", "/advice", "/history", "/review", "/night"]
    paths += [f"/t/{table}", f"/review/{review}", f"/n/{night}"]
    paths += [f"/n/{night}/{page}" for page in ("run", "screen", "print", "deals")]
    for path in paths:
        page = browser.http.get(path)
        assert (page.status_code, page.headers["content-type"][:9]) == (200, "text/html"), path
        base = re.search(r'<base href="([^"]*)"', page.text)
        root = urljoin(path, base[1]) if base else path
        static = re.search(r'(?:href|src)="([^"]*static/[^"]+)"', page.text)[1]
        assert browser.http.get(urljoin(root, static)).status_code == 200, path


def test_health_and_metrics(browser):
    assert browser.get("health", "healthz").items() >= {("app", "sugarbush-euchre"), ("ok", True)}
    metrics = set(re.findall(r"^euchre_(\w+) ", browser.http.get("metrics").text, re.MULTILINE))
    gauges = {"tables", "connections", "tasks"}
    assert metrics >= {*gauges, "events_total", "stalled_connections_total"}
