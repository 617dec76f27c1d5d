"""Decodes a file's bytes and checks them against the schema, without replaying anything."""

import json
import re

import msgspec

from euchre.core import EuchreError
from euchre.core.errors import cause_of, quoted
from euchre.core.fields import at
from euchre.egn.cards import check_card
from euchre.egn.schema import FILE_TYPE, MAX_DEALS, Bidding, DealRecord, File

MAX_BYTES = 1_000_000
_BINARY = "Binary .egnb files are not supported: save the game as .egn."
_MATCH = "Match files (.emn) are not supported: save each game as .egn."
REFUSED_SUFFIXES = {".egnb": _BINARY, ".emn": _MATCH}
"""The format's other kinds of file, and why each is refused."""
_BINARY_START = re.compile(rb"[\x00\x01][^\x00]{2}|\n\x14", re.DOTALL)
"""A binary file opens with a byte of 0 or 1, or else with its 20-letter `fileType` as a field of
Protocol Buffers. Text in UTF-16 may open with a 0 too, but has another in every second byte."""


def parse(data: bytes) -> File:
    if len(data) > MAX_BYTES:
        raise EuchreError(f"The file is over the limit of {MAX_BYTES // 1_000_000} MB.")
    if _BINARY_START.match(data):
        raise EuchreError(_BINARY)
    content = _decode(data)
    _check_header(content)
    try:
        file = msgspec.convert(content, File)
    except msgspec.ValidationError as error:
        # For a phase's type, msgspec gives Python's name for null.
        cause = cause_of(error).replace("`NoneType`", "`null`")
        raise EuchreError(f"The file is not valid EGN: {cause}") from None
    for number, record in enumerate(file.deals, start=1):
        with at(f"Deal {number}"):
            _normalise(record)
    return file


def _decode(data: bytes) -> object:
    try:
        content = json.loads(data, parse_float=_number)
        # This refuses a lone surrogate, which could be neither shown nor stored.
        msgspec.json.encode(content)
    except json.JSONDecodeError as error:
        if not error.doc.strip():
            raise EuchreError("The file is empty.") from None
        _check_is_text(error.doc)
        fault = f"{error.msg.removesuffix(' at')} at line {error.lineno}, column {error.colno}"
        raise EuchreError(f"The file is not valid JSON, as EGN must be: {fault}.") from None
    except UnicodeError as error:
        if isinstance(error, UnicodeDecodeError):
            _check_is_text(data.decode(error.encoding, "replace"))
        raise EuchreError("The file's text cannot be read: save it as UTF-8.") from None
    except (ValueError, RecursionError):
        raise EuchreError("The file is nested too deeply, or has too long a number.") from None
    return content


def _check_is_text(text: str) -> None:
    if "{" not in text[:64] and re.search(r"[\x00-\x08]", text):
        raise EuchreError("The file is not text, as an .egn file is.")


def _number(text: str) -> float:
    """To the schema, 4.0 is a whole number."""
    return int(number) if (number := float(text)).is_integer() else number


def _check_header(content: object) -> None:
    header = content if isinstance(content, dict) else {}
    kind = header.get("fileType")
    if isinstance(kind, str) and "match" in kind.lower():
        raise EuchreError(_MATCH)
    if kind != FILE_TYPE:
        raise EuchreError(f'This is not an EGN file: its fileType must be "{FILE_TYPE}".')
    version = header.get("version")
    if not isinstance(version, str) or not re.fullmatch(r"1(\.\d+){1,2}", version):
        raise EuchreError(f'EGN version {quoted(version)} is not supported: only "1.x" is.')
    if isinstance(deals := header.get("deals"), list):
        if len(deals) > MAX_DEALS:
            raise EuchreError(f"The file has {len(deals)} deals, over the limit of {MAX_DEALS}.")
        if any(isinstance(deal, str) for deal in deals):
            raise EuchreError("Deals packed as strings are not supported: save the game unpacked.")


def _normalise(record: DealRecord) -> None:
    """Drops version 1.0's empty strings, and checks the cards that no replay will reach."""
    start = record.initial_state
    hands = [list(filter(None, hand)) for hand in start.player_cards or start.old_player_cards]
    start.player_cards, start.old_player_cards = hands if any(hands) else [], []
    start.kitty = list(filter(None, start.kitty))
    with at("the up-card"):
        check_card(start.up_card)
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
                check_card(text)
