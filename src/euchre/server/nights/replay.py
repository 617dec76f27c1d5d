"""Adds an event to a night."""

from dataclasses import replace
from typing import Any

from euchre.events import Entry, Event
from euchre.server.nights import events
from euchre.server.nights.replay_scores import apply_at_table
from euchre.server.nights.state import Night, Player, Round, Sitting

PLANS_KEPT = 4


def apply(night: Night, entry: Entry) -> Night:
    return replace(night, number=entry.number, **_changes(night, entry.time, entry.event))


def _changes(night: Night, time: float, event: Event) -> dict[str, Any]:
    match event:
        case events.Opened(options, key_digest, secret):
            return {"options": options, "key_digest": key_digest, "secret": secret, "opened": time}
        case events.Configured(options):
            return {"options": options}
        case events.Finished():
            return {"over": True}
        case events.Added(names):
            added = dict(enumerate(map(Player, names), start=night.players_added))
            count = night.players_added + len(names)
            return {"players": {**night.players, **added}, "players_added": count}
        case events.Recognised(browser, None):
            return {"organisers": night.organisers | {browser}}
        case events.Planned(basis, rounds):
            return {"plans": dict([*night.plans.items(), (basis, rounds)][-PLANS_KEPT:])}
        case events.RoundStarted():
            return _start(night, event)
        case events.RoundSettled(number):
            begun = enumerate(night.rounds, start=1)
            return {"rounds": tuple(replace(r, settled=r.settled or n == number) for n, r in begun)}
        case events.AtTable():
            return {"rounds": _at_table(night, time, event)}
    return {"players": _players_after(night, event)}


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


def _start(night: Night, event: events.RoundStarted) -> dict[str, Any]:
    seating = event.seating
    codes = event.codes or [None] * len(seating.tables)
    tables = tuple(
        Sitting(seats, code, "playing") for seats, code in zip(seating.tables, codes, strict=True)
    )
    return {
        "rounds": (*night.rounds, Round(night.options, tables, seating.byes)),
        "plans": {night.basis: night.planned[1:]},
    }


def _at_table(night: Night, time: float, event: events.AtTable) -> tuple[Round, ...]:
    rounds = list(night.rounds)
    begun = rounds[event.round - 1]
    tables = list(begun.tables)
    tables[event.table - 1] = apply_at_table(night, time, event)
    rounds[event.round - 1] = replace(begun, tables=tuple(tables))
    return tuple(rounds)
