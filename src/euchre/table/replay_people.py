"""How the events about a table's people change it: who is there, where, and in which browsers."""

from collections.abc import Mapping

from euchre.events import Entry
from euchre.table import events
from euchre.table.state import Claim, Member, Table
from euchre.table.tally import credited_to

MAX_DEVICES = 8
"""How many browsers, and private links, are kept for one member. The oldest gives way."""


def apply_to_people(table: Table, entry: Entry) -> Table:
    members = table.members
    match event := entry.event:
        case events.Joined():
            member = Member(event.member, event.name, (event.player,), event.seat, entry.time)
            return table.with_member(member)._replace(next_member=event.member + 1)
        case events.Seated():
            return _seated(table, event.seats)
        case events.Reserved():
            return table.with_member(members[event.member]._replace(reserved=event.seat))
        case events.Removed():
            table = _seated(table, {event.member: None})
            return table.with_member(table.members[event.member]._replace(removed=True))
        case events.Renamed():
            return table.with_member(members[event.member]._replace(name=event.name))
        case events.Left():
            if members[event.member].place is not None:
                table = _seated(table, {event.member: None})
            return table.with_member(table.members[event.member]._replace(left=True))
        case events.HostPassed():
            return table._replace(host=event.member)
        case events.Arrived():
            member = members[event.member]._replace(missing=False, left=False)
            claims = tuple(claim for claim in table.claims if claim.member != member.id)
            member = _connected(member, member.servers | {event.server}, entry.time)
            return table.with_member(member)._replace(claims=claims)
        case events.Departed():
            member = members[event.member]
            return table.with_member(
                _connected(member, member.servers - {event.server}, entry.time)
            )
        case events.WentMissing():
            return table.with_member(members[event.member]._replace(missing=True))
        case events.LinkMade():
            links = (*members[event.member].links, event.digest)[-MAX_DEVICES:]
            return table.with_member(members[event.member]._replace(links=links))
        case events.LinksCancelled():
            return table.with_member(members[event.member]._replace(links=()))
        case events.Claimed(member=int(member_id)):
            table = _without_claim(table, event.player)
            claim = Claim(table.public_number, event.player, member_id)
            return table._replace(claims=(*table.claims, claim))
        case events.Claimed() | events.ClaimRefused():
            return _without_claim(table, event.player)
        case events.Recognised():
            return _recognised(_without_claim(table, event.player), event)
        case events.Forgotten():
            players = tuple(each for each in members[event.member].players if each != event.player)
            return table.with_member(members[event.member]._replace(players=players))
        case events.Said() | events.Chatted():
            return table.with_member(members[event.member]._replace(spoke_at=entry.time))
    raise NotImplementedError(event.kind)


def _seated(table: Table, seats: Mapping[int, int | None]) -> Table:
    for member in table.members.values():
        if member.id in seats:
            seat = seats[member.id]
            removed = member.removed and seat is None
            table = table.with_member(member._replace(seat=seat, reserved=None, removed=removed))
        elif member.reserved in seats.values():
            table = table.with_member(member._replace(reserved=None))
    # An undo could reopen a hand with somebody else in a seat.
    return table._replace(play=table.play and table.play.with_no_way_back)


def _connected(member: Member, servers: frozenset[str], time: float) -> Member:
    came_or_went = bool(servers) != bool(member.servers)
    return member._replace(servers=servers, since=time if came_or_went else member.since)


def _without_claim(table: Table, player: str) -> Table:
    return table._replace(claims=tuple(claim for claim in table.claims if claim.player != player))


def _recognised(table: Table, event: events.Recognised) -> Table:
    if (former := table.member_for(event.player)) is not None:
        table = _without_browser(table, former, event)
    member = table.members[event.member]
    players = (*member.players, event.player)[-MAX_DEVICES:]
    return table.with_member(member._replace(players=players))


def _without_browser(table: Table, former: Member, event: events.Recognised) -> Table:
    """Somebody who joined afresh, and only then asked for their seat back, leaves no double."""
    if players := tuple(player for player in former.players if player != event.player):
        return table.with_member(former._replace(players=players))
    return table._replace(
        members={key: member for key, member in table.members.items() if key != former.id},
        host=event.member if table.host == former.id else table.host,
        claims=tuple(claim for claim in table.claims if claim.member != former.id),
        past_games=credited_to(event.member, table.past_games, instead_of=former.id),
    )
