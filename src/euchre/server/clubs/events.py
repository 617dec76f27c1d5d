"""The events of a club's log. As with a night's, a released one never changes its meaning.

Members, organisers and seasons are numbered from 0 in the order in which they were added. An event
that holds a person's name must be listed in `erasing.py`.
"""

import datetime

from euchre.club.dates import DateId, Meeting, Series
from euchre.club.results import Results
from euchre.events import Event, event_types
from euchre.server.clubs.values import ClubOptions, Replies

# The club


class Configured(Event, frozen=True):
    kind = "club configured"
    options: ClubOptions


class SeasonStarted(Event, frozen=True):
    kind = "season started"
    name: str


class SeasonRenamed(Event, frozen=True):
    kind = "season renamed"
    season: int
    name: str


class SeasonUndone(Event, frozen=True):
    """The present season is dropped, and its nights go to the one before."""

    kind = "season undone"


# Its organisers


class OrganiserAdded(Event, frozen=True):
    kind = "organiser added"
    name: str
    key_digest: str
    by: int | None
    """The organiser who made the link, and so has seen it."""


class OrganiserRecognised(Event, frozen=True):
    kind = "organiser recognised"
    browser: str
    organiser: int
    replaces: str | None = None
    """The player that this browser was, before it was linked to another device."""

    @property
    def new_member(self) -> str:
        return self.browser


class OrganiserRenamed(Event, frozen=True):
    kind = "organiser renamed"
    organiser: int
    name: str


class KeyChanged(Event, frozen=True):
    """An organiser's new link. Of their browsers, only the one that made it keeps its power."""

    kind = "key changed"
    organiser: int
    key_digest: str
    browser: str


class KeysCancelled(Event, frozen=True):
    """No link that this organiser has seen works any more. Whoever has opened one stays."""

    kind = "keys cancelled"
    organiser: int


class Revoked(Event, frozen=True):
    kind = "organiser revoked"
    organiser: int


# Its members


class Added(Event, frozen=True):
    kind = "members added"
    names: tuple[str, ...]


class Renamed(Event, frozen=True):
    kind = "member renamed"
    member: int
    name: str


class Retired(Event, frozen=True):
    kind = "member retired"
    member: int
    retired: bool


class Merged(Event, frozen=True):
    kind = "members merged"
    member: int
    into: int


class Erased(Event, frozen=True):
    kind = "member erased"
    member: int


class Scrubbed(Event, frozen=True):
    """An erased member's names have now been overwritten in every log."""

    kind = "member scrubbed"
    member: int


class PhoneChanged(Event, frozen=True):
    kind = "phone changed"
    member: int
    browser: str | None

    @property
    def new_member(self) -> str | None:
        return self.browser


class Invited(Event, frozen=True):
    """A member's personal link, which works once."""

    kind = "member invited"
    member: int
    key_digest: str
    by: int


class Asked(Event, frozen=True):
    kind = "asked"
    browser: str
    member: int


class Answered(Event, frozen=True):
    kind = "answered"
    asks: tuple[int, ...]


# Its nights


class AboutNight(Event, frozen=True):
    night: str


class NightListed(AboutNight, frozen=True):
    kind = "night listed"
    opened: float
    season: int


class NightMoved(AboutNight, frozen=True):
    kind = "night moved"
    season: int | None
    """None is no season, as for a night that was only a trial."""


class NightCopied(AboutNight, frozen=True):
    """The night's results just after this entry of its own log, or None if it was reopened."""

    kind = "night copied"
    number: int
    results: Results | None


class NightChecked(AboutNight, frozen=True):
    """The copy is still right at this entry, so the night need not be loaded to find that out."""

    kind = "night checked"
    number: int


class NightExpired(AboutNight, frozen=True):
    """The night's own log has been deleted. Its copy stands."""

    kind = "night expired"


# Its dates


class ZoneChosen(Event, frozen=True):
    kind = "zone chosen"
    zone: str


class DatesSet(Event, frozen=True):
    kind = "dates set"
    id: int
    series: Series


class DatesRemoved(Event, frozen=True):
    kind = "dates removed"
    id: int


class DateMoved(Event, frozen=True):
    kind = "date moved"
    date: DateId
    to: Meeting | None
    """None puts it back."""


class DateCancelled(Event, frozen=True):
    kind = "date cancelled"
    date: DateId
    cancelled: bool


AboutDates = ZoneChosen | DatesSet | DatesRemoved | DateMoved | DateCancelled


# Its noticeboard


class Replied(Event, frozen=True):
    kind = "replied"
    transient = True
    date: DateId
    day: datetime.date
    member: int
    coming: bool | None
    by_organiser: bool


class SeatAsked(Event, frozen=True):
    """A member who was looking for a game has been sent to this table."""

    kind = "seat asked"
    transient = True
    table: str
    member: int
    browser: str


class TableDeserted(Event, frozen=True):
    kind = "table deserted"
    transient = True
    table: str


class SummedUp(Event, frozen=True):
    """All that still matters of the noticeboard's earlier events."""

    kind = "noticeboard summed up"
    transient = True
    replies: tuple[Replies, ...]
    tables: dict[str, float]
    spent: dict[int, int]
    entries: int


EVENT_TYPES = event_types(globals())
