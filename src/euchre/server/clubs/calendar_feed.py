"""The club's dates as an iCalendar file, for a calendar to subscribe to.

Each date is an event of its own. Calendars differ over a repeating event's exceptions, but all of
them can move or cancel a plain one.
"""

from datetime import UTC, date, datetime, time, timedelta
from functools import lru_cache
from zoneinfo import ZoneInfo

from icalendar import (
    Calendar,
    Event,
    Timezone,
    TimezoneDaylight,
    TimezoneStandard,
    vDuration,
    vText,
)

from euchre.club.dates import Date, Schedule
from euchre.server.clubs.dates import AHEAD, BEHIND

LENGTH = timedelta(hours=3)
REFRESH = timedelta(hours=6)
DAY = timedelta(days=1)
QUARTER_HOUR = timedelta(minutes=15)


@lru_cache(maxsize=32)
def calendar_file(code: str, name: str, schedule: Schedule, today: date) -> bytes:
    calendar, name = Calendar(), _as_text(name)
    calendar.add("prodid", "-//Sugarbush Euchre//Club dates//EN")
    calendar.add("version", "2.0")
    calendar.add("name", name)
    calendar.add("refresh-interval", vDuration(REFRESH), {"value": "DURATION"})
    # Apple's, Google's and Microsoft's calendars read these two instead.
    calendar.add("x-wr-calname", vText(name))
    calendar.add("x-published-ttl", vDuration(REFRESH))
    first, last = today - BEHIND, today + AHEAD
    # A calendar must hold something, so one with no dates has a zone too.
    calendar.add_component(_zone(ZoneInfo(schedule.zone or "UTC"), first - DAY, last + 2 * DAY))
    for each in schedule.dates(first, last):
        event = _event(name, each)
        event.add("uid", f"{code}-{each.id.series}-{each.id.day:%Y%m%d}@sugarbush-euchre")
        event.add("dtstamp", datetime.fromtimestamp(schedule.revised, UTC))
        event.add("sequence", schedule.revision)
        calendar.add_component(event)
    written: bytes = calendar.to_ical()
    return written


def _event(name: str, each: Date) -> Event:
    event = Event()
    # Not every calendar shows a status.
    event.add("summary", f"Cancelled: {name}" if each.cancelled else name)
    event.add("status", "CANCELLED" if each.cancelled else "CONFIRMED")
    event.add("dtstart", _beyond_doubt(each.start))
    event.add("dtend", _beyond_doubt(each.start + LENGTH))
    if each.meeting.place:
        event.add("location", _as_text(each.meeting.place))
    if (was := each.id.day) != each.meeting.day:
        event.add("description", f"Moved from {was:%A} {was.day} {was:%B}.")
    elif each.moved:
        event.add("description", "Not at the usual hour or place.")
    return event


def _as_text(typed: str) -> str:
    """icalendar takes a backslash before an N for a new line, unless something parts them."""
    return typed.replace("\\N", "\\\N{WORD JOINER}N")


def _beyond_doubt(moment: datetime) -> datetime:
    """The club's own hour, or UTC near a change of the clocks, where calendars can disagree."""
    is_steady = (moment - DAY).utcoffset() == (moment + DAY).utcoffset()
    return moment if is_steady else moment.astimezone(UTC)


def _zone(zone: ZoneInfo, first: date, last: date) -> Timezone:
    """The zone's rules, with each change of the clocks on its own.

    `Timezone.from_tzinfo` lists like changes together, which ical.js misreads, and it can miss a
    change that is undone within weeks, as Morocco's is.
    """

    def offset(moment: datetime) -> timedelta:
        return moment.astimezone(zone).utcoffset() or timedelta()

    moment = datetime.combine(first, time(), UTC)
    changes = [(datetime(1970, 1, 2, tzinfo=UTC), offset(moment), offset(moment))]
    while moment.date() < last:
        before = offset(moment)
        moment += DAY if offset(moment + DAY) == before else QUARTER_HOUR
        if offset(moment) != before:
            changes.append((moment, before, offset(moment)))
    rules, standard = Timezone(), min(after for _, _, after in changes)
    rules.add("tzid", zone.key)
    for onset, before, after in changes:
        rule = TimezoneStandard() if after == standard else TimezoneDaylight()
        rule.add("dtstart", (onset + before).replace(tzinfo=None))
        rule.add("tzoffsetfrom", before)
        rule.add("tzoffsetto", after)
        rules.add_component(rule)
    return rules
