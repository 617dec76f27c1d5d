"""`euchre review`: replays a game from an EGN file, and grades its decisions."""

import json
import shutil
import sys
import textwrap
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from euchre.cli.compiled import compiled_engine
from euchre.core import EuchreError
from euchre.core.errors import quoted
from euchre.core.seats import SEATS, Seat

if TYPE_CHECKING:
    from euchre.coach.findings import DealReview
    from euchre.coach.transcript import Transcript

WIDEST = 100


def run(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="An .egn file of up to 1 MB, or - for input.")
    ],
    seat: Annotated[
        list[str] | None,
        typer.Option(help="A seat from 0 to 3, or a name. May be repeated.", show_default="all"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    as_egn: Annotated[
        bool, typer.Option("--egn", help="Print the game as EGN, with the grades as comments.")
    ] = False,
    no_analysis: Annotated[
        bool, typer.Option("--no-analysis", help="Only replay the game and check it.")
    ] = False,
    seed: Annotated[int, typer.Option(help="Fixes the deals that Master imagines.")] = 0,
) -> None:
    """Review a game in Euchre Game Notation, from what each player could see."""
    from euchre.coach import egn
    from euchre.coach.report import report
    from euchre.coach.report_json import report_json

    if as_json and as_egn:
        raise EuchreError("give --json or --egn, not both")
    document = egn.load(_read(file))
    game = document.transcript
    seats = sorted({_seat(text, game.players) for text in seat}) if seat else SEATS
    reviews = [] if no_analysis else _analyse(game, seats, seed)
    if as_json:
        print(json.dumps(report_json(game, reviews, seats)))
    elif as_egn:
        sys.stdout.buffer.write(egn.dump(document, reviews).encode())
    else:
        _print(report(game, reviews, seats))


def _read(name: str) -> bytes:
    from euchre.coach.egn.parsing import BINARY, MATCH, MAX_BYTES

    if name == "-":
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    path = Path(name)
    if refusal := {".egnb": BINARY, ".emn": MATCH}.get(path.suffix.lower()):
        raise EuchreError(refusal)
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise EuchreError(f"cannot read {name}: {error.strerror}") from None


def _seat(text: str, players: Sequence[str]) -> Seat:
    wanted = text.strip().casefold()
    found = [seat for seat in SEATS if wanted == str(seat)]
    found = found or [seat for seat in SEATS if wanted == players[seat].casefold()]
    if len(found) != 1:
        choices = ", ".join(f"{seat} ({name})" for seat, name in enumerate(players))
        raise EuchreError(f"{quoted(text)} does not name one seat: choose from {choices}")
    return found[0]


def _analyse(game: "Transcript", seats: Sequence[Seat], seed: int) -> list["DealReview"]:
    from rich.console import Console
    from rich.progress import track

    from euchre.coach.review import review_deal

    console = Console(stderr=True)
    hidden = not console.is_terminal
    deals = track(game.deals, "Reviewing", console=console, transient=True, disable=hidden)
    with compiled_engine():
        return [review_deal(played, seats, seed) for played in deals]


def _print(lines: Iterable[str]) -> None:
    from euchre.coach.egn.reading import one_line

    width, encoding = (
        min(WIDEST, shutil.get_terminal_size((WIDEST, 0)).columns),
        sys.stdout.encoding,
    )
    for line in lines:
        indent = " " * (len(line) - len(line.lstrip(" ")))
        hanging = indent + "    "
        text = textwrap.fill(
            one_line(line), width, initial_indent=indent, subsequent_indent=hanging
        )
        print(text.encode(encoding, "replace").decode(encoding))
