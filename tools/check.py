"""Lint, types and tests. `python3 run.py test` runs this from the project's root."""

import filecmp
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from subprocess import PIPE
from tempfile import TemporaryDirectory

import psutil

from tools import apt
from tools.processes import GRACE_SECONDS, exit_on_signals, run_captured, started
from tools.programs import CHROMIUM, PROGRAMS, Program

SCRIPTS = Path(sysconfig.get_path("scripts"))
MEMORY = "/dev/shm"
SCRATCH_BYTES = 4 * 1024**3
CHECKS = {
    "ruff check": ["ruff", "check"],
    "ruff format": ["ruff", "format", "--check"],
    "mypy": ["mypy"],
    "import-linter": ["lint-imports", "--no-cache"],
    "Biome": ["node", "node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings"],
    "the browser's types": ["python", "-m", "tools.browser_types"],
    "tsc": ["node", "node_modules/typescript/bin/tsc"],
    "old browsers": ["node", "tools/compat/main.js", "src/euchre/web"],
}
PYTEST = ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal"]
COMPILE = "from tools.compile_ahead import main; main()"
"""Compiles the engine, and beside it the tests and all that they import, while the checks run."""


def succeeds(title: str, command: list[str]) -> bool:
    """Run one of this environment's programs, under a heading."""
    print(f"\n== {title}", flush=True)
    with started([SCRIPTS / command[0], *command[1:]]) as process:
        try:
            return process.wait() == 0
        except SystemExit:
            end_process_tree(process.pid)
            raise


def end_process_tree(pid: int) -> None:
    """Tests start browsers and servers in process groups of their own, so one group is too few."""
    with suppress(psutil.NoSuchProcess):
        root = psutil.Process(pid)
        tree = [root, *root.children(recursive=True)]
        for end in psutil.Process.terminate, psutil.Process.kill:
            for process in tree:
                with suppress(psutil.Error):
                    end(process)
            _, tree = psutil.wait_procs(tree, GRACE_SECONDS)


def install_node_tools() -> None:
    lock, installed = Path("package-lock.json"), Path("node_modules/.installed-lock.json")
    if installed.exists() and filecmp.cmp(lock, installed, shallow=False):
        return
    if not succeeds("Installing the browser code's checks", ["npm", "ci", "--ignore-scripts"]):
        sys.exit("npm could not install the tools. Check your internet connection and try again.")
    shutil.copyfile(lock, installed)


def install_programs() -> list[Program]:
    """Get what can be had of the programs that tests need, and return those still missing."""
    missing = [program for program in PROGRAMS if not program.find()]
    apt.install([program.packages for program in missing])
    if any(program.name == CHROMIUM.name and not program.find() for program in missing):
        print("Trying to download Playwright's Chromium.", file=sys.stderr, flush=True)
        run_captured(SCRIPTS / "playwright", "install", "--no-shell", "chromium")
    return [program for program in missing if not program.find()]


@contextmanager
def scratch_folder() -> Iterator[None]:
    """Gives the tests one folder for temporary files, which goes even if they are interrupted.

    It is in memory where there is room, because the tests of storage otherwise spend a third of
    their time waiting for the disk.
    """
    in_memory = False
    if sys.platform == "linux" and os.access(MEMORY, os.W_OK):
        may_run_programs = not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
        in_memory = may_run_programs and shutil.disk_usage(MEMORY).free > SCRATCH_BYTES
    parent = MEMORY if in_memory else None
    with TemporaryDirectory(prefix="euchre-", dir=parent, ignore_cleanup_errors=True) as folder:
        # Under root, PostgreSQL runs as another user, who has to pass through.
        Path(folder).chmod(0o711)
        os.environ["TMPDIR"] = folder
        yield


def main(pytest_arguments: list[str]) -> None:
    """Run every check, even after one fails, so that one run shows all there is to mend."""
    os.environ["PATH"] = os.pathsep.join([str(SCRIPTS), *os.get_exec_path()])
    # Containers often set this, and the tests start Python hundreds of times.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # Otherwise every process of the tests would do that compiling for itself, all at once.
    with started([sys.executable, "-c", COMPILE], stdout=PIPE) as compiler:
        missing = [] if "--quick" in pytest_arguments else install_programs()
        install_node_tools()
        failed = [title for title, command in CHECKS.items() if not succeeds(title, command)]
        assert compiler.stdout
        compiler.stdout.readline()
        with scratch_folder():
            if not succeeds("pytest", PYTEST + pytest_arguments):
                failed.append("pytest")
    if missing:
        print("\n== Left out", *(program.absence for program in missing), sep="\n", flush=True)
    if failed:
        sys.exit(f"\nFailed: {', '.join(failed)}")


if __name__ == "__main__":
    exit_on_signals()
    main(sys.argv[1:])
