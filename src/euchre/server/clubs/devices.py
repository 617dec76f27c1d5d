"""What becomes of a player's places in a club when their devices are linked, or one is removed."""

from euchre.events import Event
from euchre.server.clubs import events
from euchre.server.clubs.state import Club


def follow_device(club: Club, former: str, player: str) -> list[Event]:
    """Where both are members or both are organisers, `player` stays the one that they were."""
    changes: list[Event] = []
    if former in club.organising:
        organiser = club.organising.get(player, club.organising[former])
        changes.append(events.OrganiserRecognised(player, organiser, replaces=former))
    member = club.member_for(former)
    if member is not None and club.member_for(player) is None:
        changes.append(events.PhoneChanged(member, player))
    return changes


def cancel_keys(club: Club, player: str) -> list[Event]:
    """A removed device may have saved any link that its organiser has seen."""
    return [events.KeysCancelled(club.organising[player])] if player in club.organising else []
