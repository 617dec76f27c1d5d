"""Running the `euchre` command, in this process or in one of its own."""

import os
import subprocess
import sys

from euchre.cli.app import run

EUCHRE = [sys.executable, "-m", "euchre"]
NO_SCREEN = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY")}


def run_here(arguments, capture):
    """The exit status, standard output and standard error. `capture` is `capsys` or `capfd`."""
    status = 0
    try:
        run(arguments.split() if isinstance(arguments, str) else map(str, arguments))
    except SystemExit as stopped:
        status = stopped.code
    return status, *capture.readouterr()


def finish(*arguments, **environment):
    command, environment = [*EUCHRE, *map(str, arguments)], NO_SCREEN | environment
    return subprocess.run(command, capture_output=True, text=True, env=environment, check=False)
