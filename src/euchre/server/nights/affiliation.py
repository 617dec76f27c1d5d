"""How a night records that it belongs to a club. It is the club that decides these events."""

from dataclasses import replace

from msgspec import structs

from euchre.server.nights import events
from euchre.server.nights.round_state import Sitting
from euchre.server.nights.state import Night

ClubEvent = events.Affiliated | events.Enrolled | events.Dismissed | events.NameErased


def after_club_event(night: Night, event: ClubEvent) -> Night:
    match event:
        case events.Affiliated(club):
            return replace(night, club=club)
        case events.Enrolled(enrolments):
            newer = {each.player: each for each in enrolments}
            return replace(night, enrolments={**night.enrolments, **newer})
        case events.Dismissed(revocations):
            return replace(night, organisers=frozenset(), key_digest="", revocations=revocations)
    return _with_name_erased(night, event.member, event.name)


def _with_name_erased(night: Night, member: int, name: str) -> Night:
    """A score's trail has the names that its authors had at the time, so it is changed too."""
    player = night.players[member]

    def erased(sitting: Sitting) -> Sitting:
        trail = tuple(
            structs.replace(line, by=name) if line.by == player.name else line
            for line in sitting.trail
        )
        return replace(sitting, trail=trail)

    rounds = tuple(replace(each, tables=tuple(map(erased, each.tables))) for each in night.rounds)
    players = {**night.players, member: replace(player, name=name, browser=None)}
    return replace(night, players=players, rounds=rounds)
