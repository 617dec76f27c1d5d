"""What the commands share for reading files and for printing."""

import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from euchre.core import EuchreError

if TYPE_CHECKING:
    from rich.console import Console
    from rich.progress import Progress

COMPILING = "Compiling the engine. This takes up to a minute, the first time only."


def read_file(name: str, most_bytes: int) -> bytes:
    """Reads a file, or standard input for `-`, up to one byte more than the limit."""
    try:
        with sys.stdin.buffer if name == "-" else Path(name).expanduser().open("rb") as source:
            return source.read(most_bytes + 1)
    except OSError as error:
        raise EuchreError(f"cannot read {name}: {error.strerror}") from None


def print_json(value: object) -> None:
    """Prints one line in ASCII, which every terminal and pipe can carry."""
    print(json.dumps(msgspec.to_builtins(value)), flush=True)


def print_text(text: str) -> None:
    """Prints a question mark for any character that standard output cannot encode."""
    print(text.encode(sys.stdout.encoding, "replace").decode(sys.stdout.encoding))


def progress_bar(console: "Console | None" = None) -> "Progress":
    """A bar on standard error that shows only on a terminal, and is erased at the end."""
    # Commands that only speak JSON start faster without rich.
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = console or Console(stderr=True, highlight=False)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, disable=not console.is_terminal)


@contextmanager
def compiled_engine(meanwhile: Callable[[], str] | None = None) -> Iterator[None]:
    """Refuses to go on without Numba. Within the block, a terminal is told of any compiling.

    `meanwhile` gives it something to read first. Standard output is the same either way.
    """
    from euchre import engine

    engine.require()
    from numba.core import event

    class Compiling(event.Listener):  # type: ignore[misc]
        announced = False

        def on_start(self, _event: object) -> None:
            if not self.announced and sys.stderr.isatty():
                if meanwhile:
                    print(meanwhile(), end="\n\n", file=sys.stderr)
                print(COMPILING, file=sys.stderr)
            self.announced = True

        def on_end(self, _event: object) -> None:
            pass

    with event.install_listener("numba:compile", Compiling()):
        yield
