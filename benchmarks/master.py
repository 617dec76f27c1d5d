"""Master's strength and speed.

python benchmarks/master.py [--rows NAME ...] [--scale X] [--jobs N] [--seed S] [--network]
    [--progress FILE] [--save]

All the rows take many hours of processor time. Each pair of hands is kept as it is played, so the
same command goes on from where it was stopped, and a run at a smaller --scale counts towards a
larger. A match starts afresh after a change to the code or weights of a player in it.
"""

import argparse
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import RELEASE
from benchmarks.matches import (
    NETWORK_ALONE,
    TOURNAMENT,
    Finding,
    Run,
    as_figures,
    both,
    decision_time,
    parse_run,
    rate,
    strength,
)
from benchmarks.progress import SCRIPTED, version_of_players
from benchmarks.rivals import late_scores
from benchmarks.rivals.commands import ISMCTS, released
from benchmarks.rivals.solving import Solving
from benchmarks.saving import Benchmark, Figure
from euchre.arena import Estimate, Match, Results, Team
from euchre.arena.parallel import in_order
from euchre.arena.sums import Tally
from euchre.arena.team import Player
from euchre.bots import LEVELS
from euchre.cli.signals import stopping_on_signals
from euchre.core import PRESETS, EuchreError, Rules

BENCHMARK = Benchmark(
    "master",
    "Master",
    "Duplicate deals under Tournament rules, unless others are named, with each sample's size "
    "fixed beforehand. Single hands are played for points. Margins are taken over the pairs that "
    "share their deals. Against two Sharp, two beginners and ISMCTS, Master's lead is corrected "
    f"for luck by [surrogates](commands.md#surrogates). The release is {RELEASE}, installed apart "
    "and run with its own code, weights and search. Where it is shown beside Master, both play "
    "the same deals, and the gain is taken deal by deal. A solver of 60 deals plays the card that "
    "does best in 60 sampled deals with the cards open. The release's solver bids by the "
    "release's network, and the other by this version's. ISMCTS bids for itself. Playing to the "
    "score is measured from every score at which either side could win in one hand, against the "
    "same player with the score hidden, where 50% is no gain. Decisions with more than one legal "
    "action are timed by the wall clock, on one thread.",
)

PARTNERS = {"sharp": "Sharp", "steady": "Steady", "beginner": "a beginner"}
GAMES_AGAINST_SHARP = 500


class Row(NamedTuple):
    title: str
    size: int
    unit: str
    measure: Callable[[Run, int], Iterator[Finding]]
    network_alone: bool = False


def against(rival: Player, run: Run, hands: int, surrogate: str | None = None) -> Iterator[Finding]:
    match = run.match(both(run.player), both(rival), hands)
    surrogates = run.surrogates(surrogate) if surrogate else None
    return strength(run.play(replace(match, surrogates=surrogates)))


def against_released(player: str, run: Run, hands: int) -> Iterator[Finding]:
    """Surrogates would take longer here than the hands that they saved."""
    return against(released(player), run, hands)


def games_at_camp(run: Run, games: int) -> Iterator[Finding]:
    teams, rules = (both(run.player), both("sharp")), PRESETS["Camp"]
    match = Match(*teams, games, run.seed, rules, surrogates=run.surrogates("sharp"))
    return strength(run.play(match))


def beside(partner: str, run: Run, hands: int) -> Iterator[Finding]:
    theirs = Team("sharp", partner)
    return with_the_release(run, lambda player: run.match(Team(player, partner), theirs, hands))


def under(rules: Rules, run: Run, hands: int) -> Iterator[Finding]:
    theirs = both("sharp")
    return with_the_release(run, lambda player: run.match(both(player), theirs, hands, rules))


def with_the_release(run: Run, match_of: Callable[[Player], Match]) -> Iterator[Finding]:
    baseline = run._replace(progress=run.progress._replace(version=version_of_players(SCRIPTED)))
    ours, theirs = run.tallies(match_of(run.player)), baseline.tallies(match_of(released("master")))
    yield Finding("this version's net points a hand", rate(Results.of(ours)), "+.3f")
    yield Finding("the release's", rate(Results.of(theirs)), "+.3f")
    yield Finding("gain", gain(ours, theirs), "+.3f")


def gain(ours: Iterable[Tally], theirs: Iterable[Tally]) -> Estimate:
    """How much better the first team did in one match of single hands than in another."""

    def difference(one: Tally, other: Tally) -> Tally:
        tally = one.copy()
        for team in (0, 1):
            tally["points", team] -= other["points", team]
        return tally

    return rate(Results.of(map(difference, ours, theirs)))


