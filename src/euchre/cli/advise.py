"""`euchre advise`: the ranked choices for a position typed on the command line."""

from dataclasses import replace
from functools import partial

import click
import msgspec

from euchre.cli.console import compiled_engine, print_json
from euchre.cli.options import (
    AGREEMENT_NAMES,
    json_option,
    preset_option,
    read_agreements,
    read_rules,
    rule_option,
)
from euchre.coach.findings import Option
from euchre.coach.position import read_position
from euchre.core import Action, EuchreError, View, dump_question
from euchre.core.cards import format_cards
from euchre.core.errors import quoted
from euchre.core.fields import parse_score
from euchre.core.question import Question
from euchre.core.seats import BySide, Seat, Seating
from euchre.wording.actions import short_instruction
from euchre.wording.agreements import agreement_names
from euchre.wording.grammar import Voice, in_words, listed, score_in_figures
from euchre.wording.narration import tell_story
from euchre.wording.places import ORDINALS, bidding_order

TABLE_WIDTH = 80
_SEATS = {
    name: seat
    for seat, short in enumerate(("1st", "2nd", "3rd", "4th", "5th", "6th"))
    for name in (short, short[0], ORDINALS[seat])
} | {"eldest": 0}
"""The last seat deals, so a seat's number is its place in the bidding."""


class Advice(msgspec.Struct):
    """What `--json` prints."""

    position: Question
    choices: list[Option]


@click.command()
@click.argument("cards", nargs=-1)
@click.option("--up", "--upcard", "upcard", metavar="CARD", help="The card turned up, if any is.")
@click.option(
    "--seat",
    default="first",
    metavar="PLACE",
    help="first (on the dealer's left), second and so on, or dealer.",
)
@click.option(
    "--after",
    "--actions",
    "after",
    multiple=True,
    metavar="STEPS",
    help='What has happened, as in "turned down" or "partner orders, As, 9s". '
    "Anyone whom you leave out has passed.",
)
@click.option(
    "--score", metavar="US-THEM", help="Your side's points first and then clockwise, or none."
)
@preset_option
@rule_option
@click.option(
    "--agreements",
    default="none",
    metavar="NAMES",
    help=f"What you have agreed with your partner: {AGREEMENT_NAMES}.",
)
@click.option("--seed", default=0, help="Fixes the deals that are tried.")
@json_option
def command(
    cards: tuple[str, ...],
    upcard: str | None,
    seat: str,
    after: tuple[str, ...],
    score: str | None,
    preset: str,
    rule: tuple[str, ...],
    agreements: str,
    seed: int,
    as_json: bool,
) -> None:
    """Rank your choices in a position, as in: euchre advise JH AH 10H AS 9C --up 9H

    CARDS are those that you were dealt.
    """
    rules = read_rules(rule, preset)
    seating, game = rules.seating, rules.variant.name.lower()
    if upcard is None and rules.kitty_size:
        other_games = "For a game in which no card is turned up, give its --rules."
        raise click.MissingParameter(
            other_games, param_hint="'--up' / '--upcard'", param_type="option"
        )
    asker, hand, steps = _read_seat(seat, seating), " ".join(cards), ", ".join(after)
    # Turning the score as far the other way puts side 0 first.
    by_side = (points := _read_score(score, seating)) and seating.own_side_first(points, -asker)
    view = read_position(hand, upcard or "", asker, seating.last_seat, by_side, rules, steps)
    view = replace(view, agreements=read_agreements(agreements))
    if view.agreements and not rules.variant.has_agreements:
        raise EuchreError(f"agreements belong to the standard game, and not to {game}")
    with compiled_engine(meanwhile=None if as_json else partial(_quick_look, view)):
        from euchre.coach.grading import rank_actions

        options = rank_actions(view, seed)
    if as_json:
        print_json(Advice(dump_question(view), options))
    else:
        _print_advice(view, options)


