"""Which tests run, and when a skipped test fails the run."""

import os
import re
import subprocess
import sys

import pytest

from tools.bootstrap import ROOT


def run_pytest(folder, files, *arguments, ci=""):
    """Runs the files as tests, under this project's tests/conftest.py."""
    for name, source in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_text(f"import pytest\n{source}")
    return subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", *arguments],
        cwd=folder,
        env=os.environ | {"CI": ci, "PYTHONPATH": ROOT},
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("ci", "workers", "mark", "status"),
    [("true", 1, "", 1), ("", 0, "", 0), ("true", 1, "@pytest.mark.outside_records", 0)],
)
def test_in_ci_only_a_test_of_outside_records_may_be_skipped(tmp_path, ci, workers, mark, status):
    files = {"test_skip.py": f"{mark}\ndef test_it(): pytest.skip()"}
    result = run_pytest(tmp_path, files, f"-n{workers}", ci=ci)
    assert "1 skipped" in result.stdout
    assert result.returncode == status


def test_a_quick_run_leaves_out_each_kind_of_slow_test(tmp_path):
    files = {
        "test_plain.py": "def test_quick(): pass",
        "test_marked.py": "@pytest.mark.slow\ndef test_slow(): pass",
        "test_server.py": "def test_slow(start_server): pass",
        "test_command.py": "import subprocess\ndef test_slow(): pass",
        "engine/test_sweep.py": "def test_slow(): pass",
        "test_store.py": "@pytest.mark.parametrize('db', ['sqlite', 'postgresql'])\n"
        "def test_store(db): pass",
    }
    output = run_pytest(tmp_path, files, "--quick", "-v").stdout
    assert re.findall(r"::(\S+) PASSED", output) == ["test_quick", "test_store[sqlite]"]
    assert "2 passed, 5 deselected" in output
