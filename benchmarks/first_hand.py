"""What it costs to get from starting `euchre` to five cards on screen, beside a bare web page.

python benchmarks/first_hand.py [--runs N]

Each run starts a new server, on one core where the system allows, with a new database, and
visits it with an empty cache from a Chromium that is already open. The baseline is the least that
Starlette on uvicorn can do. It needs the test tools, which `python3 run.py test` puts in .venv.
"""

import argparse
import os
import platform
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import psutil
from playwright.sync_api import Browser, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from tools.chromium import launch_chromium

BARE_PAGE = """
import socket, uvicorn
from starlette.applications import Starlette
from starlette.responses import HTMLResponse
from starlette.routing import Route

page = '<div role="group" aria-label="Your hand">' + "<button>Card</button>" * 5
app = Starlette(routes=[Route("/", lambda request: HTMLResponse(page))])
listener = socket.create_server(("127.0.0.1", 0))
print(f"http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
uvicorn.Server(uvicorn.Config(app, log_level="error")).run([listener])
"""
EUCHRE = [sys.executable, "-m", "euchre", "--db", "first-hand.db"]
BASELINE = [sys.executable, "-c", BARE_PAGE]

# Checked on every frame, since Playwright's own waiting looks only every half second.
FIVE_CARDS = """() => new Promise(function look(done) {
    const hand = document.querySelector('[role=group][aria-label^="Your hand"]');
    const strictly = { opacityProperty: true, visibilityProperty: true };
    const cards = [...(hand?.querySelectorAll("button") ?? [])];
    if (cards.filter((card) => card.checkVisibility(strictly)).length >= 5) done(true);
    else if (performance.now() > 30000) done(false);
    else requestAnimationFrame(() => look(done));
})"""


class Cost(NamedTuple):
    seconds: float
    kilobytes: float
    resident_megabytes: float


TARGET = Cost(seconds=2, kilobytes=150, resident_megabytes=100)


@contextmanager
def serving(command: list[str]) -> Iterator[tuple[str, psutil.Process]]:
    """Start a server in an empty folder, and give the address that it prints."""
    with tempfile.TemporaryDirectory() as folder:
        no_browser = {"BROWSER": f"{shlex.quote(sys.executable)} -S -c pass %s"}
        keep_bytecode = {"PYTHONDONTWRITEBYTECODE": ""}  # As in any installation by pip.
        environment = os.environ | no_browser | keep_bytecode
        with subprocess.Popen(
            command,
            cwd=folder,
            env=environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
        ) as server:
            try:
                process = psutil.Process(server.pid)
                if sys.platform == "linux":
                    process.cpu_affinity(process.cpu_affinity()[:1])
                yield printed_address(server), process
            finally:
                server.kill()


def printed_address(server: subprocess.Popen[str]) -> str:
    output = ""
    for line in server.stdout or []:
        if address := re.search(r"http://[\w.]+:\d+/?", line):
            return address[0]
        output += line
    sys.exit(f"The server ended without printing an address:\n{output}")


def count_bytes(page: Page) -> list[int]:
    """A list that grows by each response's size on the wire, headers and socket messages too."""
    sizes: list[int] = []
    debugger = page.context.new_cdp_session(page)
    debugger.send("Network.enable")
    debugger.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    debugger.on(
        "Network.webSocketFrameReceived",
        lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
    )
    return sizes


def measure(browser: Browser, command: list[str]) -> Cost:
    with browser.new_context(viewport={"width": 375, "height": 667}) as visitor:
        page = visitor.new_page()
        sizes = count_bytes(page)
        start = time.perf_counter()
        with serving(command) as (address, server):
            page.goto(address, wait_until="commit")
            if not page.evaluate(FIVE_CARDS):
                sys.exit(f"No hand appeared at {address}")
            seconds = time.perf_counter() - start
            page.wait_for_load_state("networkidle")
            family = [server, *server.children(recursive=True)]
            resident = sum(process.memory_info().rss for process in family)
    return Cost(seconds, sum(sizes) / 1e3, resident / 1e6)


def summary(values: list[float], digits: int) -> str:
    middle, least, most = statistics.median(values), min(values), max(values)
    return f"{middle:.{digits}f} ({least:.{digits}f} to {most:.{digits}f})"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=7, help="how many starts of each (default 7)")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")

    ours, bare = [], []
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        measure(browser, EUCHRE)  # Not counted: Python compiles its bytecode only once.
        for _ in range(runs):
            ours.append(measure(browser, EUCHRE))
            bare.append(measure(browser, BASELINE))
        versions = f"Python {platform.python_version()}, Chromium {browser.version}"

    print(f"Median (and range) of {runs} starts; {platform.machine()}, {versions}\n")
    print("| Measure | euchre | Bare page | Target |\n|---|---|---|---|")
    rows = [("Seconds to five cards", 2), ("Transferred, kB", 1), ("Resident memory, MB", 1)]
    for field, (title, digits) in enumerate(rows):
        cells = [summary([cost[field] for cost in costs], digits) for costs in (ours, bare)]
        print(f"| {title} | {cells[0]} | {cells[1]} | under {TARGET[field]} |")


if __name__ == "__main__":
    main()
