"""One worker process, as the server sees it. Every method blocks, so each is run on a thread."""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar, cast

T = TypeVar("T")

NICENESS = 5
"""Added to the server's own. Beside one busy program a worker gets a quarter of a core. At the
lowest priority it would get a seventieth."""
_THREAD_LIMITS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


class WorkerLostError(Exception):
    """The process has died, or must be given up."""


class CallFailedError(Exception):
    """The function raised an error, and the process can still be used."""


class Worker:
    def __init__(self) -> None:
        self._process = _start([sys.executable, "-P", "-m", "euchre.server.workers.child"])

    def call(self, function: Callable[[], T]) -> T:
        requests, replies = self._process.stdin, self._process.stdout
        assert requests
        assert replies
        try:
            requests.write(pickle.dumps(function))
            requests.flush()
            result, failure = pickle.load(replies)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerLostError("it died") from None
        if failure:
            raise CallFailedError(failure)
        return cast(T, result)

    def end(self) -> None:
        """Kills the process, which also ends any `call` that another thread is waiting on."""
        with suppress(OSError), self._process:
            self._process.kill()
        self._process.wait()


def _start(command: list[str]) -> subprocess.Popen[bytes]:
    """Starts it in a process group of its own, so that Ctrl+C reaches only the server."""
    pipe = subprocess.PIPE
    env = os.environ | dict.fromkeys(_THREAD_LIMITS, "1")
    env["PYTHONPATH"] = os.pathsep.join(sys.path)
    if sys.platform == "win32":
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
        return subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, creationflags=flags)
    # A new session would undo the low priority, as Linux shares time equally among sessions.
    process = subprocess.Popen(command, stdin=pipe, stdout=pipe, env=env, process_group=0)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, process.pid, os.nice(0) + NICENESS)
    return process
