"""Changes to who sits where in a round that has begun. A score goes to whoever has the seat."""

from euchre.events import Event
from euchre.server.nights import events, requests
from euchre.server.nights.requests import CONFLICT
from euchre.server.nights.round_state import Round
from euchre.server.nights.state import Night
from euchre.server.nights.values import require


def decide_seats(night: Night, command: requests.SeatCommand) -> list[Event]:
    begun = night.round(command.round)
    if isinstance(command, requests.Swap):
        return _swap(night, begun, command)
    return _replace(night, begun, command)


def _replace(night: Night, begun: Round, command: requests.Replace) -> list[Event]:
    leaver, newcomer = command.player, command.substitute
    _require_in_round(night, command.round, leaver)
    if newcomer is not None:
        name = night.player(newcomer).name
        has_seat = begun.table_of(leaver) is not None
        require(has_seat, f"{night.players[leaver].name} has no seat to give up in that round.")
        require(begun.table_of(newcomer) is None, f"{name} has a seat. Swap the two instead.")
        if begun.options.play == "duplicate":
            require(newcomer not in begun.replaced, f"{name} has seen this round's deals.")
        _require_changeable(night, begun, leaver)
    return [events.Replaced(command.round, leaver, newcomer)]


def _swap(night: Night, begun: Round, command: requests.Swap) -> list[Event]:
    one, other = command.players
    require(one != other, "A swap needs two players.")
    require(
        begun.options.play != "duplicate",
        "Every table has the same deals, so a swap would seat them at hands that they have seen. "
        "Undo the start of the round instead, which deals new ones.",
    )
    for member in one, other:
        _require_in_round(night, command.round, member)
        _require_changeable(night, begun, member)
    return [events.Swapped(command.round, (one, other))]


def _require_in_round(night: Night, number: int, member: int) -> None:
    absent = f"{night.player(member).name} is not in {night.round_name(number)}."
    require(member in night.round(number).everyone, absent, CONFLICT)


def _require_changeable(night: Night, begun: Round, member: int) -> None:
    """With real cards only the organiser knows who sat where, but a live table knows for itself."""
    if night.online and (table := begun.table_of(member)):
        done = f"Table {table} has finished, so nobody else can play there."
        require(table in begun.still_playing, done, CONFLICT)
