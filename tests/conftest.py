"""What holds for every test: repeatable examples, no skipping in CI, and servers on demand."""

import asyncio
import inspect
import os
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import HealthCheck, settings

from tests.serving import Server

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_configure(config):
    config.addinivalue_line("markers", "outside_records: reads ../shared/egn, and may be skipped")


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
    """Runs a coroutine test on a thread of its own, as Playwright may hold this one's loop."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    names = inspect.signature(pyfuncitem.obj).parameters
    test = pyfuncitem.obj(**{name: pyfuncitem.funcargs[name] for name in names})
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, test).result()
    return True


@pytest.fixture
def start_server(tmp_path_factory):
    """`start_server(pace=0, db=None, port=None)` gives a `Server` that ends with the test."""
    servers = []

    def start(pace=0, **options):
        servers.append(Server(tmp_path_factory.mktemp("server"), pace=pace, **options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()
        print(server.output)  # pytest shows it only if the test fails.
