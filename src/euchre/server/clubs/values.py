"""The values that a club's commands, events and messages have in common."""

import datetime
from typing import Annotated, Any

import msgspec

from euchre.club.dates import DateId
from euchre.club.standings import RankBy, Ranking
from euchre.server.nights.commands import changed_options
from euchre.server.nights.values import Options, require

MAX_NIGHTS = 5000


class ClubOptions(msgspec.Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    name: str = "Euchre club"
    night: Annotated[dict[str, Any], msgspec.Meta(extra={"partial": Options})] = {}
    """Its nights' usual options, with its house rules. The rest are as at any night."""
    rank_by: RankBy = "total"
    least_nights: int = 3
    best_nights: int = 10

    def __post_init__(self) -> None:
        for count in self.least_nights, self.best_nights:
            require(1 <= count <= MAX_NIGHTS, f"A number of nights is from 1 to {MAX_NIGHTS:,}.")

    @property
    def ranking(self) -> Ranking:
        return Ranking(self.rank_by, self.least_nights, self.best_nights)

    def for_night(self, changes: dict[str, Any]) -> Options:
        """A member's phone is remembered, so every claim at a club's night waits for a yes."""
        always = {"confirm_claims": True}
        usual = changed_options(Options(title=self.name, fit_rounds=True), self.night | always)
        return changed_options(usual, changes | always)


class Replies(msgspec.Struct, frozen=True):
    """The members who have said whether they are coming to one date."""

    date: DateId
    day: datetime.date
    """The day on which it fell when they were asked."""
    yes: frozenset[int] = frozenset()
    no: frozenset[int] = frozenset()

    def of(self, member: int) -> bool | None:
        return True if member in self.yes else False if member in self.no else None

    def with_answer(self, member: int, coming: bool | None) -> "Replies":
        yes = self.yes | {member} if coming else self.yes - {member}
        no = self.no | {member} if coming is False else self.no - {member}
        return Replies(self.date, self.day, yes, no)
