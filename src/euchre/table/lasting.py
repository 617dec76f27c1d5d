"""What a friends' table needs over the years: names that can change, and people who move on."""

from euchre.core.seats import Seat
from euchre.events import Event, RefusedError
from euchre.table import events
from euchre.table.members import Member
from euchre.table.names import clean_name, tidy_name, visible_text
from euchre.table.state import Table

LONGEST_TABLE_NAME = 40
LAPSED_SECONDS = 30 * 24 * 3600


def name_table(table: Table, typed: str) -> list[Event]:
    """With nothing typed, the table goes back to being called after its host."""
    name = visible_text(typed) and tidy_name(typed, LONGEST_TABLE_NAME)
    return [] if name == table.name else [events.Named(name)]


def rename(table: Table, member: Member, typed: str) -> list[Event]:
    if member.removed:
        raise RefusedError("removed", "The host removed you, so you can only watch.")
    others = (other.name for other in table.members.values() if other.id != member.id)
    if (name := tidy_name(typed)) != clean_name(typed, others):
        raise RefusedError("bad name", f"The name {name} is taken at this table. Choose another.")
    return [] if name == member.name else [events.Renamed(member.id, name, was=member.name)]


def leave(table: Table, player: str) -> list[Event]:
    """Takes the table off a member's list. A host's role goes to whoever was here last."""
    member = table.member_known_to(player)
    if member is None or member.left or not table.kind.lasts:
        return []
    heirs = [other for other in table.listed if other.id != member.id and not other.removed]
    if member.id != table.host or not heirs:
        return [events.Left(member.id)]
    heir = max(heirs, key=lambda other: (bool(other.servers), other.since))
    return [events.HostPassed(heir.id, lent=table.lender is not None), events.Left(member.id)]


def make_room(table: Table, now: float) -> list[Event]:
    """At a full table, the watcher who has stayed away longest gives way, after a month."""
    lapsed = [
        member
        for member in table.listed
        if member.place is None and member.id != table.host
        if table.is_away(member) and now - member.since > LAPSED_SECONDS
    ]
    return [events.Left(min(lapsed, key=lambda member: member.since).id)] if lapsed else []


def vacant_seats(table: Table, member: Member, now: float) -> list[Seat]:
    """The seats that are still held from an earlier evening, by people who have not come today."""
    if member.removed or not table.is_new_evening(now):
        return []
    return sorted(
        absent.seat
        for absent in table.seated
        if absent.seat is not None and table.is_away(absent) and absent.id != member.id
    )


def take_vacant_seat(table: Table, member: Member, seat: Seat | None, now: float) -> list[Event]:
    """Whoever had the seat gets the member's own in exchange, if there is one."""
    if seat is None or seat not in vacant_seats(table, member, now):
        return []
    absent = table.member_at(seat)
    assert absent is not None
    return [events.Seated({member.id: seat, absent.id: member.seat})]
