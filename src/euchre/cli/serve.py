from typing import Annotated

import typer

from euchre.cli.server_options import (
    USUAL_PORT,
    DatabaseOption,
    KeepDaysOption,
    LanOption,
    PaceOption,
    PublicUrlOption,
    ShareOption,
)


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
