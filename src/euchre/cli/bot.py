"""`euchre bot`: a computer player on standard input and output."""

from typing import Annotated

import typer


def run(
    level: Annotated[
        str, typer.Argument(help="gentle, steady, sharp, master, beginner or random.")
    ],
    seed: Annotated[int, typer.Option(help="Fixes the choices that are left to chance.")] = 0,
) -> None:
    """Answer questions as a computer player: one JSON line in, an action and its reason out."""
    import json
    from contextlib import nullcontext
    from random import Random

    from euchre.bots import make_bot
    from euchre.cli.compiled import compiled_engine
    from euchre.cli.lines import serve_lines
    from euchre.core import dump_question, load_question

    bot = make_bot(level)
    searches = level.strip().lower() == "master"
    if searches:
        from euchre.master import Master

        bot = Master(values_always=True)

    def answer(question: object) -> dict[str, object]:
        view = load_question(question)
        # Chance is seeded by the position, not by how it was spelled or by the lines before it.
        position = json.dumps(dump_question(view), sort_keys=True)
        choice = bot.choose(view, Random(f"{seed} {position}"))
        reply: dict[str, object] = {"action": str(choice.action), "why": choice.why}
        if choice.values:
            reply["values"] = {str(act): round(value, 5) for act, value in choice.values.items()}
        return reply

    with compiled_engine() if searches else nullcontext():
        serve_lines(answer)
