"""Trains Master's network by playing. It carries on from the checkpoint in its folder, if any.

python -m training [--minutes N] [--folder DIR]
"""

import argparse
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from euchre.cli.signals import stopping_on_signals
from euchre.master.network import Network
from training import curve
from training.all_actions import AllActions
from training.learner import random_weights
from training.rounding import full_precision, save
from training.runs import WIDTHS, Run
from training.tables import among, load_rivals

MINUTES = 420
MINUTES_TO_A_CHECKPOINT = 10


def resume(folder: Path, minutes: float) -> tuple[Run, list[curve.Row], list[Network]]:
    """The run, with its curve and snapshots. A checkpoint is the network as it would be shipped."""
    if not (folder / "network.msgpack").exists():
        rng = np.random.default_rng(0)
        return Run(AllActions(random_weights(WIDTHS, rng)), minutes, rng), [], []
    network, rows = Network.load(folder / "network.msgpack"), curve.read(folder / "curve.csv")
    run = Run(AllActions(full_precision(network)), minutes, np.random.default_rng(len(rows)))
    run.minutes, run.hands = rows[-1]["minutes"], int(rows[-1]["hands"])
    run.outcomes = network.outcomes
    return run, rows, [network]


def train(folder: Path, minutes: float) -> None:
    (run, rows, snapshots), rivals = resume(folder, minutes), load_rivals()
    while run.minutes < minutes:
        halfway = snapshots[len(snapshots) // 2 :][:1]
        network = run.train(among([*rivals.values(), *halfway]), MINUTES_TO_A_CHECKPOINT)
        snapshots.append(network)
        rows.append(curve.measure(run, network, rivals))
        curve.write(rows, folder / "curve.csv")
        save(network, folder / "network.msgpack")
        print(*(f"{key} {value}" for key, value in rows[-1].items()), sep=", ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--minutes", type=float, default=MINUTES, help="of processor time, in all")
    parser.add_argument("--folder", type=Path, default=Path("training/run"))
    options = parser.parse_args()
    if (options.folder / "network.msgpack").exists() and not (
        options.folder / "curve.csv"
    ).exists():
        parser.error(f"{options.folder} has a network, but no curve.csv to say how far its run got")
    options.folder.mkdir(parents=True, exist_ok=True)
    # Should the numbers ever blow up, the run stops before it can spoil its checkpoint.
    with threadpool_limits(1), np.errstate(over="raise", invalid="raise"):
        train(options.folder, options.minutes)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
