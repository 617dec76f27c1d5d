"""A club as a value."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import msgspec

from euchre.club.dates import Schedule
from euchre.club.results import Results
from euchre.club.standings import Ranking
from euchre.server.clubs.noticeboard import Noticeboard
from euchre.server.clubs.values import ClubOptions
from euchre.server.nights.asks import Ask

TONIGHT_SECONDS = 20 * 3600
"""For this long after it was opened, an unfinished night is tonight's."""


class Link(NamedTuple):
    digest: str
    made_by: int
    """The organiser who has seen it."""


class Organiser(msgspec.Struct, frozen=True):
    name: str
    link: Link | None
    added_by: int | None
    browsers: frozenset[str] = frozenset()


class Member(msgspec.Struct, frozen=True):
    name: str
    phone: str | None = None
    link: Link | None = None
    retired: bool = False
    erased: bool = False


class Season(msgspec.Struct, frozen=True):
    name: str
    started: float
    ranking: Ranking
    """A past season keeps its own, so that its champion stays its champion."""


class ClubNight(msgspec.Struct, frozen=True):
    code: str
    opened: float
    season: int | None
    number: int = 0
    """The last entry of the night's own log that `results` is known to be right for."""
    results: Results | None = None
    """None while the night is not finished."""
    expired: bool = False


@dataclass(frozen=True, eq=False, repr=False)
class NightHistory:
    """A linked list of the changes to a club's nights. To copy a dict for each would be quadratic.

    It is folded into a dict when one is first asked for, and never while a log is replayed.
    """

    earlier: "NightHistory | None" = None
    code: str = ""
    changes: Mapping[str, object] = field(default_factory=dict)

    def nights(self) -> dict[str, ClubNight]:
        steps, step = [], self
        while step.earlier:
            steps.append(step)
            step = step.earlier
        nights: dict[str, ClubNight] = {}
        for step in reversed(steps):
            before = nights.get(step.code) or ClubNight(step.code, 0, None)
            nights[step.code] = msgspec.structs.replace(before, **step.changes)
        return {night.code: night for night in sorted(nights.values(), key=lambda n: n.opened)}


@dataclass(frozen=True)
class Club:
    code: str
    number: int = 0
    options: ClubOptions = field(default_factory=ClubOptions)
    seasons: tuple[Season, ...] = ()
    organisers: Mapping[int, Organiser] = field(default_factory=dict)
    organisers_added: int = 0
    revocations: int = 0
    """How often a browser has lost its power. Each night drops its organisers when this rises."""
    members: Mapping[int, Member] = field(default_factory=dict)
    members_added: int = 0
    merged: Mapping[int, int] = field(default_factory=dict)
    """From each member who was entered twice to the entry that was kept."""
    unscrubbed: frozenset[int] = frozenset()
    """The erased members whose names may still be in some log."""
    asks: tuple[Ask, ...] = ()
    night_history: NightHistory = field(default_factory=NightHistory)
    schedule: Schedule = field(default_factory=Schedule)
    noticeboard: Noticeboard = field(default_factory=Noticeboard)

    @cached_property
    def nights(self) -> dict[str, ClubNight]:
        """By their codes, the earliest first."""
        return self.night_history.nights()

    @cached_property
    def active(self) -> dict[int, Member]:
        return {number: member for number, member in self.members.items() if not member.retired}

    @cached_property
    def organising(self) -> dict[str, int]:
        """The organiser for whom each of their browsers speaks."""
        organisers = self.organisers.items()
        return {browser: number for number, each in organisers for browser in each.browsers}

    def member_for(self, browser: str) -> int | None:
        return self._by_phone.get(browser)

    def kept_entry(self, member: int) -> int:
        return self.merged.get(member, member)

    def season_at(self, time: float) -> int:
        """The first season also takes whatever came before it."""
        return sum(season.started <= time for season in self.seasons[1:])

    def results_of(self, season: int) -> list[Results]:
        """The season's finished nights, the earliest first, with merged members as one."""
        return [
            night.results.after_merging(self.merged)
            for night in self.nights_by_season.get(season, ())
            if night.results
        ]

    @cached_property
    def nights_by_season(self) -> dict[int | None, list[ClubNight]]:
        by_season: dict[int | None, list[ClubNight]] = {}
        for night in self.nights.values():
            by_season.setdefault(night.season, []).append(night)
        return by_season

    @cached_property
    def counted_nights(self) -> list[ClubNight]:
        """The finished nights of every season, the earliest first."""
        return [each for each in self.nights.values() if each.results and each.season is not None]

    def tonight(self, now: float) -> ClubNight | None:
        latest = next(reversed(self.nights.values()), None)
        if latest and not (latest.results or latest.expired or latest.season is None):
            return latest if now - latest.opened < TONIGHT_SECONDS else None
        return None

    @cached_property
    def _by_phone(self) -> dict[str | None, int]:
        return {member.phone: number for number, member in self.members.items()}


def erased_name(member: int) -> str:
    return f"Former member {member + 1}"
