"""Compares what the players of a table sent and saw with what its stored log holds."""

import json
import sqlite3
from collections import defaultdict
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from euchre.table.events import EVENT_TYPES


class Sent(NamedTuple):
    seat: int
    at: int
    action: str


class Seen(NamedTuple):
    number: int
    kind: str
    seat: int | None
    card: str | None


@dataclass
class Ledger:
    """What the players of one table sent and saw."""

    sent: set[Sent] = field(default_factory=set)
    acknowledged: list[tuple[int, Sent]] = field(default_factory=list)
    """Each move, after the number of the event in which its sender saw it."""
    seen: set[Seen] = field(default_factory=set)
    resent: int = 0
    resent_needlessly: int = 0
    """How many of those the server had stored, before it died without saying so."""


class Stored(NamedTuple):
    kind: str
    seat: int | None = None
    action: str = ""
    by_person: bool = False
    won: bool = False
    automatic: bool = False
    """Whether it is a person's last card, which plays itself."""


Log = list[Stored]
"""The entries that browsers are told of, so that the first is event number 1."""


class Faults(NamedTuple):
    lost: int
    doubled: int
    unfinished: int


def read_logs(database: Path) -> dict[str, Log]:
    logs: defaultdict[str, Log] = defaultdict(list)
    query = "SELECT stream_code, kind, version, data FROM events ORDER BY stream_code, number"
    with closing(sqlite3.connect(database)) as connection:
        for code, kind, version, text in connection.execute(query):
            if not EVENT_TYPES[kind, version].unseen:
                data = json.loads(text)
                move = (data["seat"], data["action"], data["by_person"]) if kind == "acted" else ()
                won, automatic = data.get("winner") is not None, data.get("automatic", False)
                logs[code].append(Stored(kind, *move)._replace(won=won, automatic=automatic))
    return logs


def audit(ledger: Ledger, log: Log) -> Faults:
    return Faults(_lost(ledger, log), _doubled(ledger, log), _unfinished(log))


def _lost(ledger: Ledger, log: Log) -> int:
    """Events that somebody was shown, and that the log does not have in that place."""
    stored, nothing = dict(enumerate(log, start=1)), Stored("")
    lost = {
        number
        for number, move in ledger.acknowledged
        if stored.get(number, nothing)._replace(automatic=False)
        != Stored("acted", move.seat, move.action, by_person=True)
    }
    for number, kind, seat, card in ledger.seen:
        entry = stored.get(number, nothing)
        same_move = kind != "acted" or (entry.seat == seat and entry.action.endswith(card or ""))
        if entry.kind != kind or not same_move:
            lost.add(number)
    return len(lost)


def _doubled(ledger: Ledger, log: Log) -> int:
    """People's moves in the log that nobody chose after seeing the step before."""
    doubled = last_step = 0
    for number, entry in enumerate(log, start=1):
        if entry.by_person and not entry.automatic:
            choices = {(entry.seat, at, entry.action) for at in range(last_step, number)}
            doubled += ledger.sent.isdisjoint(choices)
        if entry.kind in ("acted", "dealt"):
            last_step = number
    return doubled


def _unfinished(log: Log) -> int:
    outline = [entry for entry in log if entry.kind in ("dealt", "game ended")]
    abandoned = sum(entry.kind == "game ended" and not entry.won for entry in outline)
    return abandoned + (not outline or outline[-1].kind == "dealt")


def tampered(ledger: Ledger, log: Log) -> dict[str, Log]:
    """Copies of a log, each named for the fault that `audit` has to find in it."""
    last_move = max(number for number, _ in ledger.acknowledged if not log[number - 1].automatic)
    ending = max(index for index, entry in enumerate(log) if entry.kind == "game ended")
    return {
        "lost": log[: last_move - 1] + log[last_move:],
        "doubled": log[:last_move] + log[last_move - 1 :],
        "unfinished": log[:ending],
    }
