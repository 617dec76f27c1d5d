"""How each event changes a night. Live changes and loading from the database both use this."""

from dataclasses import replace
from typing import Any

from euchre.core import Game, Rules
from euchre.events import Entry, Event
from euchre.server.nights import events
from euchre.server.nights.affiliation import ClubEvent, after_club_event
from euchre.server.nights.asks import Ask, with_ask, without
from euchre.server.nights.state import MadeMark, Night, Player, Round, Sitting
from euchre.server.nights.values import Score, TrailLine

PLANS_KEPT = 4


def apply(night: Night, entry: Entry) -> Night:
    after = _night_after(night, entry.time, entry.event)
    return replace(after, number=entry.number, asks=_asks_after(night, entry))


def _night_after(night: Night, time: float, event: Event) -> Night:
    if isinstance(event, ClubEvent):
        return after_club_event(night, event)
    match event:
        case events.Opened(options, key_digest, secret):
            return replace(
                night, options=options, key_digest=key_digest, secret=secret, opened=time
            )
        case events.Configured(options):
            return replace(night, options=options)
        case events.KeyChanged(key_digest):
            return replace(night, key_digest=key_digest)
        case events.Finished():
            return replace(night, over=True)
        case events.Added(names):
            added = dict(enumerate(map(Player, names), start=night.players_added))
            count = night.players_added + len(names)
            return replace(night, players={**night.players, **added}, players_added=count)
        case events.Recognised(browser, None):
            return replace(night, organisers=night.organisers | {browser})
        case events.PartnersRecalled(partnerships):
            return replace(night, recalled=night.recalled.union(partnerships))
        case events.Planned(basis, rounds):
            plans = dict([*night.plans.items(), (basis, rounds)][-PLANS_KEPT:])
            seats = night.seats_planned + len(basis.present) * len(rounds)
            return replace(night, plans=plans, seats_planned=seats)
        case events.RoundStarted():
            return _with_next_round(night, event)
        case events.RoundSettled(number):
            return _with_round(night, number, replace(night.rounds[number - 1], settled=True))
        case events.AtTable():
            begun = night.rounds[event.round - 1]
            tables = list(begun.tables)
            tables[event.table - 1] = _revised(night, time, event)
            return _with_round(night, event.round, replace(begun, tables=tuple(tables)))
    return replace(night, players=_players_after(night, event))


# Players


def _asks_after(night: Night, entry: Entry) -> tuple[Ask, ...]:
    match entry.event:
        case events.Asked(browser, member):
            return with_ask(night.asks, Ask(entry.number, browser, member))
        case events.Answered(ids):
            return without(night.asks, ids)
        case events.Recognised(browser, int()):
            return tuple(ask for ask in night.asks if ask.browser != browser)
        case events.Removed(member) | events.NameErased(member):
            return tuple(ask for ask in night.asks if ask.member != member)
    return night.asks


def _players_after(night: Night, event: Event) -> dict[int, Player]:
    players = dict(night.players)

    def change(member: int | None, **changes: Any) -> None:
        if member is not None:
            players[member] = replace(players[member], **changes)

    match event:
        case events.Recognised(browser, member):
            change(night.player_for(browser), browser=None)
            change(member, browser=browser)
        case events.Released(member):
            change(member, browser=None)
        case events.Renamed(member, name):
            change(member, name=name)
        case events.PresenceChanged(member, present):
            change(member, present=present)
        case events.TableKept(member, keeps):
            change(member, keeps_table=keeps)
        case events.Removed(member):
            change(players.pop(member).partner, partner=None)
        case events.Paired((one, other)):
            for member in (one, other):
                change(players[member].partner, partner=None)
            change(one, partner=other)
            change(other, partner=one)
    return players


# Rounds


def _with_next_round(night: Night, event: events.RoundStarted) -> Night:
    seating = event.seating
    codes = event.codes or [None] * len(seating.tables)
    tables = tuple(
        Sitting(seats, code, "playing") for seats, code in zip(seating.tables, codes, strict=True)
    )
    rounds = (*night.rounds, Round(night.options, tables, seating.byes))
    plans = {night.basis: night.planned[1:]} if night.basis else {}
    return replace(night, rounds=rounds, plans=plans)


