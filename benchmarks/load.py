"""How soon a move reaches all four players on a busy server, beside a bare WebSocket server.

python benchmarks/load.py [--tables N ...] [--seconds S] [--steps N] [--step-seconds S]

docs/capacity.md gives the method. It needs the test tools, which `python3 run.py test` puts in
.venv.
"""

import argparse
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.crowd import bare
from benchmarks.crowd.hall import Hall, Spell, percentile, scatter
from benchmarks.crowd.party import BareParty
from benchmarks.crowd.process import euchre, machine, positive, run, serving

INTERVAL = 2.0
TARGET_SECONDS = 0.05
TARGET_SHARE = 0.99
STEP = 1.3
"""How much faster each step towards saturation is than the last."""

HEADINGS = [
    "Server",
    "Tables",
    "Moves a second",
    "Made of due",
    "p50, ms",
    "p99, ms",
    "Max, ms",
    "Within 50 ms",
    "Server CPU",
    "Resident, MB",
    "Generator CPU",
    "Generator lag p99, ms",
]


def report(server: str, spell: Spell) -> None:
    cells = [
        server,
        f"{spell.tables:,}",
        f"{spell.tables / spell.interval:,.0f}",
        f"{len(spell.tally.latencies):,} of {spell.due:,}",
        *(f"{spell.latency(share) * 1000:,.1f}" for share in (0.5, 0.99, 1)),
        f"{spell.share_within(TARGET_SECONDS):.2%}",
        f"{spell.server_cpu:.0%}",
        f"{spell.resident_megabytes:.0f}",
        f"{spell.generator_cpu:.0%}",
        f"{percentile(spell.lags, 0.99, spell.due) * 1000:.1f}",
    ]
    print(f"| {' | '.join(cells)} |", flush=True)


async def measure_euchre(options: argparse.Namespace) -> list[Spell]:
    spells: list[Spell] = []
    with serving(euchre(), options.folder) as server:
        hall = Hall(server)
        for tables in options.tables:
            await scatter(await hall.fill(tables))
            spells.append(await hall.play(INTERVAL, options.seconds))
            report("euchre", spells[-1])
        for _ in range(options.steps):
            if len(spells) > len(options.tables) and saturated(spells[-1]):
                break
            spells.append(await hall.play(spells[-1].interval / STEP, options.step_seconds))
            report("euchre", spells[-1])
        hall.empty()
    return spells


def saturated(spell: Spell) -> bool:
    """Even the typical move misses the target, which no passing pause would cause."""
    return spell.latency(0.5) > TARGET_SECONDS


async def measure_bare(options: argparse.Namespace, spells: list[Spell], size: int) -> None:
    """At each number of tables for half as long, and at the fastest of the steps."""
    loads = [(tables, INTERVAL) for tables in options.tables]
    loads += [(spells[-1].tables, spells[-1].interval)] if options.steps else []
    with serving([bare.__file__, str(size)], options.folder) as server:
        hall = Hall(server, BareParty)
        for tables, interval in loads:
            await hall.fill(tables)
            seconds = options.seconds / 2 if interval == INTERVAL else options.step_seconds
            report("bare", await hall.play(interval, seconds))
        hall.empty()


async def measure(options: argparse.Namespace) -> None:
    print(f"{options.seconds:g} s a load, {options.step_seconds:g} s a step; {machine()}\n")
    print(f"| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    spells = await measure_euchre(options)
    tallies = [spell.tally for spell in spells]
    made = sum(len(tally.latencies) for tally in tallies)
    size = sum(tally.message_bytes for tally in tallies) // max(made, 1)
    await measure_bare(options, spells, size)

    acts, nexts, games = (
        sum(tally.requests[kind] for tally in tallies) for kind in ("act", "next", "new_game")
    )
    print(f"\nMoves: {acts:,} bids and cards, {nexts:,} Next, {games:,} rematches.")
    print(f"Messages averaged {size:,} bytes.")
    for sentence in {sentence for tally in tallies for sentence in tally.refusals}:
        print(f"Refused {sum(tally.refusals[sentence] for tally in tallies):,} times: {sentence}")
    held = [
        spell.tables / spell.interval
        for spell in spells
        if spell.share_within(TARGET_SECONDS) >= TARGET_SHARE
    ]
    print(f"Fastest load with 99% within 50 ms: {max(held, default=0):,.0f} moves a second.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--tables", type=positive(int), nargs="+", default=[100, 1000], help="the loads")
    add("--seconds", type=positive(float), default=24, help="how long each load lasts")
    add("--steps", type=int, choices=range(13), default=7, metavar="N", help="most faster steps")
    add("--step-seconds", type=positive(float), default=7, help="how long each step lasts")
    add("--folder", type=Path, help="where the database goes, if not the temporary folder")
    options = parser.parse_args()
    options.tables.sort()
    if options.folder and not options.folder.is_dir():
        parser.error(f"{options.folder} is not a folder")
    run(measure(options))


if __name__ == "__main__":
    main()
