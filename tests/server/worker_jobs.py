"""Work for a real worker process that takes no compiling."""

import os
import time


def ready():
    return True


def useless():
    return False


def broken():
    raise RuntimeError("the warm-up failed")


def share_given(share):
    return share


def process_id(_share):
    return os.getpid()


def priority_and_threads(_share):
    print("This must not get into the reply.", flush=True)
    return os.nice(0), os.environ["OPENBLAS_NUM_THREADS"]


def wait_for(gate, share):
    """Makes `gate.reached`, and goes on once the test makes `gate`."""
    gate.with_suffix(".reached").touch()
    while not gate.exists():
        time.sleep(0.005)
    return share


def note(diary, word, _share):
    with diary.open("a") as file:
        file.write(f"{word} ")
    return word


def die(_share):
    os._exit(1)


def fail(_share):
    raise RuntimeError("the job failed")
