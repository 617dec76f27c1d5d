"""`euchre` and `euchre serve`: start the server, with a browser and without one.

Importing the server is most of the wait for the first hand. So it comes last, once the port is
listening and the browser has been told to start.
"""

import gc
import math
import os
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

import click

from euchre.cli.options import database_option
from euchre.cli.signals import run_as_server
from euchre.core import EuchreError
from euchre.server.hosting.announcements import announce_start
from euchre.server.hosting.exposure import Exposure
from euchre.server.hosting.listeners import LOOPBACK, listen, listen_near

if TYPE_CHECKING:
    from euchre.server.store.database import Database

F = TypeVar("F", bound=Callable[..., None])

USUAL_PORT = 8024
BACKUPS_KEPT = 14
MAX_GIGABYTES = 20


class ServerOptions(NamedTuple):
    db: str | None = None
    pace: float = 1.0
    lan: bool = False
    share: bool = False
    public_url: str | None = None
    allow_host: tuple[str, ...] = ()
    trust_proxy: tuple[str, ...] = ()
    keep_days: int | None = None
    max_gigabytes: int = MAX_GIGABYTES
    backups: Path | None = None
    keep_backups: int = BACKUPS_KEPT
    site: Path | None = None

    def exposure(self) -> Exposure:
        return Exposure.from_options(
            lan=self.lan,
            share=self.share,
            public_url=self.public_url,
            allow_host=self.allow_host,
            trust_proxy=self.trust_proxy,
        )


def _refuse_nan(_context: click.Context, _option: click.Parameter, pace: float) -> float:
    if math.isnan(pace):
        raise click.BadParameter("it must be a number from 0 to 10.")
    return pace


def _refuse_other_folders(
    _context: click.Context, _option: click.Parameter, folder: Path | None
) -> Path | None:
    """Every file in it is given to anybody who asks."""
    if folder and not (folder / "api" / "edition").is_file():
        raise click.BadParameter(f"{folder} was not written by euchre site.")
    return folder


_OPTIONS = (
    database_option,
    click.option(
        "--pace",
        type=click.FloatRange(0, 10),
        default=1.0,
        metavar="X",
        callback=_refuse_nan,
        help="Scales the computer's pauses and the animations; 0 removes them.",
    ),
    click.option("--lan", is_flag=True, help="Let friends on your Wi-Fi join."),
    click.option("--share", is_flag=True, help="Let friends anywhere join, through cloudflared."),
    click.option(
        "--public-url",
        metavar="URL",
        help="The address that people use, if a proxy stands in front.",
    ),
    click.option(
        "--allow-host",
        multiple=True,
        metavar="NAME",
        help="Another name to answer to, such as one that /metrics is read by. May be repeated.",
    ),
    click.option(
        "--trust-proxy",
        multiple=True,
        metavar="NETWORK",
        help="Believe forwarded headers from here, besides loopback. May be repeated.",
    ),
    click.option(
        "--keep-days",
        type=click.IntRange(1, 36_500),
        metavar="N",
        show_default="keep them",
        help="Delete tables that have been idle for this many days.",
    ),
    click.option(
        "--max-gigabytes",
        type=click.IntRange(1, 1_000_000),
        default=MAX_GIGABYTES,
        metavar="N",
        help="Take no new players once the database is this large.",
    ),
    click.option("--backups", type=Path, metavar="DIR", help="Put a backup here every day."),
    click.option(
        "--keep-backups",
        type=click.IntRange(1, 36_500),
        default=BACKUPS_KEPT,
        metavar="N",
        help="How many of the daily backups to keep.",
    ),
    click.option(
        "--site",
        type=Path,
        metavar="DIR",
        callback=_refuse_other_folders,
        show_default="built when first asked for",
        help="The offline game, as `euchre site DIR --server ../` writes it.",
    ),
)


def server_options(function: F) -> F:
    """Gives a command the options that fill `ServerOptions`."""
    for option in reversed(_OPTIONS):
        function = option(function)
    return function


@click.command()
@click.option("--host", default=LOOPBACK, help="The address to listen on.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
    metavar="N",
    help="The port to listen on; 0 takes a free one.",
)
@server_options
def command(host: str, port: int, **given: Any) -> None:
    """Serve the game, without opening a browser."""
    options = ServerOptions(**given)
    exposure = options.exposure()
    with listen(host or LOOPBACK, port) as listener, _open_database(options) as database:
        _serve(listener, database, exposure, options, with_browser=False)


def play(options: ServerOptions) -> None:
    """Serves and opens the browser, or only opens it if a copy is already running."""
    from euchre.server.store.ownership import DatabaseInUseError

    exposure = options.exposure()
    try:
        # The database comes first, since only its lock tells whether a copy is running.
        with (
            _open_database(options) as database,
            listen_near(LOOPBACK, USUAL_PORT) as listener,
        ):
            _serve(listener, database, exposure, options, with_browser=True)
    except DatabaseInUseError as error:
        if error.address is None:
            raise
        _join_running_copy(error.address, options)


def _open_database(options: ServerOptions) -> AbstractContextManager["Database"]:
    # Imports make many objects and little garbage. The server runs its own collections later.
    gc.disable()
    from euchre.server.store.database import open_database

    return open_database(options.db)


def _serve(
    listener: socket.socket,
    database: "Database",
    exposure: Exposure,
    options: ServerOptions,
    *,
    with_browser: bool,
) -> None:
    site = exposure.site_of(listener)
    site.offline_game = options.site
    database.leave_address(site.local_url)
    announce_start(site)
    run_as_server()
    if with_browser:
        print("Leave this window open while you play. Press Ctrl+C to stop.", flush=True)
        threading.Thread(target=_open_browser, args=(site.local_url,), daemon=True).start()
    from euchre.server.hosting.upkeep import Backups
    from euchre.server.launch import serve

    folder = options.backups
    serve(
        listener,
        database,
        site,
        ways=exposure.ways,
        pace=options.pace,
        keep_days=options.keep_days,
        max_gigabytes=options.max_gigabytes,
        backups=Backups(options.db, folder.expanduser(), options.keep_backups) if folder else None,
    )


def _join_running_copy(address: str, options: ServerOptions) -> None:
    running = f"Sugarbush Euchre is already running at {address}"
    hosting = {
        "--lan": options.lan,
        "--share": options.share,
        "--public-url": options.public_url,
        "--allow-host": options.allow_host,
        "--trust-proxy": options.trust_proxy,
        "--keep-days": options.keep_days,
        "--max-gigabytes": options.max_gigabytes != MAX_GIGABYTES,
        "--backups": options.backups,
        "--site": options.site,
    }
    if asked := " ".join(option for option, value in hosting.items() if value):
        advice = "Stop that copy with Ctrl+C in its window, and run this again."
        if set(asked.split()) <= {"--lan", "--share"}:
            advice = "Open it, and choose Menu, then Let friends in."
        raise EuchreError(f"{running} so {asked} cannot take effect. {advice}")
    print(running, flush=True)
    _open_browser(address)


def _open_browser(address: str) -> None:
    # With no screen, Python would start a text browser in this terminal.
    desktop = sys.platform in ("darwin", "win32")
    if desktop or any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))):
        import webbrowser

        webbrowser.open(address)
