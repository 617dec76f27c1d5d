import httpx
import pytest
from websockets.exceptions import InvalidStatus

from tests.server.client import Browser, receive

PUBLIC = "https://cards.example/club"


def test_only_names_that_no_stranger_can_own_and_the_public_one_are_answered(host):
    http = Browser(host(public_url=PUBLIC)).http
    ours = "localhost [::1]:80 192.168.1.7:8024 Den den.local. a.home.arpa a.test CARDS.example:443"
    for name in ours.split():
        assert http.get("", headers={"Host": name}).status_code == 200, name
    for name in ("other.example", "local.example", "127.0.0.1.example", "a.cards.example"):
        refused = http.get("", headers={"Host": name})
        assert (refused.status_code, "--public-url" in refused.json()["error"]) == (403, True)
        assert "set-cookie" not in refused.headers
    assert http.get("", headers={"Host": "other.example/.local"}).status_code in (400, 403)


def test_a_monitor_may_use_a_node_s_own_name(host):
    http = Browser(host(public_url=PUBLIC, allow_host=["Node1.example"])).http
    for path in ("healthz", "metrics"):
        assert http.get(path, headers={"Host": "node1.example:8024"}).status_code == 200
    unlisted = {"Host": "node2.example:8024"}
    assert http.get("healthz", headers=unlisted).json()["ok"]
    refused = http.get("metrics", headers=unlisted)
    assert refused.status_code == 403
    assert "--allow-host node2.example" in refused.json()["error"]


@pytest.mark.parametrize("origin", ["https://other.example", "http://127.0.0.1:1", "null"])
def test_another_site_s_page_can_neither_change_anything_nor_open_a_socket(server, origin):
    browser = Browser(server)
    for method, path in (("POST", "api/tables"), ("PUT", "api/player/preferences")):
        refused = browser.http.request(method, path, json={}, headers={"Origin": origin})
        assert refused.status_code == 403
    with pytest.raises(InvalidStatus, match="403"), browser.socket(browser.solo(), origin=origin):
        pass


def test_our_own_pages_can(host):
    server = host(public_url=PUBLIC)
    browser = Browser(server)
    for origin in (server.url, "https://cards.example"):
        code = browser.http.post("api/solo", headers={"Origin": origin}).json()["table"]
        with browser.socket(code, origin=origin) as socket:
            assert receive(socket)["type"] == "view"


def test_every_reply_forbids_inline_and_foreign_code(server):
    http = Browser(server).http
    for path in ("", "t/ABCDEF", "static/table/main.js", "api/player", "missing"):
        policy = http.get(path).headers["content-security-policy"]
        assert "default-src 'self';" in policy
        assert "frame-ancestors 'none'" in policy
        assert "unsafe" not in policy


def test_a_commands_reply_allows_nothing_and_sets_the_cookie_only_for_a_newcomer(server):
    reply = Browser(server).http.post("api/solo")
    assert reply.headers["content-security-policy"] == "default-src 'none'"
    assert "set-cookie" not in reply.headers
    assert "set-cookie" in httpx.post(f"{server.url}/api/solo").headers


def test_the_policy_names_the_page_s_own_socket_and_nothing_that_a_host_header_adds(host):
    http = Browser(host(public_url="https://cards.example:8443/club")).http

    def sources(name):
        policy = http.get("healthz", headers={"Host": name}).headers["content-security-policy"]
        return set(policy.partition("; connect-src ")[2].split())

    always = {"'self'", "wss://cards.example:8443"}
    for name in "192.168.1.7:8024", "den.local":
        assert sources(name.upper()) == always | {f"ws://{name}", f"wss://{name}"}
    for name in "[::1]:80", "my_den", "*", "den *", "den; script-src *", "den,a", "den:*", "den/a":
        assert sources(name) == always, name


def test_a_prefix_works_whether_or_not_the_proxy_strips_it(host):
    browser = Browser(server := host(public_url=PUBLIC))
    assert browser.http.get("club").headers["location"] == "/club/"
    for root in (f"{server.url}/", f"{server.url}/club/"):
        browser.http.base_url = root
        for path in ("", "static/table/main.js", "t/ABCDEF"):
            assert browser.http.get(path).status_code == 200
        with browser.socket(browser.solo()) as socket:
            assert receive(socket)["type"] == "view"


def test_the_cookie_suits_the_way_that_the_browser_came(host):
    url = host(public_url=PUBLIC).url

    def cookie(**headers):
        return set(httpx.get(url, headers=headers).headers["set-cookie"].split("; "))

    assert {"Path=/club/", "Secure"} <= cookie(Host="cards.example")
    assert cookie() & {"Path=/", "Secure"} == {"Path=/"}
