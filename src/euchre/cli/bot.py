"""`euchre bot`: a computer player on standard input and output."""

import json
from functools import partial
from random import Random

import click
import msgspec

from euchre.bots import Bot, make_bot
from euchre.cli.console import compiled_engine
from euchre.cli.json_lines import serve_lines
from euchre.core import dump_question, load_question


class Answer(msgspec.Struct, omit_defaults=True):
    action: str
    why: str
    values: dict[str, float] | None = None


@click.command()
@click.argument("level")
@click.option("--seed", default=0, help="Fixes the choices that are left to chance.")
def command(level: str, seed: int) -> None:
    """Answer questions as a computer player: one JSON line in, an action and its reason out.

    LEVEL is gentle, steady, sharp, master, beginner or random.
    """
    if level.strip().lower() != "master":
        serve_lines(partial(_answer, make_bot(level), seed))
        return
    from euchre.master import Master

    with compiled_engine():
        serve_lines(partial(_answer, Master(values_always=True), seed))


def _answer(bot: Bot, seed: int, question: object) -> Answer:
    view = load_question(question)
    # Chance is seeded by the position, not by how it was spelled or by the lines before it.
    position = json.dumps(dump_question(view), sort_keys=True)
    choice = bot.choose(view, Random(f"{seed} {position}"))
    values = {str(action): round(value, 5) for action, value in (choice.values or {}).items()}
    return Answer(str(choice.action), choice.why, values or None)
