"""Whose turn it is to sit out."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from math import gcd
from random import Random
from typing import Self

from euchre.night.seating.rounds import Seating


@dataclass(frozen=True, slots=True)
class ByeQueue:
    """The byes and games that each has had. Its players, or fixed pairs, are numbered from 0."""

    byes: Sequence[int]
    games: Sequence[int]
    just_played: Collection[int] = ()

    @classmethod
    def of(cls, size: int) -> Self:
        return cls([0] * size, [0] * size)

    def after(self, playing: Collection[int], resting: Collection[int]) -> Self:
        """The queue after a round. Anyone who was away comes back with no byes to catch up on."""
        byes = [had + (each in resting) for each, had in enumerate(self.byes)]
        fewest = min((byes[each] for each in (*playing, *resting)), default=0)
        return replace(
            self,
            byes=[max(had, fewest) for had in byes],
            games=[had + (each in playing) for each, had in enumerate(self.games)],
            just_played=playing,
        )

    def draw(self, rounds: int, resting: int, rng: Random) -> list[set[int]]:
        """Who plays in each round, so that byes are within one whenever the night stops."""
        queue, everyone, drawn = self, range(len(self.byes)), []
        for _ in range(rounds):
            order = queue.in_turn(rng.sample(everyone, len(everyone)))
            drawn.append(set(order[resting:]))
            queue = queue.after(drawn[-1], order[:resting])
        return drawn

    def in_turn(self, everyone: Iterable[int]) -> list[int]:
        """The first to sit out comes first. Those with an equal turn keep their order."""
        return sorted(everyone, key=self._priority)

    def _priority(self, each: int) -> tuple[int, bool, int]:
        """Of those with equal byes, the last to sit has just sat out, or has missed rounds."""
        return self.byes[each], each not in self.just_played, -self.games[each]


def may_trade(rounds: Sequence[Seating], a: int, b: int, first: int, second: int) -> bool:
    """Whether `a`, who sits out round `first`, and `b`, who sits out `second`, can fairly swap.

    Byes must stay as even after every round, and no spell of sitting out or playing may be longer.
    """
    ours, theirs = ([player in round_.byes for round_ in rounds] for player in (a, b))
    if ours[second] or theirs[first]:
        return False
    if any(sum(ours[: n + 1]) != sum(theirs[: n + 1]) + 1 for n in range(first, second)):
        return False
    before = _longest_spells(ours, theirs)
    for number in first, second:
        ours[number], theirs[number] = theirs[number], ours[number]
    return all(new <= old for new, old in zip(_longest_spells(ours, theirs), before, strict=True))


def _longest_spells(*nights: Sequence[bool]) -> list[int]:
    spells = [(resting, len([*run])) for night in nights for resting, run in groupby(night)]
    return [max((n for rests, n in spells if rests == kind), default=0) for kind in (False, True)]


def even_round_counts(players: int, most: int) -> list[int]:
    """The numbers of rounds, up to `most`, in which everyone has the same number of byes."""
    if players < 4:
        return []
    step = players // gcd(players, players % 4)
    return list(range(step, most + 1, step))
