"""The events of a table's log. They are stored, so a released one never changes its meaning.

A new field needs a default. Any other change is a new `version`, with the old one still read.
"""

from typing import Any, ClassVar, NamedTuple

import msgspec

from euchre.server.table.setup import Setup


class Event(msgspec.Struct, frozen=True):
    kind: ClassVar[str]
    version: ClassVar[int] = 1
    passing: ClassVar[bool] = False
    """Stops mattering once another game starts, so loading a table can skip it."""


class Entry(NamedTuple):
    """An event in its place in the log, which counts from 1."""

    number: int
    time: float
    event: Event


class Opened(Event, frozen=True):
    kind = "opened"
    solo: bool
    setup: Setup


class Joined(Event, frozen=True):
    kind = "joined"
    member: int
    player: str
    name: str
    seat: int | None


class Configured(Event, frozen=True):
    kind = "configured"
    setup: Setup


class GameStarted(Event, frozen=True):
    kind = "game started"
    rules: dict[str, Any]
    dealer: int
    secret: str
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


class Kept(Event, frozen=True):
    """A declined offer: the one event that other people must not even be able to count."""

    kind = "kept"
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


EVENT_TYPES = {(event.kind, event.version): event for event in Event.__subclasses__()}
