"""A club's list of members, and how a phone comes to be known as one of them."""

import hmac
from collections.abc import Sequence

from euchre.events import Event, RefusedError, digest
from euchre.night.roster import tell_apart
from euchre.night.seating import MAX_PLAYERS
from euchre.server.clubs import events, requests
from euchre.server.clubs.state import Club, Member
from euchre.server.nights import asks
from euchre.server.nights.commands import MAX_NAME
from euchre.server.nights.contact_details import without_contact_details
from euchre.server.nights.requests import CONFLICT, WRONG_KEY
from euchre.server.nights.values import require
from euchre.table.names import tidy_name

MAX_MEMBERS = MAX_PLAYERS
"""Besides the retired. A night can then seat them all."""
MAX_EVER = 2000


def tidy(typed: str) -> str:
    return without_contact_details(tidy_name(typed, MAX_NAME))


def member_of(club: Club, number: int) -> Member:
    member = club.members.get(number)
    if member is None or member.erased:
        raise RefusedError("bad command", "That member is not on the list.")
    return member


def add(club: Club, names: Sequence[str]) -> list[Event]:
    if not (tidied := [tidy(name) for name in names if name.strip() or len(names) == 1]):
        return []
    _require_room(club, len(tidied))
    too_many = f"A club can have had {MAX_EVER:,} members in all."
    require(club.members_added + len(tidied) <= MAX_EVER, too_many)
    taken = [member.name for member in club.members.values()]
    return [events.Added(tuple(tell_apart(tidied, taken)))]


def _require_room(club: Club, more: int) -> None:
    count = len(club.active) + more
    full = f"A club holds {MAX_MEMBERS} members, and that makes {count}. Retire some first."
    require(count <= MAX_MEMBERS, full)


def decide(club: Club, organiser: int, command: requests.MemberCommand) -> list[Event]:
    number = command.member
    if _is_done(club, command):
        return []
    member = member_of(club, number)
    match command:
        case requests.Rename():
            taken = [other.name for other in club.members.values() if other is not member]
            return [events.Renamed(number, *tell_apart([tidy(command.name)], taken))]
        case requests.Retire():
            if member.retired == command.retired:
                return []
            _require_room(club, 0 if command.retired else 1)
            return [events.Retired(number, command.retired)]
        case requests.Merge():
            require(member_of(club, command.into) is not member, "Choose two different members.")
            return [events.Merged(number, command.into)]
        case requests.Release():
            return [events.PhoneChanged(number, None)] if member.phone or member.link else []
        case requests.Invite():
            return [events.Invited(number, digest(command.key), by=organiser)]
    return [events.Erased(number)]


def _is_done(club: Club, command: requests.MemberCommand) -> bool:
    """Whether this repeats a command that has taken its member off the list."""
    if isinstance(command, requests.Merge):
        return club.merged.get(command.member) == command.into
    member = club.members.get(command.member)
    return isinstance(command, requests.Erase) and member is not None and member.erased


# Phones


def claim(club: Club, browser: str, number: int) -> list[Event]:
    member, waiting = member_of(club, number), asks.ask_by(club.asks, browser)
    if member.phone == browser or (waiting and waiting.member == number):
        return []
    if browser in club.organising:
        return [events.PhoneChanged(number, browser)]
    _require_free(club, browser)
    return [events.Asked(browser, number)]


def accept(club: Club, browser: str, key: str) -> list[Event]:
    for number, member in club.members.items():
        if member.link and hmac.compare_digest(member.link.digest, digest(key)):
            if member.phone != browser:
                _require_free(club, browser)
            return [events.PhoneChanged(number, browser)]
    raise RefusedError(WRONG_KEY, "That personal link has been used, cancelled or cut short.")


def answer(club: Club, command: requests.Answer) -> list[Event]:
    granted, ended = asks.answer(club.asks, set(command.asks), yes=command.yes)
    phones = [events.PhoneChanged(ask.member, ask.browser) for ask in granted]
    return [events.Answered(ended), *phones] if ended else []


def _require_free(club: Club, browser: str) -> None:
    if (own := club.member_for(browser)) is not None:
        name = club.members[own].name
        raise RefusedError(CONFLICT, f"This phone is {name}'s. Ask an organiser to forget it.")
