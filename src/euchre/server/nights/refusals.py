"""The reasons for which a night refuses a command."""

from euchre.events import RefusedError

NOT_ALLOWED = "not allowed"
WRONG_KEY = "wrong key"
CONFLICT = "conflict"


def require(holds: bool, otherwise: str, reason: str = "bad command") -> None:
    if not holds:
        raise RefusedError(reason, otherwise)
