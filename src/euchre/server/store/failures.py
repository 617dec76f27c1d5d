"""What players are told when the database fails. The details go to the log alone."""

import logging
import time

from euchre.server.errors import StorageError

DISK_FULL = "The server's disk is full, so that was not saved. Try again once there is room."
NOT_SAVED = "That could not be saved. Please try again."
NOT_READ = "The game could not be read. Please try again."
NO_ANSWER = "The server cannot reach its database just now. Please try again in a moment."
UNSURE = (
    "The server lost its database while saving that. "
    "Once it is back, the table will show whether it was saved."
)
BAD_TEXT = "That text has a character that cannot be stored."

QUIET_SECONDS = 10.0

logger = logging.getLogger(__name__)
_logged_at: dict[str, float] = {}


class RejectedError(StorageError):
    """The database is well, but would not take these particular rows."""


class TableDeletedError(RejectedError):
    """An append to a table that has been forgotten, which will never succeed."""

    def __init__(self) -> None:
        super().__init__("This table is no longer stored.")


def report(message: str, cause: object) -> None:
    """Logs a failure, though not once for each of the thousand tables that meet it."""
    now = time.monotonic()
    if message not in _logged_at or now - _logged_at[message] > QUIET_SECONDS:
        _logged_at[message] = now
        # Later lines can quote a row, and rows hold cards.
        logger.error("The database failed: %s", str(cause).partition("\n")[0])


def failure(message: str, cause: object) -> StorageError:
    report(message, cause)
    return StorageError(message)
