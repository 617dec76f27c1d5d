from contextlib import ExitStack

import pytest

from tests.release import shapes
from tests.release.client import Browser
from tests.serving import Server


@pytest.fixture(scope="session", autouse=True)
def recorded_shapes():
    yield
    if shapes.RECORDING:
        shapes.save()


@pytest.fixture(scope="package")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("release"), python=shapes.PYTHON)
    yield running
    running.kill()


@pytest.fixture
def new_browser(server):
    """Each call gives a browser that the server has not met, which closes with the test."""
    with ExitStack() as browsers:
        yield lambda: browsers.enter_context(Browser(server))


@pytest.fixture
def browser(new_browser):
    return new_browser()
