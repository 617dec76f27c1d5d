"""The commands that a night's pages send: web/night/protocol.d.ts."""

from typing import Annotated, Any

import msgspec

from euchre.server.nights.values import Mark, Score

Number = Annotated[int, msgspec.Meta(gt=-1_000_000, lt=1_000_000)]
"""Short enough to be quoted in a refusal."""


class Command(msgspec.Struct, frozen=True, tag_field="type"):
    pass


# From anyone with the link


class Join(Command, frozen=True, tag="join"):
    name: str


class Claim(Command, frozen=True, tag="claim"):
    player: int


class Organise(Command, frozen=True, tag="organise"):
    key: str


# From anyone at that table, or the organiser


class AtTable(Command, frozen=True):
    round: Number
    table: Number


class Enter(AtTable, frozen=True, tag="enter"):
    score: Score
    revision: int


class MarkHand(AtTable, frozen=True, tag="mark"):
    mark: Mark
    revision: int


class Unmark(AtTable, frozen=True, tag="unmark"):
    id: str


class Dispute(AtTable, frozen=True, tag="dispute"):
    revision: int


class Agree(AtTable, frozen=True, tag="agree"):
    revision: int


# From the organiser


class CloseTable(AtTable, frozen=True, tag="close table"):
    pass


class Configure(Command, frozen=True, tag="configure"):
    options: dict[str, Any]


class Add(Command, frozen=True, tag="add"):
    names: list[str]


class AboutPlayer(Command, frozen=True):
    player: int


class Rename(AboutPlayer, frozen=True, tag="rename"):
    name: str


class Presence(AboutPlayer, frozen=True, tag="presence"):
    present: bool


class Remove(AboutPlayer, frozen=True, tag="remove"):
    pass


class Release(AboutPlayer, frozen=True, tag="release"):
    pass


class KeepTable(AboutPlayer, frozen=True, tag="keep table"):
    keeps: bool


class Pair(Command, frozen=True, tag="pair"):
    players: tuple[int, int]


class StartRound(Command, frozen=True, tag="start round"):
    round: int


class Finish(Command, frozen=True, tag="finish"):
    pass


RESEATING = (Join, Add, Presence, Remove, KeepTable, Pair, Configure)
"""The commands after which the rounds may have to be planned again."""

AnyCommand = (
    Join
    | Claim
    | Organise
    | Enter
    | MarkHand
    | Unmark
    | Dispute
    | Agree
    | CloseTable
    | Configure
    | Add
    | Rename
    | Presence
    | Remove
    | Release
    | KeepTable
    | Pair
    | StartRound
    | Finish
)
