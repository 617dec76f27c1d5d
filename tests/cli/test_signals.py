"""Ctrl+C or SIGTERM ends any command in one line, with no traceback and no process left behind."""

import json
import os
import pty
import re
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager, suppress
from functools import partial
from itertools import cycle, product
from pathlib import Path

import httpx
import psutil
import pytest

from euchre.cli import referee
from euchre.cli.app import COMMANDS
from euchre.cli.console import COMPILING
from tests.cli.commands import EUCHRE, NO_SCREEN, finish, run_here
from tests.processes import is_running
from tests.serving import eventually

LINES = {signal.SIGINT: "euchre: interrupted\n", signal.SIGTERM: "euchre: terminated\n"}
each_signal = pytest.mark.parametrize("number", LINES, ids=lambda number: number.name)

FOREVER = f"--random {10**12} --jobs 2"
BUSY = {
    "referee": "",
    "bot": "master",
    "solve": FOREVER,
    "match": "sharp steady --games 1000000 --jobs 2",
    "review": "-",
    "advise": "Jh Jd Th As 9c --up 9h",
    "bench": "--rounds 1000",
    "verify": "-",
    "backup": "copy.db --db locked.db",
    "restore": "locked.db --db copy.db",
    "night": "schedule --names -",
    "site": "site",
}
"""Arguments that keep each command working or waiting."""

# Runs the command, and says when the first Python function of a given name is called.
WATCHED = """
import sys
from euchre.cli import main
module, _, name = sys.argv.pop(1).rpartition(".")
def watch(frame, *_):
    if frame.f_code.co_name == name and frame.f_globals.get("__name__") == module:
        sys.settrace(None)
        print("reached", flush=True)
sys.settrace(watch)
main()
"""

# Stands for a command that cannot be interrupted, or that swallows the interruption.
STUBBORN = """
import ctypes, sys, time
from euchre.cli import signals
signals.GRACE_SECONDS = 0.2
with signals.stopping_on_signals():
    if sys.argv[1] == "native":
        print("reached", flush=True)
        mutex = ctypes.create_string_buffer(128)
        for _ in range(2):
            ctypes.CDLL(None).pthread_mutex_lock(mutex)
    while True:
        try:
            print("reached", flush=True)
            time.sleep(1000)
        except KeyboardInterrupt:
            print("Traceback: ignored", file=sys.stderr)
"""


@contextmanager
def started(command, stderr=subprocess.PIPE, cwd=None, **environment):
    """In a process group of its own, as a shell would start it."""
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        cwd=cwd,
        env=NO_SCREEN | environment,
        process_group=0,
        # Tests that run as a background job would hand down an ignored Ctrl+C.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL),
    ) as process:
        try:
            yield process
        finally:
            process.kill()


@contextmanager
def having_reached(function, arguments, **options):
    with started(
        [sys.executable, "-c", WATCHED, function, *arguments.split()], **options
    ) as process:
        while (line := process.stdout.readline()) != "reached\n":
            assert line, process.stderr.read()
        yield process


def stop(process, number):
    """Signals as a terminal or `kill` does. Gives the status and all of standard error."""
    family = psutil.Process(process.pid).children(recursive=True)
    (os.killpg if number == signal.SIGINT else os.kill)(process.pid, number)
    process.wait(timeout=60)
    eventually(lambda: not any(is_running(each.pid) for each in family))
    return process.returncode, process.stderr.read()


def test_every_command_is_tried():
    assert {*BUSY, "serve"} == set(COMMANDS)


# One handler takes both signals, so a command gets both only if it has processes to end.
@pytest.mark.parametrize(
    ("command", "number"),
    sorted({*zip(BUSY, cycle(LINES)), *product(("solve", "match", "site"), LINES)}),
)
def test_a_command_ends_in_one_line(command, number, tmp_path):
    function = {
        "night": "euchre.cli.night.schedule",
        "site": "subprocess.communicate",
        "solve": "rich.progress.update",
        "match": "euchre.arena.parallel._share_out",
    }.get(command, f"euchre.cli.{command}.command")
    if command == "solve":
        finish("solve", "--random=1")  # Compiling is far slower while it is watched.
    with closing(sqlite3.connect(tmp_path / "locked.db")) as locked:
        locked.executescript("CREATE TABLE some (thing); BEGIN EXCLUSIVE")
        with having_reached(function, f"{command} {BUSY[command]}", cwd=tmp_path) as process:
            assert stop(process, number) == (128 + number, LINES[number])


