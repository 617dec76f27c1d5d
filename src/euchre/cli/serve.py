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

LanOption = Annotated[bool, typer.Option("--lan", help="Let friends on your Wi-Fi join.")]
ShareOption = Annotated[
    bool, typer.Option("--share", help="Let friends anywhere join, through cloudflared.")
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The address that people use, if a proxy stands in front."),
]
KeepDaysOption = Annotated[
    int | None,
    typer.Option(
        min=1,
        max=36_500,
        metavar="N",
        help="Delete tables that have been idle for this many days.",
        show_default="keep them",
    ),
]


def run(
    host: Annotated[
        str | None, typer.Option(help="The address to listen on.", show_default="127.0.0.1")
    ] = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, help="The port to listen on; 0 takes a free one.")
    ] = USUAL_PORT,
    db: DatabaseOption = None,
    pace: PaceOption = 1.0,
    lan: LanOption = False,
    share: ShareOption = False,
    public_url: PublicUrlOption = None,
    keep_days: KeepDaysOption = None,
) -> None:
    """Serve the game, without opening a browser."""
    from euchre.server.hosting.reach import Reach
    from euchre.server.launch import listen, serve
    from euchre.server.store.database import open_database

    reach = Reach.from_options(lan=lan, share=share, public_url=public_url)
    with (
        listen(host or reach.host, port) as listener,
        open_database(db) as database,
        reach.opened(listener, database) as site,
    ):
        serve(listener, database, site, pace, keep_days)
