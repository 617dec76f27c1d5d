"""Failures of the database, as a player is told of them."""

from euchre.events import RefusedError


class StorageError(RefusedError):
    """The database could not be opened, read or written."""

    def __init__(self, message: str) -> None:
        super().__init__("storage", message)


def damaged_log(number: int, cause: Exception) -> StorageError:
    return StorageError(f"This table's stored game is damaged at event {number}. {cause}".strip())
