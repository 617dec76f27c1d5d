"""The load benchmarks still speak the server's protocol. Their figures are not judged here."""

import re
import subprocess
import sys
from pathlib import Path

BENCHMARKS = Path(__file__).parents[1] / "benchmarks"


def output_of(command):
    script, *arguments = command.split()
    finished = subprocess.run(
        [sys.executable, BENCHMARKS / script, *arguments], capture_output=True, text=True
    )
    assert (finished.returncode, finished.stderr) == (0, ""), finished.stdout
    return finished.stdout


def test_the_load_benchmark_makes_every_move_that_is_due_on_both_servers():
    output = output_of("load.py --tables 4 --seconds 1 --steps 0")
    assert "| euchre | 4 | 2 | 2 of 2 |" in output
    assert "| bare | 4 | 2 | 1 of 1 |" in output
    assert "Refused" not in output


def test_the_crash_benchmark_passes_a_true_log_and_catches_tampered_ones():
    output = output_of("crashes.py --tables 2 --kills 1")
    assert "| Lost | 0 |\n| Doubled | 0 |\n| Unfinished | 0 |" in output
    assert "6 of 6 tampered copies" in output


def test_the_memory_benchmark_plays_in_every_cycle():
    output = output_of("memory.py --cycles 2 --tables 2 --seconds 0.5 --idle 0.1")
    assert re.findall(r"^\| (\d) \| 2 \|", output, re.MULTILINE) == ["1", "2"]


def test_the_schedule_benchmark_judges_every_size():
    output = output_of("schedule.py --rounds 3 --most 8")
    assert re.search(r"^\| 8 \| [\d.]+ \| 0 \| [1-9]", output, re.MULTILINE)
    assert "Needless repeats: 0 in 5." in output


def test_the_soak_opens_tables_and_leaves_none_behind():
    output = output_of("soak.py --minutes 0.04 --tables 2 --pace 0.02")
    *during, after = re.findall(r"^\| [\w.]+ \| \d+ \| (\d+) \|", output, re.MULTILINE)
    assert any(map(int, during))
    assert after == "0"
