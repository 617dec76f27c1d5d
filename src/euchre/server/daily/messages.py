"""What the pages are told about the daily deal, and how they say what day it is."""

import datetime

from msgspec import Struct

from euchre.server.daily.days import UtcOffset
from euchre.table.messages import DailyResult


class Daily(Struct):
    date: datetime.date
    """The player's today."""
    table: str | None
    """This player's table for today, once it has been opened."""
    result: DailyResult | None
    streak: int
    best_streak: int
    returning: bool
    """Whether the player has begun a daily deal, or first sat down on an earlier day."""


class Day(Struct):
    """A day whose deal the player has begun."""

    date: datetime.date
    late: bool
    """Whether it was begun after its day, and so is no part of a streak."""
    result: DailyResult | None


class Calendar(Struct):
    today: Daily
    first: datetime.date
    """The earliest day whose deal can still be begun."""
    days: list[Day]


# Requests


class DeviceDate(Struct, kw_only=True):
    """The date and time zone on a player's device. With neither, the day is UTC's."""

    today: datetime.date | None = None
    utc_offset: UtcOffset | None = None
