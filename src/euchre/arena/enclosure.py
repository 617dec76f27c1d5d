"""Running a command so that neither it nor anything that it starts outlives this process."""

import shlex
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from os.path import expanduser
from subprocess import DEVNULL, PIPE, Popen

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
    def enclosed(command: str) -> Iterator[Popen[bytes]]:
        """Puts the command in a job, which Windows ends when our handle to it closes."""
        kernel = ctypes.WinDLL("kernel32")
        kernel.CreateJobObjectW.restype = wintypes.HANDLE
        # Windows splits the line itself, so backslashes and quotes arrive as they were typed.
        process = Popen(
            command, stdin=PIPE, stdout=PIPE, creationflags=subprocess.CREATE_NEW_PROCESS_GROUP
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
    _WATCHMAN = ("/bin/sh", "-c", "trap '' HUP INT TERM; read line; kill -s KILL 0")

    @contextmanager
    def enclosed(command: str) -> Iterator[Popen[bytes]]:
        """Puts the command in a process group whose leader kills it when its input closes.

        That input closes however this process ends, even when it is killed.
        """
        words = [expanduser(word) for word in shlex.split(command)]  # noqa: PTH111
        with Popen(_WATCHMAN, stdin=PIPE, stdout=DEVNULL, process_group=0) as watchman:
            process = Popen(words, stdin=PIPE, stdout=PIPE, process_group=watchman.pid)
            try:
                yield process
            finally:
                process.kill()
                process.wait()
