"""Evens out a plan further, or steers it away from recent partners, and widens no spread.

Annealing makes meetings even on the whole, but leaves a few couples who meet far too often or too
seldom. Here each kind of meeting is held within a band, by the breakout method: seats are swapped
as before, and a couple weighs more for each pass that it stays outside a band.
"""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from math import floor
from random import Random
from statistics import fmean
from typing import NamedTuple, Self

from euchre.night.seating.annealing import KEPT_APART, MOVES_PER_SEAT, swap_seats, table_cost
from euchre.night.seating.byes import may_trade
from euchre.night.seating.rounds import Pair, Seating, stretches

_FIRST_WEIGHT, _GAIN = 10, 3
_TEMPERATURE = 1.5
_TRADES_PER_PASS = 12
_MOST_TRADING_TABLES = 3
"""In a larger room, byes have too little to do with who meets to be worth trading."""


class Draft(NamedTuple):
    """A plan to improve. Its players are numbered from 0, and those who have left are negative."""

    players: int
    played: Sequence[Seating]
    planned: Sequence[Seating]
    apart: Collection[int]


def evened(draft: Draft, moves: int, rng: Random) -> list[Seating]:
    """Narrows the wider spread, of opposing or of sharing a table, until the moves run out."""
    search, best = _Search(draft, {}), list(draft.planned)
    steps = search.steps(moves, rng)
    while search.narrow() and any(not search.faults for _ in steps):
        best = search.planned
    return best


def avoiding(recent: Mapping[Pair, int], draft: Draft, moves: int, rng: Random) -> list[Seating]:
    """The plan with the least weight of `recent` partners that is found within the same bands."""
    search = _Search(draft, recent)
    best, least = list(draft.planned), search.reluctance
    for _ in search.steps(moves, rng):
        if not search.faults and search.reluctance < least:
            best, least = search.planned, search.reluctance
        if not least:
            break
    return best


class _Band(NamedTuple):
    """The fewest and the most meetings of one kind that a couple may have, and their mean."""

    least: int
    most: int
    mean: float

    @classmethod
    def around(cls, counts: Mapping["_Couple", int]) -> Self:
        regular = [count for couple, count in counts.items() if couple.regular] or [0]
        return cls(min(regular), max(counts.values()), fmean(regular))

    @property
    def width(self) -> int:
        return self.most - self.least

    def narrowed(self) -> Self:
        width = self.width - 1
        least = max(0, floor(self.mean - width / 2 + 0.5))
        return self._replace(least=least, most=least + width)

    def miss(self, count: int, past: int, regular: bool) -> int:
        """How far outside the band a couple is, beyond what cannot be helped."""
        if count > self.most:
            return min(count - self.most, count - past)
        return self.least - count if count < self.least and regular else 0

    def slope(self, count: int) -> int:
        """How much further from the band one more meeting would be."""
        return (count >= self.most) - (count < self.least)


@dataclass(slots=True, eq=False)
class _Couple:
    """Any two players."""

    a: int
    b: int
    regular: bool
    """Whether they could meet all night, and so are owed their share of meetings."""
    reluctance: int
    """The cost of being partners at all."""
    barrier: int
    """The cost of sharing a table at all."""
    partnered: int = 0
    partnered_early: int = 0
    """Before the last stretch of rounds."""
    opposed: int = 0
    past: tuple[int, int] = (0, 0)
    """How often they partnered and opposed in rounds that cannot be changed."""
    partner_weight: int = _FIRST_WEIGHT
    opponent_weight: int = _FIRST_WEIGHT
    sharing_weight: int = _FIRST_WEIGHT