def _with_round(night: Night, number: int, changed: Round) -> Night:
    return replace(night, rounds=(*night.rounds[: number - 1], changed, *night.rounds[number:]))


# One table's score


def _revised(night: Night, time: float, event: events.AtTable) -> Sitting:
    before = night.sitting(event.round, event.table)
    after = _sitting_after(before, event, night.rounds[event.round - 1].options.round_rules)
    trail = before.trail
    if say := _trail_words(before, after, event):
        by = (
            "The table" if isinstance(event, events.Reported) else night.name_at(before, event.seat)
        )
        score = event.rival if isinstance(event, events.Disputed) else after.score
        trail += (TrailLine(time, by, say, score),)
    return replace(after, revision=before.revision + 1, trail=trail)


def _sitting_after(sitting: Sitting, event: events.AtTable, rules: Rules) -> Sitting:
    match event:
        case events.Entered() | events.Agreed():
            agreed = isinstance(event, events.Agreed)
            return replace(
                sitting,
                state="entered",
                score=event.score,
                rival=None,
                entered_by=_author(sitting, event),
                agreed=agreed or event.seat is None,
                by_marks=False,
            )
        case events.Disputed():
            rival = event.rival or sitting.rival
            return replace(
                sitting, state="disputed", rival=rival, disputed_by=event.seat, agreed=False
            )
        case events.Marked():
            made = MadeMark(event.mark, event.seat, sitting.revision + 1)
            marked = replace(sitting, mark_ids=sitting.mark_ids | {event.mark.id})
            return _added_up(marked, (*sitting.marks, made), rules)
        case events.Unmarked():
            kept = tuple(made for made in sitting.marks if made.mark.id != event.id)
            return _added_up(sitting, kept, rules)
        case events.Closed():
            return replace(sitting, state="closed")
        case events.Admitted():
            return replace(sitting, admitted=event.browsers)
        case events.Reported():
            ended = event.final and sitting.state == "playing"
            return replace(
                sitting,
                # A score that the organiser has entered stands.
                score=sitting.score if sitting.agreed else event.score,
                state="entered" if ended else sitting.state,
                reported=event.final,
                outcomes=event.outcomes,
            )
    raise ValueError(f"{event.kind} does not happen at a table")


def _author(sitting: Sitting, event: events.Entered | events.Agreed) -> int | None:
    """The seat that first proposed the score which this event makes stand."""
    if isinstance(event, events.Entered) or event.seat is None:
        return event.seat
    return sitting.entered_by if event.score == sitting.score else sitting.disputed_by


def _added_up(sitting: Sitting, marks: tuple[MadeMark, ...], rules: Rules) -> Sitting:
    """Scores the table by these marks. If they complete the round, that is its result."""
    points, loners = [0, 0], [0, 0, 0, 0]
    for mark, _, _ in marks:
        points[mark.side] += mark.points
        if mark.loner is not None:
            loners[mark.loner] += 1
    game = Game(rules, score=(points[0], points[1]), hands_played=len(marks))
    score = Score((points[0], points[1]), (loners[0], loners[1], loners[2], loners[3]))
    return replace(
        sitting,
        state="entered" if game.is_over else "playing",
        score=score if marks else None,
        rival=None,
        entered_by=marks[-1].seat if marks else None,
        by_marks=True,
        marks=marks,
    )


def _trail_words(before: Sitting, after: Sitting, event: events.AtTable) -> str | None:
    match event:
        case events.Entered():
            return "corrected the score" if before.result else "entered the score"
        case events.Agreed():
            return "agreed the score"
        case events.Disputed():
            return "entered a different score" if event.rival else "disputed the score"
        case events.Unmarked():
            return "took back a hand"
        case events.Closed():
            return "closed the table"
        case events.Marked() if after.result:
            return "marked the last hand"
        case events.Reported() if after.result and not after.agreed:
            return "reported the score"
    return None
