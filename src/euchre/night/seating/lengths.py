"""How many rounds suit a number of players."""

from euchre.night.seating.byes import even_round_counts

_USUAL_ROUNDS = 8
_AN_EVENING = range(6, 10)


def full_rotation(players: int, fixed: bool) -> int:
    """The most rounds in which no partnership, or no match of fixed partners, need repeat."""
    size, each_round = (players // 2, players // 4) if fixed else (players, players // 4 * 2)
    return size * (size - 1) // 2 // each_round


def fitting_rounds(players: int, *, fixed: bool = False, rotates: bool = True) -> int:
    """An evening's worth, with even byes if it can be. If it `rotates`, no round need repeat."""
    if players < 4:
        return _USUAL_ROUNDS
    most = min(_AN_EVENING[-1], full_rotation(players, fixed)) if rotates else _AN_EVENING[-1]
    even = [count for count in even_round_counts(players, most) if count in _AN_EVENING]
    return min(even, key=lambda count: abs(count - _USUAL_ROUNDS), default=min(most, _USUAL_ROUNDS))
