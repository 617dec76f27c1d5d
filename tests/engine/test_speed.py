"""What the benchmark counts and checks. Its speeds are not judged here."""

import pytest

from euchre.core import EuchreError
from euchre.engine import speed

NODES = 1_275_954
"""Change this with any deliberate change to the search. `euchre bench` prints it."""


def test_the_search_has_not_changed_by_accident():
    assert speed.node_count() == NODES


def test_a_solver_that_disagrees_with_the_baseline_gets_no_figure(monkeypatch):
    monkeypatch.setattr(speed, "solve_plainly", lambda states: (states[:, 0] * 0, 0))
    with pytest.raises(EuchreError, match="disagree"):
        speed.comparisons()["solver"].run_round()


def test_a_figure_is_the_median_of_the_ratios_within_rounds():
    rounds = [speed.Rates(100, 10), speed.Rates(60, 2), speed.Rates(80, 20)]
    row = speed.Comparison("Work", "Plain", 20, rounds.__getitem__)
    for _ in rounds:
        row.run_round()
    assert row.cells() == ["Work", "80", "Plain", "10", "10.00 (4.00 to 30.00)", "20"]
