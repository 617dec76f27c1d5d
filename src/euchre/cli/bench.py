"""`euchre bench`: the engine's speed, beside its baselines."""

import sys
from typing import TYPE_CHECKING

import click
from rich import box
from rich.console import Console
from rich.table import Column, Table

from euchre.cli.console import compiled_engine, print_json, progress_bar
from euchre.cli.options import json_option

if TYPE_CHECKING:
    from euchre.engine.speed import Figure

NO_OPEN_SPIEL = "For the baseline of random hands, add OpenSpiel: pip install open-spiel"
HEADINGS = ("Work", "A second", "Baseline", "A second", "Times (range)")


@click.command()
@click.option("--rounds", type=click.IntRange(1, 1000), default=5, help="Times to measure each.")
@json_option
def command(rounds: int, as_json: bool) -> None:
    """Measure the compiled engine and its solver, each beside a baseline."""
    with compiled_engine(), progress_bar() as bar:
        from euchre.engine import speed

        report = speed.measure(bar.track(range(rounds), description="Measuring"))
    if as_json:
        print_json(report)
    else:
        _print_table(report.by_work())
        print(f"Medians of {rounds} rounds." if rounds > 1 else "One round.")
        print(f"Solver nodes on {report.node_deals:,} fixed deals: {report.nodes:,}")
    if report.random_hands.ratio is None:
        print(NO_OPEN_SPIEL, file=sys.stderr)


def _print_table(figures: dict[str, "Figure"]) -> None:
    columns = (
        Column(heading, justify="left" if heading in ("Work", "Baseline") else "right")
        for heading in HEADINGS
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, show_edge=False)
    for work, figure in figures.items():
        beside, times = "-", "-"
        if figure.ratios:
            beside = f"{figure.baseline_per_second:,.0f}"
            times = f"{figure.ratio:.2f} ({min(figure.ratios):.2f} to {max(figure.ratios):.2f})"
        table.add_row(work, f"{figure.per_second:,.0f}", figure.baseline, beside, times)
    Console(highlight=False).print(table)
