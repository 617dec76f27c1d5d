"""What is shipped is complete: the wheel, its dependencies and their pins."""

import subprocess
import sys
import sysconfig
import tomllib
import venv
from contextlib import closing
from http.client import HTTPConnection
from importlib.metadata import packages_distributions
from pathlib import Path

import grimp
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tools.bootstrap import Environment

ROOT = Path(__file__).parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
DEPENDENCIES = [Requirement(line) for line in PYPROJECT["project"]["dependencies"]]
POSTGRES = [Requirement(line) for line in PYPROJECT["project"]["optional-dependencies"]["postgres"]]
WEB = ROOT / "src" / "euchre" / "web"


def pins(group):
    lines = (ROOT / "requirements" / f"{group}.txt").read_text().splitlines()
    return [Requirement(line) for line in lines if not line.startswith("#")]


def test_every_dependency_is_pinned_within_its_range():
    groups = PYPROJECT["dependency-groups"]
    for group, tools in ("play", groups["build"]), ("test", groups["test"]):
        for wanted in [*DEPENDENCIES, *map(Requirement, tools)]:
            name = canonicalize_name(wanted.name)
            versions = [
                each.version for pin in pins(group) if pin.name == name for each in pin.specifier
            ]
            assert versions, f"{name} is not pinned: run tools/pin.py"
            assert all(version in wanted.specifier for version in versions)


def test_tests_run_on_the_versions_that_players_get():
    assert set(pins("play")) < set(pins("postgres")) <= set(pins("test"))


def test_every_library_that_the_program_imports_is_a_dependency():
    graph = grimp.build_graph("euchre", include_external_packages=True, cache_dir=None)
    libraries = {name.split(".")[0] for name in graph.modules} - sys.stdlib_module_names
    providers = packages_distributions()
    needed = {canonicalize_name(providers.get(name, [name])[0]) for name in libraries - {"euchre"}}
    assert needed <= {canonicalize_name(dependency.name) for dependency in DEPENDENCIES + POSTGRES}


def install_wheel(folder):
    """A fresh environment that holds a built wheel and borrows only its dependencies from ours."""

    def python(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=True)

    fresh = Environment(str(folder))
    venv.create(fresh.folder, symlinks=sys.platform != "win32")
    python("hatchling", "build", "--target=wheel", f"--directory={folder}")
    python("pip", "--python", fresh.python, "install", "--no-deps", next(folder.glob("*.whl")))
    packages = next(folder.rglob("site-packages"))
    (packages / "borrowed.pth").write_text(sysconfig.get_path("purelib"), encoding="locale")
    return fresh, packages


def fetch(server, path):
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=30)) as connection:
        connection.request("GET", path)
        response = connection.getresponse()
        assert response.status == 200, path
        return response.read()


def files_under(folder):
    files = (path for path in folder.rglob("[!.]*") if path.is_file() and path.suffix != ".pyc")
    return {path.relative_to(folder) for path in files}


def test_a_built_wheel_serves_the_table_from_any_folder(tmp_path, start_server):
    fresh, packages = install_wheel(tmp_path)
    assert files_under(packages / "euchre") == files_under(ROOT / "src" / "euchre")
    subprocess.run([fresh.euchre, "--help"], cwd=tmp_path, check=True)

    server = start_server(python=fresh.python)
    assert b"Sugarbush" in fetch(server, "/")
    assets = [path for path in files_under(WEB) if path.suffix in {".js", ".css", ".svg"}]
    assert assets
    for asset in assets:
        assert fetch(server, f"/static/{asset.as_posix()}") == (WEB / asset).read_bytes()
