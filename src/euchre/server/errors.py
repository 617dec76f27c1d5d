"""Refusals that the server makes, beyond those of the rules."""

from euchre.core import EuchreError


class RefusedError(EuchreError):
    """A request that changed nothing. `reason` is for programs, the message for people."""

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason


class StorageError(RefusedError):
    """The database could not be opened, read or written."""

    def __init__(self, message: str) -> None:
        super().__init__("storage", message)


def damaged_log(number: int, cause: Exception) -> StorageError:
    return StorageError(f"This table's stored game is damaged at event {number}. {cause}".strip())
