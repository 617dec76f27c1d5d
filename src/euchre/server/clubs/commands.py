"""Turns a club's command into events, or refuses it."""

from collections.abc import Sequence
from typing import Any

import msgspec

from euchre.events import Event, digest
from euchre.server.clubs import coming, dates, events, members, organisers, requests
from euchre.server.clubs.state import Club
from euchre.server.clubs.values import ClubOptions
from euchre.server.nights.contact_details import without_contact_details
from euchre.server.nights.requests import CONFLICT
from euchre.server.nights.values import MAX_TITLE, require, with_changes
from euchre.table.names import tidy_name, visible_text

MAX_EVENTS = 100_000
ORGANISERS_SHARE = 80_000
"""Only organisers may add this many last events."""
MAX_SEASONS = 200

_NEVER_TOO_MANY = (requests.Organise, requests.Accept, requests.Revoke, requests.Erase)
"""However full a club is, its links open, an organiser can be revoked and a name can be erased."""


def open_club(browser: str, request: requests.NewClub, key: str) -> list[Event]:
    return [
        events.Configured(_changed_options(ClubOptions(), {"name": request.name})),
        events.SeasonStarted("Season 1"),
        events.OrganiserAdded(members.tidy(request.organiser), digest(key), by=None),
        events.OrganiserRecognised(browser, 0),
    ]


def decide(club: Club, browser: str, command: requests.OwnCommand, now: float) -> Sequence[Event]:
    new_events = _events_for(club, browser, command, now)
    if new_events and not (new_events[0].transient or isinstance(command, _NEVER_TOO_MANY)):
        require_room(club, browser)
    return new_events


def require_room(club: Club, browser: str) -> None:
    room = MAX_EVENTS - (0 if browser in club.organising else ORGANISERS_SHARE)
    changes = club.number - club.noticeboard.entries
    require(changes < room, "This club has had all the changes that it can hold.")


def _events_for(
    club: Club, browser: str, command: requests.OwnCommand, now: float
) -> Sequence[Event]:
    match command:
        case requests.Organise():
            return organisers.recognise(club, browser, command)
        case requests.Claim():
            return members.claim(club, browser, command.member)
        case requests.Accept():
            return members.accept(club, browser, command.key)
        case requests.Reply():
            return coming.reply(club, browser, command, now)
    organiser = organisers.organiser_for(club, browser)
    match command:
        case requests.Configure():
            options = _changed_options(club.options, command.options)
            return [] if options == club.options else [events.Configured(options)]
        case requests.Add():
            return members.add(club, command.names)
        case requests.Answer():
            return members.answer(club, command)
    if isinstance(command, requests.OrganiserCommand):
        return organisers.decide(club, browser, command)
    if isinstance(command, requests.MemberCommand):
        return members.decide(club, organiser, command)
    if isinstance(command, requests.DateCommand):
        return dates.decide(club.schedule, command, now)
    return _about_seasons(club, command)


def _changed_options(options: ClubOptions, changes: dict[str, Any]) -> ClubOptions:
    changes = dict(changes)
    # To give a ranking's number of nights is to choose that ranking, and to clear it is to stop.
    for number, rank_by in ("best_nights", "best"), ("least_nights", "average"):
        if changes.get(number) is not None:
            changes.setdefault("rank_by", rank_by)
    for number, rank_by in ("best_nights", "best"), ("least_nights", "average"):
        if number in changes and changes[number] is None:
            del changes[number]
            changes.setdefault(
                "rank_by", "total" if options.rank_by == rank_by else options.rank_by
            )
    changed = with_changes(options, changes)
    name, night = _title(changed.name, "club"), options.night | changed.night
    changed = msgspec.structs.replace(changed, name=name, night=night)
    without_contact_details(changed.for_night({}).title)
    return changed


def _title(typed: str, what: str) -> str:
    require(bool(visible_text(typed)), f"Please give the {what} a name.", "bad name")
    return without_contact_details(tidy_name(typed, MAX_TITLE))


def _about_seasons(club: Club, command: requests.SeasonCommand) -> list[Event]:
    count = len(club.seasons)
    match command:
        case requests.StartSeason():
            if command.season is not None and 0 <= command.season < count:
                return []
            require(command.season in (None, count), "That is not the next season.", CONFLICT)
            require(count < MAX_SEASONS, f"A club holds {MAX_SEASONS} seasons.")
            name = command.name.strip() or f"Season {count + 1}"
            return [events.SeasonStarted(_title(name, "season"))]
        case requests.UndoSeason():
            if command.season >= count:
                return []
            only_latest = "Only the present season can be undone, and not the club's first."
            require(0 < command.season == count - 1, only_latest, CONFLICT)
            nights = club.nights_by_season.get(command.season, ())
            earlier = club.seasons[-2].ranking
            options = msgspec.structs.replace(
                club.options,
                rank_by=earlier.by,
                least_nights=earlier.least_nights,
                best_nights=earlier.best_nights,
            )
            moves = [events.NightMoved(night.code, command.season - 1) for night in nights]
            return [*moves, events.SeasonUndone(), events.Configured(options)]
    require(command.season is None or 0 <= command.season < count, "There is no such season.")
    if isinstance(command, requests.RenameSeason):
        return [events.SeasonRenamed(command.season, _title(command.name, "season"))]
    require(command.night in club.nights, "That night is not one of this club's.")
    is_there = club.nights[command.night].season == command.season
    return [] if is_there else [events.NightMoved(command.night, command.season)]
