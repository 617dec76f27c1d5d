import math
from typing import Annotated

import typer

USUAL_PORT = 8024


def _a_number(pace: float) -> float:
    if math.isnan(pace):
        raise typer.BadParameter("it must be a number from 0 to 10.")
    return pace


DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        metavar="PATH_OR_URL",
        help="Where games are stored.",
        show_default="in your data folder",
    ),
]
PaceOption = Annotated[
    float,
    typer.Option(
        min=0,
        max=10,
        callback=_a_number,
        help="Scales the computer's pauses and the animations; 0 removes them.",
    ),
]


def run(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")
    ] = USUAL_PORT,
    db: DatabaseOption = None,
    pace: PaceOption = 1.0,
) -> None:
    """Serve the game, without opening a browser."""
    from euchre.server.launch import address_of, listen, serve
    from euchre.server.store.database import open_database

    with listen(host, port) as listener, open_database(db) as database:
        print(f"Sugarbush Euchre is at {address_of(listener)}", flush=True)
        serve(listener, database, pace)
