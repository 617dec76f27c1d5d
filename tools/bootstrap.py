"""Keeps .venv whole and in step with the pins. Standard library only: nothing else is here yet."""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypedDict

ROOT = Path(__file__).resolve().parents[1]
WINDOWS = os.name == "nt"
ENGINE = ("numba", "llvmlite")
"""The game runs without these."""


class SetupError(Exception):
    """Why the installation cannot go on, and what would mend it."""


class NoEngineError(SetupError):
    """There are no wheels for this system. No marker can tell musl, or an old glibc or macOS."""


class Receipt(TypedDict):
    """Written only after an installation succeeds, so a half-made .venv has none."""

    root: str
    packages: list[str]
    pins: dict[str, str]


def prepare(arguments: list[str]) -> list[str]:
    """Install what run.py's arguments need, and return the command that carries them out."""
    environment = Environment(ROOT)
    testing = arguments[:1] == ["test"]
    try:
        environment.provide(["play", "test"] if testing else groups_to_run(arguments))
    except (SetupError, OSError, ValueError) as error:
        sys.exit(f"Could not set up {environment.folder}. {error}")
    if testing:
        os.chdir(ROOT)
        return [str(environment.python), "-m", "tools.check", *arguments[1:]]
    # Last on the path, so that an outside bot can call `euchre` and still gets its own `python`.
    os.environ["PATH"] = os.pathsep.join([*os.get_exec_path(), str(environment.euchre.parent)])
    return [str(environment.euchre), *arguments]


def groups_to_run(arguments: list[str]) -> list[str]:
    """PostgreSQL's driver is installed only for those who name such a database."""
    url = re.compile(r"(--db=)?\s*postgres(ql)?(\+\w+)?://", re.IGNORECASE)
    return ["play", "postgres"] if any(map(url.match, arguments)) else ["play"]


class Environment:
    """The .venv of the project at `root`."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / ".venv"
        self.python = self.folder / ("Scripts/python.exe" if WINDOWS else "bin/python")
        self.euchre = self.python.with_stem("euchre")

    def provide(self, groups: list[str]) -> None:
        """Make sure that the project and requirements/GROUP.txt, for each group, are installed."""
        wanted = {group: self._fingerprint(group) for group in groups}
        with one_at_a_time(self.root):
            installed = self._installed()
            if installed and wanted.items() <= installed.items():
                return
            print("Installing into .venv. This takes a minute, and only once.", file=sys.stderr)
            if not installed:
                self._create()
            self._install(groups)
            self._write_receipt(installed | wanted)

    def _pins(self, group: str) -> Path:
        return self.root / "requirements" / f"{group}.txt"

    def _fingerprint(self, group: str) -> str:
        project = self.root / "pyproject.toml"
        return hashlib.sha256(project.read_bytes() + self._pins(group).read_bytes()).hexdigest()

    def _receipt_file(self) -> Path:
        """It lies among the packages. Asking Python where they are proves that it still runs."""
        question = "import sysconfig; print(sysconfig.get_path('purelib'), end='')"
        answer = run(self.python, "-I", "-X", "utf8", "-c", question)
        answer.check_returncode()
        return Path(answer.stdout) / "sugarbush-receipt.json"

    def _installed(self) -> dict[str, str]:
        """Each installed group's fingerprint, or nothing if .venv is absent, moved or damaged."""
        with suppress(OSError, ValueError, subprocess.CalledProcessError):
            file = self._receipt_file()
            receipt: Receipt = json.loads(file.read_bytes())
            parts = [self.euchre, *(file.with_name(name) for name in receipt["packages"])]
            if receipt["root"] == str(self.root) and all(part.exists() for part in parts):
                return receipt["pins"]
        return {}

    def _write_receipt(self, pins: dict[str, str]) -> None:
        file = self._receipt_file()
        packages = [module.parent.name for module in file.parent.glob("*/__init__.py")]
        file.write_text(json.dumps(Receipt(root=str(self.root), packages=packages, pins=pins)))

    def _create(self) -> None:
        if self.folder.is_symlink() or self.folder.is_file():
            self.folder.unlink()
        elif self.folder.exists():
            shutil.rmtree(self.folder)
        venv.create(self.folder, symlinks=not WINDOWS)
        if run(self.python, "-I", "-m", "ensurepip").returncode == 0:
            return
        # Debian and Ubuntu leave ensurepip out, but the system's pip can fill a .venv too.
        if run(sys.executable, "-m", "pip", "--python", self.python, "install", "pip").returncode:
            package = f"python3.{sys.version_info.minor}-venv"
            raise SetupError(
                f"This Python has no ensurepip. On Debian or Ubuntu: sudo apt install {package}"
            )

    def _install(self, groups: list[str]) -> None:
        pins = [self._pins(group) for group in groups]
        try:
            self._pip(f"--only-binary={','.join(ENGINE)}", *(f"--requirement={p}" for p in pins))
        except NoEngineError:
            print("Numba has no build for this system, so it is left out.", file=sys.stderr)
            self._pip(*(f"--requirement={self._without_engine(file)}" for file in pins))
        # The pins include the build tools, so this step fetches nothing.
        self._pip("--no-build-isolation", "--no-deps", "--editable", str(self.root))

    def _without_engine(self, pins: Path) -> Path:
        lines = pins.read_text(encoding="utf-8").splitlines()
        copy = self.folder / pins.name
        copy.write_text("\n".join(line for line in lines if line.split("==")[0] not in ENGINE))
        return copy

    def _pip(self, *arguments: str) -> None:
        options = ["--no-user", "--no-input", "--prefer-binary", "--disable-pip-version-check"]
        result = run(self.python, "-I", "-m", "pip", "install", *options, *arguments)
        if result.returncode:
            log = self.folder / "install.log"
            log.write_text(result.stdout, encoding="utf-8")
            lacking = re.search(r"No matching distribution found for (\w+)", result.stdout)
            # pip says the same when it is offline, but only after retrying.
            if lacking and lacking[1] in ENGINE and "Retrying" not in result.stdout:
                raise NoEngineError
            lines = result.stdout.strip().splitlines() or ["nothing"]
            errors = [line for line in lines if line.lower().startswith("error")] or lines
            raise SetupError(
                f'pip said "{errors[-1]}". Check your internet connection and try again; '
                f"the details are in {log}"
            )


def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
    """Run a command out of sight. Standard input and output belong to `euchre` alone."""
    return subprocess.run(
        command,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )


@contextmanager
def one_at_a_time(root: Path) -> Iterator[None]:
    """Both ends of a pipe may be run.py: where files can be locked, one waits for the other."""
    with (root / "pyproject.toml").open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
