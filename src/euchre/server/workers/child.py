"""The program that a worker runs: it calls each function that it is sent, and sends the result.

It ends when its standard input closes, which happens however the server ends.
"""

import os
import pickle
import traceback
from collections.abc import Callable
from contextlib import suppress
from io import BufferedReader
from queue import SimpleQueue
from threading import Thread

from euchre.startup import collect_seldom

Calls = SimpleQueue[Callable[[], object]]


def main() -> None:
    collect_seldom()
    # The pipes are moved aside, where no library can print into one or wait on the other.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    calls: Calls = SimpleQueue()
    Thread(target=_listen, args=(requests, calls), daemon=True).start()
    while True:
        reply = _reply_to(calls.get())
        with suppress(OSError):  # The server has gone, and `_listen` is about to notice.
            replies.write(reply)
            replies.flush()


def _listen(requests: BufferedReader, calls: Calls) -> None:
    """Runs on its own thread, so that the server's end is noticed even during a long call."""
    try:
        while requests.peek(1):
            calls.put(pickle.load(requests))
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _reply_to(call: Callable[[], object]) -> bytes:
    """A failure travels as text, since unpickling an error could import Numba into the server."""
    try:
        return pickle.dumps((call(), None))
    except Exception:
        return pickle.dumps((None, traceback.format_exc()))


if __name__ == "__main__":
    main()
