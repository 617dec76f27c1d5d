"""docs/protocol.md: the statuses and close codes of a server that has to turn a browser away."""

from tests.postgres import running_cluster
from tests.release.client import Browser, close_code
from tests.release.shapes import PYTHON


def test_a_body_that_is_too_large_gets_413(browser):
    browser.refused(413, "POST", "api/tables", {"name": "x" * 20_000})


def test_beyond_a_limit_a_request_gets_429_and_a_socket_closes_with_1013(start_server):
    with Browser(start_server(python=PYTHON)) as guesser:
        wrong = {"code": "AAAAAA"}
        statuses = (guesser.http.post("api/lookup", json=wrong).status_code for _ in range(1000))
        assert next(status for status in statuses if status != 404) == 429
        # The allowance is slowly refilled, so the first socket may still get a guess.
        assert 1013 in (close_code(guesser.socket("tables/AAAAAA")) for _ in range(5))


def test_while_the_database_is_failing_requests_get_503(start_server):
    with (
        running_cluster() as cluster,
        Browser(start_server(python=PYTHON, db=cluster.new_database())) as browser,
    ):
        cluster.crash()
        browser.refused(503, "POST", "api/solo")
        assert browser.request("health", "GET", "healthz", status=503)["ok"] is False
