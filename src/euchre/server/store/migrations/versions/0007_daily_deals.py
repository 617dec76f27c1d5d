"""Each player's daily deals are listed, with their results."""

from datetime import UTC, datetime, timedelta
from hashlib import sha256

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    """An earlier daily table is known by its code, which was a hash of its day and its player.

    The results are left empty, and are read from the tables when they are first asked for.
    """
    daily_deals = op.create_table(
        "daily_deals",
        sa.Column("player", sa.String, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        sa.Column("table_code", sa.String, nullable=False),
        sa.Column("begun", sa.Double, nullable=False),
        sa.Column("late", sa.Boolean, nullable=False),
        sa.Column("utc_offset", sa.Integer),
        sa.Column("bookmark", sa.Integer, nullable=False),
        sa.Column("points", sa.Integer),
        sa.Column("masters_points", sa.Integer),
        sa.Column("plays", sa.Text),
    )
    tables = sa.text(
        "SELECT browser, code, created FROM members"
        " JOIN streams ON kind = stream_kind AND code = stream_code"
        " WHERE kind = 'table' AND owner IS NULL"
    )
    found = []
    for player, code, created in op.get_bind().execute(tables).all():
        opened = datetime.fromtimestamp(created, UTC).date()
        # Midnight may have passed while the deal was being prepared.
        for day in opened, opened - timedelta(days=1):
            if code == sha256(f"daily {day} {player}".encode()).hexdigest()[:24]:
                attempt = {"player": player, "day": day, "table_code": code, "begun": created}
                found.append({**attempt, "late": False, "bookmark": 0})
    op.bulk_insert(daily_deals, found)
