"""A friends' game that waits for another day. While it waits, no computer player or clock moves it.

A player may put it aside, and then one of them must take it up. A game that everybody has simply
left waits too, but goes on by itself once they are all back.
"""

from collections.abc import Callable, Set

from euchre.events import Event, RefusedError
from euchre.table import events, requests
from euchre.table.members import Member
from euchre.table.state import Table

DESERTED_SECONDS = 10 * 60
"""A shorter break is taken for a lost signal, after which the game goes on with stand-ins."""


def put_aside(table: Table, member: Member, request: requests.PutAside) -> list[Event]:
    table.check_fresh(request.at, since=table.game_changed_at)
    if not table.game_under_way:
        raise RefusedError("no game", "There is no unfinished game to put aside.")
    _check_has_a_say(table, member)
    return [] if table.is_put_aside else [events.PutAside(member.id)]


def take_up(table: Table, member: Member) -> list[Event]:
    _check_has_a_say(table, member)
    return [events.TakenUp(member.id)] if table.aside else []


def has_a_say(table: Table, member: Member) -> bool:
    """Somebody who is waiting for a seat has none, since the game is not yet theirs."""
    return member.seat is not None or member.id == table.host


def _check_has_a_say(table: Table, member: Member) -> None:
    if not has_a_say(table, member):
        raise RefusedError("not seated", "Only its players and the host can stop or start a game.")


def check_not_put_aside(table: Table) -> None:
    if table.is_put_aside:
        raise RefusedError("put aside", "This game is put aside. Choose Carry on first.")


def if_deserted(
    table: Table, here: Set[str], is_gone: Callable[[str], bool], now: float
) -> list[Event]:
    """Stops a game that its players all left a while ago, unless all of them are `here` again.

    This must be asked before anybody's return is logged. A server that died logged no departures,
    so a player whom it had counts as gone since the last move.
    """
    if table.aside or not (table.kind.lasts and table.game_under_way and table.last_step):
        return []
    if now - table.last_step.time < DESERTED_SECONDS:
        return []
    for player in table.seated:
        if now - player.since < DESERTED_SECONDS or not all(map(is_gone, player.servers)):
            return []
    is_anybody_missed = any(here.isdisjoint(player.players) for player in table.seated)
    return [events.PutAside(None)] if is_anybody_missed else []


def if_wait_is_over(table: Table, not_waiting: Set[str]) -> list[Event]:
    """A program that knows nothing of `take_up` must not be left waiting for ever."""
    if table.aside is None or table.is_put_aside or not table.game_under_way:
        return []
    all_wait = all(not_waiting.isdisjoint(player.players) for player in table.seated)
    return [] if all_wait and any(map(table.is_away, table.seated)) else [events.TakenUp(None)]
