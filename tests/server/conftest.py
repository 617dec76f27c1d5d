import asyncio
import inspect
from concurrent.futures import ThreadPoolExecutor

import pytest

from euchre.server.store.database import open_database
from tests.server.world import World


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
def database(tmp_path):
    with open_database(str(tmp_path / "euchre.db")) as opened:
        yield opened


@pytest.fixture
def world(database):
    return World(database)
