"""The events by which a night opens one of its tables, keeps its seats right, and closes it."""

from collections.abc import Mapping
from random import Random
from typing import NamedTuple

from euchre.core import Rules
from euchre.core.seats import Seat
from euchre.events import Entry, Event
from euchre.table import events
from euchre.table.dealing import abandon_game, new_secret, start_game
from euchre.table.kinds import FixedDeal, NightPlace
from euchre.table.replay import apply
from euchre.table.setup import Setup
from euchre.table.state import Table

LEVEL = "sharp"
"""The level of the computer players who complete a table. It plays alike under any load."""
NO_BROWSER = "nobody"
"""Holds the seat of somebody who has not yet opened the night. No browser has this id."""


class Guest(NamedTuple):
    name: str
    browser: str | None


def open_night_table(
    place: NightPlace,
    guests: Mapping[Seat, Guest],
    rules: Rules,
    deals: tuple[FixedDeal, ...],
    chance: Random,
) -> list[Event]:
    """A table with its people seated and the first hand dealt. `deals` makes it duplicate."""
    setup = Setup(rules=rules.to_dict(), level=LEVEL)
    opened = events.Opened(False, setup, new_secret(chance), deals, night=place)
    joined = [
        events.Joined.afresh(member, guest.browser or NO_BROWSER, guest.name, seat)
        for member, (seat, guest) in enumerate(guests.items())
    ]
    return [opened, *joined, *start_game(apply(Table(""), Entry(1, 0, opened)), chance)]


def follow_browsers(table: Table, guests: Mapping[Seat, Guest]) -> list[Event]:
    """Gives each seat to the browser that the night knows as that player's, and to no other."""
    forgotten: list[Event] = []
    recognised: list[Event] = []
    for seat, guest in guests.items():
        if member := table.member_at(seat):
            former = (each for each in member.players if each not in (guest.browser, NO_BROWSER))
            forgotten += [events.Forgotten(member.id, each) for each in former]
            if guest.browser and guest.browser not in member.players:
                recognised.append(_admitted(table, seat, guest.browser)(member.id, guest.browser))
    return forgotten + recognised


def _admitted(table: Table, seat: Seat, browser: str) -> type[events.Recognised | events.Granted]:
    """The organiser's word shows no hand that was dealt to another browser."""
    holders = table.play.holders[seat] - {NO_BROWSER} if table.play and table.deal else set()
    return events.Granted if holders and browser not in holders else events.Recognised


def close(table: Table) -> list[Event]:
    """Stops a game that is not over. Its finished hands stand."""
    ending = abandon_game(table)
    return [*ending, events.Cleared()] if ending else []


def unseal(table: Table) -> list[Event]:
    return [events.Unsealed()] if table.kind.sealed else []
