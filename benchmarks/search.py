"""What Master's search adds to its network, and what playing by the book costs.

python benchmarks/search.py [--hands N] [--seed S] [--save]

A match needs tens of thousands of hands to show what this shows in hundreds, so it is the way to
tune a budget, the blend or a tie-break. It takes up to a second a hand.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.bots import make_bot
from euchre.cli.signals import stopping_on_signals
from euchre.core import PRESETS, Action, Deal, View
from euchre.core.four_seats import side_of
from euchre.core.shuffle import shuffled
from euchre.margins import Estimate
from euchre.master import FULL_BUDGET, Budget, Master
from euchre.master.evaluation import Evaluation, by_prior, is_clear
from euchre.master.manners import proper_actions
from euchre.master.measures import Measure
from euchre.master.network import network_for
from euchre.master.search import search
from euchre.master.styles import imitations_in, own_style
from euchre.master.tie_breaks import best_action

BENCHMARK = Benchmark(
    "search",
    "Master's search",
    "Master's network plays for points, under Tournament rules. Wherever two choices differ, a "
    "separate and larger search plays both out in the same deals, and the differences are added "
    "up. That judge is told who the opponents are: the network, or a scripted level, for which it "
    "uses an imitation. The search has the same imitations among its styles, so a match can show "
    "less. The book's figure is what the tie-breaks gain over always taking the highest value. "
    "Margins are taken over hands.",
)

RULES = PRESETS["Tournament"]
JUDGE = Budget(rounds=1, play_outs=1500, deals=3000)
NETWORK, SEARCH = "The network", "The search"
OPPONENTS = {"master": "the network", "sharp": "Sharp", "beginner": "beginners"}


def decisions(opponents: str, number: int, seed: int) -> Iterator[View]:
    """The network's decisions in one hand."""
    deck, rng = shuffled(RULES.deck, f"{seed} {number}".encode()), Random(0)
    deal = Deal.from_deck(deck, dealer=number % 4, rules=RULES, score=None)
    alone = Master(budget=None)
    players = alone, alone if opponents == "master" else make_bot(opponents)
    while deal.turn is not None:
        if not (side := side_of((view := deal.view()).seat)):
            yield view
        deal = deal.apply(players[side].choose(view, rng).action)


def gains(view: View, opponents: str, seeds: Random) -> dict[tuple[str, str], float]:
    """What each way of choosing gains here, by the subject and the measure."""
    network = network_for(RULES)
    prior, own = by_prior(view, network), own_style(network)
    searches = {
        SEARCH: (FULL_BUDGET, []),
        "A fifth of the search": (FULL_BUDGET.scaled(0.2), []),
        "A search that expects only the network": (FULL_BUDGET, [own]),
    }
    evaluations = dict.fromkeys([NETWORK, *searches], prior)
    for name, (budget, styles) in () if is_clear(view, prior) else searches.items():
        found = search(view, budget, seeds.getrandbits(63), styles=styles)
        evaluations[name] = found.evaluation(proper_actions(view))
    chosen = {name: best_action(view, each) for name, each in evaluations.items()}
    pairs = {(name, "points a hand over the network"): chosen[NETWORK] for name in searches}
    pairs[SEARCH, "points a hand from the book"] = top(view, evaluations[SEARCH])
    differing = {key: (chosen[key[0]], other) for key, other in pairs.items()}
    differing = {key: pair for key, pair in differing.items() if pair[0] != pair[1]}
    result = dict.fromkeys(pairs, 0.0)
    if differing:
        actions = [action for pair in differing.values() for action in pair]
        truth = own if opponents == "master" else imitations_in(RULES.game)[opponents]
        judge = search(view, JUDGE, seeds.getrandbits(63), actions, [truth])
        result |= {key: judge.change(Measure.POINTS, *two).value for key, two in differing.items()}
    return result


def top(view: View, evaluation: Evaluation) -> Action:
    """The proper action that measures best, with no tie-break."""
    return min(proper_actions(view), key=evaluation.costs.__getitem__)


def figures(hands: int, seed: int) -> Iterator[Figure]:
    for opponents, words in OPPONENTS.items():
        seeds, totals = Random(seed), dict[tuple[str, str], list[float]]()
        for number in range(hands):
            for view in decisions(opponents, number, seed):
                for key, gain in gains(view, opponents, seeds).items():
                    totals.setdefault(key, [0.0] * hands)[number] += gain
        for (name, measure), by_hand in totals.items():
            subject, sample = f"{name}, against {words}", f"{hands:,} hands"
            yield Figure(subject, measure, sample, *Estimate.mean_of(by_hand), "+.3f")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    add_save_option(parser)
    options = parser.parse_args()
    if options.hands < 2:
        parser.error("--hands must be 2 or more")
    BENCHMARK.report(figures(options.hands, options.seed), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