@contextmanager
def late_table(run: Run) -> Iterator[Callable[[int], float]]:
    yield partial(late_scores.play_pair, run.player, TOURNAMENT, run.seed)


def to_the_score(run: Run, hands: int) -> Iterator[Finding]:
    play_from = partial(in_order, partial(late_table, run), hands // 2, run.jobs)
    chances = run.progress.pieces(f"late scores {run.player} {run.seed}", hands // 2, play_from)
    chance = Estimate.mean_of(chances)
    yield Finding("% chance of winning afterwards", chance.times(100), ".2f")


# A size is for a 95% margin of 0.02 points a hand or less, unless a comment gives another.
ROWS = {
    # These two are for about 0.01, as the leads in question are small.
    "release": Row("against the release", 30_000, "hands", partial(against_released, "master")),
    "network-release": Row(
        "against the release", 30_000, "hands", partial(against_released, "master"), True
    ),
    "sharp": Row(
        "against two Sharp", 10_000, "hands", partial(against, "sharp", surrogate="sharp")
    ),
    "beginner": Row(
        "against two beginners", 8000, "hands", partial(against, "beginner", surrogate="beginner")
    ),
    "solver": Row(
        "against the release's solver of 60 deals",
        10_000,
        "hands",
        partial(against_released, "solver"),
    ),
    "own-solver": Row("against a solver of 60 deals", 7200, "hands", partial(against, Solving())),
    # For 0.06.
    "ismcts": Row(
        "against OpenSpiel's ISMCTS of 2,000 simulations",
        2200,
        "hands",
        partial(against, ISMCTS, surrogate="steady"),
    ),
    **{
        f"with-{partner}": Row(
            f"in Sharp's place, beside {words}", 8000, "hands", partial(beside, partner)
        )
        for partner, words in PARTNERS.items()
    },
    # For 0.04.
    **{
        name: Row(f"against two Sharp, under {name} rules", 3200, "hands", partial(under, rules))
        for name, rules in PRESETS.items()
        if rules.game == TOURNAMENT.game
    },
    # For a third of a percentage point. Every dealer meets every score equally often.
    "score": Row("playing to the score", 8192, "hands", to_the_score),
    "time": Row("making a decision", 2000, "hands", decision_time),
    "network": Row("against the network alone", 5600, "hands", partial(against, NETWORK_ALONE)),
    # For 3 games in 100.
    "games": Row("against two Sharp, Camp", GAMES_AGAINST_SHARP, "games", games_at_camp),
}
LADDER = "ladder"
BIDDING_RATES = {
    "% of hands called": "call_rate",
    "% of calls alone": "loner_rate",
    "% of other calls euchred": "euchre_rate",
}


def ladder(run: Run) -> Iterator[Figure]:
    """Every level against two Sharp, with how it bids."""
    rungs: dict[str, Player] = {"Random": "random", "Beginner": "beginner"}
    rungs |= {level.name: level.key for level in LEVELS if level.key != "master"}
    rungs |= {"The network alone": NETWORK_ALONE, run.name: run.player}
    games = run.size(GAMES_AGAINST_SHARP)
    for name, player in rungs.items():
        results = run.play(Match(both(player), both("sharp"), games, run.seed, TOURNAMENT))
        # Sharp must come out level with itself.
        findings = [] if player == "sharp" else list(strength(results))
        if player in (run.player, NETWORK_ALONE):
            del findings[0]  # The row `sharp` measures their points more closely.
        for measure, key in BIDDING_RATES.items():
            # Against itself, a level calls exactly half of the hands.
            if (share := results.rate(key)) and (player, key) != ("sharp", "call_rate"):
                findings.append(Finding(measure, share.times(100)))
        yield from as_figures(f"{name} against two Sharp", f"{games:,} games", findings)


def figures(names: list[str], run: Run) -> Iterator[Figure]:
    for name in names:
        if name == LADDER:
            yield from ladder(run)
        elif not (name in ("network", "network-release") and run.player == NETWORK_ALONE):
            title, full_size, unit, measure, network_alone = ROWS[name]
            own = run._replace(player=NETWORK_ALONE) if network_alone else run
            size = run.size(full_size)
            yield from as_figures(f"{own.name} {title}", f"{size:,} {unit}", measure(own, size))


def main() -> None:
    names = [*ROWS, LADDER]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=names, default=names)
    options = parse_run(parser)
    if "ismcts" in options.rows and not find_spec("pyspiel"):
        parser.error("the row ismcts needs OpenSpiel: pip install open-spiel, or choose --rows")
    BENCHMARK.report(figures(options.rows, Run.of(options)), save=options.save)


if __name__ == "__main__":
    try:
        with stopping_on_signals():
            main()
    except EuchreError as error:
        sys.exit(str(error))
