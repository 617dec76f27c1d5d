"""What a browser is told of its friends' tables. A time is in seconds since 1970."""

from msgspec import Struct


class ListedTable(Struct):
    table: str
    name: str
    """Empty unless the host has given it one."""
    host: str
    people: list[str]
    """Everybody else, starting with those who have seats."""
    here: int
    """How many of them have the table open now."""
    games: int
    unfinished: bool
    used: float
    """When anything last happened there."""
    kept_until: float | None
    """When a server that deletes idle tables will delete it, unless somebody comes first."""


class YourTables(Struct):
    tables: list[ListedTable]


class Record(Struct):
    """A player's games, or a partnership's. A computer partner has no name here."""

    members: tuple[int, ...]
    names: list[str]
    wins: int
    ties: int
    games: int


class Tally(Struct):
    games: int
    since: float | None
    players: list[Record]
    partnerships: list[Record]
    keep_days: int | None
    """After how many idle days the server deletes a table, if it does."""


class ChatLine(Struct):
    member: int
    name: str
    text: str
    time: float


class ChatLog(Struct):
    lines: list[ChatLine]
    """The oldest is first."""
