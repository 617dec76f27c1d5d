"""Recognises a night that has followed a whist design, whoever was drawn for which place."""

from collections.abc import Iterator, Sequence
from itertools import islice

from euchre.night.seating.rounds import Seating

_MOST_STEPS = 1000

Dealings = list[list[str]]
"""For any two players, what they were to each other in each round."""


def following(design: Sequence[Seating], played: Sequence[Seating]) -> list[Seating]:
    """The design, with everyone in the place that makes it begin as `played`. Empty if none do."""
    players = range(len(design[0].seated) + len(design[0].byes))
    if any(sorted((*round_.seated, *round_.byes)) != list(players) for round_ in played):
        return []
    begun = [design[number % len(design)] for number in range(len(played))]
    wanted, had = _dealings(begun, players), _dealings(played, players)

    def fillings(takes: dict[int, int], open_to: dict[int, list[int]]) -> Iterator[dict[int, int]]:
        """Backtracks, always at the place that the fewest players could still take."""
        yield takes
        if not open_to:
            return
        place = min(open_to, key=lambda each: len(open_to[each]))
        for player in open_to[place]:
            rest = {
                other: [p for p in could if p != player and had[player][p] == wanted[place][other]]
                for other, could in open_to.items()
                if other != place
            }
            yield from fillings(takes | {place: player}, rest)

    open_to = {a: [b for b in players if had[b][b] == wanted[a][a]] for a in players}
    for takes in islice(fillings({}, open_to), _MOST_STEPS):
        if len(takes) == len(players):
            return [round_.renamed(takes.__getitem__) for round_ in design]
    return []


def _dealings(rounds: Sequence[Seating], players: range) -> Dealings:
    dealings = [["" for _ in players] for _ in players]
    for number, round_ in enumerate(rounds):
        resting = ((player, player) for player in round_.byes)
        for role, pairs in ("p", round_.partners()), ("o", round_.opponents()), ("b", resting):
            for a, b in pairs:
                dealings[a][b] = dealings[b][a] = f"{dealings[a][b]}{number}{role}"
    return dealings
