"""The load benchmarks still speak the server's protocol. Their figures are not judged here."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks import taps
from benchmarks.builds import CURRENT, ratio

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def output_of(command):
    script, *arguments = shlex.split(command)
    finished = subprocess.run(
        [sys.executable, BENCHMARKS / script, *arguments], capture_output=True, text=True
    )
    output = finished.stdout + finished.stderr
    assert finished.returncode == 0, output
    assert "Traceback" not in output
    return output


def test_the_load_benchmark_makes_every_move_that_is_due_on_both_servers():
    output = output_of("load.py --tables 4 --seconds 1 --steps 0 --rounds 1 --release ''")
    assert "This version: 2 moves a second, 2 made of 2," in output
    assert "Bare: 2 moves a second, 2 made of 2," in output
    assert "refused" not in output


def test_the_memory_benchmark_plays_in_every_cycle():
    output = output_of("memory.py --cycles 2 --tables 2 --seconds 0.5 --idle 0.1 --release ''")
    assert re.findall(r"cycle (\d): 2 moves", output) == ["1", "2"]


def test_the_soak_opens_tables_and_leaves_none_behind():
    output = output_of("soak.py --minutes 0.04 --tables 2 --pace 0.02")
    *during, after = re.findall(r"^\| [\w.]+ \| \d+ \| (\d+) \|", output, re.MULTILINE)
    assert any(map(int, during))
    assert after == "0"


def test_a_club_loses_no_score_to_a_kill_and_the_audit_finds_what_is_put_in():
    output = output_of("hall_crashes.py --kills 1 --tables 2")
    assert "| scores acknowledged | 1 kills, 2 tables | 12 |" in output
    assert "| found | 4 faults | 4 |" in output


def test_the_taps_benchmark_follows_whole_hands_and_loses_no_decision():
    games = taps.games_on(CURRENT, 1, taps.SETTINGS | {"auto_next": False})
    assert [(0 < game.taps < game.in_full, game.decisions_lost) for game in games] == [(True, 0)]


def test_a_ratio_is_taken_pair_by_pair_and_has_students_margin():
    figure = ratio("Seconds", [1, 4, 9], [1, 2, 3], "pairs")
    assert (figure.value, figure.margin) == (2, pytest.approx(4.30 / 3**0.5))
