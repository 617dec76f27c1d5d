"""`euchre bench`: the engine's speed, beside its baselines."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from euchre.cli.compiled import compiled_engine

if TYPE_CHECKING:
    from euchre.engine.speed import Comparison


def run(
    rounds: Annotated[int, typer.Option(min=1, max=1000, help="Times to measure each.")] = 5,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure the compiled engine and its solver, each beside a baseline."""
    from rich.console import Console
    from rich.progress import track

    with compiled_engine():
        from euchre.engine import speed

        rows = speed.comparisons()
    stderr = Console(stderr=True)
    turns = [*rows.values()] * rounds
    for row in track(
        turns, "Measuring", console=stderr, transient=True, disable=not stderr.is_terminal
    ):
        row.run_round()
    nodes = speed.node_count()
    if as_json:
        figures = {name: _figures(row) for name, row in rows.items()}
        print(json.dumps({**figures, "nodes": nodes, "node_deals": speed.FIXED_DEALS}))
    else:
        _print_table(list(rows.values()))
        print(f"Medians of {rounds} rounds." if rounds > 1 else "One round.")
        print(f"Solver nodes on {speed.FIXED_DEALS:,} fixed deals: {nodes:,}")
    if rows["random_hands"].ratio is None:
        print(speed.NO_OPEN_SPIEL, file=sys.stderr)


def _figures(row: "Comparison") -> dict[str, object]:
    return {
        "per_second": row.rate,
        "baseline": row.baseline,
        "baseline_per_second": row.baseline_rate,
        "ratio": row.ratio,
        "ratios": row.ratios,
        "target": row.target,
    }


def _print_table(rows: "list[Comparison]") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from euchre.engine.speed import HEADINGS

    columns = (
        Column(heading, justify="left" if heading in ("Work", "Baseline") else "right")
        for heading in HEADINGS
    )
    table = Table(*columns, box=box.SIMPLE_HEAD, collapse_padding=True, show_edge=False)
    for row in rows:
        table.add_row(*row.cells())
    Console(highlight=False).print(table)
