"""The club's dates as an iCalendar file, for a calendar to subscribe to.

Each date is an event of its own. Calendars differ over a repeating event's exceptions, but all of
them can move or cancel a plain one.
"""

from datetime import UTC, date, datetime, timedelta, tzinfo
from zoneinfo import ZoneInfo

from icalendar import Calendar, Event, Timezone, vDuration, vText

from euchre.club.dates import Date, Schedule
from euchre.server.clubs.dates import AHEAD, BEHIND

LENGTH = timedelta(hours=3)
REFRESH = timedelta(hours=6)
DAY = timedelta(days=1)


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
    zone = Timezone.from_tzinfo(
        ZoneInfo(schedule.zone or "UTC"), schedule.zone or "UTC", first - DAY, last + 2 * DAY
    )
    calendar.add_component(zone)
    as_written = zone.to_tz(lookup_tzid=False)
    for each in schedule.dates(first, last):
        event = _event(name, each, as_written)
        event.add("uid", f"{code}-{each.id.series}-{each.id.day:%Y%m%d}@sugarbush-euchre")
        event.add("dtstamp", datetime.fromtimestamp(schedule.revised, UTC))
        event.add("sequence", schedule.revision)
        calendar.add_component(event)
    written: bytes = calendar.to_ical()
    return written


def _event(name: str, each: Date, zone: tzinfo) -> Event:
    event = Event()
    # Not every calendar shows a status.
    event.add("summary", f"Cancelled: {name}" if each.cancelled else name)
    event.add("status", "CANCELLED" if each.cancelled else "CONFIRMED")
    event.add("dtstart", _beyond_doubt(each.start, zone))
    event.add("dtend", _beyond_doubt(each.start + LENGTH, zone))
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


def _beyond_doubt(moment: datetime, as_written: tzinfo) -> datetime:
    """The club's own hour, or the same moment in UTC where calendars could read that differently.

    They can within a day of a change of the clocks. And icalendar's account of a zone can miss a
    change that is undone within weeks, as Morocco's is.
    """
    readings = moment - DAY, moment, moment + DAY, moment.replace(tzinfo=as_written)
    return moment if len({each.utcoffset() for each in readings}) == 1 else moment.astimezone(UTC)
