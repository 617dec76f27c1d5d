"""Overwrites an erased member's names in the logs of the club, its nights and its live tables.

Of a night, only the events that hold names or seats are read. The club's own log goes last:
if this is cut short, the names are still there to be looked for when it is done again.
"""

from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import count

from msgspec.structs import replace

from euchre.events import Entry, Event
from euchre.night.roster import comparable, unnumbered
from euchre.server.clubs import events
from euchre.server.clubs.histories import scrub_histories
from euchre.server.clubs.live import CLUB
from euchre.server.clubs.state import Club, erased_name
from euchre.server.eventlog.live import Decide, LiveStream
from euchre.server.eventlog.log import EventLog, State
from euchre.server.nights import events as night_events
from euchre.server.nights.live import NIGHT, Nights
from euchre.server.nights.state import Night
from euchre.server.store.database import Database
from euchre.server.tables.live import TABLE
from euchre.server.tables.tables import Tables
from euchre.table import events as table_events
from euchre.table.state import Table

_ADDED = (events.Added, night_events.Added)
_RENAMED = (events.Renamed, night_events.Renamed)
_SEATED = (night_events.RoundStarted, night_events.Replaced, night_events.Swapped)
_AT_NIGHT = (night_events.Added, night_events.Renamed, night_events.Enrolled, *_SEATED)
_AT_TABLE = [each for each in TABLE.event_types.values() if "name" in each.__struct_fields__]

ScrubTable = Callable[[str, Mapping[str, str]], Awaitable[None]]
IsTheirs = Callable[[str], bool]


async def scrub(
    database: Database, nights: Nights, tables: Tables, club: Club, member: int
) -> list[events.OrganiserRenamed]:
    """Returns the events that tell a club in memory of its organisers' overwritten names."""
    log = nights.context.log
    scrub_table = partial(_scrub_table, database, tables)
    entries = await log.read_all_of(CLUB, club.code, events.Added, events.Renamed)
    own = {member, *(each for each, kept in club.merged.items() if kept == member)}
    is_theirs = _recogniser(club, [each for each in _names(entries) if each[0] in own])
    for night in club.nights.values():
        if not night.expired:
            await _scrub_night(nights, scrub_table, night.code, own, is_theirs)
    stand_ins = {each: erased_name(each) for each in own}
    asked = (entry.event for entry in await log.read_all_of(CLUB, club.code, events.SeatAsked))
    for seat in {each for each in asked if isinstance(each, events.SeatAsked)}:
        if seat.member in own:
            await _scrub_game(log, scrub_table, seat, stand_ins[seat.member])
    changed = [*_renamed(entries, stand_ins), *await _as_organiser(log, club, is_theirs)]
    await log.rewrite(CLUB, club.code, changed)
    return [
        events.OrganiserRenamed(number, _nameless_organiser(number))
        for number, organiser in club.organisers.items()
        if is_theirs(organiser.name)
    ]


def _recogniser(club: Club, namings: Sequence[tuple[int, str]]) -> IsTheirs:
    """A name like any that they have had is theirs, unless it could be another member's.

    Their latest name is theirs even then.
    """

    def likeness(name: str) -> str:
        return comparable(unnumbered(name))

    latest = {name.casefold() for name in dict(namings).values()}
    alike = {likeness(name) for _, name in namings}
    alike -= {likeness(other.name) for other in club.members.values()}
    return lambda name: name.casefold() in latest or likeness(name) in alike


async def _scrub_night(
    nights: Nights, scrub_table: ScrubTable, code: str, own: set[int], is_theirs: IsTheirs
) -> None:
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
        if player not in members and is_theirs(name):
            stand_ins[player] = f"Former guest {player + 1}"
    if not stand_ins:
        return
    by_name = {name: stand_ins[player] for player, name in _names(entries) if player in stand_ins}
    for table in _tables_of({*stand_ins}, [entry.event for entry in entries]):
        await scrub_table(table, by_name)
    await log.rewrite(NIGHT, code, [*_renamed(entries, stand_ins)])

    def erasures(night: Night) -> list[Event]:
        listed = (each for each in stand_ins.items() if each[0] in night.players)
        return [night_events.NameErased(*each) for each in listed]

    await _in_memory(nights.loaded.get(code), erasures)


def _tables_of(players: set[int], night: Sequence[Event]) -> list[str]:
    """The live tables at which they may have sat. Once they have been moved, that is any."""
    was_moved = any(
        (isinstance(event, night_events.Replaced) and event.substitute in players)
        or (isinstance(event, night_events.Swapped) and players.intersection(event.members))
        for event in night
    )
    return [
        code
        for event in night
        if isinstance(event, night_events.RoundStarted)
        for code, seats in zip(event.codes, event.seating.tables, strict=False)
        if was_moved or players.intersection(seats)
    ]


async def _scrub_table(
    database: Database, tables: Tables, code: str, stand_ins: Mapping[str, str]
) -> None:
    log, changed = tables.context.log, []
    for entry in await log.read_all_of(TABLE, code, *_AT_TABLE):
        names = {field: getattr(entry.event, field, "") for field in ("name", "was")}
        if new := {field: stand_ins[name] for field, name in names.items() if name in stand_ins}:
            changed.append(entry._replace(event=replace(entry.event, **new)))

    def renamings(table: Table) -> list[Event]:
        erased = (each for each in table.members.values() if each.name in stand_ins.values())
        return [table_events.Renamed(each.id, each.name, was=each.name) for each in erased]

    if changed:
        await scrub_histories(database, log, code, stand_ins)
        await log.rewrite(TABLE, code, changed)
    await _in_memory(tables.loaded.get(code), renamings)


async def _in_memory(live: LiveStream[State] | None, news: Decide[State]) -> None:
    """A state keeps earlier names too, as in a score's trail, so it is worked out afresh.

    The events tell its pages, and any other server that has it.
    """
    if live:
        await live.reload()
        await live.change(news)


async def _scrub_game(
    log: EventLog, scrub_table: ScrubTable, seat: events.SeatAsked, stand_in: str
) -> None:
    """At a table with friends they may have chosen other names, so they are known by browser."""
    said, named = table_events.Chatted, (table_events.Joined, table_events.Renamed)
    entries = await log.read_all_of(TABLE, seat.table, said, *named)
    namings = [event for _, _, event in entries if isinstance(event, named)]
    joined = (each for each in namings if isinstance(each, table_events.Joined))
    own = {each.member for each in joined if each.player == seat.browser}
    if lines := [n for n, _, event in entries if isinstance(event, said) and event.member in own]:
        await log.erase(TABLE, seat.table, lines, table_events.ChatErased())
    names = [each.name for each in namings if each.member in own]
    await scrub_table(seat.table, dict.fromkeys(names, stand_in))


async def _as_organiser(log: EventLog, club: Club, is_theirs: IsTheirs) -> list[Entry]:
    named = events.OrganiserAdded, events.OrganiserRenamed
    changed, numbers = [], count()
    for entry in await log.read_all_of(CLUB, club.code, *named):
        event = entry.event
        assert isinstance(event, named)
        number = next(numbers) if isinstance(event, events.OrganiserAdded) else event.organiser
        if is_theirs(event.name):
            changed.append(entry._replace(event=replace(event, name=_nameless_organiser(number))))
    return changed


def _nameless_organiser(number: int) -> str:
    return f"Organiser {number + 1}"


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
