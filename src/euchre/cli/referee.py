"""`euchre referee`: the rules, for programs in any language."""

import click
import msgspec

from euchre.cli.json_lines import serve_lines
from euchre.core import load_record
from euchre.core.seats import BySide, Seat


class Ruling(msgspec.Struct):
    turn: Seat | None
    legal: list[str]
    tricks: BySide
    points: BySide | None


@click.command()
def command() -> None:
    """Read records as JSON Lines, and say whose turn it is, what is legal and who scored."""
    serve_lines(ruling_on)


def ruling_on(record: object) -> Ruling:
    deal = load_record(record)
    return Ruling(deal.turn, [str(action) for action in deal.legal], deal.tricks, deal.points)
