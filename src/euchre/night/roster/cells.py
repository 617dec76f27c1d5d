"""The people in one cell: a name, a couple, several names, or something that is nobody."""

import re
from collections.abc import Iterable

from euchre.night.roster import vocabulary as known
from euchre.night.roster.values import Entry, in_quotes, shortened
from euchre.night.roster.vocabulary import folded, words_of

LONGEST_NAME = 60
TITLE = "looks like a title"
_DISH = "looks like food or drink"

LIST_MARK = re.compile(
    r"^(\(?#?\d{1,3}\s*[.):-]\s*|#?\d{1,3}\s+|([-*] )?\[[ xX]?\] *|[-*\u2013]\s+|[•◦▪·☐✓]\s*)(?=\D)"
)
NAMED_ADDRESS = re.compile(r"<[^<>@ ]+@[^<>@ ]+>")
SUFFIX = re.compile(r"(jr|sr|ii|iii|iv|md|phd|esq)\.?", re.IGNORECASE)
AND = re.compile(r" (?i:and|et|und|[&+/]) |(?<=\w\w)(?: ?[&/]|[&/] )(?=[A-Z][a-z])")
DASH = re.compile(r" [-\u2013\u2014] |\u2014|: ")

_ADDRESS = re.compile(r"[<(]?(?<![\w.+-])([\w.+-]+)@[\w-]+\.[\w.-]+[>)]?")
_MAIL_FIELD = re.compile(r"^(to|cc|bcc): ", re.IGNORECASE)
_PHONE = re.compile(r"\+?\(?\d(?:[ ().-]{0,2}\d){6,}\)?")
_DATE = re.compile(r"\b(19|20)\d\d\b|\d[/:]\d|\d(st|nd|rd|th)\b|\d ?[ap]m\b", re.IGNORECASE)
_DATA = re.compile(r"(?!=)[\W\d_]*|[$£€]?\d.*|#[A-Z/0]+[!?]?|(https?://|www\.).*")
_COMMENT = re.compile(
    rf"{DASH.pattern}| (?=\+ ?\d$|[x\u00d7]\d$|[$£€]\d|(?i:no)$)"
    r"| (?=(?i:yes|maybe|(?:not |un)?paid|owes|(?:is )?bringing|brings|will bring)\b)"
)
BRACKETS = re.compile(r"(.+?) ?\(([^()]+)\)")


def people_in(cell: str, *, surname_first: bool = False) -> list[Entry]:
    """`surname_first` is whether the cell's neighbours are written as "Baker, Ann"."""
    lines = [LIST_MARK.sub("", line) for line in cell.splitlines()]
    if len(lines) > 1 and not all(map(is_full_name, lines)):
        return [Entry(shortened(cell), "doubtful", "is on several lines of one cell")]
    return [entry for line in lines for entry in _people_on(line, surname_first)]


def is_name(cell: str) -> bool:
    entries = people_in(cell)
    return not is_data(cell) and all(entry.verdict == "player" for entry in entries)


def is_full_name(cell: str) -> bool:
    """Two or more words with capitals, which an answer or a dish seldom has."""
    words = [word for word in _bare(cell).split() if word not in known.PARTICLES]
    capitals = all(not word[0].islower() or word == "and" for word in words)
    return len(words) > 1 and capitals and is_name(cell)


def is_data(cell: str) -> bool:
    """A number, a date, an address or a short answer."""
    return bool(_DATA.fullmatch(_bare(cell)) or known.ANSWER.fullmatch(folded(cell)))


def is_surname_first(cell: str) -> bool:
    surname, *given = _comma_parts(_bare(cell))
    return len(given) == 1 and len(set(words_of(surname.replace("-", ""))) - known.PARTICLES) == 1


def mostly(answers: Iterable[bool]) -> bool:
    all_of_them = list(answers)
    return 2 * sum(all_of_them) > len(all_of_them)


def _bare(cell: str) -> str:
    """Without its number or bullet, and without contact details, which no page may show."""
    text = _MAIL_FIELD.sub("", LIST_MARK.sub("", cell))
    rest = _PHONE.sub("", _ADDRESS.sub("", text))
    if rest == text:
        return text.strip(" ,;")
    return re.sub(r"^([\"'])(.*)\1$", r"\2", " ".join(rest.split()).strip(" ,;:-\u2013"))


