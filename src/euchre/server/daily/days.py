"""Which day it is for a player, which days are open to them, and how many they have in a row."""

from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Annotated, NamedTuple

from msgspec import Meta

from euchre.events import RefusedError

DAY = timedelta(days=1)
DAYS_BACK = 365
"""How long a day that was missed can still be played."""
ACROSS_THE_DATE_LINE = 12 * 60
"""A clock that goes forward by more minutes than this has been carried across the date line."""

UtcOffset = Annotated[int, Meta(ge=-12 * 60, le=14 * 60)]
"""How many minutes a player's clock is ahead of UTC."""


class LocalDay(NamedTuple):
    """A date on a player's own calendar, and where they were if they said."""

    day: date
    utc_offset: int | None = None

    def follows(self, earlier: "LocalDay") -> bool:
        """Whether the player has had no day between the two. A flight west can leave one out."""
        flew_west = (
            self.utc_offset is not None
            and earlier.utc_offset is not None
            and self.utc_offset - earlier.utc_offset > ACROSS_THE_DATE_LINE
        )
        return self.day - earlier.day <= (2 * DAY if flew_west else DAY)


class Streak(NamedTuple):
    current: int
    best: int


def date_at(time: float, utc_offset: int | None = None) -> date:
    return (datetime.fromtimestamp(time, UTC) + timedelta(minutes=utc_offset or 0)).date()


def last_open_day(now: float) -> date:
    """No place on Earth has a later date than this."""
    return date_at(now) + DAY


def local_day(now: float, named: date | None, utc_offset: int | None) -> LocalDay:
    """The date that the player names, if it can be today somewhere. Otherwise the clock decides."""
    is_possible = named is not None and abs(named - date_at(now)) <= DAY
    return LocalDay(named if named and is_possible else date_at(now, utc_offset), utc_offset)


def first_open_day(today: date) -> date:
    return today - DAYS_BACK * DAY


def check_open(day: date, today: date) -> None:
    if day > today:
        raise RefusedError("no such day", f"The deal of {day} cannot be played before its day.")
    if day < first_open_day(today):
        raise RefusedError("no such day", f"The daily deals go back {DAYS_BACK} days.")


def streak_of(counted: Iterable[LocalDay], today: LocalDay) -> Streak:
    """`counted` runs from the earliest day. A streak lasts until a whole day has been missed."""
    run, best, last = 0, 0, None
    for each in counted:
        # A traveller may have played tomorrow's already. A later day was played on a wrong clock.
        if each.day - today.day > DAY:
            break
        run = run + 1 if last and each.follows(last) else 1
        best, last = max(best, run), each
    return Streak(run if last and today.follows(last) else 0, best)
