"""Whether the coach's grades mean something, and how fast it gives them. Times are CPU time.

python benchmarks/coach.py [--scale X] [--seed S]
"""

import argparse
import platform
from collections.abc import Iterator, Sequence
from random import Random
from time import process_time

import numpy as np

from euchre.arena import Estimate
from euchre.bots import LEVELS, make_bot
from euchre.coach.findings import Grade
from euchre.coach.grading import grade_of, is_a_choice
from euchre.coach.review import review_deal, steps
from euchre.coach.transcript import PlayedDeal
from euchre.coach.weighing import weigh
from euchre.core import Deal, Game, View
from euchre.core.seats import SEATS
from euchre.core.shuffle import shuffled

GAMES = 4
"""For each level, at a scale of 1."""
POSITIONS = 120
HANDS_IN_A_GAME = 12
MISTAKES = (Grade.MISTAKE, Grade.BLUNDER)


def play_game(level: str, seed: str) -> list[PlayedDeal]:
    """Four of a level. Every level gets the same run of decks."""
    game, bot, rng, deals = Game(), make_bot(level), Random(f"players {seed}"), []
    while not game.is_over:
        deal = game.deal(shuffled(game.rules.deck, f"{seed} {game.hands_played}".encode()))
        while deal.turn is not None:
            deal = deal.apply(bot.choose(deal.view(), rng).action)
        deals.append(PlayedDeal(deal))
        game = game.after(deal)
    return deals


def ratio(totals: Sequence[float], counts: Sequence[int]) -> Estimate:
    """The total for each count. Decisions in one deal go together, so deals are the samples."""
    value = sum(totals) / sum(counts)
    residuals = np.array(totals) - value * np.array(counts)
    return Estimate(value, 1.96 * float(np.sqrt(residuals @ residuals)) / sum(counts))


def verdict(met: bool | np.bool_) -> str:
    return "yes" if met else "NO"


def grade_levels(games: dict[str, list[PlayedDeal]]) -> Iterator[str]:
    yield "| Level | Decisions | Loss a decision | Mistakes, % | One seat, s | Four seats, s |"
    yield "|---|---|---|---|---|---|"
    losses, slowest = [], np.zeros(2)
    for level, deals in games.items():
        some = deals[: max(1, len(deals) // 2)]
        start = process_time()
        for played in some:
            review_deal(played, [0])
        middle = process_time()
        found = [review_deal(played, SEATS).decisions for played in deals]
        each = np.array([(middle - start) / len(some), (process_time() - middle) / len(deals)])
        one, four = seconds = each * HANDS_IN_A_GAME
        counts = [len(decisions) for decisions in found]
        loss = ratio([sum(d.chosen.cost for d in decisions) for decisions in found], counts)
        wrong = ratio([sum(d.grade in MISTAKES for d in decisions) for decisions in found], counts)
        losses.append(loss.value)
        slowest = np.maximum(slowest, seconds)
        row = (level, f"{sum(counts):,}", f"{loss:.4f}", f"{wrong.times(100):.1f}")
        yield f"| {' | '.join(row)} | {one:.1f} | {four:.1f} |"
    yield "\n| Figure | Measured | Target | Met |\n|---|---|---|---|"
    falls = losses == sorted(losses, reverse=True)
    yield f"| The loss falls from level to level | | | {verdict(falls)} |"
    for seats, took, target in zip(("one seat", "four seats"), slowest, (3, 10), strict=True):
        figure = f"Twelve hands, {seats}, slowest level"
        yield f"| {figure} | {took:.1f} s | {target} s | {verdict(took <= target)} |"
    figure = "Master's decisions that reviews call mistakes"
    yield f"| {figure} | {wrong.value:.1%} | 2% | {verdict(wrong.value < 0.02)} |"


def advise_on(decisions: Sequence[tuple[View, str]]) -> Iterator[str]:
    """A review takes Master's hint on trust. Advice tries every action, so it can find it out."""
    times, mistakes, covered = [], [], []
    for view, action in decisions:
        start = process_time()
        first = {option.action: option for option in weigh(view)}
        times.append(1000 * (process_time() - start))
        mistakes.append(grade_of(first[action]) in MISTAKES)
        again = next(option for option in weigh(view, seed=1) if option.action == action)
        margin = np.hypot(first[action].margin, again.margin)
        covered.append(abs(first[action].points - again.points) <= margin)
    wrong, inside = (ratio(flags, [1] * len(flags)).times(100) for flags in (mistakes, covered))
    figure = f"Those that advice's longer search would, of {len(times)}"
    yield f"| {figure} | {wrong:.1f}% | 2% | {verdict(wrong.value < 2)} |"
    figure = "Points that a second seed repeats within the margins"
    met = verdict(inside.value + (inside.margin or 0) >= 95)
    yield f"| {figure} | {inside:.1f}% | about 95% | {met} |"
    for name, share in (("median", 50), ("95th percentile", 95)):
        took = np.percentile(times, share)
        yield f"| Advice, {name} | {took:.0f} ms | 300 ms | {verdict(took <= 300)} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the work")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    count = max(1, round(GAMES * options.scale))
    weigh(Deal.shuffle(0).apply("pass").view())
    games = {
        level.name: [
            played for n in range(count) for played in play_game(level.key, f"{options.seed} {n}")
        ]
        for level in LEVELS
    }
    review_deal(games["Master"][0], SEATS)
    print(f"{count} games a level, seed {options.seed}, 95% margins. CPU time on one core, warm.")
    print(f"Python {platform.python_version()} on {platform.machine()}.\n")
    for line in grade_levels(games):
        print(line, flush=True)
    decisions = [
        (deal.view(), str(action))
        for played in games["Master"]
        for deal, action in steps(played.deal)
        if is_a_choice(deal.view())
    ]
    wanted = min(len(decisions), max(10, round(POSITIONS * options.scale)))
    for line in advise_on(Random(options.seed).sample(decisions, wanted)):
        print(line, flush=True)


if __name__ == "__main__":
    main()
