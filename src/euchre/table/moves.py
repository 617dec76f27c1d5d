"""What a person may do with their cards."""

from euchre.core import Action, Phase, Verb, View
from euchre.core.seats import Seat
from euchre.events import Event, RefusedError
from euchre.table import events, requests
from euchre.table.state import Member, Table

STALE = "stale"


def check_fresh(table: Table, at: int, earliest: int) -> None:
    if not earliest <= at <= table.public_number:
        raise RefusedError(STALE, "The table has moved on since then, so nothing was changed.")


def act(table: Table, member: Member, request: requests.Act) -> list[Event]:
    check_fresh(table, request.at, table.stepped_at)
    action, view = Action.parse(request.action), table.view_to_answer(member)
    if view is None:
        raise RefusedError("not your turn", "It is not your turn.")
    if refusal := view.refusal(action):
        raise RefusedError(refusal.reason.value, str(refusal))
    if view.phase is Phase.OFFER and not table.solo:
        return [events.Answered(view.seat, str(action))]
    return [action_event(view.seat, action, by_person=True)]


def action_event(seat: Seat, action: Action, *, by_person: bool) -> Event:
    if action.verb is Verb.KEEP:
        return events.Kept(seat)
    return events.Acted(seat, str(action), by_person)


def undo(table: Table, member: Member, request: requests.Undo) -> list[Event]:
    check_fresh(table, request.at, table.stepped_at)
    if not _undo_allowed(table):
        raise RefusedError("no undo", _not_allowed(table, "undo"))
    if member.seat is None or not can_undo(table, member):
        raise RefusedError("no undo", "There is no move of yours to take back.")
    return [events.Undone(member.seat)]


def can_undo(table: Table, member: Member) -> bool:
    play = table.play
    if play is None or not play.takebacks or not _undo_allowed(table):
        return False
    return play.takebacks[-1].seat == member.seat and not play.standing.is_over


def ask_for_next(table: Table, member: Member, request: requests.Next) -> list[Event]:
    check_fresh(table, request.at, table.stepped_at)
    if member.seat is None or not table.awaits_next_hand:
        raise RefusedError("no next hand", "It is not time for the next hand.")
    return [events.Ready(member.id)] if can_ask_for_next(table, member) else []


def can_ask_for_next(table: Table, member: Member) -> bool:
    ready = table.play is not None and member.id in table.play.ready
    return member.seat is not None and table.awaits_next_hand and not ready


def hints_allowed(table: Table) -> bool:
    return table.practice.hints if table.practice else table.solo or table.setup.hints


def _undo_allowed(table: Table) -> bool:
    return table.practice.undo if table.practice else table.solo or table.setup.undo


def _not_allowed(table: Table, aid: str) -> str:
    if table.practice:
        return f"This hand is played without {aid}."
    return f"The host has not allowed {aid} at this table."


def view_for_hint(table: Table, member: Member) -> View:
    if not hints_allowed(table):
        raise RefusedError("no hint", _not_allowed(table, "hints"))
    if (view := table.view_to_answer(member)) is None:
        raise RefusedError("no hint", "There is nothing for you to choose just now.")
    return view
