"""The `euchre` command. `app` lists the subcommands, each of which has a module of its name."""

from euchre.cli.signals import stopping_on_signals


def main() -> None:
    with stopping_on_signals():
        # This is imported here so that a signal during the import is handled too.
        from euchre.cli.app import run

        run()
