"""Who is coming, and the online tables that members have sat down at.

These change far more often than the rest of a club and soon stop mattering, so their events are
transient. Every so often one event sums up what still matters, and loading starts from there.
The answers before it are then deleted, since even to skip years of them would take time.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from euchre.club.dates import Date, DateId
from euchre.events import Entry, Event
from euchre.server.clubs import events
from euchre.server.clubs.values import Replies
from euchre.server.nights.values import require

SUMMED_UP_EVERY = 100
MAX_EVENTS = 1_000_000
MOST_IN_A_DAY = 100
"""How many answers and seats one member may ask for."""
MAX_TABLES = 60

SHORT_LIVED = events.Replied, events.TableDeserted, events.SummedUp
"""`SeatAsked` is kept, because erasing a member must find their tables."""

DAY = 24 * 3600


class Spent(NamedTuple):
    """What each member has asked for on one day."""

    day: int = 0
    by_member: Mapping[int, int] = {}

    def on(self, time: float) -> Mapping[int, int]:
        return self.by_member if time // DAY == self.day else {}


class Noticeboard(msgspec.Struct, frozen=True):
    replies: Mapping[tuple[DateId, date], Replies] = {}
    """A yes is for one day, so a date that moves to another is asked about afresh."""
    tables: Mapping[str, float] = {}
    """When a member was last seated at each, the earliest first."""
    spent: Spent = Spent()
    entries: int = 0
    """How many of the log's entries are its own. They do not count against the club's."""

    def replies_to(self, to: Date) -> Replies:
        return self.replies.get((to.id, to.meeting.day)) or Replies(to.id, to.meeting.day)

    def without(self, member: int, heir: int | None = None) -> "Noticeboard":
        """The member's answers go to the heir, where the heir has given none."""
        replies = {}
        for key, each in self.replies.items():
            if heir is not None and each.of(heir) is None:
                each = each.with_answer(heir, each.of(member))
            replies[key] = each.with_answer(member, None)
        return replace(self, replies=replies)


def apply(board: Noticeboard, entry: Entry) -> Noticeboard:
    board = replace(board, entries=board.entries + 1)
    match entry.event:
        case events.SummedUp(replies, tables, spent, entries):
            by_date = {(each.date, each.day): each for each in replies}
            return Noticeboard(by_date, tables, Spent(int(entry.time // DAY), spent), entries + 1)
        case events.Replied(id, day, member, coming, by_organiser):
            before = board.replies.get((id, day)) or Replies(id, day)
            answered = {**board.replies, (id, day): before.with_answer(member, coming)}
            board = replace(board, replies=answered)
            return board if by_organiser else _spend(board, member, entry.time)
        case events.SeatAsked(table, member):
            latest = [*_others(board, table).items(), (table, entry.time)][-MAX_TABLES:]
            return _spend(replace(board, tables=dict(latest)), member, entry.time)
        case events.TableDeserted(table):
            return replace(board, tables=_others(board, table))
    return board


def _others(board: Noticeboard, table: str) -> dict[str, float]:
    return {code: time for code, time in board.tables.items() if code != table}


def _spend(board: Noticeboard, member: int, time: float) -> Noticeboard:
    spent = board.spent.on(time)
    today = Spent(int(time // DAY), {**spent, member: spent.get(member, 0) + 1})
    return replace(board, spent=today)


def require_room(board: Noticeboard, member: int | None, now: float) -> None:
    """`member` is None for an organiser."""
    require(board.entries < MAX_EVENTS, "This club has had all the answers that it can hold.")
    require(
        member is None or board.spent.on(now).get(member, 0) < MOST_IN_A_DAY,
        f"You have answered or looked for a game {MOST_IN_A_DAY} times today. Try again tomorrow.",
        "too many",
    )


def post(board: Noticeboard, event: Event, now: float) -> Sequence[Event]:
    """What to add to the log for one of the noticeboard's events."""
    if (board.entries + 1) % SUMMED_UP_EVERY:
        return [event]
    # By then the day is over in every time zone, and so is a night that began late on it.
    past = datetime.fromtimestamp(now - 2 * DAY, UTC).date()
    replies = tuple(each for each in board.replies.values() if each.day >= past)
    spent = dict(board.spent.on(now))
    return [events.SummedUp(replies, dict(board.tables), spent, board.entries), event]