def _people_on(line: str, surname_first: bool) -> list[Entry]:
    text = _bare(line)
    if not text and (address := _ADDRESS.search(line)):
        name = " ".join(re.findall(r"[^\W\d_]+", address[1])).title() or address[1]
        return [Entry(shortened(name), "doubtful", f"is only the address {in_quotes(address[0])}")]
    text, comment = _without_comment(text or line)
    if (whole := _judged(text)).verdict == "left out" and whole.remark == TITLE:
        return [whole]
    names = [text] if is_data(text) else _divided(text, surname_first)
    if len(names) > 1 and known.UNNAMED.fullmatch(folded(names[-1])):
        comment = f"and {names.pop()}"
    entries = [_judged(name) for name in names]
    if all(entry.verdict != "player" for entry in entries) or whole.remark == _DISH:
        return [whole]
    for entry in entries:
        entry.cannot_come = (
            bool(known.CANNOT_COME.search(folded(comment))) or folded(comment) == "no"
        )
        if not entry.remark and (comment or len(entries) > 1):
            entry.remark = f"is from {in_quotes(_bare(line))}"
    return entries


def _without_comment(text: str) -> tuple[str, str]:
    """Divides "Ann - apple pie", "Ann paid" and "Team 1: Ann", but not "Ann (Sr)"."""
    first, *rest = _COMMENT.split(text, maxsplit=1)
    if rest and not DASH.search(text) and not _is_remark(first, rest[0]):
        rest = []
    if rest:
        is_label = _judged(first).remark == TITLE or folded(first) in known.NAME
        if is_label and not _DATE.search(rest[0]) and not known.CERTAIN_TITLE.search(folded(first)):
            return rest[0], first
        return (text, "") if is_label else (first, rest[0])
    if (bracketed := BRACKETS.fullmatch(text)) and not bracketed[2].isdigit():
        name, aside = bracketed.groups()
        if _judged(aside).verdict != "player" or known.CANNOT_COME.search(folded(aside)):
            return name, aside
    return text, ""


def _is_remark(name: str, tail: str) -> bool:
    """Whether "Ann Lee paid" is a name and a remark, as "Not paid" and "Kim No" are not."""
    is_surname = tail in ("No", "NO") and " " not in name
    is_enclosed = name.count("(") > name.count(")")
    return not (is_surname or is_enclosed or is_data(f"{name} {tail}") or name.lower() == "not")


def _comma_parts(text: str) -> list[str]:
    parts: list[str] = []
    for part in re.split(r"[,;] ", text):
        if parts and SUFFIX.fullmatch(part):
            parts[-1] += f", {part}"
        else:
            parts.append(part)
    return parts


def _divided(text: str, surname_first: bool) -> list[str]:
    parts = _comma_parts(text)
    if len(parts) == 1:
        return _with_shared_surname(AND.split(text))
    if len(parts) == 2 and (is_surname_first(text) or surname_first) and not is_data(parts[1]):
        return [f"{parts[0]}, {given}" for given in AND.split(parts[1])]
    return [name for part in parts for name in AND.split(part.removeprefix("and ")) if name]


def _with_shared_surname(names: list[str]) -> list[str]:
    """ "Ann & Bob Baker" are both Bakers."""
    *others, last = [name for name in names if name] or ["&"]
    _, *rest = last.split()
    rest = [word for word in rest if not SUFFIX.fullmatch(word)]
    start = next((at for at, word in enumerate(rest) if word.lower() in known.PARTICLES), -1)
    surname = "" if known.UNNAMED.fullmatch(folded(last)) else " ".join(rest[start:]).rstrip(",")
    return [*(name if " " in name else f"{name} {surname}".strip() for name in others), last]


def _judged(text: str) -> Entry:
    words = words_of(text)
    plain = {word for word in words if not word.isdigit()} - {"st", "nd", "rd", "th"}
    lower_case = {word for word in text.split() if word.islower()} - known.PARTICLES - {"and"}
    is_dated = bool(_DATE.search(text))
    if is_data(text) and not (len(text) == 1 and text.isalpha()):
        return Entry(shortened(text), "left out", "is not a name")
    if (
        text.endswith(":")
        or known.CERTAIN_TITLE.search(" ".join(words))
        or known.CANNOT_COME.match(" ".join(words))
        or (plain & known.OCCASION and (is_dated or plain <= known.OCCASION | known.TITLE_FILLER))
    ):
        return Entry(shortened(text), "left out", TITLE)
    if len(text) > LONGEST_NAME:
        return Entry(shortened(text), "left out", "is too long for a name")
    if plain & known.FOOD:
        return Entry(text, "doubtful", _DISH)
    if (
        is_dated
        or text.endswith(("?", "!"))
        or words[:1] in (["the"], ["hi"], ["hello"], ["dear"])
        or (
            len(words) > 1 and lower_case & (known.SENTENCE | known.OCCASION) and not text.islower()
        )
        or len(lower_case & known.SENTENCE) > 1
        or len(lower_case) > 3
        or known.CANNOT_COME.search(" ".join(words))
        or (len(words) > 1 and known.UNNAMED.fullmatch(" ".join(words)))
    ):
        return Entry(text, "doubtful", "does not look like a name")
    if plain & known.OCCASION:
        return Entry(text, remark="may not be a person")
    return Entry(text)
