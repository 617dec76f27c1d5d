"""What the table does next if no person does anything, and after how long.

A wait depends on public events alone, so that its length gives no card away.
"""

from enum import Enum, auto
from typing import NamedTuple

from euchre.core import Verb
from euchre.core.seats import Seat, partner_of
from euchre.server.table import events
from euchre.server.table.state import Table
from euchre.server.table.timing import Timing, timing_for


class Job(Enum):
    MOVE = auto()
    """A computer player takes the turn."""
    OPEN_BIDDING = auto()
    """The pause for offers ends."""


class Chore(NamedTuple):
    job: Job
    since: float
    wait: float
    stepped_at: int
    """Tells one turn from the next when everything else about them is equal."""


def next_chore(table: Table, pace: float) -> Chore | None:
    play, step = table.play, table.last_step
    if play is None or play.deal is None or step is None or play.deal.turn is None:
        return None
    timing = timing_for(table.setup.speed, pace)
    if play.offering:
        offered = play.deal.offered
        if offered is not None and table.member_at(offered):
            return None
        return Chore(Job.OPEN_BIDDING, step.time, _animation(table, timing), table.stepped_at)
    if table.member_at(play.deal.turn):
        return None
    wait = _animation(table, timing) + timing.thought
    if isinstance(step.event, events.Acted) and step.event.by_person:
        wait = max(wait, timing.undo)
    return Chore(Job.MOVE, step.time, wait, table.stepped_at)


def level_at(table: Table, seat: Seat) -> str:
    """The level of the computer player in this seat."""
    if table.solo and table.member_at(partner_of(seat)):
        return table.setup.partner_level or table.setup.level
    return table.setup.level


def _animation(table: Table, timing: Timing) -> float:
    """How long the page takes to show the last step."""
    assert table.last_step is not None
    assert table.deal is not None
    match table.last_step.event:
        case events.Dealt():
            return timing.deal
        case events.Acted(action=action) if action.startswith(Verb.PLAY):
            return timing.card + (0 if table.deal.board.trick else timing.rest + timing.sweep)
    return 0
