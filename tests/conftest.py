"""What holds for every test: repeatable examples, `--quick`, no skipping in CI, and servers."""

import asyncio
import gc
import inspect
import os
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

from euchre.startup import collect_seldom
from tests.forked_server import ForkedServer
from tests.serving import Server
from tests.static_site import build_once

# These rules mark most slow tests, so that a new one needs no mark of its own.
SLOW_FIXTURES = {"start_server", "host", "open_page", "cluster", "own_cluster", "built_site"}
"""Each starts a server, a browser, a database or a build for the test."""
SLOW_FOLDERS = {"arena", "coach", "engine", "master"}
"""Their tests play, sample or solve thousands of deals."""
SLOW_HELPERS = {"output_of", "figures_of"}
"""Each runs a benchmark."""

LONGEST = {"friends", "layout", "offline_game", "other_engines", "static_site"}
"""The files of tests/browser that have tests of ten seconds or more."""

NICENESS = 18
"""A server's workers are nicer than it, up to 19. So they keep up with busy tests at this."""

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.register_profile("quick", settings.get_profile("repeatable"), max_examples=10)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the slow tests")


def pytest_configure(config):
    collect_seldom()
    settings.load_profile("quick" if config.getoption("quick") else "repeatable")
    config.addinivalue_line("markers", "slow: is left out by --quick")
    config.addinivalue_line("markers", "outside_records: reads ../shared/egn, and may be skipped")
    # NumPy would otherwise start a thread for each core, to spin on cores that other tests need.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    if hasattr(config, "workerinput") and os.name == "posix":
        os.nice(max(0, NICENESS - os.nice(0)))
        if sys.platform == "linux":
            # Otherwise each message between a test, its browser and its server pre-empts a process.
            os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


@pytest.hookimpl(wrapper=True)
def pytest_xdist_auto_num_workers():
    """Two for each core, since tests often wait for a frame, a timer or a socket."""
    cores = yield
    return 2 * cores


def pytest_collection_finish():
    """Spares the garbage collector from searching every imported module again and again."""
    gc.freeze()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config, items):
    items.sort(key=place_in_queue)
    slow = {item for item in items if is_slow(item)}
    for item in slow:
        item.add_marker("slow")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=list(slow))
        items[:] = [item for item in items if item not in slow]


def place_in_queue(item):
    """The longest go first, so that no worker is left with one at the end."""
    if item.path.parent.name != "browser":
        return 2
    return 0 if item.path.stem.removeprefix("test_") in LONGEST else 1


def is_slow(item):
    parameters = item.callspec.params.values() if hasattr(item, "callspec") else ()
    return (
        item.get_closest_marker("slow")
        or item.path.parent.name in SLOW_FOLDERS
        or not SLOW_FIXTURES.isdisjoint(item.fixturenames)
        or not SLOW_HELPERS.isdisjoint(item.function.__code__.co_names)
        # A module that imports this starts Python, or another program, for test after test.
        or "subprocess" in vars(item.module)
        or any(isinstance(each, str) and each == "postgresql" for each in parameters)
    )


def pytest_sessionfinish(session):
    """In CI a skipped test fails the run, since it would hide a missing tool for ever.

    The one exception is for files that are not part of the project, which CI cannot install.
    """
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    skipped = reporter.stats.get("skipped", ()) if reporter else ()
    unexcused = [report for report in skipped if "outside_records" not in report.keywords]
    if os.environ.get("CI") == "true" and unexcused:
        reporter.write_line("\nNo test may be skipped in CI.", red=True)
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem):
    """Runs a coroutine test on its own thread, because Playwright may be using this one's loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, test).result()
    return True


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    return build_once(tmp_path_factory)


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(pace=0, db=None, port=None)` gives a `Server` that ends with the test.

    It is forked, which is quick, unless `python` or `env` asks for a new interpreter.
    """
    servers = []

    def start(pace=0, **options):
        kind = Server if options.keys() & {"python", "env"} else ForkedServer
        servers.append(kind(tmp_path_factory.mktemp("server"), pace=pace, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        print(server.output)  # pytest shows it only if the test fails.
