from pathlib import Path
from typing import Annotated

import typer

from euchre.cli.server_options import DatabaseOption


def run(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="The new file to write.")],
    db: DatabaseOption = None,
) -> None:
    """Copy the stored games to a new file. A server may be running."""
    from euchre.server.errors import StorageError
    from euchre.server.store.backup import back_up
    from euchre.server.store.location import locate

    place = locate(db)
    if not isinstance(place, Path):
        raise StorageError(
            "PostgreSQL has a backup tool of its own: pg_dump --format=custom --file=FILE URL"
        )
    back_up(place, file.expanduser())
    print(f"Copied {place} to {file}")
