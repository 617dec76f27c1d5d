"""When run.py installs, repairs or leaves alone. The .venv is real; pip is a stand-in."""

import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from pathlib import Path

import pytest

from tools import apt, bootstrap
from tools.bootstrap import Environment
from tools.install import SetupError, install
from tools.processes import run_captured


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
            Path(python).with_stem("euchre").touch()
            package = site_packages(Path(python).parents[1]) / "starlette"
            package.mkdir(exist_ok=True)
            (package / "__init__.py").touch()
        if "--editable" in arguments:
            path = package.with_name("_editable_impl_sugarbush_euchre.pth")
            path.write_text(f"{arguments[-1]}/src", "utf-8")
        return subprocess.CompletedProcess(arguments, 0, "")


def site_packages(folder):
    return next(Path(folder).rglob("site-packages"))


@pytest.fixture
def pip(monkeypatch):
    stand_in = Pip(run_captured)
    monkeypatch.setattr("tools.install.run_captured", stand_in)
    monkeypatch.setattr("tools.install.exit_on_signals", lambda: None)
    return stand_in


@pytest.fixture
def project(tmp_path, monkeypatch, pip):
    root = tmp_path / "card night é"
    (root / "requirements").mkdir(parents=True)
    for name in (
        "pyproject.toml",
        *(f"requirements/{each}.txt" for each in ("play", "test", "site")),
    ):
        (root / name).touch()
    monkeypatch.setattr(bootstrap, "ROOT", str(root))
    monkeypatch.setenv("PATH", os.environ["PATH"])
    monkeypatch.chdir(tmp_path)
    return Environment(str(root))


def test_a_second_start_installs_nothing_and_says_nothing(project, pip, capfd):
    install(project, ["play"])
    first = capfd.readouterr()
    install(project, ["play"])
    assert pip.installed == ["play"]
    assert (first.out, "Installing" in first.err) == ("", True)
    assert capfd.readouterr() == ("", "")


def test_the_source_is_found_in_a_folder_with_an_accent_whatever_the_code_page(project):
    (source := Path(project.root, "src")).mkdir()
    (source / "dealt.py").touch()
    install(project, ["play"])
    assert all(file.read_bytes().isascii() for file in site_packages(project.folder).glob("*.pth"))
    subprocess.run([project.python, "-I", "-c", "import dealt"], check=True)


@pytest.mark.parametrize("name", ["pyproject.toml", "requirements/play.txt"])
def test_changed_pins_are_installed_into_the_same_venv(project, pip, name):
    install(project, ["play"])
    Path(project.folder, "mine").touch()
    Path(project.root, name).write_text("# changed")
    install(project, ["play"])
    assert pip.installed == ["play", "play"]
    assert Path(project.folder, "mine").exists()


def test_test_tools_are_installed_once_and_only_for_testing(project, pip):
    for arguments in [], ["test"], ["referee"], ["test"], []:
        bootstrap.prepare(arguments)
    assert pip.installed == ["play", "play", "test", "site"]


def test_node_is_installed_only_for_building_the_site(project, pip):
    for arguments in ["serve", "--site", "site"], ["site", "www"], ["site", "www"], []:
        bootstrap.prepare(arguments)
    assert pip.installed == ["play", "play", "site"]


@pytest.mark.parametrize("db", [["--db", "postgresql:///euchre"], ["--db=postgres:///euchre"]])
def test_the_postgresql_driver_is_installed_only_once_it_is_needed(project, pip, db):
    Path(project.root, "requirements", "postgres.txt").touch()
    for arguments in ["serve", "--db", "postgres.db"], ["serve", *db], ["serve", *db], []:
        bootstrap.prepare(arguments)
    assert pip.installed == ["play", "play", "postgres"]


def test_an_installed_start_runs_no_program_and_imports_next_to_nothing(project):
    install(project, ["play"])
    start = f"""
import os, sys
before = set(sys.modules)
import run, tools.bootstrap
tools.bootstrap.ROOT = {project.root!r}
tools.bootstrap.prepare(["serve", "--db", "games.db"])
print(*sorted(set(sys.modules) - before - {{"zlib"}}))
"""
    checkout = Path(bootstrap.__file__).parents[1]
    imported = subprocess.check_output([sys.executable, "-S", "-c", start], cwd=checkout, text=True)
    assert imported.split() == ["run", "tools", "tools.bootstrap"]


