import pytest

from euchre.server.store.database import open_database
from tests.server.world import World


@pytest.fixture
def database(tmp_path):
    with open_database(str(tmp_path / "euchre.db")) as opened:
        yield opened


@pytest.fixture
def world(database):
    return World(database)
