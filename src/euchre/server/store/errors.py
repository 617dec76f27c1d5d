"""What players are told when the database fails. The details go only to the server's log."""

import logging
import time

from euchre.events import RefusedError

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


class StorageError(RefusedError):
    """The database could not be opened, read or written."""

    def __init__(self, message: str) -> None:
        super().__init__("storage", message)


class UnavailableError(StorageError):
    """The database is locked or does not answer. Whatever is waiting for it would fare the same."""

    def __init__(self) -> None:
        super().__init__(NO_ANSWER)


class RejectedError(StorageError):
    """The database is working, but would not take these particular rows."""


class StreamDeletedError(RejectedError):
    """The stream has been deleted, so no append to it will ever succeed."""

    def __init__(self) -> None:
        super().__init__("This table is no longer stored.")


def log_failure(message: str, cause: object) -> None:
    """Logs each kind of failure once in a while, since a thousand tables may meet it at once."""
    now = time.monotonic()
    if message not in _logged_at or now - _logged_at[message] > QUIET_SECONDS:
        _logged_at[message] = now
        # Later lines can quote a row, and rows hold cards.
        logger.error("The database failed: %s", str(cause).partition("\n")[0])


def logged_error(message: str, cause: object) -> StorageError:
    log_failure(message, cause)
    return StorageError(message)


def logged_as_unavailable(cause: object) -> UnavailableError:
    log_failure(NO_ANSWER, cause)
    return UnavailableError()
