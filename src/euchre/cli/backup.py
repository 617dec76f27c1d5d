"""`euchre backup`: copies the SQLite database."""

from pathlib import Path

import click

from euchre.cli.options import database_option


@click.command()
@click.argument("file", type=Path)
@database_option
def command(file: Path, db: str | None) -> None:
    """Copy the stored games to a new FILE. A server may be running."""
    from euchre.server.store.backup import back_up
    from euchre.server.store.database import locate
    from euchre.server.store.errors import StorageError
    from euchre.server.store.wal import check_safe_to_open

    place = locate(db)
    if not isinstance(place, Path):
        raise StorageError(
            "PostgreSQL has a backup tool of its own: pg_dump --format=custom --file=FILE URL"
        )
    check_safe_to_open(place)
    back_up(place, file.expanduser())
    print(f"Copied {place} to {file}")
