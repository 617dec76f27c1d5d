"""What a person's request adds to the log, or why it is refused."""

from random import Random

from euchre.core import Action, Verb, View
from euchre.core.seats import Seat
from euchre.server.errors import RefusedError
from euchre.server.table import events, requests
from euchre.server.table.dealing import SOLO_FIRST_DEALER, next_deal, start_game
from euchre.server.table.events import Event
from euchre.server.table.setup import Setup
from euchre.server.table.state import Member, Table

STALE = "stale"


def open_solo(player: str, chance: Random) -> list[Event]:
    setup = Setup()
    return [
        events.Opened(solo=True, setup=setup),
        events.Joined(member=0, player=player, name="You", seat=0),
        *start_game(setup.house_rules, SOLO_FIRST_DEALER, chance),
    ]


def decide(table: Table, member: Member, command: requests.Command, chance: Random) -> list[Event]:
    match command:
        case requests.Act():
            _check_fresh(table, command.at, table.stepped_at)
            return [_act(table, member, Action.parse(command.action))]
        case requests.Undo():
            _check_fresh(table, command.at, table.stepped_at)
            if member.seat is None or not can_undo(table, member.seat):
                raise RefusedError("no undo", "There is no move of yours to take back.")
            return [events.Undone(member.seat)]
        case requests.Next():
            _check_fresh(table, command.at, table.stepped_at)
            if table.play is None or not between_hands(table):
                raise RefusedError("no next hand", "It is not time for the next hand.")
            return [next_deal(table.play.standing, table.play.secret)]
        case requests.NewGame():
            _check_fresh(table, command.at, table.play.started_at if table.play else 0)
            return start_game(table.setup.house_rules, SOLO_FIRST_DEALER, chance)
        case requests.Configure():
            return _configure(table, command.setup)


def view_to_answer(table: Table, seat: Seat | None) -> View | None:
    """The seat's view, if the table is waiting for that seat to choose."""
    play = table.play
    if play is None or play.deal is None or seat is None:
        return None
    asked = play.deal.offered if play.offering else play.deal.turn
    return play.deal.view(seat) if seat == asked else None


def can_undo(table: Table, seat: Seat) -> bool:
    play = table.play
    if play is None or not play.takebacks:
        return False
    return play.takebacks[-1].seat == seat and not play.standing.is_over


def between_hands(table: Table) -> bool:
    return table.play is not None and table.play.hand_over and not table.play.standing.is_over


def action_event(seat: Seat, action: Action, *, by_person: bool) -> Event:
    if action.verb is Verb.KEEP:
        return events.Kept(seat)
    return events.Acted(seat, str(action), by_person)


def _check_fresh(table: Table, at: int, earliest: int) -> None:
    if not earliest <= at <= table.public_number:
        raise RefusedError(STALE, "The table has moved on since then, so nothing was changed.")


def _act(table: Table, member: Member, action: Action) -> Event:
    view = view_to_answer(table, member.seat)
    if view is None:
        raise RefusedError("not your turn", "It is not your turn.")
    if refusal := view.refusal(action):
        raise RefusedError(refusal.reason.value, str(refusal))
    return action_event(view.seat, action, by_person=True)


def _configure(table: Table, setup: Setup) -> list[Event]:
    if setup == table.setup:
        return []
    play, rules = table.play, setup.house_rules
    if play and not play.moved and rules != play.game.rules:
        return [events.Configured(setup), events.RulesChanged(setup.rules)]
    return [events.Configured(setup)]
