"""Says which of a night's players are members: for a guest who joins, or a night brought in."""

from collections.abc import Sequence

from euchre.events import Event
from euchre.night.roster import comparable, unnumbered
from euchre.server.clubs import events, members, messages, night_people, requests
from euchre.server.clubs.commands import require_room
from euchre.server.clubs.organisers import organiser_for
from euchre.server.clubs.state import Club
from euchre.server.clubs.values import MAX_NIGHTS
from euchre.server.nights import events as night_events
from euchre.server.nights.requests import CONFLICT, NOT_ALLOWED
from euchre.server.nights.state import Night
from euchre.server.nights.values import Enrolment, require


def require_room_for_night(club: Club, browser: str) -> None:
    organiser_for(club, browser)
    require_room(club, browser)
    require(len(club.nights) < MAX_NIGHTS, f"A club holds {MAX_NIGHTS:,} nights.")


def night_players(club: Club, night: Night, browser: str) -> messages.NightPlayers:
    _require_power(club, night, browser)
    known = {
        player: club.kept_entry(member) for player, member in night_people.members_at(night).items()
    }
    here = sorted(night.in_a_round.union(() if night.over else night.present) & {*night.players})
    taken = {known.get(player) for player in here}
    free = {
        comparable(member.name): number
        for number, member in club.members.items()
        if number not in taken and not member.erased
    }
    players = []
    for player in here:
        name = night.players[player].name
        # At a club's night, a member who joins instead of claiming becomes "Ann (2)".
        guessed = unnumbered(name) if night.club else name
        likely = None if player in known else free.pop(comparable(guessed), None)
        if player not in known or not club.members[known[player]].erased:
            players.append(messages.NightPlayer(player, name, known.get(player), likely))
    title, is_new = night.options.title, night.club is None
    return messages.NightPlayers(night.code, title, night.opened, is_new, players)


def for_club(
    club: Club, night: Night, browser: str, matches: Sequence[requests.Match]
) -> tuple[list[Event], dict[int, int]]:
    """The club's events, and the member that each player is once those are stored."""
    _require_power(club, night, browser)
    require_room(club, browser)
    require(len({each.player for each in matches}) == len(matches), "A player is named twice.")
    known, chosen, newcomers = night_people.members_at(night), {}, []
    for match in matches:
        require(match.player in night.players, "That player is not on the night's list.")
        if match.member is None:
            newcomers += [] if match.player in known else [match.player]
        elif match.member != club.kept_entry(known.get(match.player, -1)):
            members.member_of(club, match.member)
            chosen[match.player] = match.member
    _doubles(club, night, chosen)
    changes = members.add(club, [night.players[player].name for player in newcomers])
    chosen |= {player: number for number, player in enumerate(newcomers, club.members_added)}
    return changes + _phones(club, night, chosen), chosen


def for_night(club: Club, night: Night, browser: str, chosen: dict[int, int]) -> list[Event]:
    _require_power(club, night, browser)
    require(chosen.keys() <= night.players.keys(), "The night's list has just changed.", CONFLICT)
    changes: list[Event] = [] if night.club else [night_events.Affiliated(club.code)]
    changes += map(night_events.Removed, _doubles(club, night, chosen))
    if enrolments := tuple(
        Enrolment(player, member, night.players[player].browser)
        for player, member in chosen.items()
    ):
        changes.append(night_events.Enrolled(enrolments))
    return changes


def _require_power(club: Club, night: Night, browser: str) -> None:
    organiser_for(club, browser)
    if night.club is None:
        own = "Only a night's own organiser can bring it in. Open its private link here first."
        require(browser in night.organisers, own, NOT_ALLOWED)
        require(night.over, "Finish the night before you bring it in.", CONFLICT)
        require_room_for_night(club, browser)
    require(night.club in (None, club.code), "That night belongs to another club.", CONFLICT)


def _doubles(club: Club, night: Night, chosen: dict[int, int]) -> list[int]:
    """The unused entries of members who turn out to be here under another name."""
    players = {member: player for player, member in chosen.items()}
    unused = []
    for player, member in (night_people.members_at(night) | chosen).items():
        if (other := players.get(club.kept_entry(member), player)) != player:
            names = f"{night.players[player].name} and {night.players[other].name}"
            require(
                player not in chosen and not night_people.is_seated(night, player),
                f"{names} cannot both be one member. "
                "If they are one person, make each a member, and then merge the two.",
                CONFLICT,
            )
            unused.append(player)
    return unused


def _phones(club: Club, night: Night, chosen: dict[int, int]) -> list[Event]:
    """Where anybody could take a listed name, a phone proves nothing, and is left behind."""
    return [
        events.PhoneChanged(member, browser)
        for player, member in chosen.items()
        if night.confirms_claims and (browser := night.players[player].browser)
        if club.member_for(browser) is None
        if not (night.over and member in club.members and club.members[member].phone)
    ]
