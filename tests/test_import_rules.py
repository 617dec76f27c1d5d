"""The contract that keeps libraries out of the rules, and I/O out of a table."""

import pytest
from grimp import ImportGraph

from tools.import_rules import ImportsOnly


def strays(allowed, *imports):
    graph = ImportGraph()
    graph.add_module("game.table")
    for importer, imported in imports:
        graph.add_import(importer=importer, imported=imported)
    options = {"package": "game.table", "allowed": allowed, "not_followed": "game.master"}
    check = ImportsOnly("contract", {}, options).check(graph, verbose=False)
    assert check.kept == (not check.metadata["strays"])
    return check.metadata["strays"]


@pytest.mark.parametrize(
    ("allowed", "imported", "kept"),
    [
        ("stdlib", "hashlib", True),
        ("stdlib", "game.table.cards", True),
        ("stdlib", "numpy", False),
        ("hashlib", "hashlib", True),
        ("hashlib", "asyncio", False),
    ],
)
def test_a_package_imports_only_what_is_allowed(allowed, imported, kept):
    found = strays([allowed], ("game.table.deal", imported))
    assert found == ([] if kept else [f"game.table.deal imports {imported}"])


def test_an_import_is_followed_through_the_rest_of_the_project():
    imports = [("game.table.deal", "game.store"), ("game.store", "sqlite3")]
    assert strays(["hashlib"], *imports) == ["game.store imports sqlite3"]


def test_one_named_package_is_not_followed():
    imports = [("game.table.deal", "game.master.network"), ("game.master.network", "numpy")]
    assert strays(["hashlib"], *imports) == []
