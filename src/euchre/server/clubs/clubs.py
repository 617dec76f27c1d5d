"""The clubs of a server, and all that involves both a club's log and its nights'.

As with a night and its live tables, nothing is sent from one to the other. The two logs are
compared, and each is given what it lacks, so a crash or a second server loses and doubles nothing.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from euchre.events import Event, RefusedError
from euchre.server.clubs import coming, commands, enrolling, events, night_people, phones, requests
from euchre.server.clubs.erasing import scrub
from euchre.server.clubs.live import CLUB, LiveClub
from euchre.server.clubs.night_results import copy_night
from euchre.server.clubs.state import Club
from euchre.server.codes import new_key
from euchre.server.eventlog.live import Decide, LiveStream
from euchre.server.eventlog.log import State
from euchre.server.eventlog.registry import NOT_FOUND, LiveStreams
from euchre.server.nights.contact_details import without_contact_details
from euchre.server.nights.live import NIGHT, LiveNight, Nights
from euchre.server.nights.online import nights_of
from euchre.server.nights.requests import NewNight
from euchre.server.nights.state import Night
from euchre.server.services import Services
from euchre.server.store.database import Database
from euchre.server.store.errors import StorageError
from euchre.server.tables.tables import Tables

NIGHTS_OFFERED = 60
"""How many of an organiser's latest nights are looked through for some to bring in."""


def clubs_of(services: Services) -> "Clubs":
    return Clubs(services.shared(nights_of), services.tables, services.database)


