import json
import sys

import pytest

from euchre.engine import speed
from tests.cli.commands import run_here
from tests.engine.test_speed import NODES


@pytest.fixture
def bench(monkeypatch, capsys):
    """Runs the command without OpenSpiel, and with rates that are known for each round."""
    solving = [speed.Rates(100, 10), speed.Rates(60, 2), speed.Rates(80, 20)]
    monkeypatch.setattr(speed, "_solving", solving.__getitem__)
    monkeypatch.setattr(speed, "_two_jobs", lambda _: speed.Rates(1_500_000, 1_000_000))
    monkeypatch.setattr(speed, "_HANDS", 1000)
    monkeypatch.setitem(sys.modules, "pyspiel", None)
    return lambda options: run_here(f"bench --rounds=3 {options}", capsys)


def test_a_ratio_is_the_median_of_the_ratios_within_rounds(bench):
    figures = json.loads(bench("--json")[1])
    # The ratio of the medians would be 8.
    assert figures["solver"] == {
        "per_second": 80,
        "baseline": "Alpha-beta",
        "baseline_per_second": 10,
        "ratio": 10,
        "ratios": [10, 30, 4],
        "target": 20,
    }
    assert figures["two_jobs"]["ratio"] == 1.5


def test_a_baseline_that_is_not_installed_has_no_figures_and_is_named(bench):
    status, out, err = bench("--json")
    hands = json.loads(out)["random_hands"]
    assert (status, hands["ratio"], hands["ratios"]) == (0, None, [])
    assert hands["per_second"] > 0
    assert "pip install open-spiel" in err


def test_without_json_there_is_a_table_and_the_node_count(bench):
    output = " ".join(bench("")[1].split())
    assert "Deals solved 80 Alpha-beta 10 10.00 (4.00 to 30.00) Random hands" in output
    assert "OpenSpiel - - Two jobs 1,500,000 One job 1,000,000 1.50" in output
    assert output.endswith(f"10,000 fixed deals: {NODES:,}")
