"""The tables of the database, as the newest migration leaves them."""

import sqlalchemy as sa

REVISION = "0007"
"""The newest migration. It is named here so that an ordinary start need not import Alembic."""

metadata = sa.MetaData()


def in_stream(
    table: sa.FromClause, kind: str | sa.ColumnElement[str], code: str | sa.ColumnElement[str]
) -> sa.ColumnElement[bool]:
    """The condition that a row of this table belongs to that stream."""
    return (table.c.stream_kind == kind) & (table.c.stream_code == code)


def _stream_key(table: str, last: sa.Column[int] | sa.Column[str]) -> list[sa.schema.SchemaItem]:
    """A primary key made of a stream and one more column. The rows are deleted with the stream."""
    return [
        sa.Column("stream_kind", sa.String),
        sa.Column("stream_code", sa.String),
        last,
        sa.PrimaryKeyConstraint("stream_kind", "stream_code", last.name, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["stream_kind", "stream_code"], ["streams.kind", "streams.code"], ondelete="CASCADE"
        ),
    ]


# Alembic's own table, whose one row names the last migration that was run.
alembic_version = sa.Table(
    "alembic_version",
    metadata,
    sa.Column("version_num", sa.String(32)),
    sa.PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("preferences", sa.Text, nullable=False),
)

streams = sa.Table(
    "streams",
    metadata,
    sa.Column("kind", sa.String, primary_key=True),
    sa.Column("code", sa.String, primary_key=True),
    # Set only where a browser may have just one, as it has one solo table.
    sa.Column("owner", sa.String),
    sa.Column("created", sa.Double, nullable=False),
    sa.UniqueConstraint("kind", "owner"),
)

events = sa.Table(
    "events",
    metadata,
    *_stream_key("events", sa.Column("number", sa.Integer, autoincrement=False)),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

# Every browser that has ever been a member of a stream. Only the events say who still is.
members = sa.Table(
    "members",
    metadata,
    *_stream_key("members", sa.Column("browser", sa.String)),
    sa.Index("ix_members_browser", "browser", "stream_kind"),
    sqlite_with_rowid=False,
)

# The heartbeats of the servers that share a PostgreSQL database.
servers = sa.Table(
    "servers",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    # On the database's clock, since the servers' own may disagree.
    sa.Column("seen", sa.Double, nullable=False),
)

# One browser's copy of a game's finished hands. Its id is the secret in a review's link.
games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("owner", sa.String, nullable=False),
    sa.Column("source", sa.String, nullable=False),
    sa.Column("time", sa.Double, nullable=False, index=True),
    sa.Column("seat", sa.Integer, nullable=False),
    sa.Column("deals", sa.Integer, nullable=False),
    sa.Column("own_hands", sa.Text, nullable=False),
    sa.Column("tally", sa.Text),
    sa.Column("transcript", sa.Text, nullable=False),
    sa.Column("egn", sa.Text),
    sa.Column("seats_asked", sa.Integer, nullable=False),
    sa.UniqueConstraint("owner", "source"),
)

findings = sa.Table(
    "findings",
    metadata,
    sa.Column("game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
    # These three count the owner's own choices. The first is null for anybody else's hand.
    sa.Column("decisions", sa.Integer),
    sa.Column("loss", sa.Double, nullable=False),
    sa.Column("mistakes", sa.Integer, nullable=False),
    sa.Column("review", sa.Text, nullable=False),
)

# How far a browser's history has read a table's log. It also keeps deleted games from returning.
bookmarks = sa.Table(
    "bookmarks",
    metadata,
    *_stream_key("bookmarks", sa.Column("player", sa.String)),
    sa.Column("number", sa.Integer, nullable=False),
)

# The lessons' positions and the puzzles that a browser has answered rightly.
solved = sa.Table(
    "solved",
    metadata,
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("kind", sa.String, primary_key=True),
    sa.Column("key", sa.String, primary_key=True),
)

# A player's one attempt at each day's deal. It outlives its table.
daily_deals = sa.Table(
    "daily_deals",
    metadata,
    sa.Column("player", sa.String, primary_key=True),
    sa.Column("day", sa.Date, primary_key=True),
    sa.Column("table_code", sa.String, nullable=False),
    sa.Column("begun", sa.Double, nullable=False),
    sa.Column("late", sa.Boolean, nullable=False),
    sa.Column("utc_offset", sa.Integer),
    # How far the table's log has been read. The rest is null until the hand is found to be over.
    sa.Column("bookmark", sa.Integer, nullable=False),
    sa.Column("points", sa.Integer),
    sa.Column("masters_points", sa.Integer),
    sa.Column("plays", sa.Text),
)

# The browsers that a private link has joined to a player, or that have been removed from one.
# Any other browser is a player of its own, with the browser's id.
devices = sa.Table(
    "devices",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("player", sa.String, nullable=False, index=True),
    sa.Column("name", sa.String, nullable=False),
    # Null for the browser that the player began with.
    sa.Column("added", sa.Double),
    # Who the browser was before, until that player's seats have been handed over.
    sa.Column("former_player", sa.String),
)

device_links = sa.Table(
    "device_links",
    metadata,
    sa.Column("digest", sa.String, primary_key=True),
    sa.Column("player", sa.String, nullable=False, index=True),
    sa.Column("made_on", sa.String, nullable=False),
    sa.Column("expires", sa.Double, nullable=False, index=True),
    sa.Column("used_by", sa.String),
)
