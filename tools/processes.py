"""Runs the installers and the checks so that an interruption is one line and leaves none behind.

Each child has a session of its own. Ctrl-C therefore reaches only this process, which ends its
children with a signal that makes them print nothing.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, NoReturn

STOPPED = "Stopped. Run the same command to carry on."
GRACE_SECONDS = 5
"""How long a child has to end by itself before it is killed."""

_STOP_SIGNALS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP")]


def exit_on_signals() -> None:
    """Turn Ctrl-C, SIGTERM and a closed terminal into SystemExit, so that `started` tidies up."""

    def stop(number: int, _frame: object) -> NoReturn:
        for each in _STOP_SIGNALS:
            signal.signal(each, signal.SIG_IGN)
        with suppress(OSError):
            # A terminal has echoed ^C on the current line.
            os.write(2, f"{os.linesep if os.isatty(2) else ''}{STOPPED}\n".encode())
        sys.exit(128 + number)

    for each in _STOP_SIGNALS:
        # A signal that the caller has chosen to ignore, as nohup does, stays ignored.
        if signal.getsignal(each) is not signal.SIG_IGN:
            signal.signal(each, stop)


@contextmanager
def started(command: Sequence[str | Path], **options: Any) -> Iterator[subprocess.Popen[str]]:
    """Start a command, and wait for it after the block. An exception ends its process group."""
    with ExitStack() as always, ExitStack() as unless_done:
        # An interruption between the fork and the next line would leave the child running.
        with signals_deferred():
            process = subprocess.Popen(command, start_new_session=True, **options)
            unless_done.callback(_end_group, always.enter_context(process))
        yield process
        process.wait()
        unless_done.pop_all()


def run_captured(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Run a command out of sight. Standard input and output belong to `euchre` alone."""
    with started(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    ) as process:
        output, _ = process.communicate()
    return subprocess.CompletedProcess(command, process.returncode, output)


@contextmanager
def signals_deferred() -> Iterator[None]:
    """An interruption during the block takes effect after it."""
    received: list[int] = []
    handlers = {
        each: signal.signal(each, lambda number, _frame: received.append(number))
        for each in _STOP_SIGNALS
    }
    try:
        yield
    finally:
        for each, handler in handlers.items():
            signal.signal(each, handler)
        for number in received:
            signal.raise_signal(number)


def _end_group(leader: subprocess.Popen[str]) -> None:
    if sys.platform == "win32":
        leader.kill()
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader.pid, signal.SIGTERM)
            with suppress(subprocess.TimeoutExpired):
                leader.wait(GRACE_SECONDS)
            os.killpg(leader.pid, signal.SIGKILL)
    leader.wait()
