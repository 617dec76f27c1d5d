"""The tables of the database, as the newest migration leaves them."""

import sqlalchemy as sa

REVISION = "0004"
"""The newest migration. Named here so that an ordinary start need not import Alembic."""

NIGHT_PREFIX = "night:"
"""Before a night's code in `tables`. No table's code has a colon, so neither opens as the other."""

metadata = sa.MetaData()

players = sa.Table(
    "players",
    metadata,
    sa.Column("id", sa.String, primary_key=True),
    sa.Column("preferences", sa.Text, nullable=False),
)

tables = sa.Table(
    "tables",
    metadata,
    sa.Column("code", sa.String, primary_key=True),
    sa.Column("solo_player", sa.String, unique=True),
    sa.Column("created", sa.Double, nullable=False),
)

events = sa.Table(
    "events",
    metadata,
    sa.Column("table_code", sa.String, sa.ForeignKey("tables.code"), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("time", sa.Double, nullable=False),
    sa.Column("kind", sa.String, nullable=False),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("data", sa.Text, nullable=False),
    sqlite_with_rowid=False,
)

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
    sa.Column(
        "table_code", sa.String, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True
    ),
    sa.Column("player", sa.String, primary_key=True),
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

# The index `members` finds a browser's tables. A query must repeat its words in order to use it.
MEMBERS_WHERE = "kind IN ('joined', 'recognised')"
MEMBERS_PLAYER = {
    "sqlite": "json_extract(data, '$.player')",
    "postgresql": """substring(data from '"player":"([^"]*)"')""",
}
