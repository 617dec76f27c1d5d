"""An organiser's changes to the club's dates, and which of those dates are shown."""

import re
from datetime import date, timedelta
from functools import cache, lru_cache
from itertools import islice
from zoneinfo import available_timezones

from msgspec.structs import replace

from euchre.club.dates import Date, Meeting, Schedule, Series, is_last_of_month, week_of_month
from euchre.core.errors import quoted
from euchre.events import Event, RefusedError
from euchre.server.clubs import events, requests
from euchre.server.nights.contact_details import contact_detail_in
from euchre.server.nights.requests import CONFLICT
from euchre.server.nights.values import require
from euchre.table.names import visible_text

MAX_SERIES = 60
MAX_REPEATING = 7
MAX_PLACE = 120

DATES_SHOWN = 30
AHEAD = timedelta(days=400)
BEHIND = timedelta(days=60)
"""A calendar keeps a date for this long afterwards."""
SHOWN_SECONDS = 4 * 3600
"""A date stays on the club's page for this long after it starts."""

_HOUR = re.compile(r"([01]\d|2[0-3]):[0-5]\d", re.ASCII)
_PART_OF_ADDRESS = re.compile(
    r"(?i)\d+(?:st|nd|rd|th)\b|\b\d{1,3} (?:st|street|ave|avenue)\b|\b\d{5}-\d{4}\b"
)
"""A numbered street or a ZIP code, whose digits could be taken for a phone number."""


def upcoming(schedule: Schedule, now: float) -> list[Date]:
    dates = _from_yesterday(schedule, schedule.day_at(now))
    shown = (each for each in dates if now < each.start.timestamp() + SHOWN_SECONDS)
    return [*islice(shown, DATES_SHOWN)]


@lru_cache(maxsize=32)
def _from_yesterday(schedule: Schedule, today: date) -> list[Date]:
    """Every page of the club asks for these after every change."""
    return schedule.dates(today - timedelta(days=1), today + AHEAD)


def todays(schedule: Schedule, dates: list[Date], now: float) -> Date | None:
    """Of these upcoming dates, the one that a night which started now would be."""
    today = schedule.day_at(now)
    due = [each for each in dates if each.meeting.day <= today and not each.cancelled]
    return min(due, key=lambda each: abs(each.start.timestamp() - now), default=None)


def find(schedule: Schedule, command: requests.AboutDate, now: float) -> Date:
    for each in upcoming(schedule, now):
        if each.id == command.date:
            return each
    raise RefusedError(CONFLICT, "That is not one of the club's next dates any more.")


def decide(schedule: Schedule, command: requests.DateCommand, now: float) -> list[Event]:
    match command:
        case requests.SetDates():
            return _set(schedule, command, now)
        case requests.RemoveDates():
            return [events.DatesRemoved(command.id)] if command.id in schedule.series else []
    found = find(schedule, command, now)
    if isinstance(command, requests.CancelDate):
        is_done = found.cancelled == command.cancelled
        return [] if is_done else [events.DateCancelled(found.id, command.cancelled)]
    to, today = _tidy(command.to), schedule.day_at(now)
    _require_ahead(to.day, today)
    if to == found.meeting:
        return []
    series = schedule.series[found.id.series]
    is_back = to == replace(series.first, day=found.id.day) and any(series.days(to.day, to.day))
    return [events.DateMoved(found.id, None if is_back else to)]


def _set(schedule: Schedule, command: requests.SetDates, now: float) -> list[Event]:
    zone = schedule.zone if command.zone is None else command.zone
    require(bool(zone), "Please choose the club's time zone.")
    require(zone in _zones(), f"{quoted(zone)} is not a time zone, such as America/Toronto.")
    changes: list[Event] = [] if zone == schedule.zone else [events.ZoneChosen(zone)]
    today = replace(schedule, zone=zone).day_at(now)
    series = _checked(command.series, today)
    others = [each for number, each in schedule.series.items() if number != command.id]
    if command.id is None and series in others:
        return changes
    repeating = sum(_goes_on_repeating(each, today) for each in (series, *others))
    require(repeating <= MAX_REPEATING, f"Up to {MAX_REPEATING} of a club's dates can repeat.")
    if command.id is not None:
        require(command.id in schedule.series, "Those dates have been removed.", CONFLICT)
        is_done = schedule.series[command.id] == series
        return changes if is_done else [*changes, events.DatesSet(command.id, series)]
    require(any(series.days(today, today + AHEAD)), "That date has passed.")
    recent = {each.id.series for each in schedule.dates(today - BEHIND, today + 2 * AHEAD)}
    over = [events.DatesRemoved(number) for number in schedule.series if number not in recent]
    require(len(recent) < MAX_SERIES, f"A club holds {MAX_SERIES} single and repeating dates.")
    return [*changes, *over, events.DatesSet(schedule.series_added, series)]


def _goes_on_repeating(series: Series, today: date) -> bool:
    return series.repeat != "once" and (series.until or today) >= today


def _checked(series: Series, today: date) -> Series:
    day, until = series.first.day, None if series.repeat == "once" else series.until
    require(day.year >= 1970, "Please check the year.")
    _require_ahead(max(day, today), today)
    require(until is None or until >= day, "The last date is before the first.")
    require(
        series.repeat != "monthly" or week_of_month(day) < 5,
        f"Few months have a fifth {day:%A}. Choose the last {day:%A} of the month.",
    )
    require(
        series.repeat != "last" or is_last_of_month(day),
        f"That is not the last {day:%A} of its month.",
    )
    return Series(_tidy(series.first), series.repeat, until)


def _require_ahead(day: date, today: date) -> None:
    require(day >= today, "That date has passed.")
    require(day <= today + AHEAD, f"A date can be up to {AHEAD.days} days ahead.")


def _tidy(meeting: Meeting) -> Meeting:
    require(bool(_HOUR.fullmatch(meeting.hour)), f"{quoted(meeting.hour)} is no hour, as 19:30 is.")
    place = visible_text(meeting.place)
    require(len(place) <= MAX_PLACE, f"A place can have up to {MAX_PLACE} characters.")
    detail = contact_detail_in(_PART_OF_ADDRESS.sub("street", place))
    require(
        detail is None,
        f"The place seems to hold {detail}, which anybody with the club's link would see.",
    )
    return replace(meeting, place=place)


@cache
def _zones() -> set[str]:
    """The two that are left out are files that some systems keep among their zones."""
    return available_timezones() - {"localtime", "Factory"}
