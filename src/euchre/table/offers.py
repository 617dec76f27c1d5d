"""The pause before the bidding, in which poor hands are offered a redeal or a swap.

Where several people play, all of them answer at once and unseen, and the answers count only when
the pause ends. Alone, a person is asked in their turn, once the computer players have answered.
"""

from collections.abc import Iterator, Mapping

from euchre.core import Action, Deal, View
from euchre.core.actions import KEEP, REDEAL
from euchre.events import Event
from euchre.table import events
from euchre.table.state import Table


def open_offers(deal: Deal) -> Iterator[View]:
    """Each offer in the rules' order, as its seat would see it if all before were declined."""
    while deal.offered is not None:
        yield deal.view()
        deal = deal.apply(KEEP)


def settle_offers(table: Table, choices: Mapping[View, Action]) -> list[Event]:
    """Ends the pause, given the computer players' choices. The first offer that is taken stands."""
    play = table.play
    assert play is not None
    assert play.deal is not None
    answers = {seat: iter(given) for seat, given in play.answers.items()}
    settled: list[Event] = []
    for view in open_offers(play.deal):
        by_computer = table.computer_plays(view.seat)
        if not (table.kind.shared or by_computer):
            return [*settled, events.Asked()]
        answer = next(answers.get(view.seat, iter(())), None)
        action = answer or (choices.get(view, KEEP) if by_computer else KEEP)
        settled.append(events.action_event(view.seat, action, by_person=answer is not None))
        if action == REDEAL:
            return settled
        if action != KEEP:
            break
    return [*settled, events.BiddingOpened()]
