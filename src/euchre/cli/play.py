import os
import sys
import threading
import webbrowser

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
from euchre.core import EuchreError


def run(
    context: typer.Context,
    db: DatabaseOption = None,
    pace: PaceOption = 1.0,
    lan: LanOption = False,
    share: ShareOption = False,
    public_url: PublicUrlOption = None,
    keep_days: KeepDaysOption = None,
) -> None:
    """Play euchre. With no command, this opens a table in your browser."""
    hosting = {"--lan": lan, "--share": share, "--public-url": public_url, "--keep-days": keep_days}
    asked = " ".join(option for option, value in hosting.items() if value)
    if command := context.invoked_subcommand:
        if asked or db is not None or pace != 1:
            raise EuchreError(f"options go after the command: see euchre {command} --help")
        return
    from euchre.server.hosting.reach import Reach
    from euchre.server.launch import listen_near, serve
    from euchre.server.store.database import open_database
    from euchre.server.store.ownership import DatabaseInUseError

    reach = Reach.from_options(lan=lan, share=share, public_url=public_url)
    try:
        with (
            open_database(db) as database,
            listen_near(reach.host, USUAL_PORT) as listener,
            reach.opened(listener, database) as site,
        ):
            print("Press Ctrl+C to stop.", flush=True)
            # The port is already listening, so the browser can start while the server does.
            threading.Thread(target=_open_browser, args=(site.local_url,), daemon=True).start()
            serve(listener, database, site, pace, keep_days)
    except DatabaseInUseError as error:
        if error.address is None:
            raise
        running = f"Sugarbush Euchre is already running at {error.address}"
        if asked:
            raise EuchreError(
                f"{running} so {asked} cannot take effect. Stop that copy with Ctrl+C in its "
                "window, and run this again. Your games will be kept."
            ) from None
        print(running, flush=True)
        _open_browser(error.address)


def _open_browser(address: str) -> None:
    # With no screen, Python would start a text browser in this terminal.
    desktop = sys.platform in ("darwin", "win32")
    if desktop or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(address)
