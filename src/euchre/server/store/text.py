"""Text that the databases cannot hold: PostgreSQL takes no NUL, and neither a lone surrogate."""

import re

import msgspec

from euchre.server.store.errors import BAD_TEXT, StorageError

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(key: str) -> bool:
    return not _UNSTORABLE.search(key)


def to_json(value: object) -> str:
    """JSON spells out a NUL, so only a lone surrogate is refused."""
    try:
        return msgspec.json.encode(value).decode()
    except UnicodeEncodeError:
        raise StorageError(BAD_TEXT) from None
