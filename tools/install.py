"""Installs the project and its pins in .venv, with only the standard library to work with."""

import importlib.util
import os
import re
import shutil
import sys
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tools import apt
from tools.bootstrap import WINDOWS, Environment
from tools.processes import exit_on_signals, run_captured

ENGINE = ("numba", "llvmlite")
"""The game runs without these."""
VENV_PACKAGE = f"python3.{sys.version_info.minor}-venv"
"""Debian and Ubuntu keep ensurepip in this package."""


class SetupError(Exception):
    """Why the installation cannot go on, and what would mend it."""


class NoEngineError(SetupError):
    """There are no wheels for this system. No marker can tell musl, or an old glibc or macOS."""


def install_or_exit(environment: Environment, groups: list[str]) -> None:
    exit_on_signals()
    try:
        install(environment, groups)
    except (SetupError, OSError, ValueError) as error:
        sys.exit(f"Could not set up {environment.folder}. {error}")


def install(environment: Environment, groups: list[str]) -> None:
    """Make sure that the project and requirements/GROUP.txt, for each group, are installed."""
    wanted = [environment.pins(group) for group in groups]
    with _one_at_a_time(Path(environment.root)):
        if environment.has(groups):
            return
        print("Installing into .venv. This takes a minute, and only once.", file=sys.stderr)
        installed = environment.installed_pins()
        if not installed:
            # Playing never changes the system, but testing may.
            if "test" in groups and not importlib.util.find_spec("ensurepip"):
                apt.install([[VENV_PACKAGE]])
            _create(environment)
        _install_packages(environment, groups)
        others = [pins for pins in installed if pins.split()[0] not in groups]
        environment.write_receipt(_vital_files(environment), others + wanted)


def _create(environment: Environment) -> None:
    folder, python = Path(environment.folder), environment.python
    if folder.is_symlink() or folder.is_file():
        folder.unlink()
    elif folder.exists():
        shutil.rmtree(folder)
    venv.create(folder, symlinks=not WINDOWS)
    if run_captured(python, "-I", "-m", "ensurepip").returncode == 0:
        return
    # Without ensurepip, the system's pip can fill a .venv too.
    if run_captured(sys.executable, "-m", "pip", "--python", python, "install", "pip").returncode:
        raise SetupError(
            f"This Python has no ensurepip. On Debian or Ubuntu: sudo apt install {VENV_PACKAGE}"
        )


def _install_packages(environment: Environment, groups: list[str]) -> None:
    pins = [Path(environment.requirements(group)) for group in groups]
    # An old pip takes three times as long to read the index, so a pinned one goes in first.
    for file in pins:
        if newer_pip := re.search(r"(?m)^pip==\S+", file.read_text(encoding="utf-8")):
            _pip(environment, newer_pip[0])
    try:
        wheels_only = f"--only-binary={','.join(ENGINE)}"
        _pip(environment, wheels_only, *(f"--requirement={file}" for file in pins))
    except NoEngineError:
        print("Numba has no build for this system, so it is left out.", file=sys.stderr)
        copies = [_copy_without_engine(file, Path(environment.folder)) for file in pins]
        _pip(environment, *(f"--requirement={file}" for file in copies))
    # Windows could not replace the command of a running server, which may be adding an extra.
    if not environment.has(["play"]):
        # The pins include the build tools, so this step fetches nothing.
        _pip(environment, "--no-build-isolation", "--no-deps", "--editable", environment.root)
    # pip writes the source's path in UTF-8, and an older Python on Windows reads it in the local
    # code page. A relative path has none of the accents that a folder's name may have.
    for file in Path(environment.folder).glob("**/site-packages/*sugarbush_euchre.pth"):
        file.write_text(os.path.relpath(Path(environment.root, "src"), file.parent), "ascii")


def _copy_without_engine(pins: Path, folder: Path) -> Path:
    lines = pins.read_text(encoding="utf-8").splitlines()
    copy = folder / pins.name
    copy.write_text("\n".join(line for line in lines if line.split("==")[0] not in ENGINE))
    return copy


def _pip(environment: Environment, *arguments: str) -> None:
    options = ["--no-user", "--no-input", "--prefer-binary", "--disable-pip-version-check"]
    result = run_captured(environment.python, "-I", "-m", "pip", "install", *options, *arguments)
    if result.returncode == 0:
        return
    log = Path(environment.folder, "install.log")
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


def _vital_files(environment: Environment) -> list[str]:
    """The files whose absence shows that .venv is damaged, or that its Python has gone."""
    question = "import os, sysconfig; print(os.__file__, sysconfig.get_path('purelib'), sep='\\n')"
    answer = run_captured(environment.python, "-I", "-X", "utf8", "-c", question)
    standard_module, packages = answer.stdout.splitlines()[-2:]
    files = [Path(environment.folder, "pyvenv.cfg"), *Path(packages).glob("*/__init__.py")]
    return [environment.python, environment.euchre, standard_module, *map(str, files)]


@contextmanager
def _one_at_a_time(root: Path) -> Iterator[None]:
    """Both ends of a pipe may be run.py, so where files can be locked, one waits for the other."""
    with (root / "pyproject.toml").open("rb") as file:
        if sys.platform != "win32":
            import fcntl

            with suppress(OSError):
                fcntl.flock(file, fcntl.LOCK_EX)
        yield
