"""Installs Debian's packages for the tests, where that takes no password."""

import os
import shutil
import sys

from tools.processes import run_captured, signals_deferred

OPTIONS = ["--yes", "--quiet", "--no-install-recommends", "--option=DPkg::Lock::Timeout=60"]


def install(groups: list[list[str]]) -> None:
    """Install as many of the groups of packages as can be had. The caller looks at the result."""
    apt_get = _apt_get() if groups else None
    if apt_get is None:
        return
    packages = [package for group in groups for package in group]
    print(f"Installing with apt-get: {' '.join(packages)}", file=sys.stderr, flush=True)
    # One source that is out of reach fails the update, while the others may still serve.
    run_captured(*apt_get, "update")
    # One package that this system lacks fails them all, so the groups then go one at a time.
    if not _install(apt_get, packages) and len(groups) > 1:
        for group in groups:
            _install(apt_get, group)


def _apt_get() -> list[str] | None:
    """The command that runs apt-get as root, or None if this user has no such right."""
    if not shutil.which("apt-get"):
        return None
    command = ["env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
    if os.geteuid() == 0:
        return command
    command = ["sudo", "-n", *command]
    allowed = shutil.which("sudo") and run_captured(*command, "--version").returncode == 0
    return command if allowed else None


def _install(apt_get: list[str], packages: list[str]) -> bool:
    result = run_captured(*apt_get, "install", "--download-only", *OPTIONS, *packages)
    if result.returncode == 0:
        # Ending dpkg halfway would leave the system's packages in need of repair.
        with signals_deferred():
            result = run_captured(*apt_get, "install", *OPTIONS, *packages)
    if result.returncode:
        last_line = (result.stdout.strip().splitlines() or ["nothing"])[-1]
        print(f'apt-get said "{last_line}".', file=sys.stderr)
    return result.returncode == 0
