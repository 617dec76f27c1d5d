"""What the table does next if no person does anything, and when.

Where several people play, a deadline comes from public events alone, so it gives no card away.
Every server that has read the log arrives at the same one.
"""

from collections.abc import Iterator, Mapping
from enum import StrEnum
from random import Random
from typing import NamedTuple

from euchre.core import Action, Deal, Verb, View
from euchre.core.actions import KEEP, REDEAL
from euchre.events import Event
from euchre.table import events
from euchre.table.dealing import next_hand, start_game
from euchre.table.going_back import can_undo
from euchre.table.members import Member
from euchre.table.pace import automatic_card, computer_claim
from euchre.table.partners import with_agreements
from euchre.table.setup import Speed, Timing, timing_for
from euchre.table.state import Play, Table

# Time allowed to people, in seconds, which the pace does not scale.
GRACE = 30.0
OFFER_PAUSE = 10.0
NEXT_HAND_WAIT = 15.0
TAKE_BACK_WAIT = 20.0
CONTRIBUTION_WAIT = 1.0
BREAKDOWN_WAITS: dict[Speed, float] = {"relaxed": 10.0, "normal": 6.0, "fast": 4.0}

REPEATABLE_SEED = 0


class Job(StrEnum):
    MOVE = "move"
    """A computer player takes its turn."""
    TIME_OUT = "turn"
    """A computer player takes one turn for a person."""
    AUTOMATIC_CARD = "card"
    """A person's card plays itself."""
    END_TAKE_BACK = "take-back"
    """The other side has not answered a request for a take-back."""
    OPEN_BIDDING = "offer"
    NEXT_HAND = "next"
    FIRST_GAME = "first game"
    """A solo game starts although its browser has contributed nothing."""
    END_GRACE = "grace"
    """A computer player starts to stand in for somebody who is away."""


class Timer(NamedTuple):
    job: Job
    start: float
    wait: float
    subject: int
    """The member whose grace ends, or else the step of the play that this follows."""
    allowed: float = 0
    """How much of the wait is a person's time, to be shown as a countdown."""

    @property
    def due(self) -> float:
        return self.start + self.wait


def timers_of(table: Table, pace: float, not_before: float) -> list[Timer]:
    """The timers that are running. None starts before `not_before`, or while the table is empty."""
    found = []
    for member in table.members.values():
        if table.kind.shared and not (member.servers or member.missing):
            found += _grace(table, member, not_before)
    if not table.aside and (timer := _next_step(table, timing_for(table.setup.speed, pace))):
        not_before = max(not_before, table.play.taken_up if table.play else 0)
        seated = [member.since for member in table.present if member.place is not None]
        if seated:
            found.append(timer._replace(start=max(timer.start, not_before, min(seated))))
    return found


def _grace(table: Table, away: Member, not_before: float) -> list[Timer]:
    """A member's grace runs only while somebody else is waiting for them."""
    waiting = [member.since for member in table.present if not member.removed]
    if not waiting:
        return []
    return [Timer(Job.END_GRACE, max(away.since, not_before, min(waiting)), GRACE, away.id)]


def _next_step(table: Table, timing: Timing) -> Timer | None:
    play, step, subject = table.play, table.last_step, table.stepped_at
    if play is None or play.deal is None or step is None:
        return (
            Timer(Job.FIRST_GAME, 0, CONTRIBUTION_WAIT, subject)
            if table.kind.starts_itself
            else None
        )
    if play.offering:
        return _end_of_offers(table, play, step.event, timing)
    if play.take_back:
        return Timer(
            Job.END_TAKE_BACK, play.take_back.time, TAKE_BACK_WAIT, subject, TAKE_BACK_WAIT
        )
    turn, showing = play.deal.turn, _animation(play, step.event, timing)
    if turn is None:
        return _next_deal(table, play, step.time, showing)
    wait = max(showing + timing.thought, _time_to_undo(table, step.event, timing))
    if table.computer_plays(turn):
        return Timer(Job.MOVE, step.time, wait, subject)
    if automatic_card(table):
        return Timer(Job.AUTOMATIC_CARD, step.time, wait, subject)
    if (limit := table.setup.turn_seconds) and table.kind.timed:
        return Timer(Job.TIME_OUT, step.time, showing + limit, subject, limit)
    return None


