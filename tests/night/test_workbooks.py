import csv

import pytest

from euchre.core import EuchreError
from euchre.night.roster import Choice, TooLargeError, read_names, watchdog
from tests.night.test_roster import EIGHT, LISTS, SAVED_LISTS
from tests.night.workbooks import far_cell, ods, xlsx, zipped

ONE_TO_A_ROW = [[name] for name in EIGHT]


@pytest.fixture
def unwatched(monkeypatch):
    """Saves starting a process for a workbook that can do no harm."""
    monkeypatch.setattr(watchdog, "within_limits", lambda work: work())


@pytest.mark.usefixtures("unwatched")
@pytest.mark.parametrize(("file", "names"), SAVED_LISTS.items())
def test_a_list_gives_the_same_people_from_a_workbook(file, names):
    lines = (LISTS / file).read_text("utf-8").splitlines()
    rows = [[line] for line in lines]
    if file.endswith(".csv"):
        rows = list(csv.reader(lines, delimiter=";" if ";" in lines[0] else ","))
    assert read_names(xlsx(Players=rows)).names == read_names(ods(rows)).names == names


def test_an_old_workbook_is_read():
    assert read_names((LISTS / "potluck.xls").read_bytes()).names == EIGHT


@pytest.mark.usefixtures("unwatched")
def test_columns_keep_the_letters_that_the_spreadsheet_gives_them():
    rows = [[], ["", "Maple Leafs"], ["", "#", "Name"], ["", 1, "Ann"], [], ["", 2, "Bob"]]
    found = read_names(xlsx(Players=rows))
    assert (found.names, found.chosen) == (["Ann", "Bob"], [["C"]])
    assert found.columns[0].examples == ["1", "2"]


@pytest.mark.usefixtures("unwatched")
def test_a_sheet_is_asked_for_only_when_several_could_hold_the_players():
    found = read_names(xlsx(Hosts=[["Pat"]], Hidden=ONE_TO_A_ROW, Empty=[], Players=ONE_TO_A_ROW))
    assert (found.names, found.sheet, found.sheets) == (EIGHT, "Players", ["Hosts", "Players"])
    two_weeks = xlsx(March=ONE_TO_A_ROW[:4], April=ONE_TO_A_ROW[4:])
    found = read_names(two_weeks)
    assert (found.names, found.unclear) == ([], "sheet")
    assert read_names(two_weeks, Choice(sheet="april")).names == EIGHT[4:]
    with pytest.raises(EuchreError, match="“March” and “April”"):
        read_names(two_weeks, Choice(sheet="May"))
    teams = [["Team", "Captain"], *(["Aces", name] for name in EIGHT)]
    potluck = xlsx(Menu=[["Baked Ziti"], ["Ham"], ["Pierogi"], ["Trifle"]], Teams=teams)
    assert read_names(potluck).unclear == "sheet"
    assert read_names(potluck, Choice(["Captain"])).names == EIGHT
    with pytest.raises(EuchreError, match=r"“Team” and “Captain”.* sheet “Teams”"):
        read_names(potluck, Choice(["Skipper"]))


@pytest.mark.usefixtures("unwatched")
@pytest.mark.parametrize(
    ("cause", "make"),
    [
        ("^That workbook has a password", (LISTS / "password.xlsx").read_bytes),
        ("cut short", lambda: xlsx(Players=ONE_TO_A_ROW)[:-40]),
        ("cut short", lambda: (LISTS / "potluck.xls").read_bytes()[:3000]),
        ("a Word document", lambda: zipped({"word/document.xml": "Ann"})),
        ("No names were found", lambda: xlsx(Players=[])),
        ("at most 2 MB", lambda: xlsx(Players=ONE_TO_A_ROW) + bytes(2_000_000)),
        ("limit of 20 MB", lambda: xlsx(Players=" " * 20_000_000)),
        ("limit of 1,000,000 cells", lambda: far_cell("A1048576")),
        ("limit of 1,000,000 cells", lambda: far_cell("XFD1048576")),
        ("limit of 1,000,000 cells", lambda: ods([["Ann"]], 1_048_576, 16_384)),
    ],
)
def test_a_refusal_names_its_cause(cause, make):
    with pytest.raises(EuchreError, match=cause):
        read_names(make())


def test_a_workbook_that_takes_too_much_memory_is_stopped(capfd):
    with pytest.raises(TooLargeError, match="200 MB of memory"):
        read_names(far_cell("Z1048576"))
    assert capfd.readouterr().err == ""


def test_a_file_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(watchdog, "MAX_PROCESSOR_SECONDS", 0)
    with pytest.raises(TooLargeError, match="seconds' work"):
        read_names(("Al, " * 200 + "\n") * 200)
