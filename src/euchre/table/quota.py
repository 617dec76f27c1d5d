"""Lets a table's log grow only with play, so that it can last for years and cannot be flooded.

Between one finished hand and the next, a table takes only so many changes. A new kind of event
counts as a change, unless it is listed here among those that are always taken, as play is.
"""

from collections import Counter
from collections.abc import Sequence, Set
from typing import NamedTuple

from euchre.events import Event, RefusedError
from euchre.table import events
from euchre.table.state import Table


class Room(NamedTuple):
    own: int
    """The changes that one such browser may make."""
    in_all: int
    """It may make none once the table has had this many, which leaves some for the next rank."""


WATCHER = Room(50, 2000)
MEMBER = Room(1000, 4000)
HOST = Room(2000, 6000)

FREE_VISITS = 1000
SECONDS_A_VISIT = 0.1

# None of these can happen again and again unless a hand is finished or a change is made.
_ALWAYS_TAKEN = (
    events.Acted,
    events.Answered,
    events.Kept,
    events.RestClaimed,
    events.Ready,
    events.TakeBackAgreed,
    events.TakeBackRefused,
    events.TakenUp,
    events.Contributed,
    events.Joined,
    # Nobody may be kept from sending away whoever is flooding the table, or has their seat.
    events.Removed,
    events.ClaimRefused,
    events.ClaimantJudged,
    events.SignedOut,
)


class Quota:
    """The log does not say who made each change, so a browser's own count is kept only here."""

    def __init__(self) -> None:
        self._since = 0
        self._changes_by: Counter[str] = Counter()

    def spend(self, table: Table, player: str, new_events: Sequence[Event]) -> None:
        """Refuses the events that this browser has asked for, if there is no room for them."""
        if not new_events or any(_is_always_taken(table, event) for event in new_events):
            return
        if self._since != table.growth.since:
            self._since, self._changes_by = table.growth.since, Counter()
        member = table.member_for(player)
        room = WATCHER if member is None else HOST if member.id == table.host else MEMBER
        if self._changes_by[player] >= room.own:
            raise _full("You have made")
        if table.growth.changes(table.number) >= room.in_all:
            raise _full("This table has had")
        self._changes_by[player] += 1


def lingering(table: Table, server: str, now: float) -> Set[str]:
    """The browsers that count as still here, whether they are or not.

    Coming and going cannot be refused. Where there has been far too much of it, each visit is
    instead made to last longer than the one before.
    """
    least = (table.growth.visits - FREE_VISITS) * SECONDS_A_VISIT
    if least <= 0:
        return frozenset()
    here = (member for member in table.members.values() if server in member.servers)
    return {player for each in here if 0 <= now - each.since < least for player in each.players}


def _is_always_taken(table: Table, event: Event) -> bool:
    match event:
        case events.GameStarted():
            return not table.game_under_way
        case events.Seated(seats=seats):
            return not table.seated and None not in seats.values()
    return isinstance(event, _ALWAYS_TAKEN)


def _full(who: str) -> RefusedError:
    return RefusedError("too many", f"{who} too many changes. Try again after the next hand.")