def _time_to_undo(table: Table, step: Event, timing: Timing) -> float:
    if not (isinstance(step, events.Acted) and step.by_person) or step.automatic:
        return 0
    return timing.undo if can_undo(table, step.seat) else timing.reply


def _next_deal(table: Table, play: Play, ended: float, showing: float) -> Timer | None:
    found, subject = [], table.stepped_at
    if play.ready:
        first = min(play.ready.values())
        found.append(Timer(Job.NEXT_HAND, first, NEXT_HAND_WAIT, subject, NEXT_HAND_WAIT))
    if table.setup.auto_next and table.awaits_next_hand:
        reading = BREAKDOWN_WAITS[table.setup.speed]
        found.append(Timer(Job.NEXT_HAND, ended, showing + reading, subject, reading))
    # A night's other tables are waiting, so this one goes on even if nobody asks it to.
    if table.kind.night and (limit := table.setup.turn_seconds) and table.awaits_next_hand:
        found.append(Timer(Job.NEXT_HAND, ended, showing + limit, subject, limit))
    return min(found, key=lambda timer: timer.due, default=None)


def _end_of_offers(table: Table, play: Play, step: Event, timing: Timing) -> Timer | None:
    if table.kind.shared:
        wait = timing.deal + OFFER_PAUSE
        return Timer(Job.OPEN_BIDDING, play.paused_at, wait, table.stepped_at, OFFER_PAUSE)
    # With nobody else to learn anything from the pause, a person may take their time.
    if play.asking:
        return None
    wait = timing.thought if isinstance(step, events.Asked) else timing.deal
    return Timer(Job.OPEN_BIDDING, play.paused_at, wait, table.stepped_at)


def _animation(play: Play, step: Event, timing: Timing) -> float:
    """How long the page takes to show the last step."""
    assert play.deal is not None
    match step:
        case events.Dealt():
            return timing.deal
        case events.Acted(action=action) if action.startswith(Verb.PLAY):
            return timing.card + (0 if play.deal.board.trick else timing.rest + timing.sweep)
        case events.RestClaimed():
            return timing.card + 2 * timing.rest
    return 0


def questions_for(table: Table, timer: Timer) -> list[View]:
    """What computer players must think about before the timer goes off."""
    deal = table.deal
    if deal is None:
        return []
    if timer.job is Job.OPEN_BIDDING:
        return [view for view in open_offers(deal) if table.computer_plays(view.seat)]
    return [with_agreements(table, deal.view())] if timer.job in (Job.MOVE, Job.TIME_OUT) else []


def seed_at(table: Table, chance: Random) -> int:
    """The seed for a computer player's next choice."""
    return REPEATABLE_SEED if table.kind.repeatable else chance.getrandbits(64)


def events_when_due(
    table: Table, timer: Timer, choices: Mapping[View, Action], chance: Random
) -> list[Event]:
    """The timer's events, given the computer's answers to `questions_for`."""
    match timer.job:
        case Job.END_GRACE:
            return [events.WentMissing(timer.subject)]
        case Job.FIRST_GAME:
            return start_game(table, chance)
        case Job.NEXT_HAND:
            return next_hand(table)
        case Job.MOVE | Job.TIME_OUT:
            [(view, choice)] = choices.items()
            claim = computer_claim(table, view)
            return [claim or events.action_event(view.seat, choice, by_person=False)]
        case Job.AUTOMATIC_CARD:
            assert table.deal is not None
            view = table.deal.view()
            return [events.Acted(view.seat, str(view.legal[0]), by_person=True, automatic=True)]
        case Job.END_TAKE_BACK:
            assert table.play is not None
            assert table.play.take_back is not None
            return [events.TakeBackRefused(table.play.take_back.seat)]
        case Job.OPEN_BIDDING:
            return settle_offers(table, choices)


# The pause before the bidding, in which poor hands are offered a redeal or a swap. Where several
# people play, all of them answer at once and unseen, and the answers count only when the pause
# ends. Alone, a person is asked in their turn, once the computer players have answered.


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
