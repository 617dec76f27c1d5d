"""The bodies of requests about lessons, puzzles and practice."""

from typing import Annotated

from msgspec import Meta, Struct

from euchre.table.requests import SeatNumber, Short

_Index = Annotated[int, Meta(ge=0)]


class Answer(Struct):
    action: Annotated[str, Meta(max_length=40)]


class NewPractice(Struct, forbid_unknown_fields=True):
    """Asks for the daily deal, the guided hand, or a position from a review to try again."""

    daily: bool = False
    guided: bool = False
    review: Short | None = None
    # The rest says where in the review to start, and which seat to take.
    deal: _Index = 0
    action: _Index = 0
    seat: SeatNumber = 0

    def __post_init__(self) -> None:
        if self.daily + self.guided + (self.review is not None) != 1:
            raise ValueError("ask for one of daily, guided and review")
