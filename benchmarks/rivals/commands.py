"""How to start the rivals that are outside bots."""

import shlex
import subprocess
import sys
from functools import cache
from pathlib import Path

from benchmarks.builds import RELEASE, builds
from euchre.arena import Command

_HERE = Path(__file__).resolve().parent


def _command(*arguments: str) -> Command:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return Command(join(arguments), timeout=120)


ISMCTS = _command(sys.executable, str(_HERE / "ismcts.py"))


@cache
def released(player: str) -> Command:
    """The release's `master`, its `network` alone, or its `solver` of 60 deals."""
    # -I ignores PYTHONPATH, which could put this version's code in the release's place.
    command = _command(builds(RELEASE)[-1].python, "-I", str(_HERE / "released.py"), player)
    # This compiles once, and not in every seat at the same time.
    subprocess.run(command.arguments, stdin=subprocess.DEVNULL, check=True)
    return command
