"""The tables of the database, as the newest migration leaves them."""

import sqlalchemy as sa

REVISION = "0002"
"""The newest migration. Named here so that an ordinary start need not import Alembic."""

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
