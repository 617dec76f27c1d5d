"""The `euchre` command. `app` lists the subcommands, each of which has a module of its name."""

from euchre.cli.signals import stopping_on_signals
from euchre.startup import collect_seldom


def main() -> None:
    collect_seldom()
    with stopping_on_signals():
        # This is imported here so that a signal during the import is handled too.
        from euchre.cli.app import run

        run()
