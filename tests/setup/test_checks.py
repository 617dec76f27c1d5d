"""The checks fail when they should."""

import os
import subprocess
import sys

import pytest

from tools import check
from tools.bootstrap import ROOT


@pytest.mark.parametrize(("ci", "workers", "status"), [("true", 1, 1), ("", 0, 0)])
def test_a_skipped_test_fails_the_run_only_in_ci(tmp_path, ci, workers, status):
    (tmp_path / "test_skip.py").write_text("import pytest\ndef test_it(): pytest.skip()")
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", f"-n{workers}"],
        cwd=tmp_path,
        env=os.environ | {"CI": ci, "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert "1 skipped" in result.stdout
    assert result.returncode == status


def test_in_ci_only_a_test_of_outside_records_may_be_skipped(tmp_path):
    test = "import pytest\n@pytest.mark.outside_records\ndef test_it(): pytest.skip()"
    (tmp_path / "test_skip.py").write_text(test)
    result = subprocess.run(
        [sys.executable, "-m", "pytest", "-p", "tests.conftest", "-n1"],
        cwd=tmp_path,
        env=os.environ | {"CI": "true", "PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
    )
    assert "1 skipped" in result.stdout
    assert result.returncode == 0


def test_one_failed_check_fails_the_run_and_the_rest_still_run(monkeypatch, capfd):
    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.setattr(check, "provide_node_tools", lambda: None)
    monkeypatch.setattr(check, "provide_chromium", lambda: None)
    monkeypatch.setattr(check, "CHECKS", {"lint": ["python", "-c", "exit(1)"]})
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(check, "COMPILE", "")
    monkeypatch.setattr(check, "PYTEST", ["python", "-c"])
    with pytest.raises(SystemExit, match=r"Failed: lint$"):
        check.main(["print('tested')"])
    assert "tested" in capfd.readouterr().out
