"""What the pages of lessons, puzzles and practice are sent."""

from msgspec import UNSET, Struct, UnsetType

from euchre.coach import lessons
from euchre.server.advice.messages import Choice, Position
from euchre.table.messages import DailyResult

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


class Daily(Struct):
    date: str
    table: str | None
    """This browser's table for the day, once it has been opened."""
    result: DailyResult | None
