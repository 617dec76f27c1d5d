"""Overwrites an erased member's names in the logs of the club, its nights and its live tables.

Only the events that hold names are read, so no night is replayed. The club's own log goes last:
if this is cut short, the names are still there to be looked for when it is done again.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from msgspec.structs import replace

from euchre.events import Entry, Event
from euchre.server.clubs import events
from euchre.server.clubs.live import CLUB
from euchre.server.clubs.state import Club, erased_name
from euchre.server.eventlog.log import EventLog
from euchre.server.nights import events as night_events
from euchre.server.nights.live import NIGHT, Nights
from euchre.server.nights.state import Night
from euchre.server.tables.live import TABLE
from euchre.server.tables.tables import Tables
from euchre.table import events as table_events
from euchre.table.state import Table

_ADDED = (events.Added, night_events.Added)
_RENAMED = (events.Renamed, night_events.Renamed)
_AT_NIGHT = (night_events.Added, night_events.Renamed, night_events.Enrolled)
_AT_TABLE = [each for each in TABLE.event_types.values() if "name" in each.__struct_fields__]


async def scrub(nights: Nights, tables: Tables, club: Club, member: int) -> None:
    log = nights.context.log
    entries = await log.read_all_of(CLUB, club.code, events.Added, events.Renamed)
    own = {member, *(each for each, kept in club.merged.items() if kept == member)}
    latest = dict(_names(entries))
    known_as = {latest[each].casefold() for each in own}
    for night in club.nights.values():
        if not night.expired:
            await _scrub_night(nights, night.code, own, known_as)
    stand_ins = {each: erased_name(each) for each in own}
    asked = (entry.event for entry in await log.read_all_of(CLUB, club.code, events.SeatAsked))
    for seat in {each for each in asked if isinstance(each, events.SeatAsked)}:
        if seat.member in own:
            await _scrub_game(tables, seat, stand_ins[seat.member])
    changed = [*_renamed(entries, stand_ins), *await _former_organisers(log, club, known_as)]
    await log.rewrite(CLUB, club.code, changed)


async def _scrub_night(nights: Nights, code: str, own: set[int], known_as: set[str]) -> None:
    """They may have come as a guest before they joined, so a guest of their name goes too."""
    log = nights.context.log
    entries = await log.read_all_of(NIGHT, code, *_AT_NIGHT)
    members = {
        each.player: each.member
        for _, _, event in entries
        if isinstance(event, night_events.Enrolled)
        for each in event.enrolments
    }
    stand_ins = {player: erased_name(member) for player, member in members.items() if member in own}
    for player, name in _names(entries):
        if player not in members and name.casefold() in known_as:
            stand_ins[player] = f"Former guest {player + 1}"
    if not stand_ins:
        return
    by_name = {name: stand_ins[player] for player, name in _names(entries) if player in stand_ins}
    for _, _, started in await log.read_all_of(NIGHT, code, night_events.RoundStarted):
        assert isinstance(started, night_events.RoundStarted)
        for table in started.codes:
            await _scrub_table(log, table, by_name)
    await log.rewrite(NIGHT, code, [*_renamed(entries, stand_ins)])
    if live := nights.loaded.get(code):
        await live.change(partial(_in_memory, stand_ins))


def _in_memory(stand_ins: Mapping[int, str], night: Night) -> list[Event]:
    return [
        night_events.NameErased(player, name)
        for player, name in stand_ins.items()
        if player in night.players and night.players[player].name != name
    ]


async def _scrub_table(log: EventLog, code: str, stand_ins: Mapping[str, str]) -> None:
    changed = []
    for entry in await log.read_all_of(TABLE, code, *_AT_TABLE):
        names = {field: getattr(entry.event, field, "") for field in ("name", "was")}
        if new := {field: stand_ins[name] for field, name in names.items() if name in stand_ins}:
            changed.append(entry._replace(event=replace(entry.event, **new)))
    await log.rewrite(TABLE, code, changed)


async def _scrub_game(tables: Tables, seat: events.SeatAsked, stand_in: str) -> None:
    """At a table with friends they may have chosen other names, so they are known by browser."""
    log, named = tables.context.log, (table_events.Joined, table_events.Renamed)
    entries = await log.read_all_of(TABLE, seat.table, *named)
    namings = [event for _, _, event in entries if isinstance(event, named)]
    joined = (each for each in namings if isinstance(each, table_events.Joined))
    own = {each.member for each in joined if each.player == seat.browser}
    names = [each.name for each in namings if each.member in own]
    await _scrub_table(log, seat.table, dict.fromkeys(names, stand_in))

    def in_memory(table: Table) -> list[Event]:
        stale = (each for each in own if table.members[each].name != stand_in)
        return [table_events.Renamed(each, stand_in, was=stand_in) for each in stale]

    if live := tables.loaded.get(seat.table):
        await live.refresh()
        await live.change(in_memory)


async def _former_organisers(log: EventLog, club: Club, known_as: set[str]) -> list[Entry]:
    """One who is still an organiser keeps the name, by which their link is known."""
    named = events.OrganiserAdded, events.OrganiserRenamed
    changed, numbers = [], count()
    for entry in await log.read_all_of(CLUB, club.code, *named):
        event = entry.event
        assert isinstance(event, named)
        number = next(numbers) if isinstance(event, events.OrganiserAdded) else event.organiser
        if number not in club.organisers and event.name.casefold() in known_as:
            changed.append(entry._replace(event=replace(event, name="Former organiser")))
    return changed


def _names(entries: Sequence[Entry]) -> Iterator[tuple[int, str]]:
    """Every name that each person has had, in order. A club's log and a night's are alike here."""
    numbers = count()
    for _, _, event in entries:
        if isinstance(event, _ADDED):
            yield from ((next(numbers), name) for name in event.names)
        elif isinstance(event, _RENAMED):
            yield event.member, event.name


def _renamed(entries: Sequence[Entry], stand_ins: Mapping[int, str]) -> Iterator[Entry]:
    """The entries that change when these people have always had these names."""
    numbers = count()
    for entry in entries:
        event = entry.event
        if isinstance(event, _ADDED):
            event = replace(
                event, names=tuple(stand_ins.get(next(numbers), n) for n in event.names)
            )
        elif isinstance(event, _RENAMED):
            event = replace(event, name=stand_ins.get(event.member, event.name))
        if event != entry.event:
            yield entry._replace(event=event)
