"""The parts of a hand in which nothing is decided: forced cards, and tricks that are certain."""

from euchre.core import Action, Phase, View
from euchre.core.claims import played_out, takes_the_rest
from euchre.events import Event, RefusedError
from euchre.table import events
from euchre.table.members import Member
from euchre.table.state import Table


def automatic_card(table: Table) -> Action | None:
    """The card that will play itself for the seat to act, if there is one.

    Everybody knows that a last card is forced. Any other forced card would tell the table that its
    seat has no second card of the suit, so it is automatic only where nobody else is playing.
    """
    deal = table.deal
    if deal is None or deal.board.phase is not Phase.PLAY or table.kind.teaches:
        return None
    view = deal.view()
    if len(view.holding) == 1 or (table.setup.play_forced and not table.kind.shared):
        return view.legal[0] if len(view.legal) == 1 else None
    return None


def can_claim_rest(table: Table, view: View) -> bool:
    """Whether the person to act, who has this view, is offered "The rest are mine"."""
    return not (table.kind.teaches or automatic_card(table)) and takes_the_rest(view)


def claim_rest(table: Table, member: Member) -> list[Event]:
    view = table.view_to_answer(member)
    if view is None:
        raise RefusedError("not your turn", "It is not your turn.")
    if not takes_the_rest(view):
        raise RefusedError("no claim", "The rest are not certain to be yours, so play them out.")
    return [_claimed(table, view)]


def computer_claim(table: Table, view: View) -> Event | None:
    """Among friends there is none, since a claim that is not made says something of a hand too."""
    wanted = table.setup.computer_claims and not table.kind.shared and len(view.holding) > 1
    return _claimed(table, view) if wanted and takes_the_rest(view) else None


def _claimed(table: Table, view: View) -> Event:
    assert table.deal is not None
    return events.RestClaimed(view.seat, tuple(map(str, played_out(table.deal))))
