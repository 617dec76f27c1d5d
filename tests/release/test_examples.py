"""The scripts in the release's manual still run."""

import re
import subprocess
import sys

MY_BOT = """
from types import SimpleNamespace

class MyBot:
    def choose(self, view, rng):
        return SimpleNamespace(action=rng.choice(view.legal))
"""

LIBRARY_SCRIPT = """
import random

from euchre import Deal, Rules

deal = Deal.shuffle(seed=7, rules=Rules(stick_the_dealer=True))
while deal.turn is not None:
    action = random.choice(deal.legal)
    print("seat", deal.turn, "holds", *deal.view().holding, "and chooses to", action)
    deal = deal.apply(action)
print("tricks", deal.tricks, "points", deal.points)
"""

ARENA_SCRIPT = """
from euchre.arena import Match, Team
from mine import MyBot

if __name__ == "__main__":
    match = Match(Team(MyBot(), MyBot()), Team.parse("sharp"), hands=2000, score=None)
    print(f"{match.play(jobs=2).rate('net_points_per_hand'):+.3f}")
"""


def run_script(script, folder):
    (folder / "script.py").write_text(script)
    return subprocess.check_output([sys.executable, "script.py"], cwd=folder, text=True)


def test_the_readmes_example_plays_a_hand(tmp_path):
    output = run_script(LIBRARY_SCRIPT, tmp_path)
    assert re.search(r"tricks \(\d, \d\) points \(\d, \d\)\n$", output)


def test_the_arenas_example_measures_a_bot_of_your_own(tmp_path):
    (tmp_path / "mine.py").write_text(MY_BOT)
    # A shorter match is the only change to the example.
    output = run_script(ARENA_SCRIPT.replace("hands=2000", "hands=100"), tmp_path)
    assert re.fullmatch(r"-\d\.\d{3}( ± \d\.\d{3})?\n", output)
