"""Who is coming to the club's next dates."""

from collections.abc import Sequence

from euchre.club.dates import Date
from euchre.events import Event, RefusedError
from euchre.server.clubs import dates, events, messages, noticeboard, requests
from euchre.server.clubs.members import member_of
from euchre.server.clubs.organisers import organiser_for
from euchre.server.clubs.state import Club
from euchre.server.nights.requests import CONFLICT, NOT_ALLOWED
from euchre.server.nights.values import require


def own_member(club: Club, browser: str) -> int:
    if (member := club.member_for(browser)) is None:
        raise RefusedError(NOT_ALLOWED, "That is for the club's members. Say who you are first.")
    retired = "You are retired from this club. Ask an organiser to bring you back."
    require(member in club.active, retired, NOT_ALLOWED)
    return member


def reply(club: Club, browser: str, command: requests.Reply, now: float) -> Sequence[Event]:
    if command.member in (None, club.member_for(browser)):
        member = own_member(club, browser)
    else:
        organiser_for(club, browser)
        assert command.member is not None
        member = command.member
        require(not member_of(club, member).retired, "That member is retired.")
    board, date = club.noticeboard, dates.find(club.schedule, command, now)
    require(not date.cancelled, "That date has been cancelled.", CONFLICT)
    moved = "That date has just been moved to another day. Please look again."
    require(command.day in (None, date.meeting.day), moved, CONFLICT)
    if board.replies_to(date).of(member) == command.coming:
        return []
    by_organiser = browser in club.organising
    noticeboard.require_room(board, None if by_organiser else member, now)
    replied = events.Replied(date.id, date.meeting.day, member, command.coming, by_organiser)
    return noticeboard.post(board, replied, now)


def expected(club: Club, now: float) -> frozenset[int]:
    """The members who have said yes to today's date."""
    today = dates.todays(club.schedule, dates.upcoming(club.schedule, now), now)
    return club.noticeboard.replies_to(today).yes if today else frozenset()


def next_dates(club: Club, now: float) -> list[messages.NextDate]:
    upcoming = dates.upcoming(club.schedule, now)
    today = dates.todays(club.schedule, upcoming, now)
    return [_shown(club, each, is_today=each is today) for each in upcoming]


def _shown(club: Club, date: Date, *, is_today: bool) -> messages.NextDate:
    replies = club.noticeboard.replies_to(date)
    return messages.NextDate(
        id=date.id,
        day=date.meeting.day,
        hour=f"{date.start:%H:%M}",
        start=date.start.timestamp(),
        place=date.meeting.place,
        moved=date.moved,
        cancelled=date.cancelled,
        today=is_today,
        yes=sorted(replies.yes & club.active.keys()),
        no=sorted(replies.no & club.active.keys()),
    )
