"""Hands one player's places at tables, nights and clubs to another, and cancels the links to them.

Each is an event in its own log, so this is no single transaction. Doing it twice changes nothing.
Where both have a seat, the other player keeps their own, since nobody may hold two hands.
"""

from collections.abc import AsyncIterator
from functools import partial
from typing import NamedTuple

from euchre.events import Event
from euchre.server.clubs import devices as at_club
from euchre.server.clubs.clubs import Clubs
from euchre.server.eventlog.registry import Live, LiveStreams
from euchre.server.nights import events as night_events
from euchre.server.nights.commands import cancel_key
from euchre.server.nights.state import Night
from euchre.server.players.merging import merge_setup
from euchre.server.tables.live import TABLE
from euchre.server.tables.tables import Tables
from euchre.table import browsers
from euchre.table.state import Table


class Survey(NamedTuple):
    seats: int
    clashes: list[str]


class Seats:
    def __init__(self, tables: Tables, clubs: Clubs, former: str, player: str) -> None:
        self._tables = tables
        self._clubs = clubs
        self._nights = clubs.nights
        self._former = former
        self._player = player

    async def survey(self) -> Survey:
        """How many seats would move, and the former player's name wherever one would not."""
        seats, clashes = 0, []
        async for live_night in _joined(self._nights, self._former):
            night = live_night.night
            listed = night.player_for(self._former)
            if listed is not None and self._both_play_at(night):
                clashes.append(night.players[listed].name)
            else:
                seats += live_night.knows(self._former)
        async for live_club in _joined(self._clubs, self._former):
            club = live_club.club
            listed = club.member_for(self._former)
            if listed is not None and club.member_for(self._player) is not None:
                clashes.append(club.members[listed].name)
            else:
                seats += live_club.knows(self._former)
        async for live in _joined(self._tables, self._former):
            member = live.table.member_known_to(self._former)
            is_friends = live.table.kind.shared and not live.table.kind.night
            if is_friends and member and member.place is not None:
                if browsers.has_other_seat(live.table, self._player, member):
                    clashes.append(member.name)
                else:
                    seats += 1
        return Survey(seats, sorted(set(clashes)))

    async def move(self) -> None:
        """Clubs go first and then nights, since a night follows its club and a table its night."""
        at_each = partial(at_club.follow_device, former=self._former, player=self._player)
        async for live_club in _joined(self._clubs, self._former):
            await live_club.change(at_each)
        clashing = set()
        async for live_night in _joined(self._nights, self._former):
            await live_night.change(self._at_night)
            if self._both_play_at(live_night.night):
                clashing.add(live_night.code)
        async for live in _joined(self._tables, self._former):
            place = live.table.kind.night
            if not (place and place.night in clashing):
                await live.change(self._at_table)
        # The game that the link brings goes on under its own rules and level.
        if await self._tables.context.log.owned_by(TABLE, self._player) is None:
            setup = await self._tables.own_setup(self._former)
            await merge_setup(self._tables, self._player, setup)

    def _at_night(self, night: Night) -> list[Event]:
        changes: list[Event] = []
        if self._former in night.organisers and self._player not in night.organisers:
            changes.append(night_events.Recognised(self._player, None))
        member = night.player_for(self._former)
        if member is not None and not self._both_play_at(night):
            changes.append(night_events.Recognised(self._player, member))
        return changes

    def _at_table(self, table: Table) -> list[Event]:
        return browsers.follow_device(table, self._former, self._player)

    def _both_play_at(self, night: Night) -> bool:
        return None not in (night.player_for(self._former), night.player_for(self._player))


async def cancel_seat_links(tables: Tables, clubs: Clubs, player: str) -> None:
    """An organiser's key counts as one, since an organiser can take any seat at the night."""
    async for live_club in _joined(clubs, player):
        await live_club.change(partial(at_club.cancel_keys, player=player))
    async for live_night in _joined(clubs.nights, player):
        await live_night.change(partial(cancel_key, browser=player))
    async for live in _joined(tables, player):
        await live.change(partial(browsers.cancel_links, player=player))


async def _joined(streams: LiveStreams[Live], player: str) -> AsyncIterator[Live]:
    async for live in streams.each_of(await streams.context.log.joined_by(streams.kind, player)):
        yield live
