import csv
import io
from pathlib import Path

import pytest

from euchre.core import EuchreError
from euchre.night.roster import Choice, read_names, tell_apart
from euchre.night.spreadsheet import write_csv

NAMES = ["Ann Lee", "José Peña", "Bob O'Neil"]
SHEET = "First name,Last name,Paid\r\nAnn,Lee,yes\r\nJosé,Peña,no\r\nBob,O'Neil,\r\n"

LISTS = Path(__file__).parent / "lists"
EIGHT = ["Ann Baker", "Bob Clark", "Cy Dunn", "Dee Evans"]
EIGHT += ["Ed Frost", "Fay Green", "Gus Hill", "Hal Irwin"]
SAVED_LISTS = {
    "potluck.csv": EIGHT,
    "guest-column.csv": EIGHT,
    "partner-column.csv": EIGHT,
    "rsvp.csv": EIGHT,
    "french.csv": EIGHT,
    "titled.txt": EIGHT,
    "to-line.txt": ["Ann", *EIGHT[1:4], "Ed", *EIGHT[5:]],
    "couples.txt": ["Ann Baker", "Bob Baker", "Cy Dunn", "Dee Dunn", *EIGHT[4:]],
    "surname-first.txt": [*(", ".join(name.split()[::-1]) for name in EIGHT[:7]), "Grandma"],
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_sheet_however_it_is_saved(encoding, separator):
    assert read_names(SHEET.replace(",", separator).encode(encoding)).names == NAMES


@pytest.mark.parametrize(
    "text",
    [
        "  Ann   Lee \n\nJose\u0301 Peña\rBob\xa0O'Neil\u200b",
        "1. Ann Lee\n2) José Peña\n3 Bob O'Neil\n4.",
        "Friday euchre\n1.\tAnn Lee\n2.\tJosé Peña\n3.\tBob O'Neil",
        "Friday euchre\n- Ann Lee\n- José Peña\n- Bob O'Neil",
        "Coming so far:\n• Ann Lee\n• José Peña\n• Bob O'Neil",
        "```\nAnn Lee\nJosé Peña\nBob O'Neil\n```",
        "Ann Lee, José Peña and Bob O'Neil",
        "Ann Lee, José Peña,\nBob O'Neil",
        "Ann Lee <ann@example.org>; José Peña <j@example.org>; Bob O'Neil <b@example.org>",
        "Name\nAnn Lee\nJosé Peña\nBob O'Neil\nTotal: 3",
        "Players,,\n,,\n#,Player name,Member\n1,Ann Lee,yes\n2,José Peña,no\n3,Bob O'Neil,no",
        "sep=;\nSURNAME;first_name\nLee;Ann\nPeña;José\nO'Neil;Bob",
        "Timestamp,What is your name?\n1/2/2026,Ann Lee\n1/2/2026,José Peña\n1/3/2026,Bob O'Neil",
        "Vorname;Name;Ort\nAnn;Lee;Ulm\nJosé;Peña;Ulm\nBob;O'Neil;Bern",
        "Name,,\nFirst,Last,Paid\nAnn,Lee,y\nJosé,Peña,n\nBob,O'Neil,y",
        "Dish name,Your name\nBaked Ziti,Ann Lee\nHam,José Peña\nTuna Surprise,Bob O'Neil",
        "Volunteer name,Phone\nAnn Lee,1\nJosé Peña,2\nBob O'Neil,3",
        "Organiser name:,Pat\nName,10/3\nAnn Lee,3\nName,10/3\nJosé Peña,4\nBob O'Neil,\nTotal,7",
        "| Name | Dish |\n|---|---|\n| Ann Lee | Ham |\n| José Peña | Pie |\n| Bob O'Neil | |",
        "Friday, October 10\nat the Legion\nAnn Lee\nYes\nJosé Peña\nWaiting list\nBob O'Neil",
        "Ann Lee - potato salad\nJosé Peña (maybe)\nBob O'Neil 802-555-0101",
        "Ann Lee +1\nJosé Peña and guest\nBob O'Neil: chili",
        "Ann Lee, Potato salad\nJosé Peña, Apple pie\nBob O'Neil, Bean dip",
        "Players: Ann Lee, José Peña, Bob O'Neil",
        'Names,Dish\n"Ann Lee\nJosé Peña",Ham\nBob O\'Neil,Pie',
        "\x1b[32mAnn Lee\x1b[0m\nJosé Peña\0\nBob O'Neil",
        "1,Ann Lee,555-0101,yes\n2,José Peña,555-0102,no\n3,Bob O'Neil,,yes",
        "Player 1,Player 2\nAnn Lee,José Peña\nBob O'Neil,",
        "Team,Player A,Player B\n1,Ann Lee,José Peña\n2,Bob O'Neil,",
        "Names\nAnn Lee\nMe and my wife\nJosé Peña\nBob O'Neil",
        "Name,Partner\nAnn Lee,No Preference\nJosé Peña,Don't have one\nBob O'Neil,Not Applicable",
        "Ann Lee paid $5\nJosé Peña YES\nBob O'Neil x2",
        "Ann Lee is bringing ham\nJosé Peña (Kringle)\nBob O'Neil (Buckeyes)",
        "Ann Lee       Baked ham\nJosé Peña     Apple pie\nBob O'Neil    Bean dip",
        "Ladies\nAnn Lee\nMen\nJosé Peña\nBob O'Neil\nOpen seat",
        "Ann Lee, José Peña, Bob O'Neil.",
        "Name,Member\nAnn Lee,Life\nJosé Peña,Junior\nBob O'Neil,Honorary",
    ],
)
def test_a_list_however_it_is_laid_out(text):
    found = read_names(text)
    assert (found.names, found.unclear) == (NAMES, None)


@pytest.mark.parametrize(
    "names",
    [
        ["Player 1", "Player 2", "Player 3"],
        ["Ann", "Guest", "Bob"],
        ["Lee, Ann", "Peña, José"],
        ["Sam Hill, Jr.", "Ann Lee"],
        ['"Doc" Smith', 'Bob "Ace" Ray'],
        ["=1+1", "<b>Ann</b>", "李明"],
        ["Mary Ann"],
        ["N", "X", "Y"],
        ["Kim No", "Ann Bring", "Bob smith", "Pat Lee (north)", "Pat Lee (south)", "Al Fry (Sr)"],
        ["Van Dyke, Dick", "Baker, Mary Ann", "Hill, Sam, Jr."],
        ["Christian Player", "Will Rice", "June Day", "To Lam", "Joe Friday", "Fay (tall)"],
    ],
)
def test_names_that_look_like_something_else_are_kept(names):
    found = read_names("\n".join(names))
    assert (found.names, found.unclear) == (names, None)


def test_whatever_is_left_out_or_doubled_is_noted():
    found = read_names("Club night\nName,Phone\nPat,1\n,555-0102\npat,3")
    assert found.names == ["Pat", "pat"]
    assert found.notes == [
        "Took the names from “Name”.",
        "Left out “Club night”, which is above the list.",
        "Left out “555-0102”, which has no name in the column.",
        "Pat is listed 2 times.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize(("file", "names"), SAVED_LISTS.items())
def test_a_saved_list_gives_its_people(file, names, encoding):
    found = read_names((LISTS / file).read_text("utf-8").encode(encoding))
    assert (found.names, found.unclear) == (names, None)


def test_bare_addresses_are_named():
    notes = " ".join(read_names((LISTS / "to-line.txt").read_bytes()).notes)
    assert ("ann@example.com" in notes, "ed@example.com" in notes) == (True, True)
    to_line = 'To: "Clark, Bob" <b@example.org>, Cy <c@example.org>, ed.frost@example.org'
    assert read_names(to_line).names == ["Clark, Bob", "Cy", "Ed Frost"]


@pytest.mark.parametrize(
    ("text", "absent"),
    [
        ((LISTS / "rsvp.csv").read_text(), ["Ann Baker", "Ed Frost"]),
        ((LISTS / "guest-column.csv").read_text(), []),
        ((LISTS / "partner-column.csv").read_text(), []),
        ("Name,Is a guest coming?,RSVP\nAnn,No,Yes\nBob & Cy,No,No\nDi,,No reply", ["Bob", "Cy"]),
        (
            "Name,Attending?\nAnn,I can't\nBob,Can't wait\nCy,Not sure\nDi,Not this time",
            ["Ann", "Di"],
        ),
        ("Ann (can't come)\nBob\nCy - not coming", ["Ann", "Cy"]),
        ("Ann Lee no\nBob Ray yes\nCy Dunn No", ["Ann Lee", "Cy Dunn"]),
        ("Coming:\nAnn\nCan't come:\nBob\nSubs:\nCy", ["Bob"]),
    ],
    ids=["form", "guests", "partners", "column", "replies", "beside", "after", "section"],
)
def test_those_who_cannot_come_are_pointed_out(text, absent):
    found = read_names(text)
    assert [entry.name for entry in found.entries if entry.cannot_come] == absent
    assert [name for name in found.names if f"“{name}” cannot" in " ".join(found.notes)] == absent


@pytest.mark.parametrize(
    ("text", "pairs"),
    [
        ("Ann & Bob Baker\nEd\nCy and Di van Dyke", "Ann Baker/Bob Baker,Cy van Dyke/Di van Dyke"),
        ("Team 1: Ann Lee + Bob Ray\nTeam 2: Cy/Di", "Ann Lee/Bob Ray,Cy/Di"),
        ("First name,Last name\nAnn & Bob,Baker", "Ann Baker/Bob Baker"),
        ("Player 1,Player 2\nAnn,Bob\nCy,", "Ann/Bob"),
        ("Name,Partner\nAnn,Cy\nBob,TBD\nCy,Ann", "Ann/Cy"),
        ("Name,Partner\nAnn,\nBob,Ann\nCy,Ann", ""),
        ("Ann, Bob, Cy and Di", ""),
    ],
)
def test_two_who_are_listed_together_are_a_pair(text, pairs):
    found = read_names(text)
    assert ",".join(f"{found.names[a]}/{found.names[b]}" for a, b in found.pairs) == pairs


@pytest.mark.parametrize(
    "first",
    [
        "Maple Street Gang",
        "Maple Leafs\n",
        "MAPLE LEAFS",
        "Oct 10",
        "Tuna casserole",
        "Pigs under blankets",
        "Knights of Columbus",
        "a@example.org",
    ],
)
def test_a_doubtful_line_waits_until_its_column_is_named(first):
    text = "\n".join([first, *NAMES])
    found = read_names(text)
    assert (found.names, found.unclear) == (NAMES, "entries")
    assert len(read_names(text, Choice(["A"])).names) == 4


def test_one_word_above_full_names_may_be_a_heading_in_any_language():
    found = read_names("\n".join(["Gracze", *EIGHT]))
    assert (found.names, found.unclear) == (EIGHT, "entries")


def test_a_title_that_passes_for_a_name_is_still_noted():
    assert "“Maple Leafs”" in read_names("\n".join(["Maple Leafs", *NAMES])).notes[0]


@pytest.mark.parametrize(
    ("text", "columns"),
    [
        ("Team name,Captain\nAces,Ann Lee\nBowers,Bob Ray", ["captain"]),
        ("Name,Player\nAces,Ann Lee\nBowers,Bob Ray", ["Player"]),
        ("Name,Dish\nPotato salad,Ann Lee\nApple pie,Bob Ray", ["B"]),
        ("Name of dish,Who is it from?\nHam,Ann Lee\nZiti,Bob Ray", ["from"]),
        ("Name,Partner\nAnn Lee,Zed\nBob Ray,n/a", ["Name"]),
        ("Imię;Nazwisko\nAnn;Lee\nBob;Ray", ["Imie+Nazwisko"]),
        ("姓名,电话\nAnn Lee,123\nBob Ray,456", ["姓名"]),
        ("Ann Lee,Tuna Surprise\nBob Ray,Baked Ziti", ["1"]),
        ("Kringle - Ann Lee\nBuckeyes - Bob Ray", ["B"]),
        ("Ann Lee - Cy Dunn\nBob Ray - Di Evans", ["A"]),
        ("Captain,Teammate\nAnn Lee,Cy Dunn\nBob Ray,Di Evans", ["Captain"]),
        ("First player,Second player\nAnn Lee,Cy Dunn\nBob Ray,Di Evans", ["A"]),
        ("Name,Who is bringing it\nKringle,Ann Lee\nLefse,Bob Ray", ["B"]),
        ("Lee\tAnn\nRay\tBob", ["B+A"]),
        ("Known as,Surname\nAnn,Lee\nBob,Ray", ["Known as+Surname"]),
        ("Name,,Paid\nAnn,Lee,y\nBob,Ray,n", ["A+B"]),
    ],
)
def test_where_two_columns_could_hold_the_names_one_must_be_chosen(text, columns):
    assert read_names(text).unclear == "column"
    found = read_names(text, Choice(columns))
    assert (found.names, found.unclear) == (["Ann Lee", "Bob Ray"], None)


def test_new_names_among_partners_are_only_suggested():
    text = "Name,Partner\nAnn Lee,José Peña\nBob O'Neil,"
    found = read_names(text)
    assert (found.names, found.unclear) == (NAMES, "column")
    assert read_names(text, Choice(["Name", "Partner"])).pairs == [(0, 1)]


def test_a_first_and_a_last_name_are_one_player_however_they_are_asked_for():
    assert read_names(SHEET, Choice(["Last name", "First name"])).names == NAMES


@pytest.mark.parametrize("file", ["potluck.csv", "guest-column.csv", "partner-column.csv"])
def test_a_form_without_its_names_seats_nothing_else(file):
    rows = csv.reader(io.StringIO((LISTS / file).read_text()))
    found = read_names(write_csv(row[:2] + row[3:] for row in rows))
    assert (found.names, found.unclear) == ([], "column")


@pytest.mark.parametrize("name", ["Иван", "舱曹痕蒂舱曹痕蒂舱", "Meri 👩\u200d🔬", "Zoë"])
def test_one_unusual_name_leaves_unicode_as_it_is(name):
    text = (LISTS / "rsvp.csv").read_text().replace("Ann Baker", name)
    found = read_names(text.encode())
    assert (found.names[0], found.encoding) == (name, None)


def test_an_old_encoding_is_pointed_out_and_can_be_named():
    names = ["Renée Côté", "Jürgen Müller", "François", "Ann"]
    found = read_names("\r".join(names).encode("mac_roman"))
    assert (found.names, found.encoding) == (names, "mac_roman")
    assert "Check the accents in “Renée Côté”" in found.notes[-1]
    assert read_names("Łukasz".encode("cp1250"), Choice(encoding="cp1250")).names == ["Łukasz"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"%PDF-1.7", "a PDF.*save them as CSV"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "a picture"),
        (b"<html><table><tr><td>Ann", "a web page"),
        (bytes(range(256)) * 3, "not text"),
        (b" \n", "No names were found"),
        ((LISTS / "headings-only.csv").read_bytes(), "No names were found under .*“Your name”"),
        (b"Timestamp,Email,Dish", "No names were found"),
        (b"Yes\nNo\nYes", "No names were found, only “Yes” and “No”"),
        (b"Pat\n" * 201, "201 names"),
        (b"x" * 200_001, "200 kB"),
        (b"partner," * 1000 + b"\nPat" * 900, "1,000 columns"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(EuchreError, match=cause):
        read_names(data)


def test_two_of_one_name_are_told_apart():
    assert tell_apart(["pat", "Ann", "Pat"], ["Pat", "Pat (3)"]) == ["pat (2)", "Ann", "Pat (4)"]


def test_a_name_never_becomes_a_formula():
    risky = ["=1+1", "+1", "-1", "@A1", " =1", "\t1", "\uff1d1"]
    [row] = csv.reader(io.StringIO(write_csv([[*risky, 'A, "B"', -2]])))
    assert row == [*(f"'{name}" for name in risky), 'A, "B"', "-2"]
