"""The page's types follow the server's messages."""

from tools import browser_types


def test_the_committed_types_are_those_of_the_servers_messages():
    committed = {path.name: path.read_text("utf-8") for path in browser_types.FOLDER.iterdir()}
    assert committed == browser_types.generate(), "Run python -m tools.browser_types"
