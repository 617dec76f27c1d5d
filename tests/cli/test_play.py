import re
import socket
import subprocess
import sys
from contextlib import contextmanager
from itertools import takewhile

import httpx
import pytest

from euchre.cli.app import COMMANDS
from euchre.server.hosting.announcements import qr_text
from euchre.server.hosting.listeners import listen_near
from euchre.server.hosting.site import home_address
from tests.cli.commands import EUCHRE, NO_SCREEN, finish


@contextmanager
def playing(db, *options, until=r"Ctrl\+C"):
    command = [*EUCHRE, "--db", db, *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=NO_SCREEN) as process:
        try:
            printed = ""
            while not re.search(until, printed) and (line := process.stdout.readline()):
                printed += line
            yield printed
        finally:
            process.kill()


def test_a_second_start_opens_the_copy_that_is_running(tmp_path):
    with playing(tmp_path / "euchre.db") as printed:
        address = re.search(r"http://\S+", printed)[0]
        assert httpx.get(f"{address}healthz", timeout=60).json()["ok"]
        second = finish("--db", tmp_path / "euchre.db", BROWSER="echo opened %s")
        with_lan = finish("--db", tmp_path / "euchre.db", "--lan")
        (tmp_path / "site" / "api").mkdir(parents=True)
        (tmp_path / "site" / "api" / "edition").touch()
        with_site = finish("--db", tmp_path / "euchre.db", "--site", tmp_path / "site")
    assert (with_site.returncode, "--site cannot take effect" in with_site.stderr) == (1, True)
    assert (with_lan.returncode, "--lan cannot take effect" in with_lan.stderr) == (1, True)
    assert second.returncode == 0
    assert f"already running at {address}" in second.stdout
    assert f"opened {address}" in second.stdout


def test_lan_prints_the_home_address_and_invites_people_to_it(tmp_path):
    with playing(tmp_path / "euchre.db", "--lan", until="firewall|not on a network") as printed:
        address, port = re.search(r"http://127.0.0.1:(\d+)/", printed).group(0, 1)
        code = httpx.post(f"{address}api/tables", json={"name": "Nan"}, timeout=60).json()["table"]
        invitation = httpx.get(f"{address}api/tables/{code}/invitation").json()
    if home := home_address():
        link = f"http://{home}:{port}/"
        assert all(line in printed for line in (link, *qr_text(link).splitlines()))
        assert invitation["link"] == f"{link}t/{code}"
    else:
        assert "not on a network" in printed
        assert "not on a network" in invitation["notice"]


def test_the_address_is_given_before_the_server_is_imported_and_no_other_command_is(tmp_path):
    # Verbose Python names each module on standard error as it is imported.
    command = [sys.executable, "-v", "-m", "euchre", "--db", tmp_path / "euchre.db"]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(command, text=True, env=NO_SCREEN, **output) as process:
        printed = "".join(takewhile(lambda line: "Ctrl+C" not in line, process.stdout))
        process.kill()
    modules = set(re.findall(r"^import '([\w.]+)'", printed, re.MULTILINE))
    commands = {name for name in COMMANDS if f"euchre.cli.{name}" in modules}
    assert commands == {"serve"}
    assert not modules & {"rich", "multiprocessing", "uvicorn", "starlette"}


def test_help_says_in_a_whole_sentence_what_each_command_does():
    listed = finish("--help").stdout.partition("Commands:")[2]
    assert re.findall(r"^  (\w+) ", listed, re.MULTILINE) == list(COMMANDS)
    assert "..." not in listed


def test_when_the_usual_port_is_taken_another_is_found():
    with socket.create_server(("127.0.0.1", 0)) as other:
        taken = other.getsockname()[1]
        with listen_near("127.0.0.1", taken) as listener:
            assert listener.getsockname()[1] != taken


def test_serve_names_a_port_that_is_taken(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        run = finish("serve", "--port", port, "--db", tmp_path / "euchre.db")
    assert run.returncode == 1
    assert run.stderr == f"euchre: port {port} is in use: choose another with --port\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("deal", "No such command"),
        ("serve --pace nan", "--pace"),
        ("serve --port 70000", "--port"),
        ("serve --port 0 --db mysql://localhost/euchre", "--db takes"),
        ("--share --public-url cards.example", "leave out --public-url"),
        ("serve --allow-host https://node1.example", "--allow-host takes"),
        ("serve --trust-proxy caddy", "--trust-proxy takes"),
        ("--lan serve", "options go after the command"),
    ],
)
def test_a_failure_is_one_line_on_standard_error(arguments, cause):
    run = finish(*arguments.split())
    assert run.returncode != 0
    assert run.stdout == ""
    [line] = run.stderr.splitlines()
    assert cause in line