@each_signal
@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("euchre.core.<module>", "referee"),
        ("numpy._core.multiarray.<module>", f"solve {FOREVER}"),
        ("euchre.server.store.database.<module>", "serve --port 0 --db euchre.db"),
        ("multiprocessing.context.Pipe", "match sharp steady --jobs 4"),
    ],
    ids=["importing the rules", "importing NumPy", "importing the store", "starting jobs"],
)
def test_a_command_that_is_still_starting_ends_in_one_line(function, arguments, number, tmp_path):
    with having_reached(function, arguments, cwd=tmp_path) as process:
        assert stop(process, number) == (128 + number, LINES[number])


@each_signal
@pytest.mark.parametrize("script", ["training --folder {}", "benchmarks.schedule"])
def test_training_and_a_benchmark_end_in_one_line(script, number, tmp_path):
    script, *arguments = script.format(tmp_path).split()
    code = WATCHED.replace("main()", f"runpy.run_module({script!r}, run_name='__main__')")
    command = [sys.executable, "-c", f"import runpy{code}", "__main__.main", *arguments]
    with started(command, cwd=Path(__file__).parents[2]) as process:
        assert process.stdout.readline() == "reached\n"
        assert stop(process, number) == (128 + number, LINES[number])


@each_signal
@pytest.mark.parametrize("way", ["native", "swallowed"])
def test_code_that_does_not_heed_the_signal_is_ended_all_the_same(way, number):
    with started([sys.executable, "-c", STUBBORN, way]) as process:
        process.stdout.readline()
        assert stop(process, number) == (128 + number, LINES[number])


@each_signal
@pytest.mark.parametrize("arguments", ["", "serve --port 0"], ids=["euchre", "serve"])
def test_a_server_shuts_down_cleanly(arguments, number, tmp_path):
    with started([*EUCHRE, *arguments.split(), "--db", tmp_path / "euchre.db"]) as process:
        address = process.stdout.readline().split()[-1]
        assert httpx.get(f"{address}healthz", timeout=60).is_success
        assert (tmp_path / "euchre.db.address").exists()
        assert stop(process, number) == (0, "euchre: stopped\n")
    # The address and SQLite's write-ahead log go only when the database is closed in good order.
    assert not {"euchre.db.address", "euchre.db-wal"} & {path.name for path in tmp_path.iterdir()}


@each_signal
def test_a_terminal_is_told_of_compiling_which_a_signal_ends_with_the_cursor_shown(
    number, tmp_path
):
    screen, terminal = pty.openpty()
    command = [*EUCHRE, "solve", *FOREVER.split()]
    with started(command, terminal, TERM="xterm", NUMBA_CACHE_DIR=str(tmp_path)) as process:
        os.close(terminal)
        shown = b""
        while COMPILING.encode() not in shown:
            shown += os.read(screen, 4096)
        process.send_signal(number)
        with suppress(OSError), os.fdopen(screen, "rb", buffering=0) as rest:
            while more := rest.read(4096):
                shown += more
        assert process.wait() == 128 + number
    assert shown.endswith(b"\x1b[?25h" + LINES[number].replace("\n", "\r\n").encode())
    assert b"Traceback" not in shown


def test_a_terminal_gets_a_quick_look_before_advice_is_compiled(tmp_path):
    screen, terminal = pty.openpty()
    command = [*EUCHRE, "advise", "JH", "JD", "AH", "KH", "AS", "--up", "9H", "--seat", "dealer"]
    with started(command, terminal, NUMBA_CACHE_DIR=str(tmp_path)) as process:
        os.close(terminal)
        shown = b""
        while COMPILING.encode() not in shown:
            shown += os.read(screen, 4096)
        process.terminate()
    os.close(screen)
    assert re.search(b"(?s)A quick look.*alone.*Pass: .* less chance of winning.*Compiling", shown)


def test_ctrl_c_stays_ignored_in_a_background_job():
    command = ["sh", "-c", 'trap "" INT; exec "$@"', "sh", *EUCHRE, "referee"]
    with started(command) as process:
        for _ in range(2):
            print("{}", file=process.stdin, flush=True)
            assert "error" in json.loads(process.stdout.readline())
            process.send_signal(signal.SIGINT)


def test_an_unexpected_end_of_file_is_a_failure_and_not_an_interruption(monkeypatch, capsys):
    def serve_lines(_answer):
        raise EOFError("Ran out of input")

    monkeypatch.setattr(referee, "serve_lines", serve_lines)
    status, _, err = run_here("referee", capsys)
    [line] = err.splitlines()
    assert (status, "EOFError: Ran out of input" in line) == (1, True)
