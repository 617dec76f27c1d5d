"""`euchre solve`: exact tricks with all the cards open."""

import json
from typing import Annotated

import typer

from euchre.cli.compiled import compiled_engine
from euchre.cli.lines import serve_lines
from euchre.core import EuchreError, Phase, load_record
from euchre.core.seats import side_of

MOST_DEALS = 10**12
MOST_JOBS = 256


def run(
    deals: Annotated[
        int | None,
        typer.Option(
            "--random",
            metavar="N",
            min=1,
            max=MOST_DEALS,
            help="Solve N random deals from the opening lead, and read no records.",
        ),
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the random deals.")] = 0,
    jobs: Annotated[
        int,
        typer.Option(
            min=1, max=MOST_JOBS, help="Threads for random deals. The result is the same."
        ),
    ] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Read records as JSON Lines, and say how many tricks each card takes with all cards open."""
    with compiled_engine():
        if deals is None:
            serve_lines(_tricks_by_card)
        elif as_json:
            print(json.dumps({"tricks": _tally(deals, seed, jobs)}))
        else:
            _print_table(_tally(deals, seed, jobs))


def _tricks_by_card(record: object) -> dict[str, object]:
    import numpy as np

    from euchre.engine.batch import pack_deal
    from euchre.engine.solver import solve_all

    deal = load_record(record)
    if deal.turn is None:
        raise EuchreError("the hand is over: stop the record where a card is to be played")
    if deal.board.phase is not Phase.PLAY:
        raise EuchreError(
            f"the play has not begun: seat {deal.turn} must first choose an action such as "
            f"{deal.legal[0]}. Stop the record where a card is to be played"
        )
    states = np.array([pack_deal(deal.apply(action)) for action in deal.legal])
    tricks, _ = solve_all(states, np.full(len(states), side_of(deal.turn), np.int64))
    return {"tricks": dict(zip(map(str, deal.legal), tricks.tolist(), strict=True))}


def _tally(deals: int, seed: int, jobs: int) -> list[int]:
    import numpy as np
    from rich.console import Console
    from rich.progress import Progress

    from euchre.engine.random_solves import solve_random
    from euchre.engine.rng import seed_from

    tally, stderr = np.zeros(6, np.int64), Console(stderr=True)
    batches = solve_random(deals, seed_from(seed), jobs)
    # The bar hides the cursor, so it waits for any compiling, which Ctrl-C ends abruptly.
    tally += next(batches)
    with Progress(console=stderr, transient=True, disable=not stderr.is_terminal) as progress:
        bar = progress.add_task("Solving", total=deals)
        for batch in batches:
            tally += batch
            progress.update(bar, completed=int(tally.sum()))
    return [int(count) for count in tally]


def _print_table(tally: list[int]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    deals = sum(tally)
    columns = (Column(heading, justify="right") for heading in ("Tricks", "Deals", "Share"))
    table = Table(*columns, box=box.SIMPLE_HEAD)
    for tricks, count in enumerate(tally):
        table.add_row(str(tricks), f"{count:,}", f"{count / deals:.1%}")
    mean = sum(tricks * count for tricks, count in enumerate(tally)) / deals
    console = Console(highlight=False)
    console.print(table)
    console.print(f"With all cards open, the leader's side takes {mean:.2f} tricks on average.")
