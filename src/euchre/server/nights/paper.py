"""Printed seating, which holds until the organiser agrees to change it."""

from euchre.events import Event
from euchre.server.nights import events, requests
from euchre.server.nights.round_count import settle_round_count
from euchre.server.nights.state import Night
from euchre.server.nights.values import require


def decide_paper(night: Night, command: requests.PaperCommand) -> list[Event]:
    match command:
        case requests.Print():
            new = () if night.online or night.bracket else night.planned[len(night.held) :]
            return [*settle_round_count(night), events.Printed(new)] if new else []
        case requests.KeepSeating():
            return [events.SeatingKept()] if night.paper_is_outdated else []
    return _reseat(night, command.played)


def _reseat(night: Night, played: int) -> list[Event]:
    begun, last = len(night.rounds), len(night.seatings_fixed)
    require(played >= begun, f"Round {begun} has started, so it counts as played.")
    require(played <= last, f"There is no printed seating for round {last + 1}.")
    return [events.Reseated(played)] if night.held else []
