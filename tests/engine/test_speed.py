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
        speed.measure([0])


def test_two_jobs_are_the_engine_and_one_job_is_the_baseline(monkeypatch):
    clock = [0.0]

    def solve_random(_deals, _seed, jobs):
        clock[0] += 3 / jobs
        return []

    monkeypatch.setattr(speed, "solve_random", solve_random)
    monkeypatch.setattr(speed, "perf_counter", lambda: clock[0])
    rates = speed._two_jobs(seed=0)
    assert rates.engine == pytest.approx(2 * rates.baseline)
