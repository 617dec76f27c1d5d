"""Whether killing the server at random moments loses a move, doubles one, or strands a game.

python benchmarks/crashes.py [--kills N] [--tables N] [--seed N]

docs/capacity.md gives the method. It needs the test tools, which `python3 run.py test` puts in
.venv.
"""

import argparse
import asyncio
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.crowd.ledger import Faults, Ledger, Log, audit, read_logs, tampered
from benchmarks.crowd.process import (
    DATABASE,
    PATIENCE_SECONDS,
    Server,
    euchre,
    machine,
    positive,
    run,
    serving,
)
from benchmarks.crowd.regulars import Regulars

PACE = 0.01
LIFETIME_SECONDS = (0.1, 0.9)
"""From when it listens, so that some kills fall among the reconnections."""


async def wait_until(condition: Callable[[], bool]) -> None:
    """Gives up in silence, since the audit says what was left undone."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition() and time.monotonic() < deadline:
        await asyncio.sleep(0.05)


async def play_through_kills(server: Server, options: argparse.Namespace) -> dict[str, Ledger]:
    chance = Random(options.seed)
    await server.listening()
    tables = [Regulars(server.port, n, 1 + n % 4, chance) for n in range(options.tables)]
    for table in tables:
        table.code = await table.people[0].page.open_table()
    async with asyncio.TaskGroup() as tasks:
        visits = [tasks.create_task(one.stay()) for table in tables for one in table.people]
        await wait_until(lambda: all(table.seated for table in tables))
        for table in tables:
            table.wants_a_game = True
            table.people[0].think()
        await wait_until(lambda: all(table.ledger.acknowledged for table in tables))
        for _ in range(options.kills):
            await asyncio.sleep(chance.uniform(*LIFETIME_SECONDS))
            # From a thread, so that the moment does not depend on what the players are doing.
            await asyncio.to_thread(server.kill)
            server.start()
            await server.listening()
        for table in tables:
            table.wants_a_game = False
        await wait_until(lambda: all(table.finished for table in tables))
        for visit in visits:
            visit.cancel()
    return {table.code: table.ledger for table in tables}


def report(kills: int, ledgers: dict[str, Ledger], logs: dict[str, Log]) -> bool:
    """True if the logs are sound, and every tampered copy is found out."""
    audits = [audit(ledger, logs[code]) for code, ledger in ledgers.items()]
    faults = Faults(*map(sum, zip(*audits, strict=True)))
    entries = [entry for log in logs.values() for entry in log]
    counts = {
        "Kills": kills,
        "People's moves acknowledged": sum(len(one.acknowledged) for one in ledgers.values()),
        "Computer players' moves": sum(e.kind == "acted" and not e.by_person for e in entries),
        "Moves resent": sum(one.resent for one in ledgers.values()),
        "Of those, already stored": sum(one.resent_needlessly for one in ledgers.values()),
        "Games finished": sum(entry.won for entry in entries),
        **{name.capitalize(): count for name, count in faults._asdict().items()},
    }
    print("| Measure | Count |\n|---|---|")
    for title, count in counts.items():
        print(f"| {title} | {count:,} |")
    if any(faults):
        return False
    caught = [
        getattr(audit(ledger, copy), fault) > 0
        for code, ledger in ledgers.items()
        for fault, copy in tampered(ledger, logs[code]).items()
    ]
    print(f"\nControl: {sum(caught)} of {len(caught)} tampered copies of the logs were caught.")
    return all(caught)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__.splitlines()[0], formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    add("--kills", type=positive(int), default=100, help="how many times to kill the server")
    add("--tables", type=positive(int), default=24, help="each with one to four people")
    add("--seed", type=int, default=0, help="for the moments and the players' choices")
    options = parser.parse_args()
    with serving(euchre(PACE)) as server:
        ledgers = run(play_through_kills(server, options))
        server.kill()
        logs = read_logs(server.folder / DATABASE)
    print(f"{options.tables} tables; {machine()}\n")
    sys.exit(0 if report(options.kills, ledgers, logs) else 1)


if __name__ == "__main__":
    main()
