"""The round clock: the organiser's commands for it, and the bell when it runs out."""

from euchre.events import Event
from euchre.server.nights import events, requests
from euchre.server.nights.requests import CONFLICT
from euchre.server.nights.state import Night
from euchre.server.nights.values import MAX_MINUTES, RoundClock, require


def decide_clock(night: Night, command: requests.ClockCommand) -> list[Event]:
    number, begun = command.round, night.round(command.round)
    finished = f"Every table has finished {night.round_name(number)}."
    require(bool(begun.still_playing), finished, CONFLICT)
    clock = begun.clock or RoundClock()
    match command:
        case requests.PauseClock():
            return [] if clock.ends is None else [events.ClockPaused(number)]
        case requests.ResumeClock():
            return [] if clock.left is None else [events.ClockResumed(number)]
        case requests.RingBell():
            return [] if clock.rung else [events.BellRung(number)]
    require(1 <= command.minutes <= MAX_MINUTES, f"Add 1 to {MAX_MINUTES} minutes.")
    too_late = "The bell has rung, and every table is on its last hand."
    require(not (night.online and clock.rung), too_late, CONFLICT)
    return [events.MinutesAdded(number, command.minutes)]


def ring_if_due(night: Night, now: float) -> list[Event]:
    latest = night.rounds[-1] if night.rounds else None
    is_due = latest and latest.clock and latest.clock.has_run_out(now) and latest.still_playing
    return [events.BellRung(len(night.rounds))] if is_due else []


def clock_after(clock: RoundClock, time: float, event: events.OnTheClock) -> RoundClock:
    left = max(clock.ends - time, 0) if clock.ends is not None else clock.left or 0
    match event:
        case events.ClockPaused():
            return RoundClock(left=left)
        case events.ClockResumed():
            return RoundClock(ends=time + left)
        case events.MinutesAdded(minutes=minutes):
            left += 60 * minutes
            return RoundClock(ends=time + left) if clock.left is None else RoundClock(left=left)
    return RoundClock(rung=True)
