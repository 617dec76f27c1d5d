"""A night's phone on a network that loses patches and replies, or is only slow."""

import json

from playwright.sync_api import expect

from tests.browser.test_night import tap, type_result
from tests.browser.test_organiser import NAMES, view_of

# The reply takes longer than the time limit, but is never silent for so long.
SLOW_REPLY = """async () => {
    const { request, sleep } = await import(`${document.baseURI}static/ui/api.js`);
    const bytes = [...new TextEncoder().encode('["Zoë"]')];
    window.fetch = async (path, { signal }) => new Response(new ReadableStream({
        async pull(stream) {
            await sleep(50);
            if (signal.aborted) stream.error();
            else if (bytes.length) stream.enqueue(new Uint8Array([bytes.shift()]));
            else stream.close();
        },
    }));
    return request("POST", "api/nights", {}, { timeout: 200 });
}"""


class Network:
    """Whatever it loses has reached the server, or left it."""

    def __init__(self, page):
        self.loses_patches, self.replies_to_lose = False, 0
        self.commands, self.fetches = [], 0
        page.route_web_socket("**/socket*", self._carry_patches)
        page.route("**/api/nights/*?since=*", self._carry_request)

    def _carry_patches(self, socket):
        socket.connect_to_server().on_message(lambda text: self.loses_patches or socket.send(text))

    def _carry_request(self, route):
        if route.request.method == "GET":
            self.fetches += 1
            return route.continue_()
        self.commands.append(json.loads(route.request.post_data))
        reply = route.fetch()
        if self.replies_to_lose:
            self.replies_to_lose -= 1
            return route.abort("connectionreset")
        return route.fulfill(response=reply)


def test_a_phone_loses_and_doubles_nothing_on_a_bad_network(start_server, open_page):
    server, phone = start_server(), open_page("about:blank")
    code = phone.request.post(f"{server.url}/api/nights", data={}).json()["night"]

    def order(kind, **keys):
        assert phone.request.post(f"{server.url}/api/nights/{code}", data={"type": kind, **keys}).ok

    def shows(ours):
        expect(phone.locator(".running-score")).to_have_text([str(ours), "0"])

    def give_up_resending():
        """As though a long time had passed since the first try."""
        phone.evaluate("() => { let time = 0; Date.now = () => (time += 60_000); }")

    order("add", names=NAMES[:4])
    order("claim", player=0)
    order("start round", round=1)
    network = Network(phone)
    phone.goto(f"{server.url}/n/{code}")
    tap(phone, "Keep score hand by hand")

    # A lost reply: the mark goes again by itself.
    network.replies_to_lose = 1
    with phone.expect_response("**/*?since=socket"):
        tap(phone, "+1 for us")
    shows(1)
    first, again = network.commands
    assert (first, network.fetches) == (again, 1)

    # A dead socket: the result of a command is fetched.
    network.loses_patches = True
    tap(phone, "+2 for us")
    shows(3)

    # Both: the phone cannot know that the mark was saved, and its player taps again.
    give_up_resending()
    network.replies_to_lose = 1
    tap(phone, "+1 for us")
    expect(phone.locator("#score")).to_contain_text("cannot be reached")
    tap(phone, "+1 for us")
    shows(4)
    assert len(view_of(phone)["rounds"][0]["tables"][0]["marks"]) == 3

    # A result that could not be sent stays in its form, through a restart of the server.
    tap(phone, "Enter the result instead")
    network.loses_patches = False
    phone.unroute_all()
    server.kill()
    type_result(phone, 7, 4)
    expect(phone.get_by_role("dialog")).to_contain_text("cannot be reached")
    server.restart()
    order("rename", player=0, name="Annie")
    expect(phone.locator("#you")).to_have_text("You are Annie")
    tap(phone, "Save result")
    expect(phone.locator(".result b")).to_have_text(["7", "4"])

    assert phone.evaluate(SLOW_REPLY) == ["Zoë"]
