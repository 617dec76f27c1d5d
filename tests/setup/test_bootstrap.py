"""When run.py installs, repairs or leaves alone. The .venv is real; pip is a stand-in."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from tools import bootstrap
from tools.bootstrap import Environment, SetupError


class Pip:
    """Answers in place of pip and ensurepip, and keeps the names of the pins asked for."""

    def __init__(self, real_run):
        self.real_run = real_run
        self.installed = []
        self.failing = set()
        self.about_numba = None

    def __call__(self, python, *arguments):
        if "-m" not in arguments:
            return self.real_run(python, *arguments)
        tool = "system pip" if "--python" in arguments else arguments[arguments.index("-m") + 1]
        if tool in self.failing:
            return subprocess.CompletedProcess(arguments, 1, "Retrying\nERROR: No route\n")
        files = [
            Path(name.split("=", 1)[1]) for name in map(str, arguments) if name.endswith(".txt")
        ]
        if self.about_numba and any("numba==" in file.read_text() for file in files):
            return subprocess.CompletedProcess(arguments, 1, self.about_numba)
        if tool == "pip":
            self.installed += [file.stem for file in files]
            python.with_stem("euchre").touch()
            package = site_packages(python.parents[1]) / "starlette"
            package.mkdir(exist_ok=True)
            (package / "__init__.py").touch()
        return subprocess.CompletedProcess(arguments, 0, "")


def site_packages(folder):
    return next(folder.rglob("site-packages"))


@pytest.fixture
def pip(monkeypatch):
    stand_in = Pip(bootstrap.run)
    monkeypatch.setattr(bootstrap, "run", stand_in)
    return stand_in


@pytest.fixture
def project(tmp_path, monkeypatch, pip):
    root = tmp_path / "card night é"
    (root / "requirements").mkdir(parents=True)
    for name in "pyproject.toml", "requirements/play.txt", "requirements/test.txt":
        (root / name).touch()
    monkeypatch.setattr(bootstrap, "ROOT", root)
    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.chdir(tmp_path)
    return Environment(root)


def test_a_second_start_installs_nothing_and_says_nothing(project, pip, capfd):
    project.provide(["play"])
    first = capfd.readouterr()
    project.provide(["play"])
    assert pip.installed == ["play"]
    assert (first.out, "Installing" in first.err) == ("", True)
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("name", ["pyproject.toml", "requirements/play.txt"])
def test_changed_pins_are_installed_into_the_same_venv(project, pip, name):
    project.provide(["play"])
    (project.folder / "mine").touch()
    (project.root / name).write_text("# changed")
    project.provide(["play"])
    assert pip.installed == ["play", "play"]
    assert (project.folder / "mine").exists()


def test_test_tools_are_installed_once_and_only_for_testing(project, pip):
    for arguments in [], ["test"], ["referee"], ["test"], []:
        bootstrap.prepare(arguments)
    assert pip.installed == ["play", "play", "test"]


@pytest.mark.parametrize("db", [["--db", "postgresql:///euchre"], ["--db=postgres:///euchre"]])
def test_the_postgresql_driver_is_installed_only_once_it_is_needed(project, pip, db):
    (project.root / "requirements" / "postgres.txt").touch()
    for arguments in ["serve", "--db", "postgres.db"], ["serve", *db], ["serve", *db], []:
        bootstrap.prepare(arguments)
    assert pip.installed == ["play", "play", "postgres"]


def test_euchre_gets_the_arguments_and_the_callers_folder(project, tmp_path):
    assert bootstrap.prepare(["bot", "test"]) == [str(project.euchre), "bot", "test"]
    assert tmp_path.samefile(".")


DAMAGE = {
    "no python": lambda venv: venv.python.unlink(),
    "no command": lambda venv: venv.euchre.unlink(),
    "no configuration": lambda venv: (venv.folder / "pyvenv.cfg").unlink(),
    "a package gone": lambda venv: shutil.rmtree(site_packages(venv.folder) / "starlette"),
    "a torn receipt": lambda venv: next(venv.folder.rglob("*receipt.json")).write_text("{"),
    "a file in its place": lambda venv: (shutil.rmtree(venv.folder), venv.folder.touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_venv_is_made_again(project, pip, damage):
    project.provide(["play"])
    DAMAGE[damage](project)
    project.provide(["play"])
    project.provide(["play"])
    assert pip.installed == ["play", "play"]


def test_a_moved_venv_is_made_again(project, pip, tmp_path):
    project.provide(["play"])
    Environment(project.root.rename(tmp_path / "elsewhere")).provide(["play"])
    assert pip.installed == ["play", "play"]


def test_a_failed_install_gives_one_line_and_is_tried_again(project, pip):
    pip.failing = {"pip"}
    with pytest.raises(SystemExit, match=r"^Could not set up .*No route.*install\.log$"):
        bootstrap.prepare([])
    assert "Retrying" in (project.folder / "install.log").read_text()
    pip.failing = set()
    bootstrap.prepare([])
    assert pip.installed == ["play"]


def test_where_numba_has_no_wheels_the_game_is_installed_without_it(project, pip, capfd):
    (project.root / "requirements/play.txt").write_text("llvmlite==1\nnumba==1\nnumpy==2\n")
    refusal = "ERROR: No matching distribution found for llvmlite==1"
    pip.about_numba = f"Retrying\n{refusal}"
    with pytest.raises(SetupError, match="internet connection"):
        project.provide(["play"])
    pip.about_numba = refusal
    project.provide(["play"])
    assert (pip.installed, (project.folder / "play.txt").read_text()) == (["play"], "numpy==2")
    assert "Numba has no build for this system" in capfd.readouterr().err


def test_failing_to_get_the_test_tools_leaves_the_game_playable(project, pip):
    project.provide(["play"])
    pip.failing = {"pip"}
    with pytest.raises(SetupError):
        project.provide(["play", "test"])
    assert bootstrap.prepare([]) == [str(project.euchre)]


def test_the_system_pip_stands_in_for_a_missing_ensurepip(project, pip):
    pip.failing = {"ensurepip"}
    project.provide(["play"])
    assert pip.installed == ["play"]


def test_with_no_pip_at_all_the_mending_command_is_named(project, pip):
    pip.failing = {"ensurepip", "system pip"}
    with pytest.raises(SetupError, match=f"apt install python3.{sys.version_info.minor}-venv"):
        project.provide(["play"])


def test_two_starts_at_once_install_once(project, pip):
    # Windows has no flock, so there the starts can only follow each other.
    with ThreadPoolExecutor(1 if bootstrap.WINDOWS else 2) as pool:
        list(pool.map(project.provide, [["play"], ["play"]]))
    assert pip.installed == ["play"]


def test_on_windows_the_programs_are_in_scripts(tmp_path, monkeypatch):
    monkeypatch.setattr(bootstrap, "WINDOWS", True)
    assert Environment(tmp_path).euchre == tmp_path / ".venv" / "Scripts" / "euchre.exe"
