import os
import sys
import threading
import webbrowser

import typer

from euchre.cli.serve import USUAL_PORT, DatabaseOption, PaceOption


def run(context: typer.Context, db: DatabaseOption = None, pace: PaceOption = 1.0) -> None:
    """Play euchre. With no command, this opens a table in your browser."""
    if context.invoked_subcommand is not None:
        return
    from euchre.server.launch import address_of, listen_near, serve
    from euchre.server.store.database import open_database
    from euchre.server.store.ownership import DatabaseInUseError

    try:
        with open_database(db) as database, listen_near("127.0.0.1", USUAL_PORT) as listener:
            address = address_of(listener)
            print(f"Sugarbush Euchre is at {address}\nPress Ctrl+C to stop.", flush=True)
            # The port is already listening, so the browser can start while the server does.
            threading.Thread(target=_open_browser, args=(address,), daemon=True).start()
            serve(listener, database, pace)
    except DatabaseInUseError as error:
        if error.address is None:
            raise
        print(f"Sugarbush Euchre is already running at {error.address}", flush=True)
        _open_browser(error.address)


def _open_browser(address: str) -> None:
    # With no screen, Python would start a text browser in this terminal.
    desktop = sys.platform in ("darwin", "win32")
    if desktop or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        webbrowser.open(address)
