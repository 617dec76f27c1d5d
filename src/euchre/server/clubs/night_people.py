"""What a club writes in its nights' logs: who runs them, and which members are on their lists."""

from collections.abc import Collection, Mapping, Sequence
from itertools import islice
from random import Random

from euchre.events import Event, digest
from euchre.night.roster import tell_apart
from euchre.night.seating import Partnership
from euchre.server.clubs import phones
from euchre.server.clubs.state import Club, erased_name
from euchre.server.nights import events
from euchre.server.nights.commands import MAX_LISTED, open_night
from euchre.server.nights.state import Night
from euchre.server.nights.values import Enrolment, Options

NIGHTS_RECALLED = 4


def opening(
    club: Club, browser: str, options: Options, key: str, chance: Random, *, here: Collection[int]
) -> list[Event]:
    empty = Night("")
    return [
        *open_night(browser, options, key, chance),
        events.Affiliated(club.code),
        *_organisers(club, empty),
        # Naming the club's organisers has cancelled the key that the night was opened with.
        events.KeyChanged(digest(key)),
        *_listing(club, empty, [*club.active], here=here),
    ]


def follow_club(club: Club, night: Night) -> list[Event]:
    """Whatever the night's log lacks of the club's. Once it has that, there is nothing."""
    return [*_organisers(club, night), *_erasures(club, night), *phones.for_night(club, night)]


def follow_members(before: Club, club: Club, night: Night) -> list[Event]:
    """Carries a change in the list of members to tonight's list."""
    if night.over or night.club != club.code:
        return []
    changes: list[Event] = []
    for player, member in members_at(night).items():
        was, now = before.active.get(member), club.active.get(member)
        if was and not now and not night.players[player].present and not is_seated(night, player):
            changes.append(events.Removed(player))
        elif was and now and was.name != now.name:
            taken = [other.name for each, other in night.players.items() if each != player]
            changes.append(events.Renamed(player, *tell_apart([now.name], taken)))
    # A guest of the same name may be that member, which is for an organiser to say.
    names = {player.name.casefold() for player in night.players.values()}
    listed = {*map(club.kept_entry, members_at(night).values())}
    newcomers = [
        number
        for number, member in club.active.items()
        if number not in before.active and number not in listed
        if member.name.casefold() not in names
    ]
    room = MAX_LISTED - len(night.players)
    return changes + _listing(club, night, newcomers[:room], here=())


def members_at(night: Night) -> dict[int, int]:
    """By player, for those on the night's list."""
    enrolments = night.enrolments.items()
    return {player: each.member for player, each in enrolments if player in night.players}


def is_seated(night: Night, player: int) -> bool:
    """Whether a round or the printed seating names them, so that they must stay on the list."""
    return player in night.in_a_round or player in night.on_paper


def recall_partners(club: Club, players: Mapping[int, int], new: Collection[int]) -> list[Event]:
    """The recent partnerships of the `new` members. `players` has each member's number tonight."""
    finished = (night.results for night in reversed(club.nights.values()) if night.results)
    partnerships = {
        Partnership(min(players[one], players[other]), max(players[one], players[other]), ago)
        for ago, results in enumerate(islice(finished, NIGHTS_RECALLED), start=1)
        for table in results.tables(club.merged)
        for one, other in (table.seats[::2], table.seats[1::2])
        if one != other and one in players and other in players and (one in new or other in new)
    }
    return [events.PartnersRecalled(tuple(sorted(partnerships)))] if partnerships else []


def _listing(
    club: Club, night: Night, numbers: Sequence[int], *, here: Collection[int]
) -> list[Event]:
    if not numbers:
        return []
    enrolments = []
    for player, number in enumerate(numbers, start=night.players_added):
        enrolments.append(Enrolment(player, number, club.members[number].phone))
    players = {club.kept_entry(member): player for player, member in members_at(night).items()}
    players |= {each.member: each.player for each in enrolments}
    return [
        events.Added(tuple(club.members[number].name for number in numbers)),
        events.Enrolled(tuple(enrolments)),
        *(events.Recognised(each.phone, each.player) for each in enrolments if each.phone),
        *(
            events.PresenceChanged(each.player, False)
            for each in enrolments
            if each.member not in here
        ),
        *recall_partners(club, players, set(numbers)),
    ]


def _organisers(club: Club, night: Night) -> list[Event]:
    """A revoked organiser may have passed on the night's own key, so whoever used it goes too."""
    if night.revocations is None or night.revocations < club.revocations:
        named = (events.Recognised(browser, None) for browser in sorted(club.organising))
        return [events.Dismissed(club.revocations), *named]
    if night.revocations > club.revocations:
        # Another server has told the night of something that this one has yet to read.
        return []
    return [events.Recognised(each, None) for each in sorted({*club.organising} - night.organisers)]


def _erasures(club: Club, night: Night) -> list[Event]:
    """The log is overwritten too, but a server that has the night in memory would not see that."""
    return [
        events.NameErased(player, erased_name(member))
        for player, member in members_at(night).items()
        if (kept := club.members.get(club.kept_entry(member))) and kept.erased
        if night.players[player].name != erased_name(member)
    ]
