"""Captures what outside bots write to standard error, so that it can be shown line by line."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Thread

_STANDARD_ERROR = 2
_LONGEST_LINE = 65_536
_END = b"\0The match is over.\0\n"
"""Marks the end, since the helper process of `multiprocessing` keeps the pipe from closing."""


@contextmanager
def capture_stderr(show: Callable[[str], object]) -> Iterator[None]:
    """Diverts the descriptor itself, which every job and every bot inherits."""
    reading, writing = os.pipe()
    original = os.dup(_STANDARD_ERROR)
    relay = Thread(target=_relay, args=(reading, show), daemon=True)
    relay.start()
    os.dup2(writing, _STANDARD_ERROR)
    try:
        yield
    finally:
        os.dup2(original, _STANDARD_ERROR)
        os.close(original)
        with os.fdopen(writing, "wb") as pipe:
            pipe.write(b"\n" + _END)
        relay.join()


def _relay(reading: int, show: Callable[[str], object]) -> None:
    with os.fdopen(reading, "rb") as pipe:
        for line in iter(partial(pipe.readline, _LONGEST_LINE), b""):
            if line == _END:
                return
            if text := line.decode(errors="replace").rstrip():
                with suppress(OSError):  # A terminal that has gone must not block the bots.
                    show(text)
