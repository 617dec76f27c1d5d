"""Adds a browser to a player by a private link, and removes one."""

import secrets
from functools import partial

import sqlalchemy as sa

from euchre.server.clubs.clubs import clubs_of
from euchre.server.devices import messages
from euchre.server.devices.identities import Identities
from euchre.server.devices.queries import DeviceQueries, DeviceRow
from euchre.server.devices.records import move_records
from euchre.server.devices.seats import Seats, cancel_seat_links
from euchre.server.history.history import History
from euchre.server.history.put_aside import unfinished_score
from euchre.server.learn.queries import Solved
from euchre.server.players.queries import Players
from euchre.server.services import Services
from euchre.server.store.schema import games
from euchre.server.tables.live import TABLE


class Linking:
    def __init__(self, services: Services) -> None:
        self._database = services.database
        self._tables = services.tables
        self._clock = services.clock
        self._queries = DeviceQueries(services.database)
        self._identities = services.shared(Identities)
        self._history = services.shared(History.of)
        self._clubs = services.shared(clubs_of)
        self._seats = partial(Seats, self._tables, self._clubs)

    async def show(self, device: str, name: str) -> messages.Devices:
        player = await self._identities.player(device)
        await self._finish_merging(player)
        rows = await self._devices_of(player) or [DeviceRow(device, player, name, None, None)]
        listed = [messages.Device(r.public_id, r.name, r.added, r.id == device) for r in rows]
        count = partial(self._queries.open_links, player=player, now=self._clock.now())
        return messages.Devices(listed, await self._database.read(count))

    async def make_link(self, device: str, name: str) -> str:
        """Returns the link's secret, which is not stored."""
        secret, now = secrets.token_urlsafe(24), self._clock.now()
        await self._database.write(lambda c: self._queries.add_link(c, device, name, secret, now))
        return secret

    async def revoke_links(self, player: str) -> None:
        await self._database.write(partial(self._queries.revoke_links, player=player))

    async def preview(self, device: str, secret: str) -> messages.Preview:
        now, former = self._clock.now(), await self._identities.player(device)
        link = await self._database.read(lambda c: self._queries.find_link(c, device, secret, now))
        is_new = former != link.player
        belongings = await self._belongings(former, link.player) if is_new else None
        return messages.Preview(link.made_on, belongings)

    async def use_link(self, device: str, name: str, secret: str) -> None:
        """One transaction uses the link up and moves the records. The seats follow it."""
        now = self._clock.now()
        link = await self._database.read(lambda c: self._queries.find_link(c, device, secret, now))
        # Where the two have played together, each one's games must be taken from their own seat.
        for each in await self._identities.player(device), link.player:
            await self._finish_merging(each)
            await self._history.gather_all(each)

        def write(connection: sa.Connection) -> str:
            former, player = self._queries.use_link(connection, device, name, secret, now)
            if former != player:
                move_records(self._database, connection, former, player)
            return player

        await self._finish_merging(await self._database.write(write))

    async def remove(self, remover: str, public_id: str) -> None:
        row = await self._database.read(lambda c: self._queries.removable(c, remover, public_id))
        await self._finish_merging(row.player)
        # It may have saved them. They go first, so that after a failure it can be removed again.
        await cancel_seat_links(self._tables, self._clubs, row.player)

        def write(connection: sa.Connection) -> str:
            removed = self._queries.remove(connection, remover, public_id)
            self._identities.announce(connection, [removed])
            return removed

        self._identities.close_sockets([await self._database.write(write)])

    async def _finish_merging(self, player: str) -> None:
        """Moves the seats of the players whom this one has taken in. A failure is made up later."""
        rows = await self._devices_of(player)
        for former in {row.former_player for row in rows if row.former_player}:
            moved = [row.id for row in rows if row.former_player == former]
            try:
                await self._seats(former, player).move()
            finally:
                self._identities.close_sockets(moved)
            await self._database.write(partial(self._conclude, former, moved))

    def _conclude(self, former: str, moved: list[str], connection: sa.Connection) -> None:
        self._identities.announce(connection, moved)
        self._queries.mark_merged(connection, former)

    async def _devices_of(self, player: str) -> list[DeviceRow]:
        return await self._database.read(partial(self._queries.devices_of, player=player))

    async def _belongings(self, former: str, player: str) -> messages.Belongings:
        await self._history.gather_all(former)
        counts = sa.select(sa.func.count(games.c.tally), sa.func.count(games.c.id))
        [(counted, stored)] = await self._database.rows(counts.where(games.c.owner == former))
        unfinished = None
        if solo := await self._tables.context.log.owned_by(TABLE, former):
            async with self._tables.using(solo) as live:
                await live.refresh()
                unfinished = unfinished_score(live.table)
        survey = await self._seats(former, player).survey()
        return messages.Belongings(
            games=counted,
            reviews=stored - counted,
            lessons=len(await Solved(self._database).keys(former, "lesson")),
            presets=len((await Players(self._database).preferences(former)).presets),
            seats=survey.seats,
            unfinished=unfinished,
            other_devices=max(0, len(await self._devices_of(former)) - 1),
            clashes=survey.clashes,
        )
