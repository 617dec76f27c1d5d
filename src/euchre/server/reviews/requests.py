"""The bodies of requests about reviews."""

from msgspec import Struct

from euchre.table.requests import SeatNumber


class NewReview(Struct):
    game: int | None = None
    """The game's number at its table, or None for the latest."""


class SeatToAnalyse(Struct):
    seat: SeatNumber
