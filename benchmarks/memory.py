"""Whether the server's memory grows over cycles of load and idleness.

python benchmarks/memory.py [--cycles N] [--tables N] [--seconds S] [--idle S]

docs/capacity.md gives the method. It needs the test tools, which `python3 run.py test` puts in
.venv.
"""

import argparse
import asyncio
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.crowd.hall import Hall
from benchmarks.crowd.process import euchre, machine, positive, run, serving

INTERVAL = 0.5
"""Quick enough that a short cycle plays most of a hand."""


async def measure(options: argparse.Namespace) -> None:
    with serving(euchre()) as server:
        await server.listening()
        await asyncio.sleep(min(1, options.idle))
        print(f"{options.tables:,} new tables a cycle; {machine()}")
        print(f"Resident at the start: {server.resident_megabytes:.1f} MB\n")
        print("| Cycle | Moves | Under load, MB | After idleness, MB |\n|---|---|---|---|")
        hall, resting = Hall(server), []
        for cycle in range(1, options.cycles + 1):
            await hall.fill(options.tables)
            spell = await hall.play(INTERVAL, options.seconds)
            hall.empty()
            await asyncio.sleep(options.idle)
            resting.append(server.resident_megabytes)
            moves, loaded = len(spell.tally.latencies), spell.resident_megabytes
            print(f"| {cycle} | {moves:,} | {loaded:.1f} | {resting[-1]:.1f} |", flush=True)
    print(f"\nFrom the first idleness to the last: {resting[-1] - resting[0]:+.1f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--cycles", type=positive(int), default=5, help="of load and idleness")
    add("--tables", type=positive(int), default=400, help="new in each cycle")
    add("--seconds", type=positive(float), default=6, help="of load in each cycle")
    add("--idle", type=positive(float), default=5, help="seconds of idleness in each cycle")
    run(measure(parser.parse_args()))


if __name__ == "__main__":
    main()
