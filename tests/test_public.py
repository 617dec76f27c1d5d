"""Today's docs/public.md is true. tests/release holds the promises that it may never drop."""

import re
from pathlib import Path

import pytest
from starlette.routing import Match

import euchre
from euchre import arena
from euchre.cli.app import app as command_line
from euchre.core import proof
from euchre.egn.schema import VERSION as EGN_VERSION
from euchre.server.clubs import events as club_events
from euchre.server.history.archive import layout
from euchre.server.hosting.site import Site
from euchre.server.http.app import Feature, create_app
from euchre.server.nights import events as night_events
from euchre.server.services import Services
from euchre.server.store import schema
from euchre.server.store.database import open_database
from euchre.table import events as table_events
from tests.server.world import World

PAGE = (Path(__file__).parents[1] / "docs" / "public.md").read_text(encoding="utf-8")
STORE = Path(euchre.__file__).parent / "web" / "site" / "store.js"


def rows(heading):
    """The cells of the first table under a heading."""
    table = re.search(rf"## {heading}\n.*?---\|\n(.*?)\n\n", PAGE, re.DOTALL)[1]
    return [line.strip("| ").split(" | ", 1) for line in table.splitlines()]


def quoted(cell):
    return re.findall(r"`([^`]+)`", cell)


@pytest.mark.parametrize(("heading", "module"), [("Python", euchre), ("Python's arena", arena)])
def test_the_python_names_are_exactly_those_exported(heading, module):
    listed = [name for names, _ in rows(heading) for name in quoted(names)]
    assert sorted(listed) == sorted(module.__all__)
    assert [name for name in listed if not hasattr(module, name)] == []


@pytest.mark.parametrize(("names", "use"), rows("Python"))
def test_a_class_has_the_members_listed(names, use):
    deal = euchre.Deal.shuffle(seed=1)
    refusal = deal.view().refusal(euchre.Action.parse("discard 9s"))
    samples = {"Deal": deal, "View": deal.view(), "IllegalActionError": refusal}
    owners = [samples.get(name, getattr(euchre, name)) for name in quoted(names)]
    members = re.findall(r"`([a-z_]+)[(`]", use)
    assert [name for name in members if not any(hasattr(each, name) for each in owners)] == []


@pytest.mark.parametrize("row", rows("Commands"), ids=lambda row: row[0])
def test_a_command_takes_the_options_listed(row):
    name, *options = quoted(" ".join(row))
    command = command_line
    for word in name.split()[1:]:
        command = command.get_command(None, word)
    assert set(options) <= {spelling for each in command.params for spelling in each.opts}


def test_every_route_listed_answers_a_get(tmp_path):
    with open_database(str(tmp_path / "euchre.db")) as database:
        app = create_app(Services(World(database).tables, database, Site("127.0.0.1", 80)))
        groups = [each.router.routes if type(each) is Feature else [each] for each in app.routes]
    routes = [route for group in groups for route in group]
    for path in (path for paths, _ in rows("Routes") for path in quoted(paths)):
        request = {"type": "http", "method": "GET", "path": path}
        assert any(route.matches(request)[0] is Match.FULL for route in routes), path


def test_the_stored_formats_have_the_versions_listed():
    listed = {name: quoted(rest)[0] for name, rest in rows("Stored formats")}
    events = [*table_events.EVENT_TYPES, *night_events.EVENT_TYPES, *club_events.EVENT_TYPES]
    assert listed == {
        "Database": schema.REVISION,
        "Event": str(max(version for _, version in events)),
        "Download": str(layout.VERSION),
        "Browser store": re.search(r"VERSION = (\d+)", STORE.read_text(encoding="utf-8"))[1],
        "Proof": str(proof.VERSION),
        "EGN": EGN_VERSION,
    }
