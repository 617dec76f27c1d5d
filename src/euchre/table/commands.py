"""What a browser's request adds to the log, or why it is refused."""

from random import Random

from euchre.core.fairness import fingerprint
from euchre.events import Event, RefusedError
from euchre.table import events, host, moves, people, requests
from euchre.table.state import Table

MAX_CONTRIBUTIONS = 100

_FRIENDS_ONLY = (
    requests.Join,
    requests.Resume,
    requests.Claim,
    requests.Sit,
    requests.Abandon,
    requests.Move,
    requests.Remove,
)
_AT_A_NIGHT = (requests.Act, requests.Undo, requests.Next, requests.Say, requests.Contribute)


def decide(
    table: Table, player: str, command: requests.Command, now: float, chance: Random
) -> list[Event]:
    if table.solo and isinstance(command, _FRIENDS_ONLY):
        raise RefusedError("solo", "That is for a table with friends.")
    if table.practice and isinstance(command, requests.NewGame | requests.Configure):
        raise RefusedError("practice", "A practice table has one deal, under its own rules.")
    if table.fixture and not isinstance(command, _AT_A_NIGHT):
        raise people.night_decides()
    match command:
        case requests.Join():
            return people.join(table, player, command.name, command.seat)
        case requests.Resume():
            return people.resume(table, player, command.token)
        case requests.Claim():
            return people.claim(table, player, command.member)
        case requests.Contribute():
            return _contribute(table, player, command)
    member = people.member_for(table, player)
    match command:
        case requests.Act():
            return moves.act(table, member, command)
        case requests.Undo():
            return moves.undo(table, member, command)
        case requests.Next():
            return moves.ask_for_next(table, member, command)
        case requests.Sit():
            return people.sit(table, member, command.seat)
        case requests.Say():
            return people.say(member, command.phrase, now)
    if member.id != table.host:
        raise RefusedError(
            "not host", f"Only the host, {table.members[table.host].name}, can do that."
        )
    return host.decide(table, command, chance)


def _contribute(table: Table, player: str, offer: requests.Contribute) -> list[Event]:
    """Nobody sees this happen, so one that is late or repeated is dropped without a word."""
    member, commitment = table.member_for(player), table.commitment
    if (
        member is None
        or table.deals
        or table.fixture
        or offer.fingerprint != fingerprint(commitment.secret)
        or commitment.has_heard_from(player)
        or len(commitment.contributions) >= MAX_CONTRIBUTIONS
    ):
        return []
    return [events.Contributed(player, member.name, offer.value)]
