"""The engine's benchmarks run, and results are saved. Their figures are not judged here."""

import re
import sys

import numpy as np
import pytest

from benchmarks import saving
from benchmarks.saving import Benchmark, Figure
from tests.test_benchmarks import output_of

BENCHMARK = Benchmark("trial", "A trial", "It is counted.")


def figures_of(command):
    """The sample and the result in each row that a benchmark prints, by subject and measure."""
    _heading, *rows = re.findall(r"^\| (.*) \|$", output_of(command), re.MULTILINE)
    cells = (row.split(" | ") for row in rows)
    return {(subject, measure): tuple(rest) for subject, measure, *rest in cells}


@pytest.fixture
def results(tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "RESULTS", tmp_path / "results")
    monkeypatch.setattr(saving, "_commit", lambda: "abc1234")
    monkeypatch.setattr(sys, "argv", ["/somewhere/trial.py", "--save"])


def test_figures_are_printed_and_saved_only_when_asked(results, capsys):
    figure = Figure("Sharp", "points", "10 games", np.float64(0.25), 0.031, "+.2f")
    BENCHMARK.report([figure], save=False)
    assert "| Sharp | points | 10 games | +0.25 ± 0.03 |" in capsys.readouterr().out
    assert saving.load_all() == {}
    BENCHMARK.report([figure], save=True)
    saved = saving.load_all()["trial"]
    [run] = saved.runs
    assert (saved.method, run.figures) == ("It is counted.", [figure])
    assert (run.command, run.commit) == ("python benchmarks/trial.py --save", "abc1234")
    assert "processors" in run.machine


def test_a_later_run_replaces_only_the_figures_that_it_measured_again(results):
    old, kept, new = (
        Figure(name, "points", "", value) for name, value in zip("aba", (1, 2, 3), strict=True)
    )
    for figures in ([old, kept], [new], [new]):
        BENCHMARK.report(figures, save=True)
    assert [run.figures for run in saving.load_all()["trial"].runs] == [[kept], [new]]


@pytest.mark.parametrize(
    ("command", "subject", "measure", "sample"),
    [
        ("engine.py --rounds 1", "Deals solved", "times the baseline", "1 rounds"),
        ("levels.py --games 2", "Sharp against Steady", "% of games won", "2 games"),
        ("noise.py --rows levels --hands 120", "Sharp against Steady", "ms a hand", "120 hands"),
        (
            "search.py --hands 2",
            "The search, against Sharp",
            "points a hand over the network",
            "2 hands",
        ),
        ("sampler.py --deals 50", "Sampler, all positions", "mean ms", "positions"),
        (
            "house_rules.py --network --scale 0.001 --rows lowest_rank=7 hands=8",
            "The network alone, hands=8",
            "% of games won",
            "2 games",
        ),
        (
            "agreements.py --network --scale 0.0005 --rows trust_aces donate",
            "The network alone, `donate`",
            "% chance of winning lost when it binds",
            "1 positions",
        ),
    ],
    ids=["engine", "levels", "noise", "search", "sampler", "house_rules", "agreements"],
)
def test_a_benchmark_gives_each_figure_with_its_sample(command, subject, measure, sample):
    assert figures_of(command)[subject, measure][0].endswith(sample)
