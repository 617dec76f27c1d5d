import json
import subprocess
import sys

from euchre.cli import bench
from euchre.engine import speed
from tests.test_benchmarks import output_of


def bench_without_open_spiel(*options):
    code = "import sys; sys.modules['pyspiel'] = None; from euchre.cli import main; main()"
    command = [sys.executable, "-c", code, "bench", "--rounds=1", *options]
    return subprocess.run(command, capture_output=True, text=True, check=True)


def test_each_figure_stands_beside_its_baseline_or_says_that_there_is_none():
    run = bench_without_open_spiel("--json")
    figures = json.loads(run.stdout)
    for row in figures["solver"], figures["two_jobs"]:
        assert row["ratio"] == row["per_second"] / row["baseline_per_second"]
    assert (figures["random_hands"]["ratio"], figures["nodes"]) == (None, speed.node_count())
    assert "pip install open-spiel" in run.stderr


def test_without_json_there_is_a_table_and_the_node_count(monkeypatch, capsys):
    row = speed.Comparison(
        "Random hands", "OpenSpiel", 10, lambda _: speed.Rates(1_200_000, 60_000)
    )
    monkeypatch.setattr(speed, "comparisons", lambda: {"random_hands": row})
    bench.run(rounds=2)
    output = " ".join(capsys.readouterr().out.split())
    assert "Random hands 1,200,000 OpenSpiel 60,000 20.00 (20.00 to 20.00) 10" in output
    assert output.endswith(f"{speed.node_count():,}")


def test_the_benchmark_script_prints_the_manuals_table():
    lines = output_of("engine.py --rounds 1").splitlines()
    assert [line.count("|") for line in lines if line.startswith("|")] == [7] * 5
