"""The figures of `euchre bench` over more rounds, as a table for the manual.

python benchmarks/engine.py [--rounds N]
"""

import argparse
import os
import platform
from importlib.metadata import version

from euchre.engine import speed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=15)
    rounds = parser.parse_args().rounds
    if rounds < 1:
        parser.error("--rounds must be at least 1")

    rows = speed.comparisons()
    for row in [*rows.values()] * rounds:
        row.run_round()

    print(
        f"Medians of {rounds} rounds; {platform.machine()}, {os.cpu_count()} processors, "
        f"Python {platform.python_version()}, Numba {version('numba')}\n"
    )
    print("|", " | ".join(speed.HEADINGS), "|")
    print("|---" * len(speed.HEADINGS) + "|")
    for row in rows.values():
        print("|", " | ".join(row.cells()), "|")
    print(f"\nSolver nodes on {speed.FIXED_DEALS:,} fixed deals: {speed.node_count():,}")
    if rows["random_hands"].ratio is None:
        print(speed.NO_OPEN_SPIEL)


if __name__ == "__main__":
    main()
