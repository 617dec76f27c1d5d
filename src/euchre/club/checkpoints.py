"""Ratings as they stood after some of a club's nights, from which the rest can be rated.

Each is marked with a hash of all that went into it. So nothing has to say that it is out of date:
after a correction, a merge or a night from the past, its hash is no longer the club's.
"""

from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from euchre.club import ratings
from euchre.club.ratings import Rating, rate_night
from euchre.club.results import Results


class Checkpoint(NamedTuple):
    nights: int
    digest: str
    ratings: dict[int, Rating]


class Step(NamedTuple):
    night: Results
    merged: dict[int, int]
    """The merges of those who played in it."""
    digest: str
    """Of this night and all before it."""


START = Checkpoint(0, "", {})


def steps_of(nights: Iterable[Results], merged: Mapping[int, int]) -> list[Step]:
    model = ratings.EDITION, ratings.SPREAD, ratings.DRIFT, ratings.LUCK
    chain, steps = sha256(repr(model).encode()), []
    for night in nights:
        own = {member: merged[member] for member in sorted(merged.keys() & night.members)}
        chain.update(repr((own, night.duplicate)).encode())
        chain.update(night.encoded_tables)
        steps.append(Step(night, own, chain.hexdigest()[:32]))
    return steps


def still_right(checkpoints: Iterable[Checkpoint], steps: Sequence[Step]) -> list[Checkpoint]:
    """The earliest first, and never empty."""
    digests = {step.digest for step in steps}
    return [START, *(each for each in checkpoints if each.digest in digests)]


def carry_on(checkpoints: Sequence[Checkpoint], steps: Iterable[Step]) -> list[Checkpoint]:
    """`steps` are those that follow the last checkpoint."""
    kept = [*checkpoints]
    for night, merged, digest in steps:
        count = kept[-1].nights + 1
        latest = Checkpoint(count, digest, rate_night(kept[-1].ratings, night, merged))
        kept = [*(each for each in kept if _worth_keeping(each.nights, count)), latest]
    return kept


def _worth_keeping(nights: int, latest: int) -> bool:
    """They thin out with age, so a change N nights back has fewer than 4N to rate again."""
    return nights % (1 << (latest - nights).bit_length() - 1) == 0
