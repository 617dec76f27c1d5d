"""A duplicate match: each sequence of deals is played twice, with the teams changing seats."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from euchre.arena.results import Results, Tally
from euchre.arena.team import Team
from euchre.arena.workers import MAX_JOBS, map_in_processes
from euchre.bots import Bot
from euchre.core import Deal, EuchreError, Game, Rules
from euchre.core.rules import STANDARD
from euchre.core.scoring import TRICKS
from euchre.core.seats import SEATS, Side, side_of
from euchre.core.shuffle import shuffled

MAX_GAMES = 1_000_000


@dataclass(frozen=True, slots=True)
class Match:
    """All that decides the results. A pair depends on its number, and on no other pair."""

    a: Team
    b: Team
    games: int = 1000
    seed: int = 0
    rules: Rules = STANDARD

    def __post_init__(self) -> None:
        if self.games % 2 or not 2 <= self.games <= MAX_GAMES:
            raise EuchreError(
                f"the number of games must be even, from 2 to {MAX_GAMES:,}, "
                "since every deal is played from both sides"
            )

    def play(self, jobs: int = 1) -> Results:
        return Results(list(self.pairs(jobs)))

    def pairs(self, jobs: int = 1) -> Iterator[Tally]:
        """The tally of each pair in order, as it is finished."""
        if not 1 <= jobs <= MAX_JOBS:
            raise EuchreError(f"the number of jobs must be from 1 to {MAX_JOBS}")
        numbers = range(self.games // 2)
        if jobs == 1:
            return map(self.play_pair, numbers)
        return map_in_processes(self.play_pair, numbers, jobs)

    def play_pair(self, number: int) -> Tally:
        tally: Tally = Counter()
        for side_of_a in (0, 1):
            game = Game(self.rules, dealer=number % len(SEATS))
            bots = self._seated(number, side_of_a)
            # Chance belongs to the seat, so that both games of a pair have the same luck.
            chances = [Random(f"{self.seed} {number} seat {seat}") for seat in SEATS]
            while game.winner is None:
                seed = f"{self.seed} {number} deal {game.hands_played}".encode()
                deal = play_out(game.deal(shuffled(self.rules.deck, seed)), bots, chances)
                _count(tally, deal, side_of_a)
                game = game.after(deal)
            tally["wins", game.winner ^ side_of_a] += 1
        return tally

    def _seated(self, number: int, side_of_a: Side) -> list[Bot]:
        """Partners change chairs every four pairs, so that each meets every first dealer."""
        even, odd = (self.b, self.a) if side_of_a else (self.a, self.b)
        (south, north), (west, east) = even.bots(), odd.bots()
        if number // 4 % 2:
            west, east = east, west
        return [south, west, north, east]


def play_out(deal: Deal, bots: Sequence[Bot], chances: Sequence[Random]) -> Deal:
    """Plays a deal to its end, with a bot and a source of chance for each seat."""
    while (seat := deal.turn) is not None:
        deal = deal.apply(bots[seat].choose(deal.view(seat), chances[seat]).action)
    return deal


def _count(tally: Tally, deal: Deal, side_of_a: Side) -> None:
    board = deal.board
    tally["hands", None] += 1
    for side, points in enumerate(deal.points or ()):
        tally["points", side ^ side_of_a] += points
    if board.maker is None:
        return
    makers = side_of(board.maker)
    team, tricks = makers ^ side_of_a, board.tricks
    march = tricks[makers] == TRICKS
    tally["calls", team] += 1
    tally["marches", team] += march
    tally["euchred", team] += tricks[makers] < tricks[1 - makers]
    tally["loners", team] += board.alone
    tally["lone_marches", team] += board.alone and march
