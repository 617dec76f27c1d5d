"""The `euchre` command. Each subcommand is the function `run` of the module with its name."""

import os
import sys
from importlib import import_module

import typer

from euchre.cli import night, play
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
)

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
app.callback(invoke_without_command=True)(play.run)
for _name in COMMANDS:
    app.command(_name)(import_module(f"euchre.cli.{_name}").run)
app.add_typer(night.app, name="night")


def main() -> None:
    """Runs the command, and turns any failure into one line on standard error."""
    try:
        status = app(prog_name="euchre", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        status = _fail(error.format_message(), error.exit_code)
    except EuchreError as error:
        status = _fail(str(error))
    except (KeyboardInterrupt, typer.Abort):
        status = 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again while flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except OSError as error:
        status = _fail(str(error))
    sys.exit(status)


def _fail(message: str, status: int = 1) -> int:
    print("euchre:", " ".join(message.split()), file=sys.stderr)
    return status