def test_euchre_gets_the_arguments_and_the_callers_folder(project, tmp_path):
    assert bootstrap.prepare(["bot", "test"]) == [project.euchre, "bot", "test"]
    assert tmp_path.samefile(".")


DAMAGE = {
    "no python": lambda venv: Path(venv.python).unlink(),
    "another python": lambda venv: (Path(venv.python).unlink(), Path(venv.python).touch()),
    "no command": lambda venv: Path(venv.euchre).unlink(),
    "no configuration": lambda venv: Path(venv.folder, "pyvenv.cfg").unlink(),
    "a package gone": lambda venv: shutil.rmtree(site_packages(venv.folder) / "starlette"),
    "a torn receipt": lambda venv: os.truncate(venv.receipt, 30),
    "a file in its place": lambda venv: (shutil.rmtree(venv.folder), Path(venv.folder).touch()),
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_venv_is_made_again(project, pip, damage):
    install(project, ["play"])
    DAMAGE[damage](project)
    install(project, ["play"])
    install(project, ["play"])
    assert pip.installed == ["play", "play"]


def test_a_moved_venv_is_made_again(project, pip, tmp_path):
    install(project, ["play"])
    moved = Path(project.root).rename(tmp_path / "elsewhere")
    install(Environment(str(moved)), ["play"])
    assert pip.installed == ["play", "play"]


def test_a_failed_install_gives_one_line_and_is_tried_again(project, pip):
    pip.failing = {"pip"}
    with pytest.raises(SystemExit, match=r"^Could not set up .*No route.*install\.log$"):
        bootstrap.prepare([])
    assert "Retrying" in Path(project.folder, "install.log").read_text()
    pip.failing = set()
    bootstrap.prepare([])
    assert pip.installed == ["play"]


def test_where_numba_has_no_wheels_the_game_is_installed_without_it(project, pip, capfd):
    Path(project.root, "requirements/play.txt").write_text("llvmlite==1\nnumba==1\nnumpy==2\n")
    refusal = "ERROR: No matching distribution found for llvmlite==1"
    pip.about_numba = f"Retrying\n{refusal}"
    with pytest.raises(SetupError, match="internet connection"):
        install(project, ["play"])
    pip.about_numba = refusal
    install(project, ["play"])
    assert (pip.installed, Path(project.folder, "play.txt").read_text()) == (["play"], "numpy==2")
    assert "Numba has no build for this system" in capfd.readouterr().err


def test_failing_to_get_the_test_tools_leaves_the_game_playable(project, pip):
    install(project, ["play"])
    pip.failing = {"pip"}
    with pytest.raises(SetupError):
        install(project, ["play", "test"])
    assert bootstrap.prepare([]) == [project.euchre]


def test_the_system_pip_stands_in_for_a_missing_ensurepip(project, pip):
    pip.failing = {"ensurepip"}
    install(project, ["play"])
    assert pip.installed == ["play"]


def test_with_no_pip_at_all_the_mending_command_is_named(project, pip):
    pip.failing = {"ensurepip", "system pip"}
    with pytest.raises(SetupError, match=f"apt install python3.{sys.version_info.minor}-venv"):
        install(project, ["play"])


@pytest.mark.parametrize(("groups", "asked"), [(["play"], 0), (["play", "test"], 1)])
def test_only_testing_asks_the_system_for_a_missing_ensurepip(project, monkeypatch, groups, asked):
    requests = []
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    monkeypatch.setattr(apt, "install", requests.append)
    install(project, groups)
    assert requests == [[[f"python3.{sys.version_info.minor}-venv"]]] * asked


def test_two_starts_at_once_install_once(project, pip, monkeypatch):
    # Threads stand in for the two processes, and only the main thread may handle signals.
    monkeypatch.setattr("tools.processes.signals_deferred", nullcontext)
    # Windows has no flock, so there the starts can only follow each other.
    with ThreadPoolExecutor(1 if bootstrap.WINDOWS else 2) as pool:
        list(pool.map(install, [project] * 2, [["play"]] * 2))
    assert pip.installed == ["play"]


def test_on_windows_the_programs_are_in_scripts(tmp_path, monkeypatch):
    monkeypatch.setattr(bootstrap, "WINDOWS", True)
    assert Environment(str(tmp_path)).euchre == str(tmp_path / ".venv" / "Scripts" / "euchre.exe")
