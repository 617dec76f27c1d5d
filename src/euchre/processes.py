"""Child processes that cannot outlive this one, even if it is killed.

`process_group` runs an outside command, and `worker_process` runs functions of our own. Each child
watches something that the operating system closes however this process ends. Ctrl+C reaches only
this process, which then ends its children itself.
"""

import os
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Executor, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import contextmanager
from multiprocessing import get_context, resource_tracker
from multiprocessing.connection import Connection, wait
from subprocess import DEVNULL, PIPE, Popen
from threading import Thread

from euchre.startup import collect_seldom

# Outside commands

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _EXTENDED_LIMIT_INFORMATION = 9
    _KILL_ON_JOB_CLOSE = 0x2000

    class _Limits(ctypes.Structure):
        """JOBOBJECT_EXTENDED_LIMIT_INFORMATION, of which only the flags are set."""

        _fields_ = (
            ("times", ctypes.c_int64 * 2),
            ("flags", wintypes.DWORD),
            ("working_set", ctypes.c_size_t * 2),
            ("processes", wintypes.DWORD),
            ("affinity", ctypes.c_size_t),
            ("classes", wintypes.DWORD * 2),
            ("io", ctypes.c_uint64 * 6),
            ("memory", ctypes.c_size_t * 4),
        )

    @contextmanager
    def process_group(
        command: str | Sequence[str],
        *,
        stdin: int = PIPE,
        stderr: int | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Iterator[Popen[bytes]]:
        """Puts the command in a job, which Windows ends when our handle to it closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        flags = subprocess.CREATE_NEW_PROCESS_GROUP
        process = Popen(
            command, stdin=stdin, stdout=PIPE, stderr=stderr, env=env, creationflags=flags
        )
        job = wintypes.HANDLE(kernel.CreateJobObjectW(None, None))
        try:
            limits = _Limits(flags=_KILL_ON_JOB_CLOSE)
            kernel.SetInformationJobObject(
                job, _EXTENDED_LIMIT_INFORMATION, ctypes.byref(limits), ctypes.sizeof(limits)
            )
            kernel.AssignProcessToJobObject(job, wintypes.HANDLE(int(vars(process)["_handle"])))
            yield process
        finally:
            kernel.CloseHandle(job)
            process.kill()
            process.wait()

else:
    _GROUP_LEADER = ("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")

    @contextmanager
    def process_group(
        command: str | Sequence[str],
        *,
        stdin: int = PIPE,
        stderr: int | None = None,
        env: Mapping[str, str] | None = None,
    ) -> Iterator[Popen[bytes]]:
        """Runs a command with its output piped, and afterwards kills it and all that it started.

        The group's leader is a shell that kills the whole group when its own input closes.
        """
        with Popen(_GROUP_LEADER, stdin=PIPE, stdout=DEVNULL, process_group=0) as leader:
            process = Popen(
                command, stdin=stdin, stdout=PIPE, stderr=stderr, env=env, process_group=leader.pid
            )
            try:
                yield process
            finally:
                process.kill()
                process.wait()


# Functions of our own


@contextmanager
def worker_process(before_exit: Callable[[], object] | None = None) -> Iterator[Executor]:
    """An executor with one process, which afterwards is ended even in the middle of a call.

    The process runs `before_exit` as it ends, on a thread of its own.
    """
    _start_resource_tracker()
    context = get_context("spawn")
    theirs, ours = context.Pipe(duplex=False)
    executor = ProcessPoolExecutor(1, context, _exit_when_closed, (theirs, before_exit))
    # An interruption can leave the process still starting, which the executor waits for. If its end
    # of the pipe closed first, another pipe could take that number, and it would watch that one.
    with theirs, executor, ours:
        # A process that is interrupted while it starts, or while we start it, prints a traceback.
        # Python interrupts only its main thread, and a process inherits its thread's signal mask.
        with ThreadPoolExecutor(1, initializer=_block_ctrl_c) as starter:
            starter.submit(executor.submit, int).result()
        yield executor


def _exit_when_closed(pipe: Connection, before_exit: Callable[[], object] | None) -> None:
    def watch() -> None:
        try:
            wait([pipe])
            if before_exit:
                before_exit()
        finally:
            os._exit(0)

    collect_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # Not a daemon: an idle process is also asked to exit, and must wait for `before_exit`.
    Thread(target=watch).start()


def _block_ctrl_c() -> None:
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})


def _start_resource_tracker() -> None:
    """Starts the helper of `multiprocessing`, told not to warn when it clears up after a kill."""
    if sys.platform != "win32":
        sys.warnoptions.append("ignore:resource_tracker")
        try:
            resource_tracker.ensure_running()
        finally:
            sys.warnoptions.pop()
