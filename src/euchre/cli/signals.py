"""Ends any command on Ctrl+C or SIGTERM, promptly and with one line on standard error.

Either signal raises KeyboardInterrupt in the main thread, so that files and child processes are
closed as usual. That alone is not enough: Python cannot raise it inside compiled code, and a
compiler or an import can swallow it. So a watchdog thread hears the signal too, and ends the
process if it is still there after a grace period. Its children end with it: see `euchre.processes`.
"""

import os
import signal
import socket
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Lock, Thread

GRACE_SECONDS = 2
SERVER_GRACE_SECONDS = 30

_WORDS: dict[int, bytes] = {signal.SIGINT: b"interrupted", signal.SIGTERM: b"terminated"}
_ERASE_LINE_AND_SHOW_CURSOR = b"\r\x1b[2K\x1b[?25h"
_STANDARD_ERROR = 2

_received: int | None = None
_is_server = False
_announced = Lock()


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Takes over both signals for the rest of the process's life."""
    # A command may divert standard error, so the last line goes to a copy of it.
    stderr = os.dup(_STANDARD_ERROR)
    heard, wakeup = socket.socketpair()
    wakeup.setblocking(False)

    def interrupt(number: int, _frame: object) -> None:
        global _received
        if _received is None:  # A second signal must not cut the clearing up short.
            _received = number
            wakeup.send(bytes([number]))  # An event loop may have replaced the wakeup descriptor.
            _announce(number, stderr)
            raise KeyboardInterrupt

    Thread(target=_watchdog, args=(heard, stderr), daemon=True).start()
    signal.set_wakeup_fd(wakeup.fileno(), warn_on_full_buffer=False)
    try:
        for number in _WORDS:
            # A shell starts a background job with Ctrl+C ignored, and it should stay so.
            if signal.getsignal(number) is not signal.SIG_IGN:
                signal.signal(number, interrupt)
        yield
    finally:
        if _received is not None:
            sys.exit(_exit_status(_received))


def run_as_server() -> None:
    """From here on, a signal is the normal way to end, and shutting down is given longer."""
    global _is_server
    _is_server = True


def _watchdog(heard: socket.socket, stderr: int) -> None:
    while (number := heard.recv(1)[0]) not in _WORDS:
        pass
    time.sleep(SERVER_GRACE_SECONDS if _is_server else GRACE_SECONDS)
    _announce(number, stderr)
    os._exit(128 + number)


def _announce(number: int, stderr: int) -> None:
    """Prints the line once, and silences whatever the interrupted code goes on to report."""
    if not _announced.acquire(blocking=False):
        return
    os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_ERROR)
    line = b"euchre: %s\n" % (b"stopped" if _is_server else _WORDS[number])
    # A progress bar may be on the last line. Windows' older console would print the codes.
    if os.isatty(stderr) and sys.platform != "win32":
        line = _ERASE_LINE_AND_SHOW_CURSOR + line
    with suppress(OSError):
        os.write(stderr, line)


def _exit_status(number: int) -> int:
    return 0 if _is_server else 128 + number
