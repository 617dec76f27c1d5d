"""Lint, types and tests. `python3 run.py test` runs this from the project's root."""

import filecmp
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from playwright.sync_api import sync_playwright

from tools.chromium import find_chromium

CHECKS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "import-linter": ["lint-imports", "--no-cache"],
    "Biome": ["node", "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
    "tsc": ["node", "node_modules/typescript/bin/tsc"],
}
PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
COMPILE = """
from euchre.master import Master
if Master.warm_up():
    from euchre.engine.random_solves import DECK, opening_leads, solve_openings
    solve_openings(opening_leads(DECK, 0, 0, 1))
"""


def succeeds(title: str, command: list[str]) -> bool:
    """Run one of this environment's programs, under a heading."""
    print(f"\n== {title}", flush=True)
    program = Path(sysconfig.get_path("scripts"), command[0])
    return subprocess.run([program, *command[1:]]).returncode == 0


def provide_node_tools() -> None:
    lock, installed = Path("package-lock.json"), Path("node_modules/.installed-lock.json")
    if installed.exists() and filecmp.cmp(lock, installed, shallow=False):
        return
    if not succeeds("Installing Biome, tsc and axe", ["npm", "ci", "--ignore-scripts"]):
        sys.exit("npm could not install the tools. Check your internet connection and try again.")
    shutil.copyfile(lock, installed)


def provide_chromium() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    if not succeeds("Installing Chromium", ["playwright", "install", "--no-shell", "chromium"]):
        sys.exit(
            "The browser tests need Chromium or Chrome. Install one (on Debian: sudo apt install "
            "chromium), or set CHROMIUM to where it is."
        )


def main(pytest_arguments: list[str]) -> None:
    """Run every check, even after one fails, so that one run shows all there is to mend."""
    os.environ["PATH"] = os.pathsep.join([sysconfig.get_path("scripts"), *os.get_exec_path()])
    # Containers often set this, and the tests start Python hundreds of times.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Otherwise every process of the tests would compile the engine for itself, all at once.
    with subprocess.Popen([sys.executable, "-c", COMPILE]):
        provide_node_tools()
        provide_chromium()
        failed = [title for title, command in CHECKS.items() if not succeeds(title, command)]
    if not succeeds("pytest", PYTEST + pytest_arguments):
        failed.append("pytest")
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
