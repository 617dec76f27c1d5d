"""How the events about a member's browsers change a table: links, claims and removals."""

from collections.abc import Callable

from euchre.events import Entry
from euchre.table import events
from euchre.table.members import Browsers, Claim, Displaced, Member
from euchre.table.state import Table
from euchre.table.tally import credited_to

MAX_DEVICES = 8
"""How many browsers, private links and ousted claimants a member keeps. The oldest gives way."""
MAX_DISPLACED = 16
"""Here the newest gives way, so that no run of claims can push out a member's own browser."""


def apply_to_browsers(table: Table, entry: Entry) -> Table:
    members = table.members
    match event := entry.event:
        case events.LinkMade():
            links = (*members[event.member].browsers.links, event.digest)[-MAX_DEVICES:]
            return _edited(table, event.member, lambda own: own._replace(links=links))
        case events.LinksCancelled():
            return _edited(table, event.member, lambda own: own._replace(links=()), event.player)
        case events.Claimed(member=int(member)):
            table = _without_claim(table, event.player)
            claim = Claim(table.public_number, event.player, member, bool(members[member].servers))
            return table._replace(claims=(*table.claims, claim))
        case events.Claimed() | events.ClaimRefused():
            return _without_claim(table, event.player)
        case events.Recognised():
            return _recognised(table, event, entry.time)
        case events.Granted():
            return _granted(_released(table, event.player, event.member), event, entry.time)
        case events.Returned():
            displaced = members[event.member].displaced
            index = [event.player in each.browsers.players for each in displaced].index(True)
            return _given_back(table, members[event.member], index)
        case events.ClaimantJudged():
            return _edited(table, event.member, lambda own: _judged(own, event))
        case events.Forgotten():
            return _edited(table, event.member, lambda own: _without(own, event.player))
        case events.SignedOut():
            table = _with_holders(table, event.member, lambda holders: holders - {event.player})
            return _edited(table, event.member, lambda own: _without(own, event.player))
    raise NotImplementedError(event.kind)


def _recognised(table: Table, event: events.Recognised, time: float) -> Table:
    player, beside = event.player, event.beside
    before = table.members[event.member].players
    if beside or player not in before:
        table = _released(table, player, event.member)

    def admit(browsers: Browsers) -> Browsers:
        players = (*_without(browsers, player).players, player)[-MAX_DEVICES:]
        added = {**browsers.added, player: time}
        if event.replaces and beside in added:
            added[player] = added.pop(beside)
        return browsers._replace(
            players=players,
            added={each: added[each] for each in players if each in added},
            ousted=tuple(each for each in browsers.ousted if each.player != player),
        )

    def share_hand(holders: frozenset[str]) -> frozenset[str]:
        """Only a browser that holds the hand can let another see it."""
        if beside:
            return holders | {player} if beside in holders else holders
        is_held = player in holders or holders.issuperset(before)
        return holders | {player, *before} if is_held else holders

    return _with_holders(_edited(table, event.member, admit, beside), event.member, share_hand)


def _granted(table: Table, event: events.Granted, time: float) -> Table:
    member = table.members[event.member]
    displaced = member.displaced
    if member.players:
        earlier = Displaced(member.browsers, table.public_number, member.id == table.owner)
        displaced = (*displaced, earlier)[:MAX_DISPLACED]
    table = _without_claims_on(table, member)
    claimant = Browsers((event.player,), {event.player: time})
    return table.with_member(member._replace(browsers=claimant, displaced=displaced))


def _given_back(table: Table, member: Member, index: int) -> Table:
    """The displaced browsers at this index have the seat again, and all who came after are out."""
    returning, *later = member.displaced[index:]
    claimants = [Claim(each.number, each.browsers.players[-1], member.id) for each in later]
    claimants += [Claim(table.public_number, each, member.id) for each in member.players[-1:]]
    ousted = {each.player: each for each in (*returning.browsers.ousted, *claimants)}
    ousted = {key: each for key, each in ousted.items() if key not in returning.browsers.players}
    browsers = returning.browsers._replace(ousted=tuple(ousted.values())[-MAX_DEVICES:])
    # The role was not the claimant's to give away.
    if returning.was_host:
        table = table._replace(lender=None if table.host == member.id else member.id)
    table = _without_claims_on(table, member)
    return table.with_member(member._replace(browsers=browsers, displaced=member.displaced[:index]))


def _judged(browsers: Browsers, event: events.ClaimantJudged) -> Browsers:
    ousted = (
        each._replace(agreed=True) if each.player == event.player else each
        for each in browsers.ousted
        if event.agree or each.player != event.player
    )
    return browsers._replace(ousted=tuple(ousted))


def _released(table: Table, player: str, becomes: int) -> Table:
    """Frees a browser from its claim, and from any other member that it spoke for."""
    table = _without_claim(table, player)
    if (former := table.member_for(player)) is None or former.id == becomes:
        return table
    if len(former.players) > 1:
        return table.with_member(former._replace(browsers=_without(former.browsers, player)))
    if former.displaced:
        return _given_back(table, former, len(former.displaced) - 1)
    # Somebody who joined afresh, and only then asked for their seat back, leaves no double.
    return _without_claims_on(table, former)._replace(
        members={key: member for key, member in table.members.items() if key != former.id},
        host=becomes if table.host == former.id else table.host,
        lender=becomes if table.lender == former.id else table.lender,
        past_games=credited_to(becomes, table.past_games, instead_of=former.id),
    )


def _without_claim(table: Table, player: str) -> Table:
    return table._replace(claims=tuple(claim for claim in table.claims if claim.player != player))


def _without_claims_on(table: Table, member: Member) -> Table:
    """Whoever asked to share a seat did not ask to share it with the next browser to have it."""
    return table._replace(claims=tuple(each for each in table.claims if each.member != member.id))


def _without(browsers: Browsers, player: str) -> Browsers:
    return browsers._replace(
        players=tuple(each for each in browsers.players if each != player),
        added={each: time for each, time in browsers.added.items() if each != player},
    )


def _edited(
    table: Table, member_id: int, edit: Callable[[Browsers], Browsers], among: str | None = None
) -> Table:
    """Edits the member's browsers: the displaced ones that `among` is one of, or else the rest."""
    member = table.members[member_id]
    for index, earlier in enumerate(member.displaced):
        if among in earlier.browsers.players:
            displaced = list(member.displaced)
            displaced[index] = earlier._replace(browsers=edit(earlier.browsers))
            return table.with_member(member._replace(displaced=tuple(displaced)))
    return table.with_member(member._replace(browsers=edit(member.browsers)))


def _with_holders(
    table: Table, member_id: int, edit: Callable[[frozenset[str]], frozenset[str]]
) -> Table:
    if (play := table.play) is None:
        return table
    holders = (
        edit(holders) if member == member_id else holders
        for member, holders in zip(play.dealt_to, play.holders, strict=True)
    )
    return table._replace(play=play._replace(holders=tuple(holders)))
