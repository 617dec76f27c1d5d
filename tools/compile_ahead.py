"""Compiles the engine once, for all of the tests' processes.

Only entry points are cached on disk, so a process that compiles one must first compile every kernel
that it calls. Here those that share kernels are compiled together. A line of output says that the
tests may start.
"""

import subprocess
import sys
from multiprocessing import Process

from euchre import engine
from euchre.core import Deal, EuchreError, Rules
from euchre.master import Master
from euchre.startup import collect_seldom


def compile_play() -> None:
    from euchre.coach.playouts import expected_points
    from euchre.engine.batch import play_random_hands
    from euchre.engine.random_solves import DECK

    Master.warm_up()
    expected_points(Deal.shuffle(0), 0)
    play_random_hands(DECK, 0, 0, 0, 0)


def compile_training() -> None:
    import numpy as np

    from euchre.engine.batch import legal_all
    from euchre.master.inference import pack
    from euchre.master.network import network_for
    from training.deals import utilities
    from training.experience import gather
    from training.tables import against

    network, rng = network_for(Rules()), np.random.default_rng(0)
    table = against(network)(pack(network), rng)
    legal_all(table.deals)
    gather(table, utilities(network.game, network.outcomes), rng)


def compile_solvers() -> None:
    from euchre.engine.baseline import solve_plainly
    from euchre.engine.random_solves import DECK, opening_leads, solve_openings

    nothing = opening_leads(DECK, 0, 0, 0)
    solve_openings(nothing)
    solve_plainly(nothing)


def compile_tests() -> None:
    """Leaves the byte code of the tests and of all that they import."""
    subprocess.run([sys.executable, "-m", "pytest", "--collect-only"], capture_output=True)


def compile_the_rest() -> None:
    compile_solvers()
    compile_tests()


def main() -> None:
    collect_seldom()
    try:
        engine.require()
    except EuchreError:
        compile_tests()
        return
    rest = Process(target=compile_the_rest)
    rest.start()
    compile_play()
    rest.join()
    # Training takes as long again as play, and only a few tests, late in the queue, need it.
    print("ready", flush=True)
    compile_training()
