"""run.py finds a Python that will do, whichever one starts it."""

import ast
import sys
from pathlib import Path

import pytest

import run


def test_run_py_has_no_syntax_that_python_2_lacks():
    source = Path(run.__file__).read_text(encoding="ascii")
    tree = ast.parse(source, feature_version=(3, 4))
    for node in ast.walk(tree):
        assert not isinstance(node, ast.JoinedStr | ast.AnnAssign)
        assert not isinstance(node, ast.List | ast.Tuple) or not any(
            isinstance(item, ast.Starred) for item in node.elts
        )
        assert not getattr(node, "annotation", None)
        assert not getattr(node, "returns", None)


def test_a_python_is_judged_by_asking_it(monkeypatch, tmp_path):
    assert run.is_new_enough([sys.executable])
    assert not run.is_new_enough([str(tmp_path / "python")])
    monkeypatch.setattr(run, "OLDEST", (99, 0))
    assert not run.is_new_enough([sys.executable])


@pytest.mark.parametrize("python", [["python3.13"], ["python3"], ["py", "-3"]])
def test_an_old_python_hands_over_to_a_newer_one(monkeypatch, python):
    monkeypatch.setattr(run, "OLDEST", (99, 11))
    monkeypatch.setattr(run, "is_new_enough", python.__eq__)
    monkeypatch.setattr(run, "hand_over", list)
    monkeypatch.setattr(sys, "argv", ["run.py", "bot", "sharp"])
    assert run.main() == [*python, "run.py", "bot", "sharp"]


def test_with_no_newer_python_it_says_where_to_get_one(monkeypatch):
    monkeypatch.setattr(run, "is_new_enough", lambda python: False)
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer.*python\.org"):
        run.newer_python()
