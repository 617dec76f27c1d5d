"""`euchre restore`: puts a backup in the place of the SQLite database."""

from pathlib import Path

import click

from euchre.cli.options import database_option


@click.command()
@click.argument("file", type=Path)
@database_option
def command(file: Path, db: str | None) -> None:
    """Go back to the games in the backup FILE. The server must be stopped.

    The backup is checked first, and the present database is kept under another name.
    """
    from euchre.server.store.database import locate
    from euchre.server.store.errors import StorageError
    from euchre.server.store.restore import restore

    place = locate(db)
    if not isinstance(place, Path):
        raise StorageError(
            "PostgreSQL has a tool of its own. Stop the servers, make an empty database, "
            "and run pg_restore --no-owner --dbname=URL FILE"
        )
    aside = restore(file.expanduser().resolve(), place)
    print(f"Restored {place} from {file}")
    if aside:
        print(f"The database that was there is kept as {aside}")
