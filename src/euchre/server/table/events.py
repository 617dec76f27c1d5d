"""The events of a table's log. They are stored, so a released one never changes its meaning.

A new field needs a default. Any other change is a new `version`, with the old one still read.
"""

from typing import Any, ClassVar, NamedTuple

import msgspec

from euchre.server.table.plans import FixedDeal, Fixture, Practice
from euchre.server.table.setup import Setup


class Event(msgspec.Struct, frozen=True):
    kind: ClassVar[str]
    version: ClassVar[int] = 1
    passing: ClassVar[bool] = False
    """Stops mattering once another game starts, so loading a table can skip it."""
    unseen: ClassVar[bool] = False
    """Neither announced nor counted in the numbers that browsers are told."""


class Entry(NamedTuple):
    """An event in its place in the log, which counts from 1."""

    number: int
    time: float
    event: Event


# The table


class Opened(Event, frozen=True):
    kind = "opened"
    solo: bool
    setup: Setup
    secret: str
    """For the first game's deals."""
    deals: tuple[FixedDeal, ...] = ()
    """If there are any, they take the place of the secret."""
    practice: Practice | None = None
    fixture: Fixture | None = None


class Unsealed(Event, frozen=True):
    """Every table of a duplicate round is done, so this one's deals are no longer secret."""

    kind = "unsealed"


class Configured(Event, frozen=True):
    kind = "configured"
    setup: Setup


class Contributed(Event, frozen=True):
    kind = "contributed"
    player: str
    name: str
    value: str


# Its people


class Joined(Event, frozen=True):
    kind = "joined"
    member: int
    player: str
    name: str
    seat: int | None


class Seated(Event, frozen=True):
    """Several members at once, so that two can change places. A seat of None stands up."""

    kind = "seated"
    seats: dict[int, int | None]


class Reserved(Event, frozen=True):
    kind = "reserved"
    member: int
    seat: int


class Removed(Event, frozen=True):
    kind = "removed"
    member: int


class HostPassed(Event, frozen=True):
    kind = "host passed"
    member: int


class Arrived(Event, frozen=True):
    """The member now has a page open through this server."""

    kind = "arrived"
    member: int
    server: str
    was_missing: bool


class Departed(Event, frozen=True):
    kind = "departed"
    member: int
    server: str


class WentMissing(Event, frozen=True):
    """The member has been away for the whole grace period."""

    kind = "went missing"
    member: int


class LinkMade(Event, frozen=True):
    kind = "link made"
    unseen = True
    member: int
    digest: str


class Claimed(Event, frozen=True):
    """A browser asks to be taken for a member, or with None stops asking."""

    kind = "claimed"
    player: str
    member: int | None


class ClaimRefused(Event, frozen=True):
    kind = "claim refused"
    player: str


class Recognised(Event, frozen=True):
    """A browser now speaks for a member."""

    kind = "recognised"
    member: int
    player: str


class Forgotten(Event, frozen=True):
    """A browser no longer speaks for a member, as a night's organiser has decided."""

    kind = "forgotten"
    member: int
    player: str


class Said(Event, frozen=True):
    kind = "said"
    passing = True
    member: int
    phrase: str


# Its games


class GameStarted(Event, frozen=True):
    """Uses up the table's secret and commits to the next. The first deal always follows at once."""

    kind = "game started"
    unseen = True
    rules: dict[str, Any]
    dealer: int
    next_secret: str
    score: tuple[int, int] = (0, 0)


class RulesChanged(Event, frozen=True):
    """Before the first move: the same cards, under other rules."""

    kind = "rules changed"
    passing = True
    rules: dict[str, Any]


class Dealt(Event, frozen=True):
    kind = "dealt"
    passing = True
    deck: str
    """The shuffled deck from the top, so that replay never shuffles."""
    dealer: int | None = None
    """Of a fixed deal. Otherwise the rules say who deals."""


class Answered(Event, frozen=True):
    """A person's answer to an offer, where several play. It counts only when the pause ends."""

    kind = "answered"
    unseen = True
    seat: int
    action: str


class Asked(Event, frozen=True):
    """At a solo table, the next offer is the person's."""

    kind = "asked"
    passing = True


class Kept(Event, frozen=True):
    """A declined offer, which other people must not even be able to count."""

    kind = "kept"
    unseen = True
    seat: int


class BiddingOpened(Event, frozen=True):
    """The pause for offers is over."""

    kind = "bidding opened"
    passing = True


class Acted(Event, frozen=True):
    kind = "acted"
    passing = True
    seat: int
    action: str
    by_person: bool


class Undone(Event, frozen=True):
    kind = "undone"
    passing = True
    seat: int


class Ready(Event, frozen=True):
    """A member asks for the next hand."""

    kind = "ready"
    passing = True
    member: int


class Reviewed(Event, frozen=True):
    """The finished hand has been shown face up, so it can no longer be undone."""

    kind = "reviewed"
    passing = True


class Erased(Event, frozen=True):
    """Stands where a card or a move was, in a game whose player has deleted their history."""

    kind = "erased"
    passing = True


class GameEnded(Event, frozen=True):
    """Won, tied, or else abandoned. Its secret may now be told."""

    kind = "game ended"
    winner: int | None
    tied: bool = False

    @property
    def played_out(self) -> bool:
        return self.tied or self.winner is not None


class Cleared(Event, frozen=True):
    """Back to choosing seats."""

    kind = "cleared"


EVENT_TYPES = {(event.kind, event.version): event for event in Event.__subclasses__()}
