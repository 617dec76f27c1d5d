"""A night as a value."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from euchre.night.seating import COMPUTER
from euchre.server.nights.values import Basis, Mark, Options, Outcome, Score, Seating

FEWEST_PLAYERS = 4


@dataclass(frozen=True)
class Player:
    name: str
    present: bool = True
    keeps_table: bool = False
    partner: int | None = None
    browser: str | None = None


class TrailLine(NamedTuple):
    time: float
    by: str
    say: str
    score: Score | None


class MadeMark(NamedTuple):
    mark: Mark
    seat: int | None
    revision: int
    """The table's, once the mark was made."""


@dataclass(frozen=True)
class Sitting:
    """One table in one round. Where a field names a seat, None is the organiser."""

    seats: tuple[int, int, int, int]
    code: str | None = None
    """Online, of its live table."""
    state: Literal["planned", "playing", "entered", "disputed", "closed"] = "planned"
    score: Score | None = None
    rival: Score | None = None
    entered_by: int | None = None
    disputed_by: int | None = None
    agreed: bool = False
    by_marks: bool = False
    """The score is the sum of the marks, so taking one back changes it."""
    marks: tuple[MadeMark, ...] = ()
    mark_ids: frozenset[str] = frozenset()
    """Including those taken back, so that a resent mark does not return."""
    revision: int = 0
    trail: tuple[TrailLine, ...] = ()
    admitted: tuple[str | None, ...] | None = None
    """The browsers that its live table knows, once that is open."""
    reported: bool = False
    """Its live table has stopped, and sent its last word."""
    outcomes: tuple[Outcome, ...] = ()

    @property
    def result(self) -> Score | None:
        """What counts in the standings. A disputed score counts until it is changed."""
        return None if self.state == "playing" else self.score


@dataclass(frozen=True)
class Round:
    options: Options
    """As they were when it started."""
    tables: tuple[Sitting, ...]
    byes: tuple[int, ...]
    settled: bool = False
    """Online: nothing more will come from its tables, and its deals are no longer secret."""

    @property
    def seating(self) -> Seating:
        return Seating(tuple(table.seats for table in self.tables), self.byes)

    @property
    def still_out(self) -> list[int]:
        """The numbers of the tables that have no result yet."""
        return [n for n, table in enumerate(self.tables, start=1) if table.state == "playing"]

    @property
    def everyone(self) -> set[int]:
        return {player for table in self.tables for player in table.seats}.union(self.byes)


@dataclass(frozen=True)
class Night:
    code: str
    number: int = 0
    opened: float = 0
    options: Options = field(default_factory=Options)
    key_digest: str = ""
    secret: str = ""
    organisers: frozenset[str] = frozenset()
    players: Mapping[int, Player] = field(default_factory=dict)
    players_added: int = 0
    rounds: tuple[Round, ...] = ()
    """Those that have begun."""
    plans: Mapping[Basis, tuple[Seating, ...]] = field(default_factory=dict)
    """The latest few, so that taking back a slip brings back the charts that were printed."""
    over: bool = False

    def player_for(self, browser: str) -> int | None:
        return self._by_browser.get(browser)

    def sitting(self, round_number: int, table: int) -> Sitting:
        return self.rounds[round_number - 1].tables[table - 1]

    def browsers_at(self, sitting: Sitting) -> tuple[str | None, ...]:
        return tuple(self.players[each].browser for each in sitting.seats if each != COMPUTER)

    def sittings(self) -> Iterator[tuple[int, int, Sitting]]:
        """With the numbers of the round and of the table."""
        for round_number, begun in enumerate(self.rounds, start=1):
            for table, sitting in enumerate(begun.tables, start=1):
                yield round_number, table, sitting

    @property
    def online(self) -> bool:
        return self.options.play != "cards"

    @cached_property
    def present(self) -> tuple[int, ...]:
        return tuple(member for member, player in self.players.items() if player.present)

    @cached_property
    def pairs(self) -> tuple[tuple[int, int], ...]:
        """Fixed partners who are here. Those without a partner are paired as they are listed."""
        if self.options.partners != "fixed":
            return ()
        pairs, single = [], []
        for member in self.present:
            partner = self.players[member].partner
            if partner is None or not self.players[partner].present:
                single.append(member)
            elif member < partner:
                pairs.append((member, partner))
        if self.online and len(single) % 2:
            single.append(COMPUTER)
        return tuple(sorted([*pairs, *zip(single[::2], single[1::2], strict=False)]))

    @property
    def cannot_seat(self) -> str | None:
        """Why there is no next round to plan, if there is none."""
        if self.over:
            return "The night is over."
        if len(self.rounds) >= self.options.rounds:
            return "That was the last round. Finish the night, or add a round."
        if self.online and not self.present:
            return "Nobody is here yet."
        if self.options.play == "duplicate" and len(self.present) <= FEWEST_PLAYERS:
            return f"Duplicate compares tables, so it needs at least {FEWEST_PLAYERS + 1} players."
        if not self.online and len(self.present) < FEWEST_PLAYERS:
            return f"A round needs {FEWEST_PLAYERS} players, and has {len(self.present)} so far."
        paired = {member for pair in self.pairs for member in pair}
        if paired and (single := set(self.present) - paired):
            name = self.players[single.pop()].name
            return f"{name} has no partner. Add a player, or mark {name} as away."
        return None

    @cached_property
    def basis(self) -> Basis | None:
        if self.cannot_seat:
            return None
        keepers = tuple(member for member in self.present if self.players[member].keeps_table)
        return Basis(self.present, self.options.rounds, keepers, self.pairs or None, self.online)

    @property
    def planned(self) -> tuple[Seating, ...]:
        return self.plans.get(self.basis, ()) if self.basis else ()

    @property
    def needs_plan(self) -> bool:
        return self.basis is not None and self.basis not in self.plans

    @cached_property
    def _by_browser(self) -> dict[str | None, int]:
        return {player.browser: member for member, player in self.players.items()}
