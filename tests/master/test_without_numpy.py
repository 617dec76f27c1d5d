"""Master as a browser runs it: with no NumPy, from a zip file of compiled modules."""

import pickle
import subprocess
import sys
import zipfile
from pathlib import Path
from random import Random

import euchre
from euchre.core import Rules, dump_question
from euchre.master import Master
from euchre.master.network import WEIGHTS, network_for
from tests.random_deals import random_course, random_rules

CHOOSE = """
import asyncio, pickle, sys
sys.path.insert(0, sys.argv[1])
sys.modules.update(numpy=None, numba=None, threadpoolctl=None)
from euchre import load_question, master
from euchre.master.network import network_for
from euchre.server.tables.computer import Computer

async def answer(views, computer=Computer()):
    return [
        (await computer.without_search(view), network_for(view.board.rules).advantages(view))
        for view in views
    ]

assert master.__file__.startswith(sys.argv[1])
views = map(load_question, pickle.load(sys.stdin.buffer))
pickle.dump(asyncio.run(answer(views)), sys.stdout.buffer)
"""


def zipped(folder):
    package = Path(euchre.__file__).parent
    with zipfile.PyZipFile(folder / "euchre.zip", "w") as file:
        file.writepy(package)
        file.write(WEIGHTS, WEIGHTS.relative_to(package.parent))
    return folder / "euchre.zip"


def test_without_numpy_the_network_gives_the_same_values_and_choices(tmp_path):
    rng = Random(0)
    mixes = [Rules(no_trump=True, stick_the_dealer=True), *(random_rules(rng) for _ in range(12))]
    deals = [deal for rules in mixes[:1] * 8 + mixes for deal in random_course(rng, rules)[:-1]]
    views = [deal.view() for deal in deals if len(deal.legal) > 1]

    questions = pickle.dumps([dump_question(view) for view in views])
    command = [sys.executable, "-c", CHOOSE, zipped(tmp_path)]
    answers = pickle.loads(subprocess.check_output(command, input=questions))
    for view, (choice, advantages) in zip(views, answers, strict=True):
        assert advantages == network_for(view.board.rules).advantages(view)
        assert choice == Master(budget=None).choose(view, Random(0))
