"""When a club meets. Days and hours are those of its own clocks, whatever the time of year."""

from collections.abc import Iterator, Mapping
from datetime import UTC, date, datetime, time, timedelta
from typing import Literal, NamedTuple
from zoneinfo import ZoneInfo

import msgspec

WEEK = timedelta(weeks=1)

Repeat = Literal["once", "weekly", "fortnightly", "monthly", "last"]
"""If the first day is a second Tuesday, "monthly" is every second Tuesday of a month."""


class Meeting(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    day: date
    hour: str
    """Such as "19:30"."""
    place: str = ""

    def start(self, zone: str) -> datetime:
        """An hour that comes twice is the first, and one that is skipped moves with the clocks."""
        written = datetime.combine(self.day, time.fromisoformat(self.hour), ZoneInfo(zone))
        return written.astimezone(UTC).astimezone(written.tzinfo)


class Series(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    first: Meeting
    repeat: Repeat = "once"
    until: date | None = None

    def days(self, start: date, end: date) -> Iterator[date]:
        """Its days from `start` to `end`, both included."""
        first = self.first.day
        end = min(end, first if self.repeat == "once" else self.until or end)
        for weeks in range(max(0, (start - first) // WEEK), (end - first) // WEEK + 1):
            day = first + weeks * WEEK
            if day >= start and self._falls_on(day):
                yield day

    def _falls_on(self, day: date) -> bool:
        match self.repeat:
            case "fortnightly":
                return (day - self.first.day) // WEEK % 2 == 0
            case "monthly":
                return week_of_month(day) == week_of_month(self.first.day)
            case "last":
                return is_last_of_month(day)
        return True


def week_of_month(day: date) -> int:
    return (day.day + 6) // 7


def is_last_of_month(day: date) -> bool:
    return (day + WEEK).month != day.month


class DateId(msgspec.Struct, frozen=True, order=True, forbid_unknown_fields=True):
    """A date is known by the day that its series gives it, wherever it is moved."""

    series: int
    day: date


class Date(NamedTuple):
    id: DateId
    meeting: Meeting
    start: datetime
    moved: bool
    cancelled: bool


class Schedule(msgspec.Struct, frozen=True):
    zone: str = ""
    """Such as "America/Toronto". It is set along with the first series."""
    series: Mapping[int, Series] = {}
    series_added: int = 0
    moved: Mapping[DateId, Meeting] = {}
    cancelled: frozenset[DateId] = frozenset()
    revision: int = 0
    revised: float = 0

    def __hash__(self) -> int:
        return hash((self.revision, self.revised))

    def day_at(self, now: float) -> date:
        return datetime.fromtimestamp(now, ZoneInfo(self.zone) if self.zone else UTC).date()

    def dates(self, start: date, end: date) -> list[Date]:
        """Those that now fall from `start` to `end`, the earliest first."""
        meetings = {
            DateId(number, day): msgspec.structs.replace(series.first, day=day)
            for number, series in self.series.items()
            for day in series.days(start, end)
        }
        dates = [
            Date(id, meeting, meeting.start(self.zone), id in self.moved, id in self.cancelled)
            for id, meeting in {**meetings, **self.moved}.items()
            if start <= meeting.day <= end
        ]
        return sorted(dates, key=lambda each: (each.start, each.id))
