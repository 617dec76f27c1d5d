"""`--share`, against a stand-in for cloudflared that prints as it does and connects to nothing."""

import json
import signal
import sys

import psutil
import pytest

from euchre.core import EuchreError
from euchre.server.hosting.site import THIS_COMPUTER_ONLY, Site
from euchre.server.hosting.tunnel import find_cloudflared, tunnel_to
from tests.processes import is_running
from tests.server.client import Browser
from tests.serving import eventually

LINK = "https://maple-sap-bucket.trycloudflare.com"
WORKS = f"say('INF Requesting new quick Tunnel on trycloudflare.com...'); say('INF |  {LINK}  |')"
STAYS = "time.sleep(120)"


class StandIn:
    def __init__(self, folder, *behaviour):
        self.path = folder / "cloudflared"
        self._record = folder / "started.json"
        lines = [
            f"#!{sys.executable}",
            "import json, os, sys, time",
            f"with open({str(self._record)!r}, 'w') as file:",
            "    json.dump([os.getpid(), sys.argv[1:]], file)",
            "def say(line): print(line, file=sys.stderr, flush=True)",
            *behaviour,
        ]
        self.path.write_text("\n".join(lines))
        self.path.chmod(0o755)

    @property
    def started(self):
        return json.loads(self._record.read_text())

    def has_ended(self):
        return not is_running(self.started[0])


@pytest.fixture
def shared(start_server, tmp_path):
    stand_in = StandIn(tmp_path, WORKS, STAYS)
    return start_server(arguments=["--share"], env={"PATH": str(tmp_path)}), stand_in


def test_the_tunnel_s_link_is_printed_and_offered_until_the_tunnel_dies(shared):
    server, stand_in = shared
    pid, arguments = stand_in.started
    assert arguments == ["tunnel", "--no-autoupdate", "--url", server.url]
    assert f"{LINK}/\n" in server.output
    assert "█" in server.output
    browser = Browser(server)
    code = browser.friends()
    path = f"api/tables/{code}/invitation"
    invitation = browser.http.get(path, headers={"Host": LINK.removeprefix("https://")}).json()
    assert (invitation["link"], invitation["notice"]) == (f"{LINK}/t/{code}", None)
    psutil.Process(pid).kill()
    eventually(lambda: "The tunnel has closed" in server.output)
    assert browser.http.get(path).json()["notice"] == THIS_COMPUTER_ONLY


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_the_tunnel_ends_with_the_server(shared, ending):
    server, stand_in = shared
    assert not stand_in.has_ended()
    server.process.send_signal(ending)
    server.process.wait()
    eventually(stand_in.has_ended)
    assert "tunnel has closed" not in server.output


def test_a_failure_is_passed_on_and_its_address_is_not_taken_for_the_link(tmp_path):
    failure = 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel"'
    stand_in = StandIn(tmp_path, f"sys.exit({failure!r})")
    with (
        pytest.raises(EuchreError, match=f"could not open a tunnel.*{failure}"),
        tunnel_to(Site("127.0.0.1", 1), stand_in.path),
    ):
        pass


def test_a_silent_cloudflared_is_given_up_on_and_ended(tmp_path):
    stand_in = StandIn(tmp_path, STAYS)
    children = psutil.Process().children(recursive=True)
    with (
        pytest.raises(EuchreError, match="gave no link"),
        tunnel_to(Site("127.0.0.1", 1), stand_in.path, timeout=0.3),
    ):
        pass
    assert set(psutil.Process().children(recursive=True)) <= set(children)


def test_without_cloudflared_the_host_is_told_how_to_get_it(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(EuchreError, match=r"not installed.*(brew|winget|github\.com)"):
        find_cloudflared()
