"""What `--db` names. It may hold a password, so no message here repeats it."""

import re
from pathlib import Path

from platformdirs import user_data_path

from euchre.server.store.errors import StorageError

_POSTGRES = re.compile(r"\s*postgres(?:ql)?(?:\+\w+)?://(.*)", re.IGNORECASE | re.DOTALL)
_NOT_A_PATH = re.compile(r"://|^\s*postgres(ql)?:|(^|\s)(host|dbname|password)\s*=", re.IGNORECASE)


def default_path() -> Path:
    return user_data_path("sugarbush-euchre", appauthor=False) / "euchre.db"


def locate(location: str | None) -> Path | str:
    """The path of a SQLite file, or a PostgreSQL URL."""
    if not location:
        return default_path().resolve()
    if url := _POSTGRES.fullmatch(location):
        return f"postgresql://{url[1].strip()}"
    path = location.removeprefix("sqlite:///")
    if _NOT_A_PATH.search(path):
        raise StorageError(
            "--db takes a file's path, or a URL that starts with postgresql:// or sqlite:///"
        )
    return Path(path).expanduser().resolve()
