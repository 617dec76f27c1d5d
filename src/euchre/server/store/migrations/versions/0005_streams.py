"""Streams carry their kind in a column, and their members are listed in a table.

Until this format a night was a row of `tables` whose code began with `night:`, and members were
found through an index on the JSON of the events.
"""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

_BROWSER = {
    "sqlite": "json_extract(data, '$.player')",
    "postgresql": """substring(data from '"player":"([^"]*)"')""",
}


def upgrade() -> None:
    op.drop_index("members", "events")
    # SQLite cannot change a primary key, so these two are copied into new tables.
    op.rename_table("events", "old_events")
    op.rename_table("bookmarks", "old_bookmarks")
    _create_tables()
    _copy_rows()
    for table in "old_bookmarks", "old_events", "tables":
        op.drop_table(table)


def _create_tables() -> None:
    op.create_table(
        "streams",
        sa.Column("kind", sa.String, primary_key=True),
        sa.Column("code", sa.String, primary_key=True),
        sa.Column("owner", sa.String),
        sa.Column("created", sa.Double, nullable=False),
        sa.UniqueConstraint("kind", "owner"),
    )
    op.create_table(
        "events",
        *_stream_key("events", sa.Column("number", sa.Integer, autoincrement=False)),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("kind", sa.String, nullable=False),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("data", sa.Text, nullable=False),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "members",
        *_stream_key("members", sa.Column("browser", sa.String)),
        sa.Index("ix_members_browser", "browser", "stream_kind"),
        sqlite_with_rowid=False,
    )
    op.create_table(
        "bookmarks",
        *_stream_key("bookmarks", sa.Column("player", sa.String)),
        sa.Column("number", sa.Integer, nullable=False),
    )


def _stream_key(table: str, last: sa.Column[int] | sa.Column[str]) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("stream_kind", sa.String),
        sa.Column("stream_code", sa.String),
        last,
        sa.PrimaryKeyConstraint("stream_kind", "stream_code", last.name, name=f"pk_{table}"),
        sa.ForeignKeyConstraint(
            ["stream_kind", "stream_code"], ["streams.kind", "streams.code"], ondelete="CASCADE"
        ),
    ]


def _copy_rows() -> None:
    connection = op.get_bind()
    browser = _BROWSER[connection.dialect.name]
    key = _kind_and_code("table_code")
    for statement in (
        f"INSERT INTO streams SELECT {_kind_and_code('code')}, solo_player, created FROM tables",
        f"INSERT INTO events SELECT {key}, number, time, kind, version, data FROM old_events",
        f"INSERT INTO bookmarks SELECT {key}, player, number FROM old_bookmarks",
        f"""INSERT INTO members SELECT DISTINCT stream_kind, stream_code, {browser} FROM events
            WHERE kind IN ('joined', 'recognised') AND {browser} IS NOT NULL""",
    ):
        connection.exec_driver_sql(statement)


def _kind_and_code(column: str) -> str:
    is_night = f"substr({column}, 1, 6) = 'night:'"
    kind = f"CASE WHEN {is_night} THEN 'night' ELSE 'table' END"
    return f"{kind}, CASE WHEN {is_night} THEN substr({column}, 7) ELSE {column} END"
