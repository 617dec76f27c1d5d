"""Finds the subcommand, runs it, and turns any failure into one line on standard error."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Any, NoReturn

import click

from euchre.cli import serve
from euchre.core import EuchreError

COMMANDS = (
    "serve",
    "referee",
    "bot",
    "solve",
    "match",
    "review",
    "advise",
    "bench",
    "verify",
    "backup",
    "restore",
    "night",
    "site",
)
"""Each is `command` in the module of that name."""


class LazyGroup(click.Group):
    """Imports only the subcommand that is asked for, so that the first hand waits for no other."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"euchre.cli.{cmd_name}").command
        # Click would cut the sentence short in the list of commands.
        command.short_help = (command.help or "").partition("\n")[0]
        return command


@click.group(cls=LazyGroup, invoke_without_command=True, context_settings={"show_default": True})
@serve.server_options
@click.pass_context
def app(context: click.Context, /, **given: Any) -> None:
    """Play euchre. With no command, this opens a table in your browser."""
    options = serve.ServerOptions(**given)
    if context.invoked_subcommand is None:
        serve.play(options)
    elif options != serve.ServerOptions():
        command = context.invoked_subcommand
        raise EuchreError(f"options go after the command: see euchre {command} --help")


def run(arguments: Sequence[str] | None = None) -> None:
    """Under `python -X dev`, an unexpected error keeps its traceback."""
    try:
        try:
            # Click's own `main` is passed over, because it takes any EOFError for Ctrl+C.
            words = sys.argv[1:] if arguments is None else list(arguments)
            with app.make_context("euchre", words) as context:
                app.invoke(context)
        finally:
            sys.stdout.flush()
    except click.exceptions.Exit as stop:
        sys.exit(stop.exit_code)
    except click.ClickException as error:
        _fail(error.format_message(), error.exit_code)
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except (EuchreError, OSError) as error:
        _fail(str(error))
    except Exception as error:
        if sys.flags.dev_mode:
            raise
        _fail(f"unexpected {type(error).__name__}: {error} (set PYTHONDEVMODE=1 for the details)")


def _fail(message: str, status: int = 1) -> NoReturn:
    print("euchre:", " ".join(message.split()), file=sys.stderr)
    sys.exit(status)
