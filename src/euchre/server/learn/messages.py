"""What the pages of lessons, puzzles and practice are sent, and what they send."""

from datetime import date
from typing import Annotated

from msgspec import UNSET, Meta, Struct, UnsetType

from euchre.coach import lessons
from euchre.server.advice.messages import Choice, Position
from euchre.server.daily.messages import DeviceDate
from euchre.table.requests import SeatNumber, Short

Verdict = lessons.Verdict


class Exercise(Struct):
    """A position to solve, without its answer."""

    path: str
    """Where an answer is sent."""
    position: Position
    verb: str | None
    """Goes before any card in the hand to make an answer. None if the answer is one of `bids`."""
    bids: list[Choice]
    # A lesson's exercise has these, and a puzzle does not.
    question: str | UnsetType = UNSET
    solved: bool | UnsetType = UNSET


class Lesson(lessons.Topic, frozen=True):
    key: str
    exercises: list[Exercise]


class Lessons(Struct):
    lessons: list[Lesson]


class Puzzles(Struct):
    puzzles: list[Exercise]
    """Those that are still to be solved."""
    solved: int


# Requests

_Index = Annotated[int, Meta(ge=0)]


class Answer(Struct):
    action: Annotated[str, Meta(max_length=40)]


class NewPractice(DeviceDate, forbid_unknown_fields=True, omit_defaults=True):
    """Asks for the daily deal, the guided hand, or a position from a review to try again."""

    daily: bool = False
    day: date | None = None
    """Which daily deal, if not today's."""
    guided: bool = False
    review: Short | None = None
    # The rest says where in the review to start, and which seat to take.
    deal: _Index = 0
    action: _Index = 0
    seat: SeatNumber = 0

    def __post_init__(self) -> None:
        if self.daily + self.guided + (self.review is not None) != 1:
            raise ValueError("ask for one of daily, guided and review")
        if self.day and not self.daily:
            raise ValueError("only a daily deal has a day")