class _Search:
    def __init__(self, draft: Draft, recent: Mapping[Pair, int]) -> None:
        players, played, planned, apart = draft
        self._rounds, self._played = [*played, *planned], len(played)
        # Only the last two stretches change, so that no partnership comes round sooner than it did.
        *_, earlier, self._last_stretch = 0, *stretches(self._rounds)
        self._free = range(max(earlier, len(played)), len(self._rounds))
        regulars = set(range(players)).intersection(*((*r.seated, *r.byes) for r in played))
        self._traders = regulars.difference(apart)
        self._couples: dict[Pair, _Couple] = {}
        for a, b in combinations(range(players), 2):
            barrier = KEPT_APART if a in apart and b in apart else 0
            regular = a in regulars and b in regulars and not barrier
            couple = _Couple(a, b, regular, recent.get((a, b), 0), barrier)
            self._couples[a, b] = self._couples[b, a] = couple
        self._everyone = list(dict.fromkeys(self._couples.values()))
        self._as_partners, self._as_early_partners, self._as_opponents = (
            [[0] * players for _ in range(players)] for _ in range(3)
        )
        self.faults: set[_Couple] = set()
        """The couples who are outside a band."""
        self.reluctance = 0
        """The weight of the recent partnerships in the rounds that can change."""
        self._count_all()

    def _count_all(self) -> None:
        """Counts the meetings, and sets each band to what the draft has."""
        for number in range(self._free.start):
            self._count(number, 1)
        for couple in self._everyone:
            couple.past = couple.partnered, couple.opposed
        self.reluctance = 0
        for number in self._free:
            self._count(number, 1)
        everyone = self._everyone
        self._partners = _Band.around({each: each.partnered for each in everyone})
        self._opponents = _Band.around({each: each.opposed for each in everyone})
        self._sharing = _Band.around({each: each.partnered + each.opposed for each in everyone})
        self._most_early = max(each.partnered_early for each in everyone)

    @property
    def planned(self) -> list[Seating]:
        return self._rounds[self._played :]

    def narrow(self) -> bool:
        """False if neither band can be narrower."""
        if self._sharing.width >= max(2, self._opponents.width):
            self._sharing = self._sharing.narrowed()
        elif self._opponents.width >= 2:
            self._opponents = self._opponents.narrowed()
        else:
            return False
        self._judge(self._everyone)
        return True

    def steps(self, moves: int, rng: Random) -> Iterator[None]:
        """Works on each round in turn, and pauses after each so that the result can be seen."""
        self._judge(self._everyone)
        per_visit = MOVES_PER_SEAT * len(self._rounds[-1].seated)
        for visit in range(moves // per_visit):
            number = self._free[visit % len(self._free)]
            for couple in (parted := self._count(number, -1)):
                self._price(couple)
            early = number < self._last_stretch
            partners = self._as_early_partners if early else self._as_partners
            cost = table_cost(partners, self._as_opponents)
            swapped, _ = swap_seats(self._rounds[number], cost, per_visit, _TEMPERATURE, rng)
            self._rounds[number] = swapped
            self._judge({*parted, *self._count(number, 1)})
            if number == self._free[-1]:
                self._add_weight()
                if self.faults and swapped.byes and len(swapped.tables) <= _MOST_TRADING_TABLES:
                    for _ in range(_TRADES_PER_PASS):
                        self._trade_byes(rng)
            yield

    def _trade_byes(self, rng: Random) -> None:
        """Tries having two players take each other's bye. At one table, byes decide who meets."""
        numbers = sorted(rng.choices(self._free, k=2))
        a, b = (rng.choice(self._rounds[number].byes) for number in numbers)
        if a == b or not self._traders >= {a, b} or not may_trade(self._rounds, a, b, *numbers):
            return
        concerned = [each for each in self._everyone if each.a in (a, b) or each.b in (a, b)]

        def trade() -> None:
            for number in numbers:
                self._count(number, -1)
                traded = self._rounds[number].renamed(lambda p: b if p == a else a if p == b else p)
                self._rounds[number] = traded
                self._count(number, 1)

        before = sum(map(self._penalty, concerned))
        trade()
        if sum(map(self._penalty, concerned)) > before:
            trade()
        else:
            self._judge(concerned)

    def _count(self, number: int, times: int) -> list[_Couple]:
        """Adds or takes away a round's meetings, and gives the couples who had them."""
        round_, find = self._rounds[number], self._couples.get
        partners = list(filter(None, map(find, round_.partners())))
        opponents = list(filter(None, map(find, round_.opponents())))
        for couple in partners:
            couple.partnered += times
            couple.partnered_early += times * (number < self._last_stretch)
            self.reluctance += times * couple.reluctance
        for couple in opponents:
            couple.opposed += times
        return partners + opponents

    def _judge(self, couples: Iterable[_Couple]) -> None:
        for couple in couples:
            self._price(couple)
            if any(self._misses(couple)):
                self.faults.add(couple)
            else:
                self.faults.discard(couple)

    def _price(self, couple: _Couple) -> None:
        """Works out what one more meeting would cost, in each role."""
        a, b, partnered, opposed = couple.a, couple.b, couple.partnered, couple.opposed
        # A table that costs nothing is left alone, which is wrong while others need to meet more.
        shared = couple.barrier + (self._sharing.least > 0)
        shared += couple.sharing_weight * self._sharing.slope(partnered + opposed)
        partner = shared + couple.reluctance
        partner += couple.partner_weight * self._partners.slope(partnered)
        early = partner + couple.partner_weight * (couple.partnered_early >= self._most_early)
        opponent = shared + couple.opponent_weight * self._opponents.slope(opposed)
        self._as_partners[a][b] = self._as_partners[b][a] = partner
        self._as_early_partners[a][b] = self._as_early_partners[b][a] = early
        self._as_opponents[a][b] = self._as_opponents[b][a] = opponent

    def _penalty(self, couple: _Couple) -> int:
        as_partners, as_opponents, at_a_table = self._misses(couple)
        return (
            couple.partner_weight * as_partners
            + couple.opponent_weight * as_opponents
            + couple.sharing_weight * at_a_table
        )

    def _misses(self, couple: _Couple) -> tuple[int, int, int]:
        """How far they are outside the bands as partners, as opponents, and at one table."""
        partnered, opposed, regular = couple.partnered, couple.opposed, couple.regular
        past_partnered, past_opposed = couple.past
        too_soon = couple.partnered_early > self._most_early
        return (
            too_soon + self._partners.miss(partnered, past_partnered, regular),
            self._opponents.miss(opposed, past_opposed, regular),
            self._sharing.miss(partnered + opposed, past_partnered + past_opposed, regular),
        )

    def _add_weight(self) -> None:
        for couple in self.faults:
            as_partners, as_opponents, at_a_table = self._misses(couple)
            couple.partner_weight += _GAIN * as_partners
            couple.opponent_weight += _GAIN * as_opponents
            couple.sharing_weight += _GAIN * at_a_table
            self._price(couple)
