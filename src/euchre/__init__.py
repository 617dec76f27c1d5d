"""Sugarbush Euchre. The names here are the library; everything else is the program's own."""

from euchre.core import (
    PRESETS,
    Action,
    Card,
    Deal,
    EuchreError,
    Game,
    IllegalActionError,
    Rules,
    Suit,
    View,
    dump_question,
    dump_record,
    load_question,
    load_record,
    parse_cards,
)

__all__ = [
    "PRESETS",
    "Action",
    "Card",
    "Deal",
    "EuchreError",
    "Game",
    "IllegalActionError",
    "Rules",
    "Suit",
    "View",
    "dump_question",
    "dump_record",
    "load_question",
    "load_record",
    "parse_cards",
]
