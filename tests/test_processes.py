"""A worker process ends with its block, and with its parent however that ends."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

import pytest

from euchre.processes import worker_process
from tests.processes import is_running
from tests.serving import eventually

PARENT = """
import os, time
from euchre.processes import worker_process
with worker_process() as worker:
    print(worker.submit(os.getpid).result(), flush=True)
    worker.submit(time.sleep, 200).result()
"""


def test_leaving_the_block_ends_a_worker_in_the_middle_of_a_call():
    with worker_process() as worker:
        pid = worker.submit(os.getpid).result()
        endless = worker.submit(time.sleep, 1000)
    assert not is_running(pid)
    assert isinstance(endless.exception(), BrokenExecutor)


def test_a_worker_ignores_ctrl_c():
    with worker_process() as worker:
        pid = worker.submit(os.getpid).result()
        os.kill(pid, signal.SIGINT)
        assert worker.submit(os.getpid).result() == pid


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_a_busy_worker_ends_in_silence_with_its_parent(ending):
    pipe = subprocess.PIPE
    with subprocess.Popen([sys.executable, "-c", PARENT], stdout=pipe, stderr=pipe) as parent:
        pid = int(parent.stdout.readline())
        parent.send_signal(ending)
        assert parent.communicate(timeout=60) == (b"", b"")
    eventually(lambda: not is_running(pid))


def test_a_workers_end_of_its_pipe_stays_open_for_as_long_as_it_could_be_starting(monkeypatch):
    closed = []

    class Watched(ProcessPoolExecutor):
        def shutdown(self, *arguments, **options):
            super().shutdown(*arguments, **options)
            closed.append(self._initargs[0].closed)

    monkeypatch.setattr("euchre.processes.ProcessPoolExecutor", Watched)
    with worker_process():
        pass
    assert closed == [False]
