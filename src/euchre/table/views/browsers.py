"""What a browser is shown and told of claims, and of the other browsers that have its seat."""

from euchre.events import Event
from euchre.table import events, messages, requests
from euchre.table.browsers import claims_for, public_id
from euchre.table.members import Member
from euchre.table.state import Table

NOT_YOUR_HAND = "A stand-in plays this hand, which went to another browser."


def claims(table: Table, player: str, me: Member | None) -> list[messages.SeatClaim]:
    """This browser's own claim, and those that it is to answer."""
    shown = {claim.id: claim for claim in claims_for(table, me)} if me else {}
    shown |= {claim.id: claim for claim in table.claims if claim.player == player}
    return [
        messages.SeatClaim(
            claim.id, claim.member, mine=claim.player == player, had_seat=claim not in table.claims
        )
        for claim in shown.values()
    ]


def ousted_by(table: Table, player: str) -> int | None:
    claims = (claim for member in table.members.values() for claim in member.browsers.ousted)
    return next((claim.member for claim in claims if claim.player == player), None)


def listed(table: Table, player: str, me: Member) -> list[messages.Browser]:
    if not table.kind.allows(requests.SignOut):
        return []
    return [
        messages.Browser(public_id(table, each), added, current=each == player)
        for each, added in me.browsers.added.items()
    ]


def sentence(table: Table, event: Event, player: str) -> str:
    me = table.member_for(player)
    match event:
        case events.Claimed(member=int(member)) if event.player == player:
            name = table.members[member].name
            if table.members[member].servers:
                return f"{name}'s other browser has been asked whether this is you."
            return f"The host has been asked whether you are {name}."
        case events.ClaimRefused() if event.player == player:
            return f"The {'other browser' if event.by_member else 'host'} did not agree."
        case events.ClaimantJudged(agree=False) if event.player == player:
            return f"{table.members[event.member].name} has kept the seat."
        case events.Recognised() | events.Granted() if event.player == player:
            return f"Welcome back, {table.members[event.member].name}."
        case events.Granted():
            return f"Another browser has taken {table.members[event.member].name}'s place."
        case events.Returned() if ousted_by(table, player) == event.member:
            return f"{table.members[event.member].name}'s own browser is back, and has the seat."
        case events.Returned() | events.Arrived() if me and me.id == event.member:
            if any(not claim.agreed for claim in me.browsers.ousted):
                return "Another browser had your seat while you were away."
        case events.SignedOut() if event.player == player:
            return f"{table.members[event.member].name} has removed this browser from the seat."
    return ""
