"""The two players of one side."""

from typing import NamedTuple

from euchre.bots import Bot, make_bot
from euchre.core.errors import EuchreError, quoted


class Team(NamedTuple):
    """Names, not bots, so that a team can be sent to another process."""

    first: str
    second: str

    def __str__(self) -> str:
        return self.first if self.first == self.second else f"{self.first}+{self.second}"

    @classmethod
    def parse(cls, text: str) -> "Team":
        """Reads `sharp`, for both seats, or `beginner+sharp`."""
        names = [name.strip().lower() for name in text.split("+")]
        if len(names) > 2 or not all(names):
            raise EuchreError(
                f"{quoted(text)} is not a side: write one level, or two as in beginner+sharp"
            )
        team = cls(names[0], names[-1])
        team.bots()  # Refuses an unknown name before any game starts.
        return team

    def bots(self) -> tuple[Bot, Bot]:
        return make_bot(self.first), make_bot(self.second)