class Clubs(LiveStreams[LiveClub]):
    def __init__(self, nights: Nights, tables: Tables, database: Database) -> None:
        make_live = partial(LiveClub, nights, tables, self.bring_up_to_date)
        super().__init__(nights.registry, CLUB, make_live)
        self.nights = nights
        self._tables = tables
        self._database = database
        self._in_step: WeakKeyDictionary[LiveNight, tuple[int, int]] = WeakKeyDictionary()
        """The lengths of the club's log and the night's when the two were last compared."""
        nights.sync_with_club = self._sync

    async def open(self, browser: str, request: requests.NewClub) -> tuple[str, str]:
        """Returns the new club's code, and its organiser's key, which is not stored."""
        await self.check_room_for(browser)
        key = new_key(self.context.chance)
        return await self.create_with_short_code(commands.open_club(browser, request, key)), key

    async def handle(self, live: LiveClub, browser: str, command: requests.OwnCommand) -> None:
        await self.bring_up_to_date(live)
        before, now = live.club, self.context.clock.now()
        await live.change(lambda club: commands.decide(club, browser, command, now))
        # The command stands even if this fails. A night catches up before it is next used.
        with suppress(StorageError):
            if live.club is not before and not isinstance(command, requests.Reply):
                await self._tell_nights(live, before)
        if isinstance(command, requests.Erase):
            await self._finish_erasing(live)

    async def _tell_nights(self, live: LiveClub, before: Club) -> None:
        """Those that are in memory may have pages open, which should hear at once."""
        if tonight := live.club.tonight(self.context.clock.now()):
            follow = partial(night_people.follow_members, before, live.club)
            async for night in self.nights.each_of([tonight.code]):
                await _change_if_need_be(night, follow)
        for night in [*self.nights.loaded.values()]:
            if night.night.club == live.code:
                await night.refresh()

    async def open_night(self, live: LiveClub, browser: str, request: NewNight) -> tuple[str, str]:
        """Returns the night's code, and its own key, which is empty if the night was on already."""
        await self.bring_up_to_date(live)
        club, now, key = live.club, self.context.clock.now(), new_key(self.context.chance)
        enrolling.require_room_for_night(club, browser)
        options = club.options.for_night(request.options)
        without_contact_details(options.title)
        if request.tonight and (tonight := club.tonight(now)):
            return tonight.code, ""
        early = coming.expected(club, now) if request.expected else ()
        here = early if request.tonight else club.active
        opening = night_people.opening(club, browser, options, key, self.context.chance, here=here)
        code = await self.nights.create_with_short_code(opening)

        def unless_beaten_to_it(club: Club) -> list[Event]:
            if code in club.nights or (request.tonight and club.tonight(now)):
                return []
            listed = events.NightListed(code, now, len(club.seasons) - 1)
            return [listed, events.NightChecked(code, len(opening))]

        await live.change(unless_beaten_to_it)
        if code not in live.club.nights and (tonight := live.club.tonight(now)):
            await self.context.log.delete(NIGHT, code)
            return tonight.code, ""
        return code, key

    async def nights_to_bring_in(self, club: Club, browser: str) -> list[Night]:
        codes = await self.context.log.joined_by(NIGHT, browser, len(club.nights) + NIGHTS_OFFERED)
        others = [code for code in codes if code not in club.nights][:NIGHTS_OFFERED]
        nights = [live.night async for live in self.nights.each_of(others)]
        return [
            each for each in nights if each.over and not each.club and browser in each.organisers
        ]

    async def enrol(
        self, live: LiveClub, night: LiveNight, browser: str, matches: Sequence[requests.Match]
    ) -> None:
        """If this stops after the club's part, there are new members and no result has moved."""
        chosen: dict[int, int] = {}

        def add_members(club: Club) -> list[Event]:
            nonlocal chosen
            changes, chosen = enrolling.for_club(club, night.night, browser, matches)
            return changes

        async with live.long_command:
            await live.refresh()
            await night.refresh()
            await live.change(add_members)
            await night.change(lambda state: enrolling.for_night(live.club, state, browser, chosen))
            await night.refresh()
        await self.bring_up_to_date(live)

    async def bring_up_to_date(self, live: LiveClub) -> None:
        """Call this before showing a club. It makes up for whatever a crash has left undone."""
        await live.refresh()
        # While the database is away, the club is shown as it was last known.
        with suppress(StorageError):
            await self._copy_changed_nights(live)
            if not live.long_command.locked():
                await self._finish_erasing(live)
            await live.games.refresh()

    async def _copy_changed_nights(self, live: LiveClub) -> None:
        known = {code: each.number for code, each in live.club.nights.items() if not each.expired}
        lengths = await self.context.log.last_numbers(NIGHT, known)
        changed = [code for code, number in lengths.items() if number != known[code]]
        in_memory = self.nights.loaded.keys() & changed
        gone = [code for code in known if code not in lengths]
        async for night in self.nights.each_of(changed):
            if night.night.club != live.code:
                gone.append(night.code)
            elif night.code not in in_memory:
                note = partial(copy_night, night=night.night, always_note=True)
                await _change_if_need_be(live, note)
        await _change_if_need_be(
            live,
            lambda club: [
                events.NightExpired(code) for code in gone if not club.nights[code].expired
            ],
        )

    async def _finish_erasing(self, live: LiveClub) -> None:
        if live.club.unscrubbed:
            async with live.long_command:
                for member in live.club.unscrubbed:
                    renamed = await scrub(
                        self._database, self.nights, self._tables, live.club, member
                    )
                    await live.change(partial(_scrubbed, member, renamed))

    async def _sync(self, night: LiveNight) -> None:
        """A night calls this before each request and as a job. It outlives its club."""
        try:
            async with self.using(night.night.club or "") as live:
                await live.refresh()
                lengths = live.number, night.number
                if self._in_step.get(night) != lengths and await _reconcile(live, night):
                    self._in_step[night] = lengths
        except RefusedError as error:
            if error.reason != NOT_FOUND:
                raise


async def _reconcile(live: LiveClub, night: LiveNight) -> bool:
    """Gives each log what it lacks of the other. False if the club's part could not be stored."""

    async def tell_club(lacking: Callable[[Club, Night], list[Event]]) -> bool:
        with suppress(StorageError):
            await _change_if_need_be(live, lambda club: lacking(club, night.night))
            return True
        return False

    has_phones = await tell_club(phones.for_club)
    # If this cannot be stored the request fails, so a revoked link never gets through.
    await _change_if_need_be(night, lambda state: night_people.follow_club(live.club, state))
    return await tell_club(copy_night) and has_phones


async def _change_if_need_be(live: LiveStream[State], decide: Decide[State]) -> None:
    """There is seldom anything to do, and then this does not wait behind the stream's writers."""
    if decide(live.state):
        await live.change(decide)


def _scrubbed(member: int, renamed: list[events.OrganiserRenamed], club: Club) -> list[Event]:
    """An organiser may have been revoked meanwhile, and then has no name to change."""
    left = [each for each in renamed if each.organiser in club.organisers]
    return [*left, events.Scrubbed(member)] if member in club.unscrubbed else []
