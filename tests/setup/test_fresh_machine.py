"""`run.py test` on a machine that lacks things, and when it is interrupted.

It runs in a process of its own, with nothing on its PATH but shell scripts that stand in for the
package managers and the checks.
"""

import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from tests.serving import eventually
from tools.bootstrap import ROOT
from tools.processes import STOPPED, started
from tools.programs import PROGRAMS

CHECK = """
import os, shutil, sys
from pathlib import Path
from tools import check, processes, programs

os.geteuid = lambda: int(os.environ["USER_ID"])
check.SCRIPTS = Path("bin").resolve()
check.CHECKS, check.PYTEST = {"lint": ["lint"]}, ["pytest"]
check.COMPILE = os.environ.get("COMPILE", "")
check.PROGRAMS = [
    each._replace(find=lambda name=each.packages[0]: shutil.which(name))
    for each in programs.PROGRAMS
]
processes.exit_on_signals()
check.main(sys.argv[1:])
"""

INSTALL = """
import os
from tools import bootstrap, install, processes

install.run_captured = lambda *command: processes.run_captured("pip")
bootstrap.ROOT = os.getcwd()
bootstrap.prepare([])
"""

APT_GET = """
case "$*" in
    *"$UNKNOWN"*) echo "E: Unable to locate package $UNKNOWN"; exit 100;;
    *--download-only*) ;;
    install*) dpkg; for word; do : > bin/$word; chmod +x bin/$word; done;;
esac
"""

# It starts a child, says so, and waits.
HANG = "sleep 600 & echo $! >> pids; wait"
# Like a browser, this child has a session of its own.
DETACHED = f"""{sys.executable} -c 'import os; os.setsid(); os.execlp("sleep", "sleep", "600")'"""
PACKAGES = {program.packages[0] for program in PROGRAMS}
NAMES = [program.name for program in PROGRAMS]


class Machine:
    def __init__(self, folder):
        self.folder = folder
        for name in "bin", "node_modules", "requirements":
            (folder / name).mkdir()
        for name in "package-lock.json", "pyproject.toml", "requirements/play.txt":
            (folder / name).touch()
        for real in "env", "chmod", "sleep":
            (folder / "bin" / real).symlink_to(shutil.which(real))
        for name in "npm", "lint", "pytest", "dpkg":
            self.program(name, "")
        self.program("apt-get", APT_GET)
        self.program("playwright", "exit 1")

    def program(self, name, script):
        file = self.folder / "bin" / name
        file.write_text(f'#!/bin/sh\necho "{name} $*" >> calls\n{script}\n')
        file.chmod(0o755)

    def start(self, *arguments, code=CHECK, **variables):
        usual = {"PATH": str(self.folder / "bin"), "PYTHONPATH": ROOT}
        return subprocess.Popen(
            [sys.executable, "-c", code, *arguments],
            cwd=self.folder,
            env=usual | {"USER_ID": "0", "UNKNOWN": "no-such-package"} | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, **variables):
        process = self.start(*arguments, **variables)
        self.output, self.errors = process.communicate()
        return process.returncode

    def lines(self, name):
        file = self.folder / name
        return file.read_text().splitlines() if file.exists() else []

    def calls_of(self, program):
        return [line.split()[1:] for line in self.lines("calls") if line.split()[0] == program]

    @property
    def installed(self):
        return PACKAGES & {file.name for file in (self.folder / "bin").iterdir()}

    @property
    def left_out(self):
        lines = self.output.partition("== Left out\n")[2].splitlines()
        return [line.partition(" is not installed")[0] for line in lines]


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


def test_root_gets_every_missing_program_once(machine):
    machine.program("openssl", "")
    assert machine.run("-k", "bower") == 0
    assert (machine.installed, machine.left_out) == (PACKAGES, [])
    calls = machine.calls_of("apt-get")
    assert (calls[0], "openssl" in calls[-1]) == (["update"], False)
    assert machine.run() == 0
    assert (machine.calls_of("apt-get"), machine.calls_of("playwright")) == (calls, [])
    assert machine.calls_of("pytest") == [["-k", "bower"], []]


def test_sudo_is_used_if_it_needs_no_password(machine):
    machine.program("sudo", 'shift; exec "$@"')
    assert machine.run(USER_ID="1000") == 0
    assert (machine.installed, machine.left_out) == (PACKAGES, [])
    first_options = [call[0] for call in machine.calls_of("sudo")]
    assert first_options == ["-n"] * len(machine.calls_of("apt-get"))


@pytest.mark.parametrize("lack", ["sudo", "a password", "apt-get"])
def test_without_the_right_to_install_the_rest_runs_and_the_remedy_is_given(machine, lack):
    if lack == "a password":
        machine.program("sudo", "exit 1")
    if lack == "apt-get":
        (machine.folder / "bin" / "apt-get").unlink()
    assert machine.run(USER_ID="0" if lack == "apt-get" else "1000") == 0
    assert (machine.calls_of("apt-get"), machine.calls_of("pytest")) == ([], [[]])
    assert machine.left_out == NAMES
    assert all(f"sudo apt install {package}" in machine.output for package in PACKAGES)


