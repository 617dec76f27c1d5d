"""Bounds what one player can have stored for review. A finished game is never turned away."""

import sqlalchemy as sa

from euchre.events import RefusedError
from euchre.server.store.schema import games

MAX_REVIEWS = 20_000
"""Those that are not games of the history: uploads, practice, and games left unfinished."""
MAX_UPLOADED = 30_000_000
"""The characters that are stored for all of a player's files. A usual game has under 10,000."""

_WAY_OUT = "To make room, download your games and then delete them."


def check_room_for_review(connection: sa.Connection, owner: str) -> None:
    reviews = sa.select(sa.func.count()).where(games.c.owner == owner, games.c.tally.is_(None))
    if connection.execute(reviews).scalar_one() >= MAX_REVIEWS:
        raise RefusedError("too large", f"You have {MAX_REVIEWS:,} reviews, the limit. {_WAY_OUT}")


def check_room_for_files(connection: sa.Connection, owner: str, wanted: int) -> None:
    if not wanted:
        return
    size = sa.func.length(games.c.egn) + sa.func.length(games.c.transcript)
    stored = connection.scalar(sa.select(sa.func.sum(size)).where(games.c.owner == owner))
    if (stored or 0) + wanted > MAX_UPLOADED:
        limit = f"{MAX_UPLOADED // 1_000_000} MB"
        raise RefusedError("too large", f"Your uploads would take more than {limit}. {_WAY_OUT}")
