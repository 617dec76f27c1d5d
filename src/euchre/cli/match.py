"""`euchre match`: duplicate games between two sides of computer players."""

import json
from typing import TYPE_CHECKING, Annotated

import typer

from euchre.core import EuchreError, Rules
from euchre.core.errors import quoted

if TYPE_CHECKING:
    from euchre.arena import Match, Results

_SIDE = "A level for both seats, or two as in beginner+sharp."
_SWITCH = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_ROWS = {
    "wins": "Games won",
    "points": "Points",
    "calls": "Made trump",
    "marches": "Marches",
    "euchred": "Euchred",
    "loners": "Loners",
    "lone_marches": "Lone marches",
}


def run(
    a: Annotated[str, typer.Argument(metavar="A", help=_SIDE)],
    b: Annotated[str, typer.Argument(metavar="B", help="The other side.")],
    games: Annotated[int, typer.Option(help="An even number, up to a million.")] = 1000,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the players' chance.")] = 0,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="KEY=VALUE", help="A house rule. May be repeated.")
    ] = None,
    jobs: Annotated[int, typer.Option(help="Processes to use. The results are the same.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play duplicate games between computer players: gentle, steady, sharp, beginner, random."""
    from rich.console import Console
    from rich.progress import track

    from euchre.arena import Match, Results, Team

    match = Match(Team.parse(a), Team.parse(b), games, seed, _read_rules(rule or []))
    stderr = Console(stderr=True)
    pairs = match.pairs(jobs)
    if stderr.is_terminal:
        pairs = iter(track(pairs, "Playing", games // 2, console=stderr, transient=True))
    results = Results(list(pairs))
    if as_json:
        setup = {"sides": [str(match.a), str(match.b)], "seed": seed}
        print(json.dumps({**results.to_dict(), **setup, "rules": match.rules.to_dict()}))
    else:
        _print_table(match, results)


def _read_rules(settings: list[str]) -> Rules:
    values: dict[str, object] = {}
    for setting in settings:
        key, equals, value = (part.strip().lower() for part in setting.partition("="))
        if not equals:
            raise EuchreError(
                f"{quoted(setting)} is not a rule: write KEY=VALUE, as in stick_the_dealer=true"
            )
        values[key.replace("-", "_")] = _read_value(value.strip("\"'"))
    return Rules.from_dict(values)


def _read_value(text: str) -> object:
    try:
        return int(text)
    except ValueError:
        return _SWITCH.get(text, text)


def _print_table(match: "Match", results: "Results") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    sides = (Column(str(team), justify="right") for team in (match.a, match.b))
    table = Table("", *sides, box=box.SIMPLE_HEAD)
    table.add_row("Share of games", *(f"{results.per_game('wins', t):.1%}" for t in (0, 1)))
    for name, label in _ROWS.items():
        table.add_row(label, *(f"{results.total(name, team):,.0f}" for team in (0, 1)))
    console = Console(highlight=False)
    console.print(table)
    console.print(f"{results.games:,} games, {results.per_game('hands'):.1f} hands a game.")
    if results.total("hands").margin is None:
        console.print("That is too few games for a margin of error.")
    else:
        console.print("Each ± is a 95% margin, over the pairs of games that share their deals.")
