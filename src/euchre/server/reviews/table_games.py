"""A table's games, read back from its log. Only finished hands ever leave this module."""

import hashlib
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import NamedTuple

from euchre.bots import LEVELS
from euchre.coach.transcript import PlayedDeal, Transcript
from euchre.core import Deal
from euchre.core.seats import SEATS, Seat
from euchre.events import Entry
from euchre.server.reviews.records import OwnHand
from euchre.server.tables.live import TABLE
from euchre.table import events
from euchre.table.names import CHARACTERS
from euchre.table.state import Table

SOLO_NAME = "You"


class TableHand(NamedTuple):
    deal: Deal
    dealt_to: tuple[int | None, ...]
    by_computer: frozenset[int]
    """Places in the deal's actions."""


class TableGame(NamedTuple):
    table: Table
    """As the game left it."""
    hands: tuple[TableHand, ...]
    level: str
    """The weakest that the computer played at."""
    time: float
    played_out: bool

    @property
    def source(self) -> str:
        """Tells this game from every other, and says nothing of its table."""
        play = self.table.play
        assert play is not None
        identity = f"{self.table.code} {play.first_entry} {play.commitment.secret}"
        return hashlib.sha256(identity.encode()).hexdigest()

    def transcript(self) -> Transcript:
        return Transcript(
            rules=self.hands[-1].deal.board.rules,
            deals=tuple(PlayedDeal(hand.deal) for hand in self.hands),
            players=tuple(map(self._name_at, SEATS)),
            title=self._title(),
            date=datetime.fromtimestamp(int(self.time), UTC).isoformat().replace("+00:00", "Z"),
        )

    def hands_of(self, member: int | None) -> tuple[OwnHand, ...]:
        return tuple(
            OwnHand(number, hand.dealt_to.index(member), hand.by_computer)
            for number, hand in enumerate(self.hands)
            if member is not None and member in hand.dealt_to
        )

    def _name_at(self, seat: Seat) -> str:
        """Whoever was last dealt cards there."""
        for hand in reversed(self.hands):
            if (member := hand.dealt_to[seat]) is not None and member in self.table.members:
                return self.table.members[member].name if self.table.kind.shared else SOLO_NAME
        return CHARACTERS[seat]

    def _title(self) -> str:
        if self.table.kind.practice:
            return "A practice hand"
        if place := self.table.kind.night:
            return f"{place.title}, round {place.round}"
        level = next(level.name for level in LEVELS if level.key == self.level)
        return "A game with friends" if self.table.kind.shared else f"A game against {level}"


def replay_games(code: str, entries: Iterable[Entry], first: int) -> Iterator[TableGame]:
    """Each game that starts at `first` or later and has a finished hand, as far as the entries go.

    Entries before `first` need be only those that are not passing.
    """
    table, game = Table(code), None
    for entry in entries:
        before, table = table, TABLE.replay(table, [entry])
        if isinstance(entry.event, events.GameStarted) and entry.number >= first:
            game = _Notes()
        elif game:
            game.note(before, entry)
            if isinstance(entry.event, events.GameEnded):
                yield from game.close(table, entry.event.played_out)
                game = None
    if game:
        yield from game.close(table, played_out=False)


class _Notes:
    """What a table's state forgets as a game goes on."""

    def __init__(self) -> None:
        self._hands: list[TableHand] = []
        self._by_person: dict[int, bool] = {}
        self._levels: set[str] = set()
        self._time = 0.0

    def note(self, before: Table, entry: Entry) -> None:
        match entry.event:
            case events.Dealt():
                self._keep_hand(before)
            case events.RulesChanged():
                self._by_person = {}
            case events.Acted(by_person=by_person) if before.deal:
                # After an undo, the action that takes a place overwrites the one that had it.
                self._by_person[len(before.deal.actions)] = by_person
                self._time = entry.time
                if not by_person:
                    self._levels.add(before.setup.level)

    def close(self, table: Table, played_out: bool) -> Iterator[TableGame]:
        self._keep_hand(table)
        if self._hands:
            met = (level.key for level in LEVELS if level.key in self._levels)
            level = next(met, table.setup.level)
            yield TableGame(table, tuple(self._hands), level, self._time, played_out)

    def _keep_hand(self, table: Table) -> None:
        if (play := table.play) and play.deal and play.hand_over:
            places = range(len(play.deal.actions))
            by_computer = frozenset(at for at in places if not self._by_person.get(at, True))
            self._hands.append(TableHand(play.deal, play.dealt_to, by_computer))
        self._by_person = {}
