import pytest

from euchre.server.eventlog.log import EventLog
from euchre.server.store import errors
from euchre.server.store.database import open_database
from tests.postgres import running_cluster


@pytest.fixture(scope="session")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture
def own_cluster():
    """For a test that stops the database."""
    with running_cluster() as running:
        yield running


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path):
    if request.param == "sqlite":
        return str(tmp_path / "euchre.db")
    return request.getfixturevalue("url")


@pytest.fixture
def database(location):
    with open_database(location) as opened:
        yield opened


@pytest.fixture
def log(database):
    return EventLog(database)


@pytest.fixture(autouse=True)
def every_test_logs_its_own_failures(monkeypatch):
    monkeypatch.setattr(errors, "_logged_at", {})
