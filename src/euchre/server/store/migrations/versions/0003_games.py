"""Games kept for review and history, and what the coach found in them."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_PLAYER = {
    "sqlite": "json_extract(data, '$.player')",
    "postgresql": """substring(data from '"player":"([^"]*)"')""",
}


def upgrade() -> None:
    op.create_table(
        "games",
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
    op.create_table(
        "findings",
        sa.Column(
            "game", sa.String, sa.ForeignKey("games.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("decisions", sa.Integer),
        sa.Column("loss", sa.Double, nullable=False),
        sa.Column("mistakes", sa.Integer, nullable=False),
        sa.Column("review", sa.Text, nullable=False),
    )
    op.create_table(
        "bookmarks",
        sa.Column(
            "table_code",
            sa.String,
            sa.ForeignKey("tables.code", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("number", sa.Integer, nullable=False),
    )
    op.execute(
        f"CREATE INDEX members ON events (({_PLAYER[op.get_bind().dialect.name]})) "
        "WHERE kind IN ('joined', 'recognised')"
    )
