"""Goes down a table's rows, for its people, their partners, and who cannot come."""

from collections import Counter
from collections.abc import Iterator, Sequence

from euchre.night.roster import cells
from euchre.night.roster import vocabulary as known
from euchre.night.roster.cells import is_data, mostly, people_in
from euchre.night.roster.columns import name_in, partner_column
from euchre.night.roster.layout import Table
from euchre.night.roster.values import Entry, Group, Row, TooLargeError, in_quotes, shortened
from euchre.night.roster.vocabulary import folded

_MOST_ENTRIES = 1000


def entries_of(table: Table, groups: Sequence[Group]) -> list[Entry]:
    own = [name_in(row, groups[0]) for row in table.body]
    surname_first = mostly(cells.is_surname_first(cell) for cell in own if cell)
    found = [people_in(cell, surname_first=surname_first) for cell in own]
    listed = {folded(entry.name) for people in found for entry in people}
    for row, people in zip(table.body, found, strict=True):
        for cell in (name_in(row, group) for group in groups[1:]):
            if folded(cell) not in listed:
                people += people_in(cell, surname_first=surname_first)
        if not people:
            people.append(Entry(_as_a_line(row), "left out", "has no name in the column"))
    if any(map(cells.NAMED_ADDRESS.search, own)):
        _accept_bare_addresses(own, found)
    _weigh_against_the_rest([entry for people in found for entry in people])
    if not table.headings and not table.titles:
        _question_the_first(table, own, found[0][0])
    _mark_who_cannot_come(table, groups, found)
    titles = [Entry(_as_a_line(row), "left out", "is above the list") for row in table.titles]
    entries = [*titles, *(entry for people in found for entry in people)]
    if len(entries) > _MOST_ENTRIES:
        raise TooLargeError(f"That has {len(entries):,} entries. Paste just the names.")
    _pair_off(entries, list(_listed_together(table, groups, found)))
    return entries


def _as_a_line(row: Row) -> str:
    return shortened(", ".join(filter(None, row)))


def _accept_bare_addresses(own: Sequence[str], found: Sequence[list[Entry]]) -> None:
    """Everybody that an email went to is a player, though some have only an address."""
    for cell, people in zip(own, found, strict=True):
        if "@" in cell and is_data(cell) and people[0].verdict == "doubtful":
            people[0].verdict = "player"


def _weigh_against_the_rest(entries: Sequence[Entry]) -> None:
    """No vocabulary knows every dish, but one is seldom written as the names around it are."""
    players = [entry for entry in entries if entry.verdict == "player"]
    asides = [cells.BRACKETS.fullmatch(entry.name) for entry in players]
    bare = [aside[1] if aside else each.name for aside, each in zip(asides, players, strict=True)]
    times = Counter(map(folded, bare))
    are_usual = mostly(map(bool, asides))
    have_capitals = mostly(not _small_words(name) for name in bare)
    for entry, aside, name in zip(players, asides, bare, strict=True):
        tells_apart = aside and (
            times[folded(name)] > 1 or aside[2].isdigit() or cells.SUFFIX.fullmatch(aside[2])
        )
        if aside and not tells_apart and (are_usual or " " in name):
            entry.name, entry.remark = name, f"is from {in_quotes(entry.name)}"
        if have_capitals and name[0].isupper() and (small := _small_words(name)):
            entry.remark = "may not be a person"
            if small > 1:
                entry.verdict = "doubtful"


def _small_words(name: str) -> int:
    return sum(len(word) > 2 and word.islower() for word in set(name.split()) - known.PARTICLES)


def _question_the_first(table: Table, own: Sequence[str], entry: Entry) -> None:
    """A title can have any words at all, but is often set out unlike the lines below it."""
    first, *rest = own
    if entry.verdict != "player" or len(rest) < 2:
        return
    if all(map(cells.LIST_MARK.match, rest)) and not cells.LIST_MARK.match(first):
        entry.verdict, entry.remark = "left out", cells.TITLE
    elif (
        table.first_stands_apart
        or not known.OCCASION.isdisjoint(known.words_of(entry.name))
        or first.lower().startswith(("#", "**", "spring ", "fall ", "winter ", "holiday "))
        or (first.isupper() and " " in first and not any(map(str.isupper, rest)))
        or entry.name.count(" ") > max(2, 1 + max(line.count(" ") for line in rest))
        or (_has_number(entry.name) and not any(map(_has_number, rest)))
        or any(word.endswith(("'s", "\u2019s")) for word in entry.name.split())
        or (
            sum(map(bool, table.body[0])) == 1
            and all(sum(map(bool, r)) > 1 for r in table.body[1:])
        )
    ):
        entry.verdict, entry.remark = "doubtful", "may be a title"
    elif " " not in first and len(rest) > 3 and all(" " in line for line in rest):
        entry.verdict, entry.remark = "doubtful", "may be a heading"


def _has_number(line: str) -> bool:
    return any(map(str.isdigit, line.split()))


def _mark_who_cannot_come(
    table: Table, groups: Sequence[Group], found: Sequence[list[Entry]]
) -> None:
    others = set(range(table.width)).difference(*groups)
    asks_if_coming = {
        column
        for column, words in enumerate(map(folded, table.headings))
        if known.ASKS_IF_COMING.search(words) and not known.ASKS_SOMETHING_ELSE.search(words)
    }
    section = _as_a_line(table.titles[-1]) if table.titles and not table.headings else ""
    for row, people in zip(table.body, found, strict=True):
        if people[0].remark == cells.TITLE:
            section = people[0].name
        answers = [
            row[column]
            for column in sorted(others)
            if row[column] and _declines(row[column], was_asked=column in asks_if_coming)
        ]
        if _declines(section, was_asked=True):
            answers.append(section)
        for entry in people:
            if answers and entry.verdict != "left out":
                entry.cannot_come, entry.remark = True, f"said {in_quotes(answers[0])}"


def _declines(answer: str, *, was_asked: bool) -> bool:
    words = folded(answer)
    return bool(known.CANNOT_COME.search(words) or (was_asked and known.SAYS_NO.match(words)))


def _listed_together(
    table: Table, groups: Sequence[Group], found: Sequence[list[Entry]]
) -> Iterator[tuple[Entry, Entry]]:
    """The two in a row, or a row's one and the listed player whom it names as partner."""
    players = [[entry for entry in people if entry.verdict == "player"] for people in found]
    by_name: dict[str, list[Entry]] = {}
    for entry in (entry for people in players for entry in people):
        by_name.setdefault(folded(entry.name), []).append(entry)
    partners = groups[1] if len(groups) == 2 else partner_column(table)
    for row, people in zip(table.body, players, strict=True):
        if len(people) == 1 and partners:
            people = people + by_name.get(folded(name_in(row, partners)), [])
        if len(people) == 2 and people[0] is not people[1]:
            yield people[0], people[1]


def _pair_off(entries: Sequence[Entry], together: Sequence[tuple[Entry, Entry]]) -> None:
    """Somebody whom two people name is left for the organiser to pair."""
    place = {id(entry): at for at, entry in enumerate(entries)}
    pairs = {frozenset(place[id(entry)] for entry in pair) for pair in together}
    times = Counter(at for pair in pairs for at in pair)
    for one, other in pairs:
        if times[one] == times[other] == 1:
            entries[one].partner, entries[other].partner = other, one
