"""The names, hands and scores of a made-up night with real cards."""

from random import Random
from typing import Any

from benchmarks.crowd.messages import Request

HANDS = 8

_FIRST_NAMES = "Ann Bernard Carol Dennis Elaine Frank Gloria Harold Irene Jerome Kathy Leon"
_LAST_NAMES = (
    "Anderson Baker Chen Dubois Evans Fischer Garcia Hansen Ito Jensen Kowalski Larson Miller "
    "Novak Olsen Patel Quinn"
)


def names(count: int) -> list[str]:
    """Up to 204 that all differ."""
    first, last = _FIRST_NAMES.split(), _LAST_NAMES.split()
    return [f"{first[n % len(first)]} {last[n % len(last)]}" for n in range(count)]


def any_mark(chance: Random) -> dict[str, Any]:
    side, points = chance.randrange(2), chance.choices([1, 2, 4], [6, 3, 1])[0]
    loner = side + chance.choice([0, 2]) if points == 4 else None
    hand = {"side": side, "points": points, "renege": False, "loner": loner}
    return {"id": chance.randbytes(10).hex(), **hand}


def score_of(marks: list[dict[str, Any]]) -> Request:
    return {
        "points": [sum(m["points"] for m in marks if m["side"] == side) for side in (0, 1)],
        "loners": [sum(m["loner"] == seat for m in marks) for seat in range(4)],
    }
