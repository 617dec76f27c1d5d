"""Keeps a member's phone the same in the club and at its unfinished nights.

Either may change it. The night's log has the phone that the two last agreed on, so whichever now
differs from that has the news, as in a three-way merge.
"""

from euchre.events import Event
from euchre.server.clubs import events
from euchre.server.clubs.state import Club
from euchre.server.nights import events as night_events
from euchre.server.nights.state import Night
from euchre.server.nights.values import Enrolment


def for_club(club: Club, night: Night) -> list[Event]:
    return [
        events.PhoneChanged(member, browser)
        for member, enrolment in _enrolments(club, night).items()
        if (browser := night.players[enrolment.player].browser) != enrolment.phone
        if browser != club.members[member].phone
    ]


def for_night(club: Club, night: Night) -> list[Event]:
    changes: list[Event] = []
    agreed = []
    for member, enrolment in _enrolments(club, night).items():
        player, phone = enrolment.player, club.members[member].phone
        browser = night.players[player].browser
        if phone == enrolment.phone or browser not in (phone, enrolment.phone):
            continue
        agreed.append(Enrolment(player, enrolment.member, phone))
        if browser != phone:
            gone = night_events.Released(player)
            changes.append(night_events.Recognised(phone, player) if phone else gone)
    return [*changes, night_events.Enrolled(tuple(agreed))] if agreed else []


def _enrolments(club: Club, night: Night) -> dict[int, Enrolment]:
    """By member. Of somebody who is listed twice, it is the entry that is in use."""
    if night.over:
        return {}

    def in_use(enrolment: Enrolment) -> tuple[bool, bool]:
        player = night.players[enrolment.player]
        return player.present, player.browser is not None

    listed = (each for each in night.enrolments.values() if each.player in night.players)
    by_member = {club.kept_entry(each.member): each for each in sorted(listed, key=in_use)}
    return {
        member: enrolment
        for member, enrolment in by_member.items()
        if member in club.members and not club.members[member].erased
    }
