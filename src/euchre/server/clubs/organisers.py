"""Who may run a club: its organisers' private links, and the end of their power."""

import hmac

from euchre.events import Event, RefusedError, digest
from euchre.server.clubs import events, requests
from euchre.server.clubs.members import tidy
from euchre.server.clubs.state import Club
from euchre.server.nights.requests import CONFLICT, NOT_ALLOWED, WRONG_KEY
from euchre.server.nights.values import require

MAX_ORGANISERS = 20
MAX_BROWSERS = 20
"""For each organiser."""


def organiser_for(club: Club, browser: str) -> int:
    require(browser in club.organising, "Only the club's organisers can do that.", NOT_ALLOWED)
    return club.organising[browser]


def recognise(club: Club, browser: str, command: requests.Organise) -> list[Event]:
    """An organiser who tries out a link that they have made for another stays who they are."""
    number = _owner_of(club, command.key)
    if number is None or (command.own and number != club.organising.get(browser)):
        wrong = "That is not a private link of this club. Was it cut short, or revoked?"
        raise RefusedError(WRONG_KEY, wrong)
    if browser in club.organising:
        return []
    crowded = f"That link has been opened in {MAX_BROWSERS} browsers. Make a new one in one."
    require(len(club.organisers[number].browsers) < MAX_BROWSERS, crowded)
    return [events.OrganiserRecognised(browser, number)]


def decide(club: Club, browser: str, command: requests.OrganiserCommand) -> list[Event]:
    own = organiser_for(club, browser)
    match command:
        case requests.AddOrganiser():
            if _owner_of(club, command.key) is not None:
                return []
            full = f"A club has up to {MAX_ORGANISERS} organisers."
            require(len(club.organisers) < MAX_ORGANISERS, full)
            name = _unused_name(club, command.name)
            return [events.OrganiserAdded(name, digest(command.key), by=own)]
        case requests.ChangeKey():
            require(_owner_of(club, command.key) in (None, own), "That key is in use.", CONFLICT)
            return [events.KeysCancelled(own), events.KeyChanged(own, digest(command.key), browser)]
        case requests.Revoke():
            return _revoke(club, command.organiser)
    require(command.organiser in club.organisers, "There is no such organiser.")
    name = _unused_name(club, command.name, but=command.organiser)
    return [events.OrganiserRenamed(command.organiser, name)]


def _revoke(club: Club, number: int) -> list[Event]:
    require(0 <= number < club.organisers_added, "There is no such organiser.")
    if number not in club.organisers:
        return []
    require(
        any(other != number for other in club.organising.values()),
        "That would leave the club with no organiser. Add another, and let them open their link.",
        CONFLICT,
    )
    return [events.KeysCancelled(number), events.Revoked(number)]


def _owner_of(club: Club, key: str) -> int | None:
    for number, organiser in club.organisers.items():
        if organiser.link and hmac.compare_digest(organiser.link.digest, digest(key)):
            return number
    return None


def _unused_name(club: Club, typed: str, but: int | None = None) -> str:
    name = tidy(typed)
    taken = {each.name.casefold() for number, each in club.organisers.items() if number != but}
    require(name.casefold() not in taken, f"There is an organiser called {name} already.", CONFLICT)
    return name
