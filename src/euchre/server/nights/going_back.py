"""Undoing the start of a round, and reopening a night that was finished."""

from random import Random

from euchre.events import Event
from euchre.server.nights import events, requests
from euchre.server.nights.playoffs import UNDO_THEM
from euchre.server.nights.requests import CONFLICT
from euchre.server.nights.state import Night
from euchre.server.nights.values import require
from euchre.table.dealing import new_secret


def undo_start(night: Night, command: requests.UndoStart) -> list[Event]:
    number, latest = command.round, len(night.rounds)
    if number > latest:
        return []
    require(number == latest > 0, "Only the start of the latest round can be undone.")
    require(not night.over, "The night is over. Reopen it first.", CONFLICT)
    follows = f"The playoffs follow from round {number}. {UNDO_THEM}"
    require(not night.bracket or bool(night.stages), follows, CONFLICT)
    scored = any(table.score for table in night.rounds[-1].tables)
    lost = f"Round {number} has scores, and undoing its start would discard them."
    require(command.discard or not scored, lost, CONFLICT)
    return [events.StartUndone(number)]


def reopen(night: Night, chance: Random) -> list[Event]:
    return [events.Reopened(new_secret(chance))] if night.over else []
