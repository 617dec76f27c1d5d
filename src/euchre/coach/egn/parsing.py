"""From bytes to the parts of a file, in the shape of version 1.4."""

import json
import re
from typing import Any

import msgspec

from euchre.coach.egn.shapes import FILE_TYPE, MAX_DEALS, Bidding, DealRecord, File
from euchre.coach.egn.spelling import check_spelling
from euchre.core import EuchreError
from euchre.core.errors import cause_of, quoted
from euchre.core.fields import at

MAX_BYTES = 1_000_000
BINARY = "Binary .egnb files are not supported: save the game as .egn."
MATCH = "Match files (.emn) are not supported: save each game as .egn."


def parse(data: bytes) -> File:
    if len(data) > MAX_BYTES:
        raise EuchreError(f"The file is over the limit of {MAX_BYTES // 1_000_000} MB.")
    content = _json(data)
    _check_kind(content)
    try:
        file = msgspec.convert(content, File)
    except msgspec.ValidationError as error:
        raise EuchreError(f"The file is not valid EGN: {cause_of(error)}") from None
    for number, record in enumerate(file.deals, start=1):
        with at(f"Deal {number}"):
            _tidy(record)
    return file


def _json(data: bytes) -> Any:
    text = data.decode(json.detect_encoding(data), "replace")
    if not text.strip():
        raise EuchreError("The file is empty.")
    try:
        content = json.loads(data, parse_float=_number)
        msgspec.json.encode(content)  # Refuses half a character, which nothing could show or store.
    except (ValueError, RecursionError) as error:
        if "{" not in text[:64] and re.search(r"[\x00-\x08]", text):
            raise EuchreError(f"The file is not text. {BINARY}") from None
        if isinstance(error, UnicodeError):
            raise EuchreError("The file's text cannot be read: save it as UTF-8.") from None
        if isinstance(error, json.JSONDecodeError):
            fault = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
            raise EuchreError(f"The file is not valid JSON, as EGN must be: {fault}.") from None
        raise EuchreError("The file is nested too deeply, or has too long a number.") from None
    return content


def _number(text: str) -> float:
    """To the schema, 4.0 is a whole number."""
    return int(number) if (number := float(text)).is_integer() else number


def _check_kind(content: Any) -> None:
    kind = content.get("fileType") if isinstance(content, dict) else None
    if isinstance(kind, str) and "match" in kind.lower():
        raise EuchreError(MATCH)
    if kind != FILE_TYPE:
        raise EuchreError(f'This is not an EGN file: its fileType must be "{FILE_TYPE}".')
    version = content.get("version")
    if not isinstance(version, str) or not re.fullmatch(r"1(\.\d+){1,2}", version):
        raise EuchreError(f'EGN version {quoted(version)} is not supported: only "1.x" is.')
    if isinstance(deals := content.get("deals"), list):
        if len(deals) > MAX_DEALS:
            raise EuchreError(f"The file has {len(deals)} deals, over the limit of {MAX_DEALS}.")
        if any(isinstance(deal, str) for deal in deals):
            raise EuchreError("Deals packed as strings are not supported: save the game unpacked.")


def _tidy(record: DealRecord) -> None:
    """Drops version 1.0's empty strings, and checks the cards that no replay will reach."""
    start = record.initial_state
    hands = [list(filter(None, hand)) for hand in start.player_cards or start.old_player_cards]
    start.player_cards, start.old_player_cards = hands if any(hands) else [], []
    start.kitty = list(filter(None, start.kitty))
    with at("the up-card"):
        check_spelling(start.up_card)
    if len({type(phase) for phase in record.phases}) < len(record.phases):
        raise EuchreError("It has two phases of the same type.")
    record.bidding.discard = record.bidding.discard or None
    for phase in (phase for line in record.alternative_lines for phase in line.phases):
        if isinstance(phase, Bidding):
            phase.discard = phase.discard or None
            lists = [[phase.discard] if phase.discard else []]
            lists += [exchange.cards for exchange in phase.card_exchanges]
        else:
            lists = phase.tricks
        with at("an alternative line"):
            for text in (text for cards in lists for text in cards):
                check_spelling(text)
