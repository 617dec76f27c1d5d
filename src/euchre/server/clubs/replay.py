"""How each event changes a club. Live changes and loading from the database both use this."""

from dataclasses import replace
from typing import Any

from msgspec import structs

from euchre.club.dates import Schedule
from euchre.events import Entry, Event
from euchre.server.clubs import events, noticeboard
from euchre.server.clubs.state import (
    Club,
    Link,
    Member,
    NightHistory,
    Organiser,
    Season,
    erased_name,
)
from euchre.server.nights.asks import Ask, with_ask, without, without_browser, without_member

Changes = dict[str, Any]
"""New values for some of a club's fields."""


def apply(club: Club, entry: Entry) -> Club:
    return replace(club, number=entry.number, **_changes(club, entry))


def _changes(club: Club, entry: Entry) -> Changes:
    event, seasons = entry.event, list(club.seasons)
    if event.transient:
        return {"noticeboard": noticeboard.apply(club.noticeboard, entry)}
    if isinstance(event, events.AboutDates):
        revised = {"revision": club.schedule.revision + 1, "revised": entry.time}
        changes = revised | _of_schedule(club.schedule, event)
        return {"schedule": structs.replace(club.schedule, **changes)}
    match event:
        case events.AboutNight(code):
            return {"night_history": NightHistory(club.night_history, code, _at_night(event))}
        case events.Configured(options):
            seasons[-1:] = [structs.replace(each, ranking=options.ranking) for each in seasons[-1:]]
            return {"options": options, "seasons": tuple(seasons)}
        case events.SeasonStarted(name):
            return {"seasons": (*seasons, Season(name, entry.time, club.options.ranking))}
        case events.SeasonRenamed(season, name):
            seasons[season] = structs.replace(seasons[season], name=name)
            return {"seasons": tuple(seasons)}
        case events.SeasonUndone():
            return {"seasons": club.seasons[:-1]}
        case events.Asked(browser, member):
            return {"asks": with_ask(club.asks, Ask(entry.number, browser, member))}
        case events.Answered(ids):
            return {"asks": without(club.asks, ids)}
        case events.Scrubbed(member):
            return {"unscrubbed": club.unscrubbed - {member}}
    return _of_organisers(club, event) or _of_members(club, event)


def _at_night(event: events.AboutNight) -> Changes:
    if isinstance(event, events.NightExpired):
        return {"expired": True}
    return {field: value for field, value in structs.asdict(event).items() if field != "night"}


def _of_schedule(schedule: Schedule, event: events.AboutDates) -> Changes:
    match event:
        case events.ZoneChosen(zone):
            return {"zone": zone}
        case events.DatesSet(number, series):
            added = max(schedule.series_added, number + 1)
            return {"series": {**schedule.series, number: series}, "series_added": added}
        case events.DatesRemoved(number):
            return {
                "series": {id: each for id, each in schedule.series.items() if id != number},
                "moved": {id: to for id, to in schedule.moved.items() if id.series != number},
            }
        case events.DateMoved(date, to):
            others = {id: each for id, each in schedule.moved.items() if id != date}
            return {"moved": others | {date: to} if to else others}
        case events.DateCancelled(date, cancelled):
            others_cancelled = schedule.cancelled - {date}
            return {"cancelled": others_cancelled | {date} if cancelled else others_cancelled}


def _of_organisers(club: Club, event: Event) -> Changes | None:
    organisers = dict(club.organisers)
    changes: Changes = {"organisers": organisers}

    def change(number: int, **fields: Any) -> None:
        organisers[number] = structs.replace(organisers[number], **fields)

    match event:
        case events.OrganiserAdded(name, digest, by):
            number = club.organisers_added
            organisers[number] = Organiser(name, Link(digest, number if by is None else by), by)
            changes["organisers_added"] = number + 1
        case events.OrganiserRecognised(browser, number, former):
            for other, organiser in club.organisers.items():
                change(other, browsers=organiser.browsers - {former})
            change(number, browsers=organisers[number].browsers | {browser})
        case events.OrganiserRenamed(number, name):
            change(number, name=name)
        case events.KeyChanged(number, digest, browser):
            change(number, link=Link(digest, number), browsers=frozenset([browser]))
            changes["revocations"] = club.revocations + 1
        case events.KeysCancelled(number):
            for other, organiser in club.organisers.items():
                if other == number or (organiser.link and organiser.link.made_by == number):
                    change(other, link=None)
            changes["members"] = {
                member: structs.replace(each, link=None)
                if each.link and each.link.made_by == number
                else each
                for member, each in club.members.items()
            }
        case events.Revoked(number):
            del organisers[number]
            changes["revocations"] = club.revocations + 1
        case _:
            return None
    return changes


def _of_members(club: Club, event: Event) -> Changes:
    members = dict(club.members)
    changes: Changes = {"members": members}

    def change(number: int | None, **fields: Any) -> None:
        if number is not None:
            members[number] = structs.replace(members[number], **fields)

    match event:
        case events.Added(names):
            members.update(enumerate(map(Member, names), start=club.members_added))
            changes["members_added"] = club.members_added + len(names)
        case events.Renamed(member, name):
            change(member, name=name)
        case events.Retired(member, retired):
            change(member, retired=retired)
        case events.Invited(member, digest, by):
            change(member, link=Link(digest, by))
        case events.PhoneChanged(member, browser):
            change(club.member_for(browser) if browser else None, phone=None)
            change(member, phone=browser, link=None)
            changes["asks"] = without_browser(club.asks, browser)
        case events.Merged(member, into):
            gone, kept = members.pop(member), members[into]
            change(into, phone=kept.phone or gone.phone, retired=kept.retired and gone.retired)
            earlier = {each: into if to == member else to for each, to in club.merged.items()}
            changes["merged"] = earlier | {member: into}
            changes["noticeboard"] = club.noticeboard.without(member, heir=into)
            changes["asks"] = without_member(club.asks, member)
        case events.Erased(member):
            members[member] = Member(erased_name(member), retired=True, erased=True)
            changes["unscrubbed"] = club.unscrubbed | {member}
            changes["noticeboard"] = club.noticeboard.without(member)
            changes["asks"] = without_member(club.asks, member)
    return changes
