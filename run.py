"""Start Sugarbush Euchre, installing it in .venv first if need be.

    python3 run.py [ARGUMENTS]         runs `euchre` with the arguments
    python3 run.py test [ARGUMENTS]    runs lint, types, and pytest with the arguments
    python3 run.py test --quick        leaves out the slow tests

This file is written so that any Python, even 2.7, gets as far as finding a newer one. The rest is
in tools/bootstrap.py. To keep an ordinary start quick, what it does not need is imported late.
"""

import os
import sys

OLDEST = (3, 11)


def is_new_enough(python):
    # type: (list[str]) -> bool
    import subprocess

    question = "import sys; sys.exit(sys.version_info < {})".format(OLDEST)
    try:
        with open(os.devnull, "r+") as null:
            status = subprocess.call(
                python + ["-c", question], stdin=null, stdout=null, stderr=null
            )
    except OSError:
        return False
    return status == 0


def newer_python():
    # type: () -> list[str]
    """The command for a Python that will do. Exits with advice if there is none."""
    candidates = [["python3.{}".format(minor)] for minor in range(OLDEST[1], 20)]
    for python in candidates + [["python3"], ["python"], ["py", "-3"]]:
        if is_new_enough(python):
            return python
    sys.exit(
        "Sugarbush Euchre needs Python {}.{} or newer, and this is {}.{}. Install one from "
        "https://www.python.org/downloads/ and try again.".format(*OLDEST + sys.version_info[:2])
    )


def hand_over(command):
    # type: (list[str]) -> int
    """Become `command`, so that input, signals and the exit status are all its own."""
    if os.name != "nt":
        os.execvp(command[0], command)
    import signal
    import subprocess

    # Windows cannot replace a process. Ctrl-C reaches the child too, so leave it to the child.
    child = subprocess.Popen(command)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    return child.wait()


def main():
    # type: () -> int
    if sys.version_info < OLDEST:
        return hand_over(newer_python() + sys.argv)

    sys.path.insert(0, os.path.dirname(os.path.realpath(__file__)))
    from tools.bootstrap import prepare

    return hand_over(prepare(sys.argv[1:]))


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.stderr.write("Stopped.\n")
        sys.exit(130)
