"""How each event changes a night. Live changes and loading from the database both use this."""

from dataclasses import replace
from typing import Any

from euchre.events import Entry, Event
from euchre.server.nights import events, replay_rounds, replay_scores
from euchre.server.nights.affiliation import ClubEvent, after_club_event
from euchre.server.nights.asks import Ask, with_ask, without, without_browser, without_member
from euchre.server.nights.round_count import fitted
from euchre.server.nights.state import Night, Paper, Player

PLANS_KEPT = 4


def apply(night: Night, entry: Entry) -> Night:
    after = fitted(_night_after(night, entry.time, entry.event))
    return replace(after, number=entry.number, asks=_asks_after(night, entry))


def _night_after(night: Night, time: float, event: Event) -> Night:
    if isinstance(event, ClubEvent):
        return after_club_event(night, event)
    match event:
        case events.Opened(options, key_digest, secret):
            night = replace(night, options=options, key_digest=key_digest, opened=time)
            return replace(night, secret=secret, dealing_secret=secret)
        case events.Configured(options):
            holds = options.play == "cards" and options.movement == night.options.movement
            paper = night.paper if holds else Paper()
            return replace(night, options=options, paper=paper)
        case events.KeyChanged(key_digest):
            return replace(night, key_digest=key_digest)
        case events.Finished():
            return replace(night, over=True)
        case events.Reopened(secret):
            return replace(night, over=False, dealing_secret=secret)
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
        case events.AtTable():
            begun = night.rounds[event.round - 1]
            tables = list(begun.tables)
            tables[event.table - 1] = replay_scores.revised(night, time, event)
            return replay_rounds.with_round(night, event.round, tables=tuple(tables))
    changed = replay_rounds.apply_to_rounds(night, time, event)
    return changed or replace(night, players=_players_after(night, event))


def _asks_after(night: Night, entry: Entry) -> tuple[Ask, ...]:
    match entry.event:
        case events.Asked(browser, member):
            return with_ask(night.asks, Ask(entry.number, browser, member))
        case events.Answered(ids):
            return without(night.asks, ids)
        case events.Recognised(browser, int()):
            return without_browser(night.asks, browser)
        case events.Removed(member) | events.NameErased(member):
            return without_member(night.asks, member)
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
