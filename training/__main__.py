"""Trains Master's network by playing. It carries on from the checkpoint in its folder, if any.

python -m training [--game KEY] [--minutes N] [--folder DIR] [--start FILE] [--gpu]
"""

import argparse
import sys
from importlib.util import find_spec
from pathlib import Path

import msgspec
import numpy as np
from threadpoolctl import threadpool_limits

from euchre.cli.signals import stopping_on_signals
from euchre.core.games import GAMES, GameKey
from euchre.master.network import Network
from training import curve
from training.all_actions import AllActions
from training.gpu import method
from training.gpu.device import cuda
from training.learner import Weights, random_weights
from training.rounding import as_network, full_precision, save
from training.runs import Run, widths_for
from training.tables import among, load_rivals

MINUTES = 420


def untrained(game: GameKey) -> Weights:
    return random_weights(widths_for(game), np.random.default_rng(0))


def load(path: Path, game: GameKey) -> Network:
    try:
        network = Network.load(path)
    except (OSError, msgspec.DecodeError) as error:
        sys.exit(f"{path} cannot be read as a network: {error}")
    if network.game != game:
        sys.exit(f"{path} is a network for the game {network.game}, not {game}")
    return network


def begin(network: Network | None, minutes: float, seed: int, game: GameKey, gpu: bool) -> Run:
    weights = full_precision(network) if network else untrained(game)
    rng = np.random.default_rng(seed)
    if gpu:
        run = Run(method.AllActions(weights, cuda()), minutes, rng, method.GPU, game)
    else:
        run = Run(AllActions(weights), minutes, rng, game=game)
    if network:
        run.outcomes = network.outcomes
    return run


def resume(
    folder: Path,
    minutes: float,
    game: GameKey = "standard",
    start: Network | None = None,
    gpu: bool = False,
) -> tuple[Run, list[curve.Row], list[Network]]:
    """The run, with its curve and snapshots. A checkpoint is the network as it would be shipped."""
    if not (folder / "network.msgpack").exists():
        return begin(start, minutes, 0, game, gpu), [], []
    if not (folder / "curve.csv").exists():
        sys.exit(f"{folder} has a network, but no curve.csv to say how far its run got")
    network, rows = load(folder / "network.msgpack", game), curve.read(folder / "curve.csv")
    run = begin(network, minutes, len(rows), game, gpu)
    run.minutes, run.hands = rows[-1]["minutes"], int(rows[-1]["hands"])
    return run, rows, [network]


def train(folder: Path, minutes: float, game: GameKey, start: Network | None, gpu: bool) -> None:
    run, rows, snapshots = resume(folder, minutes, game, start, gpu)
    rivals = load_rivals(game) | ({"its start": start} if start else {})
    yardsticks = rivals or {"untrained": as_network(untrained(game), (), game)}
    while run.minutes < minutes:
        halfway = snapshots[len(snapshots) // 2 :][:1]
        seating = among([*rivals.values(), *halfway], game)
        network = run.train(seating, run.machine.minutes_to_a_checkpoint)
        snapshots.append(network)
        rows.append(curve.measure(run, network, yardsticks, min(run.hands, curve.DEALS)))
        curve.write(rows, folder / "curve.csv")
        save(network, folder / "network.msgpack")
        print(*(f"{key} {value}" for key, value in rows[-1].items()), sep=", ", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--game", choices=GAMES, default="standard")
    parser.add_argument("--minutes", type=float, default=MINUTES, help="the run's whole length")
    parser.add_argument("--folder", type=Path, help="by default training/run, or training/run/KEY")
    parser.add_argument("--start", type=Path, help="a network to begin from, and to play against")
    parser.add_argument("--gpu", action="store_true", help="needs CuPy and numba-cuda")
    options = parser.parse_args()
    folder = options.folder or Path("training/run", options.game * (options.game != "standard"))
    start = load(options.start, options.game) if options.start else None
    if options.gpu and (missing := [n for n in ("cupy", "numba_cuda") if not find_spec(n)]):
        parser.error(f"--gpu needs {' and '.join(missing)}: see training/README.md")
    folder.mkdir(parents=True, exist_ok=True)
    # Should the numbers ever blow up, the run stops before it can spoil its checkpoint.
    with threadpool_limits(1), np.errstate(over="raise", invalid="raise"):
        train(folder, options.minutes, options.game, start, options.gpu)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
