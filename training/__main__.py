"""Trains Master's network by playing, and carries on from its checkpoint if it has one.

python -m training [--further] [--hands N] [--folder DIR]
"""

import argparse
import time
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from threadpoolctl import threadpool_limits

from euchre.policy.features import MOST_FACTS
from euchre.policy.frames import OUTPUTS
from euchre.policy.network import WEIGHTS, Floats, Network
from training import experience, understudies
from training.experience import Lessons, Solved
from training.learner import WIDTHS, Learner

HANDS_TO_A_ROUND = 512
ROUNDS_TO_A_CHECKPOINT = 200
BATCH = 1024
REUSE = 3
"""How many times a lesson is studied, on average."""
RECENT = 600_000
LOWEST_RATE = 3e-5
AVERAGING = 0.002
SHARE_WITH_OTHERS = 0.3
"""Of rounds, those in which an earlier self or an understudy takes some of the seats."""
OTHERS_SEATS = ((1, 3), (1, 3), (2,), (1, 2, 3))


class Course(NamedTuple):
    name: str
    hands: int
    open_card_hands: int
    """At first the solver finishes each branch, which is quicker and teaches the basics of play."""
    highest_rate: float
    rule_shares: dict[int, float]
    carries_on: bool
    """Whether it starts from the first course's network, which is then its only rival."""


FIRST = Course("master", 3_000_000, 300_000, 1.2e-3, experience.RULE_SHARES, carries_on=False)
FURTHER = Course("further", 600_000, 0, 7e-4, experience.FURTHER_SHARES, carries_on=True)


class Recent:
    """The latest lessons, from which batches are drawn."""

    def __init__(self) -> None:
        targets, weights = np.empty((2, RECENT, OUTPUTS), np.float32)
        facts, focus = np.empty((RECENT, MOST_FACTS), np.int16), np.empty(RECENT, np.float32)
        self._store = Lessons(facts, targets, weights, focus)
        self._added = 0

    def add(self, lessons: Lessons) -> None:
        places = (self._added + np.arange(len(lessons.facts))) % RECENT
        store = self._store
        store.facts[places], store.targets[places] = lessons.facts, lessons.targets
        store.weights[places], store.focus[places] = lessons.weights, lessons.focus
        self._added += len(places)

    def draw(self, chance: np.random.Generator) -> Lessons:
        return self._store.pick(chance.integers(min(self._added, RECENT), size=BATCH))


class Run:
    def __init__(self, course: Course, folder: Path, seed: int) -> None:
        self._course, self._folder, self._seed = course, folder, seed
        self._weights = folder / f"{course.name}.npz"
        self._learner = Learner(WIDTHS, np.random.default_rng(seed))
        self._recent = Recent()
        self._outcomes = self._learner.average.outcomes
        self.played = 0
        if (checkpoint := folder / "checkpoint.npz").exists():
            with np.load(checkpoint) as stored:
                self._learner.memory[:] = stored["memory"]
                self._learner.steps, self.played = stored["counts"].tolist()
            self._outcomes = Network.load(self._weights).outcomes
        elif course.carries_on:
            self._learner.start_from(first := Network.load(WEIGHTS))
            self._outcomes = first.outcomes

    def train_to_checkpoint(self) -> str:
        chance = np.random.default_rng([self._seed, self.played])
        utility, rivals = experience.utilities(self._outcomes), self._rivals()
        others = [*rivals.values(), *self._earlier_selves()]
        losses = [
            loss
            for _ in range(ROUNDS_TO_A_CHECKPOINT)
            for loss in self._round(others, utility, chance)
        ]
        network = self._learner.average
        self._outcomes = experience.measure_outcomes(network)
        self._save(replace(network, outcomes=self._outcomes))
        deals = experience.tournament_deals()
        if self._course.carries_on:
            deals = experience.deal_hands(len(deals), chance, self._course.rule_shares)
        leads = (
            "{}: {:+.3f} ± {:.3f}".format(name, *experience.lead_over(network, rival, deals))
            for name, rival in rivals.items()
        )
        return f"{self.played:,} hands, loss {np.mean(losses):.4f}; over {', '.join(leads)}"

    def _round(
        self, others: list[Network], utility: Floats, chance: np.random.Generator
    ) -> list[float]:
        learner, course = self._learner.average, self._course
        players = [learner] * 4
        if chance.random() < SHARE_WITH_OTHERS:
            other = others[chance.integers(len(others))]
            for seat in OTHERS_SEATS[chance.integers(len(OTHERS_SEATS))]:
                players[seat] = other
        states = experience.deal_hands(HANDS_TO_A_ROUND, chance, course.rule_shares)
        progress = min(1, self.played / course.hands)
        solved = Solved.NONE if chance.random() < progress**2 else Solved.EARLY_CARDS
        solved = Solved.ALL if self.played < course.open_card_hands else solved
        lessons = experience.gather(states, learner, players, utility, solved, chance)
        self.played += len(states)
        self._recent.add(lessons)
        left = (1 - progress) ** 2
        rate = LOWEST_RATE + (course.highest_rate - LOWEST_RATE) * left
        averaging = max(AVERAGING, 10 / (10 + self._learner.steps))
        return [
            self._learner.study(self._recent.draw(chance), rate, averaging)
            for _ in range(max(1, round(REUSE * len(lessons.facts) / BATCH)))
        ]

    def _rivals(self) -> dict[str, Network]:
        if self._course.carries_on:
            return {"the first network": Network.load(WEIGHTS)}
        paths = {level: self._folder / f"{level}.npz" for level in understudies.LEVELS}
        for level, path in paths.items():
            if not path.exists():
                understudies.understudy(level, np.random.default_rng(self._seed)).save(path)
        return {level: Network.load(path) for level, path in paths.items()}

    def _earlier_selves(self) -> list[Network]:
        selves = sorted(self._folder.glob("self-*[0-9].npz"))
        return [Network.load(path) for path in selves[len(selves) // 3 :: 5][:3]]

    def _save(self, network: Network) -> None:
        network.save(self._folder / f"self-{self.played:012}.npz")
        network.save(self._weights)
        partial = self._folder / "partial.npz"
        np.savez(partial, memory=self._learner.memory, counts=[self._learner.steps, self.played])
        partial.replace(self._folder / "checkpoint.npz")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--further", action="store_true", help="teach it the further house rules")
    parser.add_argument("--hands", type=int, help="to play in all")
    parser.add_argument("--folder", type=Path, default=Path("training/run"))
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    course = FURTHER if options.further else FIRST
    course = course._replace(hands=options.hands or course.hands)
    folder = options.folder / course.name
    folder.mkdir(parents=True, exist_ok=True)
    run = Run(course, folder, options.seed)
    with threadpool_limits(1):
        while run.played < course.hands:
            report = run.train_to_checkpoint()
            print(f"{time.process_time() / 60:.1f} min: {report}", flush=True)


if __name__ == "__main__":
    main()
