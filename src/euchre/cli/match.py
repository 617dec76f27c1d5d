"""`euchre match`: duplicate games between two sides of computer players."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, redirect_stdout
from pathlib import Path
from typing import TextIO

import click
import msgspec
from rich import box
from rich.console import Console
from rich.table import Column, Table

from euchre.arena import Command, Estimate, Match, Results, Team
from euchre.arena.luck import LUCK_IN, usual_surrogates
from euchre.arena.outside import TIMEOUT
from euchre.arena.results import Corrected, Summary
from euchre.arena.stderr_capture import capture_stderr
from euchre.cli.console import compiled_engine, print_json, progress_bar
from euchre.cli.options import (
    AGREEMENT_NAMES,
    json_option,
    preset_option,
    read_agreements,
    read_rules,
    rule_option,
)
from euchre.core import EuchreError, Rules
from euchre.core.agreements import Agreement
from euchre.core.fields import parse_score, write_agreements
from euchre.core.rules import RuleValue
from euchre.core.seats import BySide
from euchre.margins import FEWEST_FOR_A_MARGIN
from euchre.wording.grammar import score_in_figures


class MatchSummary(Summary):
    """The figures, and the match that they come from."""

    sides: tuple[str, str]
    seed: int
    score: BySide | None
    rules: dict[str, RuleValue]
    agreements: list[list[Agreement]]
    surrogates: list[str] | None
    corrected: Corrected | None


@click.command()
@click.argument("a")
@click.argument("b")
@click.option("--games", type=int, show_default="1000", help="An even number, up to a million.")
@click.option("--hands", type=int, help="Play single hands instead of games.")
@click.option("--score", metavar="9-7", help="Start each single hand from this score.")
@click.option("--seed", default=0, help="Fixes the deals and the players' chance.")
@preset_option
@rule_option
@click.option(
    "--agreements",
    nargs=2,
    default=("none", "none"),
    metavar="A B",
    help=f"What each side's partners have agreed: {AGREEMENT_NAMES}.",
)
@click.option("--jobs", default=1, help="Processes to use. The results are the same.")
@click.option("--until-clear", is_flag=True, help="Stop once one side is clearly stronger.")
@click.option(
    "--surrogates",
    nargs=2,
    metavar="A B",
    help="Quick sides that play like A and B, to take more luck out. Master has its own.",
)
@click.option("--no-surrogates", is_flag=True, help="Play Master without them, which is quicker.")
@click.option(
    "--timeout", default=TIMEOUT, help="Seconds for an outside bot to answer. Its first has 60."
)
@click.option(
    "--records", metavar="FILE", help="Write every deal to this new file, or - for standard output."
)
@json_option
def command(
    a: str,
    b: str,
    games: int | None,
    hands: int | None,
    score: str | None,
    seed: int,
    preset: str,
    rule: tuple[str, ...],
    agreements: tuple[str, str],
    jobs: int,
    until_clear: bool,
    surrogates: tuple[str, str] | None,
    no_surrogates: bool,
    timeout: float,
    records: str | None,
    as_json: bool,
) -> None:
    """Play duplicate games between computer players, ours or your own.

    Each of the sides A and B is one player for all its seats, or two as in beginner+sharp. The last
    player of a side may be "cmd:COMMAND". In cutthroat, A takes each seat in turn against two of B.
    """
    if games is not None and hands is not None:
        raise EuchreError("give --games or --hands, not both")
    if surrogates and no_surrogates:
        raise EuchreError("give --surrogates or --no-surrogates, not both")
    teams = Team.parse(a, timeout), Team.parse(b, timeout)
    match = Match(
        *teams,
        1000 if games is None else games,
        seed,
        read_rules(rule, preset),
        hands=hands,
        score=None if score is None else parse_score(score),
        surrogates=None if no_surrogates else _read_surrogates(surrogates, teams, timeout),
        agreements=(read_agreements(agreements[0]), read_agreements(agreements[1])),
    )
    if "master" in (*match.a, *match.b):
        from euchre.master import Master

        # This compiles once for all the jobs, and refuses to measure Master without its search.
        with compiled_engine():
            Master.warm_up()
    with _records_file(records) as file, _progress_bar(match, file) as advance:
        results = match.play(jobs, until_clear=until_clear, records=file, after_pair=advance)
    with redirect_stdout(sys.stderr if records == "-" else sys.stdout):
        if as_json:
            print_json(_summary(match, results))
        else:
            _print_table(match, results)
            if until_clear:
                print(_verdict(match, results))


def _read_surrogates(
    sides: tuple[str, str] | None, teams: tuple[Team, Team], timeout: float
) -> tuple[Team, Team] | None:
    if sides is None:
        return usual_surrogates(*teams)
    first, second = (Team.parse(side, timeout) for side in sides)
    if first == second:
        raise EuchreError("the two surrogates must differ, since equals tie on every deal")
    return first, second


def _summary(match: Match, results: Results) -> MatchSummary:
    return MatchSummary(
        **msgspec.structs.asdict(results.summary()),
        sides=(str(match.a), str(match.b)),
        seed=match.seed,
        score=match.score,
        rules=match.rules.to_dict(),
        agreements=list(map(write_agreements, match.agreements)),
        surrogates=[str(team) for team in match.surrogates] if match.surrogates else None,
        corrected=results.corrected_summary() if match.surrogates else None,
    )


@contextmanager
def _records_file(name: str | None) -> Iterator[TextIO | None]:
    if name is None or name == "-":
        yield sys.stdout if name else None
        return
    path = Path(name)
    try:
        # A match that was killed outright could not remove its empty file.
        file = path.open("a" if _is_empty(path) else "x", encoding="utf-8", newline="\n")
    except FileExistsError:
        raise EuchreError(f"{path} already exists: give --records a new name") from None
    except OSError as error:
        raise EuchreError(f"cannot write the records to {path}: {error.strerror}") from None
    try:
        with file:
            yield file
    finally:
        if _is_empty(path):
            path.unlink()


def _is_empty(path: Path) -> bool:
    return path.is_file() and not path.is_symlink() and not path.stat().st_size


@contextmanager
def _progress_bar(
    match: Match, records: TextIO | None
) -> Iterator[Callable[[Results], None] | None]:
    console = Console(stderr=True, highlight=False)
    if not console.is_terminal or (records and records.isatty()):
        yield None
        return
    with ExitStack() as stack:
        teams = (match.a, match.b, *(match.surrogates or ()))
        outsiders = any(isinstance(player, Command) for team in teams for player in team)
        if outsiders:
            # The bar keeps the real standard error, and the bots' lines are printed above it.
            terminal = os.fdopen(os.dup(2), "w", encoding=console.encoding, errors="replace")
            console = Console(file=stack.enter_context(terminal), highlight=False)
        bar = stack.enter_context(progress_bar(console))
        if outsiders:
            stack.enter_context(capture_stderr(console.out))
        task = bar.add_task(f"Playing {match.unit}s", total=match.length)
        yield lambda results: bar.update(task, completed=results.played)


def _rate_rows(rules: Rules) -> Iterator[tuple[str, str, str]]:
    """Each rate that the game has, with its label and its format."""
    yield "win_share", "Share of games", ".1%"
    yield "net_points_per_hand", "Net points a hand", "+.3f"
    yield "call_rate", "Calls, of hands", ".1%"
    if rules.seating.has_partners:
        yield "euchre_rate", f"{_failed(rules)}, of calls with a partner", ".1%"
        yield "loner_rate", "Loners, of calls", ".1%"
    else:
        yield "euchre_rate", f"{_failed(rules)}, of calls", ".1%"


def _count_rows(match: Match) -> Iterator[tuple[str, str]]:
    """Each count that the match has, with its label."""
    if match.hands is None:
        yield "wins", "Games won"
    yield "points", "Points"
    yield "calls", "Made trump"
    yield "marches", "Marches"
    yield "euchred", _failed(match.rules)
    if match.rules.seating.has_partners:
        yield "loners", "Loners"
        yield "lone_marches", "Lone marches"


def _failed(rules: Rules) -> str:
    return "Set" if rules.variant.has_auction else "Euchred"


def _print_table(match: Match, results: Results) -> None:
    sides = (Column(str(team), justify="right", overflow="fold") for team in (match.a, match.b))
    table = Table(Column(no_wrap=True), *sides, box=box.SIMPLE_HEAD)
    shown: list[Estimate | None] = []
    for name, label, spec in _rate_rows(match.rules):
        rows = {label: results.rate}
        if match.surrogates and name in LUCK_IN:
            rows["  corrected for luck"] = results.corrected
        for heading, estimate in rows.items():
            rates = [estimate(name, team) for team in (0, 1)]
            shown += rates
            if any(rates):
                table.add_row(heading, *(format(rate, spec) if rate else "-" for rate in rates))
    table.add_section()
    for name, label in _count_rows(match):
        totals = [results.total(name, team) for team in (0, 1)]
        shown += totals
        table.add_row(label, *(f"{total:,.0f}" for total in totals))
    Console(highlight=False, markup=False, emoji=False).print(table)
    if results.games:
        ties = f" ({results.ties:,} tied, each half a win)" if results.ties else ""
        print(f"{results.games:,} games{ties}, {results.per_game('hands'):.1f} hands a game.")
    else:
        start = "for points" if match.score is None else f"from {score_in_figures(match.score)}"
        print(f"{results.played:,} single hands, played {start}.")
    if match.rivals > 1:
        print("The second column is two seats together, so a third of the games is even.")
    if results.pairs < FEWEST_FOR_A_MARGIN:
        print(f"That is too few {match.unit}s for a margin of error.")
    else:
        sets = "threes" if match.rivals > 1 else "pairs"
        print(f"Each ± is a 95% margin, over the {sets} of {match.unit}s that share their deals.")
        if any(figure and figure.margin is None for figure in shown):
            print("A figure without one was the same in every pair, so its error is unknown.")


def _verdict(match: Match, results: Results) -> str:
    if results.stronger is None:
        return "Neither side is clearly stronger yet."
    return (
        f"{(match.a, match.b)[results.stronger]} is stronger, by a sequential test at the 5% level."
        "\nA match that stops while one side is ahead tends to overstate the lead."
    )
