"""Which columns hold the names: those that were asked for, or those that plainly do."""

from collections.abc import Sequence
from string import ascii_uppercase
from typing import NamedTuple

from euchre.core import EuchreError
from euchre.night.roster import vocabulary as known
from euchre.night.roster.cells import is_data, is_full_name, is_name, mostly, people_in
from euchre.night.roster.layout import Role, Table, role_of
from euchre.night.roster.values import Column, Group, Row, in_quotes, listed, shortened
from euchre.night.roster.vocabulary import folded, words_of

_EXAMPLES = 3
_BLANKS = ("", "n a", "none")


class Pick(NamedTuple):
    groups: list[Group]
    """One for each player in a row."""
    is_sure: bool


def letter_of(column: int) -> str:
    """As a spreadsheet labels it."""
    return (letter_of(column // 26 - 1) if column >= 26 else "") + ascii_uppercase[column % 26]


def columns_of(table: Table) -> list[Column]:
    return [
        Column(letter_of(at), shortened(_heading(table, at)), [*map(shortened, sample[:_EXAMPLES])])
        for at in range(table.width)
        if (sample := table.sample(at))
    ]


def described(columns: Sequence[Column]) -> str:
    return listed(
        in_quotes(each.heading)
        if each.heading
        else f"{each.letter} ({in_quotes(each.examples[0])}…)"
        for each in columns
    )


def name_in(row: Row, group: Group) -> str:
    parts = [row[column] for column in group if row[column]]
    return " ".join([part for part in parts if folded(part) not in _BLANKS] or parts)


def asked_for(table: Table, wanted: Sequence[str]) -> list[Group]:
    groups = list(dict.fromkeys(_group_called(table, each) for each in wanted))
    roles = [role_of(_heading(table, group[0])) for group in groups if len(group) == 1]
    if len(groups) == len(roles) == 2 and all(roles):
        by_role = {group[0]: role for group, role in zip(groups, roles, strict=True) if role}
        if len({role.whose for role in by_role.values()}) == 1:
            # A first name and a last are one player, even if they were asked for one by one.
            joined = _groups_of_one_person(table, by_role)
            return joined if len(joined[0]) == 2 else groups
    return groups


def _group_called(table: Table, wanted: str) -> Group:
    found = _called(table, wanted)
    if not found and "+" in wanted.strip("+"):
        return tuple(at for part in wanted.split("+") for at in _group_called(table, part.strip()))
    if not found and (words := folded(wanted)):
        # A form's heading is a whole question, of which a few words will do.
        found = [
            at for at, each in enumerate(table.headings) if f" {words} " in f" {folded(each)} "
        ]
    if len(found) > 1:
        letters = listed(map(letter_of, found))
        raise EuchreError(
            f"{in_quotes(wanted)} fits the columns {letters}. Give one of the letters."
        )
    if not found:
        seen = described(columns_of(table))
        raise EuchreError(f"There is no column {in_quotes(wanted)}. The columns are {seen}.")
    return (found[0],)


def _called(table: Table, wanted: str) -> list[int]:
    everywhere = range(table.width)
    return (
        [at for at in everywhere if letter_of(at) == wanted]
        or [at for at in everywhere if _heading(table, at) == wanted]
        or [at for at in everywhere if folded(_heading(table, at)) == folded(wanted) != ""]
        or [at for at in everywhere if wanted.upper() in (letter_of(at), str(at + 1))]
    )


def _heading(table: Table, column: int) -> str:
    return table.headings[column] if table.headings else ""


def plainly_names(table: Table) -> Pick:
    if not table.headings:
        return _by_contents(table, range(table.width))
    people = _headed_people(table)
    if not people:
        return _only_candidate(table)
    if "" not in people and not _stands_in(table, next(iter(people.values()))[0]):
        return Pick([], is_sure=False)
    own, *others = people.values()
    if len(own) > 1 or any(len(groups) > 1 for groups in others):
        return Pick([], is_sure=False)
    if _lacks_first_names(table, own[0]):
        return Pick([], is_sure=False)
    beside = own[0][-1] + 1
    if len(own[0]) == 1 and beside < table.width and not table.headings[beside]:
        # A heading may be merged across a first name and a last.
        pick = _by_contents(table, [*own[0], beside])
        if _holds_names(table, beside) and pick.groups != own:
            return pick
    pick = _with_companions(table, own[0], [groups[0] for groups in others])
    return pick._replace(is_sure=False) if _has_more_people(table, own[0]) else pick


def _has_more_people(table: Table, own: Group) -> bool:
    """Whether a heading that is only half known, such as "Second player", is over new names."""
    listed_already = {folded(name_in(row, own)) for row in table.body}
    return any(
        mostly(is_full_name(cell) and folded(cell) not in listed_already for cell in sample)
        for column, heading in enumerate(table.headings)
        if not role_of(heading) and set(words_of(heading)) & (known.PERSON | known.COMPANION)
        if (sample := table.sample(column))
    )


def _only_candidate(table: Table) -> Pick:
    """A heading such as "Volunteer's name" will do, if no other column could hold the names."""
    wordy = _wordy(table, range(table.width))
    if len(wordy) == 1 and _holds_names(table, wordy[0]):
        words = set(words_of(table.headings[wordy[0]]))
        if words & known.NAME and not words & (known.OTHER_HEADINGS | known.OCCASION):
            return Pick([(wordy[0],)], is_sure=True)
    return Pick([], is_sure=False)


def _lacks_first_names(table: Table, group: Group) -> bool:
    """Whether it is only last names, and the first could be under a heading that is not known."""
    role = role_of(table.headings[group[0]])
    others = (column for column in range(table.width) if column not in group)
    return bool(role and role.part == "last") and any(_holds_names(table, at) for at in others)


def _stands_in(table: Table, group: Group) -> bool:
    """Whether "Guest" or "Player 1" heads the row's own person, for want of a plain "Name"."""
    roles = filter(None, map(role_of, table.headings))
    has_own = any(role.says_name and not role.whose for role in roles)
    # Beside "Teammate", the row's own person may be under a heading such as "Captain".
    has_rival = any(
        not role_of(heading) and mostly(map(is_full_name, table.sample(column)))
        for column, heading in enumerate(table.headings[: group[0]])
        if _holds_names(table, column)
    )
    is_numbered = (role := role_of(table.headings[group[0]])) and role.whose.isdigit()
    if has_own or (has_rival and not is_numbered):
        return False
    return len(group) > 1 or _holds_names(table, group[0])


def partner_column(table: Table) -> Group | None:
    people = _headed_people(table)
    return next((people[whose][0] for whose in ("partner", "teammate") if whose in people), None)


def _headed_people(table: Table) -> dict[str, list[Group]]:
    """For each person in a row, the row's own first, the ways in which the name could be read."""
    roles: dict[str, dict[int, Role]] = {}
    for column, heading in enumerate(table.headings):
        if not (role := role_of(heading)):
            continue
        is_companion = role.whose and any(map(is_name, table.sample(column)))
        if is_companion or _holds_names(table, column, may_repeat=role.says_name):
            roles.setdefault(role.whose, {})[column] = role
    return {whose: _groups_of_one_person(table, roles[whose]) for whose in sorted(roles)}


def _groups_of_one_person(table: Table, roles: dict[int, Role]) -> list[Group]:
    first, last, whole = (
        [column for column, role in roles.items() if role.part == part]
        for part in ("first", "last", "whole")
    )
    if first and last:
        return list(zip(first, last, strict=False))
    if len(whole) == 1 and len(first + last) == 1:
        # "Nom" beside "Prénom" is the last name, and "Name" beside "Surname" is the first.
        [part], [other] = first + last, whole
        if not mostly(row[part] in row[other] for row in table.body if row[part]):
            return [(part, other) if first else (other, part)]
    # Beside full names under "Name", "Member" may hold such words as "Life" and "Junior".
    in_full = [column for column in whole if mostly(map(is_full_name, table.sample(column)))]
    if any(roles[column].says_name for column in in_full):
        whole = [column for column in whole if roles[column].says_name or column in in_full]
    unlike = {tuple(table.sample(column)): (column,) for column in whole or first or last}
    return list(unlike.values())


def _with_companions(table: Table, own: Group, others: Sequence[Group]) -> Pick:
    """A partner's column may hold more players, or players already listed, or "Need one"."""
    listed_already = {folded(name_in(row, own)) for row in table.body}
    listed_already |= {name.partition(" ")[0] for name in listed_already}
    groups, is_sure = [own], True
    for group in others:
        filled = [name for row in table.body if (name := name_in(row, group))]
        new = [name for name in filled if folded(name) not in listed_already and not is_data(name)]
        is_numbered = (role := role_of(table.headings[group[0]])) and role.whose.isdigit()
        if new and (is_numbered or (new == filled and all(map(is_full_name, new)))):
            groups.append(group)
        if not is_numbered and any(map(is_name, new)):
            is_sure = False
    return Pick(groups, is_sure)


def _holds_names(table: Table, column: int, *, may_repeat: bool = False) -> bool:
    sample = table.sample(column)
    if may_repeat:
        return any(map(is_name, sample))
    return mostly(map(is_name, sample)) and 2 * len(set(sample)) > len(sample)


def _by_contents(table: Table, among: Sequence[int]) -> Pick:
    """With no heading to go by, only a column that has no rival is sure."""
    filled = [column for column in among if table.sample(column)]
    if len(filled) == 1:
        return Pick([(filled[0],)], is_sure=True)
    wordy = _wordy(table, filled)
    named = [column for column in wordy if _holds_names(table, column)]
    if not named or named[0] != wordy[0]:
        return Pick([], is_sure=False)
    in_full = [column for column in named if mostly(map(is_full_name, table.sample(column)))]
    if len(named) == 1 or in_full == named[:1]:
        return Pick([(named[0],)], is_sure=len(named) == 1 and (len(wordy) == 1 or bool(in_full)))
    is_split_name = len(named) == 2 and named[1] == named[0] + 1 and not in_full
    return Pick([tuple(named)] if is_split_name else [], is_sure=False)


def _wordy(table: Table, among: Sequence[int]) -> list[int]:
    """The columns that are not just numbers, addresses, answers or labels."""

    def is_wordy(cell: str) -> bool:
        return not is_data(cell) and any(entry.verdict != "left out" for entry in people_in(cell))

    return [column for column in among if mostly(map(is_wordy, table.sample(column)))]