def test_playwrights_download_is_the_last_resort(machine):
    machine.program("playwright", "cd bin; : > chromium-headless-shell; chmod +x chromium-*")
    assert machine.run(USER_ID="1000") == 0
    assert machine.left_out == [name for name in NAMES if name != "Chromium"]


def test_a_package_that_the_system_lacks_does_not_cost_the_others(machine):
    assert machine.run(UNKNOWN="postgresql") == 0
    assert (machine.installed, machine.left_out) == (PACKAGES - {"postgresql"}, ["PostgreSQL"])
    assert "Unable to locate package postgresql" in machine.errors


def test_a_quick_run_installs_no_system_package(machine):
    assert machine.run("--quick") == 0
    assert (machine.calls_of("apt-get"), machine.calls_of("playwright")) == ([], [])
    assert (machine.calls_of("lint"), machine.calls_of("pytest")) == ([[]], [["--quick"]])


@pytest.mark.parametrize("failing", ["lint", "pytest"])
def test_one_failed_step_fails_the_run_and_the_rest_still_run(machine, failing):
    machine.program(failing, "exit 1")
    assert machine.run("--quick") == 1
    assert machine.errors.endswith(f"Failed: {failing}\n")
    assert (machine.calls_of("lint"), machine.calls_of("pytest")) == ([[]], [["--quick"]])


def test_the_tests_temporary_files_go_with_them(machine):
    machine.program("pytest", ': > "$TMPDIR/file" && echo "$TMPDIR" > scratch')
    assert machine.run("--quick") == 0
    assert not Path(*machine.lines("scratch")).exists()


def test_the_tests_start_when_the_compiler_says_so_and_it_carries_on_beside_them(machine):
    compiling = """
import os, time
while not os.path.exists("linted"): time.sleep(0.01)
time.sleep(0.2)
open("play", "w").close()
print(flush=True)
while not os.path.exists("tested"): time.sleep(0.01)
"""
    machine.program("lint", ": > linted")
    machine.program("pytest", ": > tested; [ -e play ]")
    assert machine.start("--quick", COMPILE=compiling).wait(timeout=60) == 0


def is_running(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=lambda stop: stop.name)
@pytest.mark.parametrize("step", ["pip", "apt-get", "lint", "pytest"])
def test_an_interruption_is_one_line_and_leaves_no_process(machine, step, stop):
    machine.program(step, HANG.replace("sleep 600", DETACHED) if step == "pytest" else HANG)
    compiling = "import time; print(flush=True); time.sleep(600)"
    process = machine.start(code=INSTALL if step == "pip" else CHECK, COMPILE=compiling)
    child = psutil.Process(int(eventually(lambda: machine.lines("pids"))[0]))
    eventually(lambda: child.name() == "sleep")
    descendants = psutil.Process(process.pid).children(recursive=True)
    process.send_signal(stop)
    _, errors = process.communicate()
    said = [line for line in errors.splitlines() if not line.startswith("Installing")]
    assert (said, process.returncode) == ([STOPPED], 128 + stop)
    eventually(lambda: not any(is_running(each.pid) for each in descendants))


def test_an_interruption_waits_for_dpkg_to_finish(machine):
    machine.program("dpkg", "echo >> began; until [ -e go ]; do sleep 0.02; done")
    process = machine.start()
    eventually(lambda: machine.lines("began"))
    process.terminate()
    (machine.folder / "go").touch()
    assert process.communicate()[1].endswith(f"{STOPPED}\n")
    assert (machine.installed, machine.calls_of("pytest")) == (PACKAGES, [])


def test_ci_runs_the_readmes_command_and_lets_no_test_be_skipped(machine):
    machine.program("python3", 'echo "$CI $*"')
    (machine.folder / ".ci").mkdir()
    script = shutil.copy(Path(ROOT, ".ci", "run"), machine.folder / ".ci")
    for real in "bash", "dirname":
        (machine.folder / "bin" / real).symlink_to(shutil.which(real))
    output = subprocess.check_output([script, "-x"], env={"PATH": str(machine.folder / "bin")})
    assert output.splitlines()[-1] == b"true run.py test -x"


def test_the_programs_can_be_installed_before_any_library_is(machine):
    machine.program("sudo", 'shift; exec "$@"')
    command = [sys.executable, "-S", "-m", "tools.programs"]
    environment = {"PATH": str(machine.folder / "bin"), "PYTHONPATH": ROOT, "UNKNOWN": "nothing"}
    subprocess.run(command, cwd=machine.folder, env=environment, check=True)
    assert {"wpewebkit-driver", "openssl"} <= machine.installed


def test_an_interruption_while_a_child_is_starting_ends_that_child(monkeypatch):
    start, children = subprocess.Popen, []

    def interrupted_start(*arguments, **options):
        children.append(start(*arguments, **options))
        signal.raise_signal(signal.SIGTERM)
        return children[0]

    monkeypatch.setattr(subprocess, "Popen", interrupted_start)
    before = signal.signal(signal.SIGTERM, lambda *_: sys.exit())
    try:
        with pytest.raises(SystemExit), started(["sleep", "10"]):
            pass
    finally:
        signal.signal(signal.SIGTERM, before)
    assert children[0].returncode == -signal.SIGTERM
