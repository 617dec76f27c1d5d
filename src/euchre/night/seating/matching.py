"""Pairing people off, round after round, with no pair twice while that can be avoided.

The pairs are partners when partners change, and opposing teams when they are fixed.
"""

from collections.abc import Sequence
from itertools import count
from random import Random

from euchre.night.seating.byes import ByeQueue
from euchre.night.seating.rounds import Pair

Counts = list[list[int]]
"""How often each has been paired with each."""

_STEPS_PER_PAIR = 25
_STEPS_PER_LENGTH = 3000
"""Small groups are quick to try and easily stuck, so they get many tries with other byes."""


def fresh_pairings(
    counts: Counts, queue: ByeQueue, resting: int, most: int, rng: Random
) -> list[list[Pair]]:
    """As many rounds as can be found, from 1 to `most`, of pairs that have met least often."""
    everyone = range(len(counts))
    per_round = (len(counts) - resting) // 2
    for limit in count(min(counts[a][b] for a in everyone for b in range(a))):
        allowed = [{b for b in everyone if b != a and counts[a][b] <= limit} for a in everyone]
        enough_for = sum(map(len, allowed)) // 2 // per_round
        for length in range(min(most, enough_for), 0, -1):
            steps = _STEPS_PER_PAIR * per_round * length
            for _ in range(2 + _STEPS_PER_LENGTH // steps):
                playing = queue.draw(length, resting, rng)
                if _has_room(allowed, playing) and (found := _climb(allowed, playing, steps, rng)):
                    return found
    raise AssertionError("with every pair allowed, one round can always be paired")


def _has_room(allowed: Sequence[set[int]], playing: Sequence[set[int]]) -> bool:
    return all(
        sum(each in players for players in playing) <= len(others)
        for each, others in enumerate(allowed)
    )


def _climb(
    allowed: Sequence[set[int]], playing: Sequence[set[int]], steps: int, rng: Random
) -> list[list[Pair]] | None:
    """Hill climbing: each step makes a pair and breaks at most one, so it never loses ground."""
    unused = [set(others) for others in allowed]
    single = [set(players) for players in playing]
    mates: list[dict[int, int]] = [{} for _ in playing]
    round_of: dict[Pair, int] = {}

    def part(number: int, a: int) -> None:
        b = mates[number].pop(a)
        del mates[number][b], round_of[a, b], round_of[b, a]
        single[number].update((a, b))
        unused[a].add(b)
        unused[b].add(a)

    def join(number: int, a: int, b: int) -> None:
        if b in mates[number]:
            part(number, b)
        elif (a, b) in round_of:
            part(round_of[a, b], a)
        mates[number].update({a: b, b: a})
        round_of[a, b] = round_of[b, a] = number
        single[number].difference_update((a, b))
        unused[a].remove(b)
        unused[b].remove(a)

    for _ in range(steps):
        unfinished = [number for number, left in enumerate(single) if left]
        if not unfinished:
            return [[(a, b) for a, b in pairs.items() if a < b] for pairs in mates]
        number = rng.choice(unfinished)
        a = rng.choice(sorted(single[number]))
        # Failing a free choice, take somebody's mate, or take a pair from another round.
        choices = unused[a] & single[number] or (
            unused[a] & playing[number] if rng.random() < 0.5 else allowed[a] & single[number]
        )
        if choices:
            join(number, a, rng.choice(sorted(choices)))
    return None
