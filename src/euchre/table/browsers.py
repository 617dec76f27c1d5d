"""Which browsers speak for a member, and how another comes to.

A member's own act, such as making a private link, adds a browser to theirs, and it sees what they
see. The host's word is worth less. A claim that the host grants only lends the seat: it shows no
hand that has been dealt already, and the member's own browser takes the seat back when it returns.
"""

from collections.abc import Set

from euchre.events import Event, RefusedError, digest
from euchre.table import events, requests
from euchre.table.members import Claim, Member
from euchre.table.state import Table

MAX_CLAIMS = 8


# Private links


def make_link(table: Table, member: Member, token: str) -> list[Event]:
    table.kind.check(requests.Link)
    return [events.LinkMade(member.id, digest(token))]


def cancel_links(table: Table, player: str) -> list[Event]:
    member = table.member_known_to(player)
    if member and any(player in each.players and each.links for each in member.all_browsers):
        return [events.LinksCancelled(member.id, player)]
    return []


def resume(table: Table, player: str, token: str) -> list[Event]:
    """A link gives the standing of the browser that made it, and no more."""
    link = digest(token)
    for member in table.members.values():
        if link in member.browsers.links:
            return _recognise(table, player, member)
        for earlier in member.displaced:
            if link in earlier.browsers.links:
                if player not in member.players:
                    _check_unseated(table, player)
                return [events.Recognised(member.id, player, earlier.browsers.players[0])]
    raise RefusedError("bad link", "That private link is incomplete or too old. Make a new one.")


def follow_device(table: Table, former: str, player: str) -> list[Event]:
    """After a device link, `player` has what `former` had here, unless it has a seat already."""
    member, own = table.member_known_to(former), table.member_known_to(player)
    if member is None:
        # A night may have moved its seat first, and the hand has still to follow.
        member = own if own and table.kind.night and _was_dealt_to(table, own, former) else None
        is_done = member is None or _was_dealt_to(table, member, player)
    else:
        is_done = any({former, player} <= {*each.players} for each in member.all_browsers)
    if member is None or is_done or has_other_seat(table, player, member):
        return []
    if own and own.id != member.id and member.place is None:
        return []
    return [events.Recognised(member.id, player, former, replaces=True)]


def has_other_seat(table: Table, player: str, member: Member) -> bool:
    """Whether the browser has another seat than this member's, or has left one in mid-hand."""
    own = table.member_known_to(player)
    if own is None or own.id == member.id:
        return False
    return own.place is not None or table.is_dealt_in(own)


def _was_dealt_to(table: Table, member: Member, player: str) -> bool:
    holders = table.play.holders if table.play else ()
    return bool(holders) and member.seat is not None and player in holders[member.seat]


def _recognise(table: Table, player: str, member: Member) -> list[Event]:
    if player in member.players:
        return []
    _check_unseated(table, player)
    return [events.Recognised(member.id, player)]


def _check_unseated(table: Table, player: str) -> None:
    """One browser never gets to look at two hands."""
    member = table.member_for(player)
    if member and (member.seat is not None or table.is_dealt_in(member)):
        raise RefusedError("seated", f"This browser is already playing here, as {member.name}.")


# Claims


def claim(table: Table, player: str, member: Member | None) -> list[Event]:
    """Asks to be taken for this member, or with None stops asking."""
    current = next((claim.member for claim in table.claims if claim.player == player), None)
    if member is None:
        return [] if current is None else [events.Claimed(player, None)]
    if player in member.players:
        return []
    _check_unseated(table, player)
    if member.servers:
        if any(each.player == player and each.agreed for each in member.browsers.ousted):
            return [events.Recognised(member.id, player)]
    elif all(other.removed or player in other.players for other in table.present):
        # There is nobody to ask, and a seat that is lent to the wrong person can be taken back.
        return [events.Granted(member.id, player)]
    if current is None and len(table.claims) >= MAX_CLAIMS:
        raise RefusedError("full", "The host has several requests to answer. Try again soon.")
    return [] if member.id == current else [events.Claimed(player, member.id)]


def claims_for(table: Table, member: Member) -> list[Claim]:
    """The claims that this member is to answer: to their own seat, and a host's for the absent."""
    unanswered = [each for each in member.browsers.ousted if not each.agreed]
    own = {each.player for each in unanswered}
    return unanswered + [
        claim
        for claim in table.claims
        if member.id == (claim.member if table.members[claim.member].servers else table.host)
        and not (claim.member == member.id and claim.player in own)
    ]


def answer(table: Table, member: Member, request: requests.Grant) -> list[Event]:
    claim = next((each for each in claims_for(table, member) if each.id == request.claim), None)
    if claim is None:
        if member.id != table.host:
            raise table.not_host()
        raise RefusedError("no such claim", "That request has already been answered or withdrawn.")
    answered: list[Event] = []
    if claim in member.browsers.ousted:
        # It had claimed an empty seat, and never agreed to share its cards. So it must ask again.
        answered = [events.ClaimantJudged(member.id, claim.player, request.agree)]
        if not any(
            (each.player, each.member) == (claim.player, member.id) for each in table.claims
        ):
            return answered
    if not request.agree:
        return [*answered, events.ClaimRefused(claim.player, claim.member == member.id)]
    _check_unseated(table, claim.player)
    admitted = events.Recognised if claim.member == member.id else events.Granted
    return [*answered, admitted(claim.member, claim.player)]


def returns(table: Table, here: Set[str]) -> list[Event]:
    """A browser whose seat was lent to a claimant has it back as soon as it opens the table."""
    for member in table.members.values():
        for earlier in member.displaced:
            for player in earlier.browsers.players:
                if player in here and table.member_for(player) is None:
                    return [events.Returned(member.id, player)]
    return []


# A member's list of their browsers


def public_id(table: Table, player: str) -> str:
    return digest(f"{table.code} {player}")[:16]


def sign_out(table: Table, member: Member, player: str, browser: str) -> list[Event]:
    removed = next((each for each in member.players if public_id(table, each) == browser), None)
    if removed is None:
        raise RefusedError("no such browser", "That browser does not have your seat any more.")
    if removed == player:
        raise RefusedError("own browser", "This is the browser that you are using.")
    # It may have kept a link with which to come back.
    return [*cancel_links(table, player), events.SignedOut(member.id, removed)]
