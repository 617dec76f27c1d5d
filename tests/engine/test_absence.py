"""The game neither loads the engine nor needs it."""

import os
import re
import subprocess
import sys
from itertools import takewhile
from types import SimpleNamespace

import pytest

from tests.cli.commands import EUCHRE, NO_SCREEN, finish
from tests.server.client import Browser, first_turn

HEAVY = ("numpy", "numba", "llvmlite", "euchre.engine", "euchre.master")


def heavy_imports(report):
    modules = re.findall(r"^import time:.*\| +(\S+)$", report, re.MULTILINE)
    assert "euchre.cli" in modules
    return [name for name in modules if name.startswith(HEAVY)]


def test_help_imports_no_numpy_numba_or_engine():
    assert heavy_imports(finish("--help", PYTHONPROFILEIMPORTTIME="1").stderr) == []


def test_a_served_first_hand_imports_no_numpy_numba_or_engine(tmp_path):
    log = tmp_path / "imports.log"
    with (
        log.open("w") as errors,
        subprocess.Popen(
            [*EUCHRE, "--db", tmp_path / "euchre.db", "--pace", "0"],
            stdout=subprocess.PIPE,
            stderr=errors,
            text=True,
            env=NO_SCREEN | {"PYTHONPROFILEIMPORTTIME": "1"},
        ) as process,
    ):
        try:
            printed = "".join(takewhile(lambda line: "Ctrl+C" not in line, process.stdout))
            browser = Browser(SimpleNamespace(url=re.search(r"http://\S+", printed)[0]))
            with browser.socket(browser.solo()) as socket:
                assert first_turn(socket)["view"]["legal"]
        finally:
            process.kill()
    assert heavy_imports(log.read_text()) == []


@pytest.mark.parametrize("command", ["solve", "solve --random 5", "bench"])
def test_without_numba_a_command_says_what_it_needs(command):
    code = "import sys; sys.modules['numba'] = None; from euchre.cli import main; main()"
    run = subprocess.run(
        [sys.executable, "-c", code, *command.split()], input="", capture_output=True, text=True
    )
    [line] = run.stderr.splitlines()
    assert (run.returncode, run.stdout, "pip install numba" in line) == (1, "", True)


def test_a_numba_that_cannot_load_is_one_line_too(tmp_path):
    (tmp_path / "numba.py").write_text("raise ImportError('Numba needs an older NumPy')")
    path = os.pathsep.join([str(tmp_path), *sys.path])
    [line] = finish("bench", PYTHONPATH=path).stderr.splitlines()
    assert "an older NumPy" in line


def test_the_scripted_levels_play_without_numpy():
    code = """
import random, sys
sys.modules["numpy"] = None
from euchre import Deal
from euchre.bots import make_bot
from euchre.bots.reasons import explain
view = Deal.shuffle(1).view()
print(explain(view, make_bot("sharp").choose(view, random.Random(0)).action).why)
"""
    assert ": " in subprocess.check_output([sys.executable, "-c", code], text=True)


def test_master_plays_by_its_network_without_numba():
    code = """
import random, sys
sys.modules["numba"] = None
from euchre import Deal
from euchre.master import Master
view, rng = Deal.shuffle(1).view(), random.Random(0)
print(Master(values_always=True).choose(view, rng) == Master(budget=None).choose(view, rng))
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True\n"