def _read_seat(text: str, seating: Seating) -> Seat:
    name = text.lower().removesuffix("seat").strip()
    if (seat := (_SEATS | {"dealer": seating.last_seat}).get(name, -1)) in seating.seats:
        return seat
    _, *later = bidding_order(seating)
    choices = listed(["first (on the dealer's left)", *later], "or")
    raise EuchreError(f"{quoted(text)} is not a seat: write {choices}")


def _read_score(text: str | None, seating: Seating) -> BySide | None:
    if text is None:
        return seating.zeros
    return None if text.strip().lower() == "none" else parse_score(text)


def _quick_look(view: View) -> str:
    from euchre.coach.costs import Cost
    from euchre.coach.quick_look import rank_actions

    best, *others = rank_actions(view)
    rest = (
        f"  {short_instruction(view, Action.parse(option.action))}: "
        + Cost.of(option, best, view).in_words
        for option in others
    )
    return "\n".join(["A quick look, until the full answer is ready:", best.why, *rest])


def _print_advice(view: View, options: list[Option]) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    from euchre.coach.costs import Cost
    from euchre.coach.standing import standing

    console, best = Console(highlight=False, markup=False), options[0]
    # A narrow terminal may fold the rows, which is better than cutting the figures short.
    console.width = max(console.width, TABLE_WIDTH)
    plus_or_minus = "±" if "±".encode(console.encoding, "ignore") else "+-"
    costs = [Cost.of(option, best, view) for option in options]
    label, caveat = standing(view, costs)
    is_race = costs[0].chance_per_point is not None
    headings = ["Game", "Cost", "Points"] if is_race else ["Points", "Cost"]
    headings += ("March", failure := "Euchre" if view.board.turned_up else "Set")
    columns = (Column(each, justify="right", no_wrap=True) for each in headings)
    table = Table("Choice", *columns, box=box.SIMPLE_HEAD, pad_edge=False)
    for option, cost in zip(options, costs, strict=True):
        amount = (cost.lead or cost.amount).removesuffix(" points")
        if option is best:
            lost = label.lower()
        elif cost.lead:
            lost = f"{amount} better"
        elif option.is_close:
            lost = "about as good"
        else:
            lost = f"{amount} {plus_or_minus} {cost.margin}"
        points = f"{option.points:+.2f}"
        table.add_row(
            short_instruction(view, Action.parse(option.action)),
            *((cost.worth, lost, points) if is_race else (points, lost)),
            *(_percent(chance or 0) for chance in (option.march, option.euchre)),
        )
    console.print(_position_in_words(view), end="\n\n")
    console.print(best.why, style="bold")
    console.print(table)
    if caveat:
        console.print(caveat, end="\n\n")
    console.print(
        "Game: your chance of winning it. "
        * is_race
        + f"Cost: how much {'of that ' * is_race}a choice gives away, with a 95% margin. "
        "Points: your side's net for the hand. March: your side makes trump and takes all "
        f"{in_words(view.board.rules.hand_size)}. "
        f"{failure}: the makers fail, whoever they are.",
        style="dim",
    )


def _percent(chance: float) -> str:
    """A chance that is not quite 0 or 1 is never shown as 0% or 100%."""
    rounded = f"{chance:.0%}"
    return rounded if chance in (0, 1) else {"0%": "<1%", "100%": ">99%"}.get(rounded, rounded)


def _position_in_words(view: View) -> str:
    """Repeats all that was understood and assumed, so that a misreading shows."""
    board = view.board
    names = [f"{place.title()} seat" for place in ORDINALS[: board.dealer]] + ["Dealer"]
    cards = f"holding {format_cards(view.holding)}" if view.holding else "cards unseen"
    words = f"{names[view.seat]}, {cards}" + (
        f", with {board.turned_up} up" if board.turned_up else ""
    )
    if view.score:
        words += f", at {score_in_figures(board.seating.own_side_first(view.score, view.seat))}"
    lines = [f"{words}."]
    if agreed := agreement_names(view.agreements):
        lines.append(f"Agreed with your partner: {'; '.join(agreed)}.")
    _deal, *moves = tell_story(board, Voice(dict(enumerate(names)), view.seat))
    if moves:
        lines.append(f"So far: {' '.join(moves)}")
    return "\n".join(lines)
