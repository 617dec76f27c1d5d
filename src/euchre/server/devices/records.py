"""Hands one player's games, lessons, daily deals and preferences to another, in one transaction."""

import sqlalchemy as sa

from euchre.events import digest
from euchre.server.daily.queries import move_attempts
from euchre.server.players.queries import Players
from euchre.server.reviews.queries import games_by_source
from euchre.server.store.database import Database
from euchre.server.store.schema import bookmarks, games, players, solved


def move_records(database: Database, connection: sa.Connection, former: str, player: str) -> None:
    _settle_common_games(connection, former, player)
    # The games keep their ids, so that links to their reviews still work.
    connection.execute(games.update().filter_by(owner=former).values(owner=player))
    for table in bookmarks, solved:
        columns = (sa.literal(player) if each.name == "player" else each for each in table.c)
        copies = sa.select(*columns).where(table.c.player == former)
        insert = database.insert(table).from_select(table.c.keys(), copies)
        connection.execute(insert.on_conflict_do_nothing())
        connection.execute(table.delete().filter_by(player=former))
    move_attempts(database, connection, former, player)
    store = Players(database)
    store.merge(connection, player, store.read(connection, former))
    connection.execute(players.delete().filter_by(id=former))


def _settle_common_games(connection: sa.Connection, former: str, player: str) -> None:
    """A history counts a game once, by the copy that went further, or else by the player's own."""
    theirs, own = (games_by_source(connection, owner) for owner in (former, player))
    for source in theirs.keys() & own.keys():
        kept, other = sorted(
            (own[source], theirs[source]), key=lambda row: (not row.counted, -row.deals)
        )
        if other.seat == kept.seat:
            connection.execute(games.delete().filter_by(id=other.id))
        else:
            # The same game from another seat stays, as a review.
            apart = {"source": digest(f"{source} {other.id}"), "tally": None}
            connection.execute(games.update().filter_by(id=other.id).values(apart))
