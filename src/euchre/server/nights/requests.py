"""What a night's pages may send, and the reasons for which a command is refused."""

from typing import Annotated, Any

import msgspec

from euchre.server.nights.values import Key, Mark, Options, Score

Number = Annotated[int, msgspec.Meta(gt=-1_000_000, lt=1_000_000)]
"""Short enough to be quoted in a refusal."""
SomeOptions = Annotated[dict[str, Any], msgspec.Meta(extra={"partial": Options})]
"""Any of the fields of `Options`. A missing one stays as it is."""

NOT_ALLOWED = "not allowed"
WRONG_KEY = "wrong key"
CONFLICT = "conflict"


class NewNight(msgspec.Struct, forbid_unknown_fields=True):
    options: SomeOptions = {}
    club: str | None = None
    """Makes it this club's night, with its usual options, and its members listed and here."""
    tonight: bool = False
    """The club's night that is on, if there is one. In a new one, nobody is here yet."""
    expected: bool = False
    """With `tonight`, the members who said that they would come today are here."""


class ScoreCheck(msgspec.Struct):
    """A score that is about to be entered."""

    round: Number
    table: Number
    score: Score


class _Command(msgspec.Struct, frozen=True, tag_field="type"):
    pass


# From anyone with the link


class Join(_Command, frozen=True, tag="join"):
    name: str


class Claim(_Command, frozen=True, tag="claim"):
    """Says "That's me". Unless claims are confirmed, it is taken at once, if the name is free."""

    player: int


class Organise(_Command, frozen=True, tag="organise"):
    key: str
    """What follows # in the private link."""


# From anyone at that table, or the organiser


class _AtTable(_Command, frozen=True):
    round: Number
    table: Number


class Enter(_AtTable, frozen=True, tag="enter"):
    score: Score
    revision: int
    once: bool = False
    """Changes nothing if the sender has entered this score since `revision`, as on a resend."""


class MarkHand(_AtTable, frozen=True, tag="mark"):
    """A mark whose id has been sent before changes nothing."""

    mark: Mark
    revision: int


class Unmark(_AtTable, frozen=True, tag="unmark"):
    id: str


class Dispute(_AtTable, frozen=True, tag="dispute"):
    revision: int


class Agree(_AtTable, frozen=True, tag="agree"):
    revision: int


# From the organiser


class CloseTable(_AtTable, frozen=True, tag="close table"):
    pass


class Configure(_Command, frozen=True, tag="configure"):
    options: SomeOptions


class ChangeKey(_Command, frozen=True, tag="change key"):
    key: Key


class Add(_Command, frozen=True, tag="add"):
    names: list[str]
    pairs: list[tuple[int, int]] = []
    """Fixed partners, as places in `names`."""


class Answer(_Command, frozen=True, tag="answer"):
    """Says yes or no to claims that are waiting."""

    asks: list[int]
    yes: bool


class TickOff(_Command, frozen=True, tag="tick off"):
    """As `Presence`, for many players at once."""

    players: list[int]
    present: bool


class _AboutPlayer(_Command, frozen=True):
    player: int


class Rename(_AboutPlayer, frozen=True, tag="rename"):
    name: str


class Presence(_AboutPlayer, frozen=True, tag="presence"):
    present: bool


class Remove(_AboutPlayer, frozen=True, tag="remove"):
    pass


class Release(_AboutPlayer, frozen=True, tag="release"):
    pass


class KeepTable(_AboutPlayer, frozen=True, tag="keep table"):
    keeps: bool


class Pair(_Command, frozen=True, tag="pair"):
    players: tuple[int, int]


class StartRound(_Command, frozen=True, tag="start round"):
    round: int


class Finish(_Command, frozen=True, tag="finish"):
    pass


class Reopen(_Command, frozen=True, tag="reopen"):
    pass


class _InRound(_Command, frozen=True):
    round: Number


class UndoStart(_InRound, frozen=True, tag="undo start"):
    discard: bool = False
    """Without it, a round that has any score is not undone."""


class Replace(_InRound, frozen=True, tag="replace"):
    player: int
    substitute: int | None
    """Somebody who has no seat in that round. None is a stand-in who is not on the list."""


class Swap(_InRound, frozen=True, tag="swap"):
    players: tuple[int, int]


class Print(_Command, frozen=True, tag="print"):
    """Holds the planned rounds, as the reply shows them."""


class KeepSeating(_Command, frozen=True, tag="keep seating"):
    pass


class Reseat(_Command, frozen=True, tag="reseat"):
    played: Number
    """How many rounds have been played, on paper or here. Those after them are planned again."""


class PauseClock(_InRound, frozen=True, tag="pause clock"):
    pass


class ResumeClock(_InRound, frozen=True, tag="resume clock"):
    pass


class AddMinutes(_InRound, frozen=True, tag="add minutes"):
    minutes: int


class RingBell(_InRound, frozen=True, tag="ring bell"):
    pass


class MakeBracket(_Command, frozen=True, tag="make bracket"):
    """Takes the top players into the playoffs. Each stage is then started as a round is."""

    chosen: list[int] = []
    """Settles a tie at the cut. Either of two fixed partners stands for both."""
    by_lot: bool = False
    """Settles it by chance instead."""


class UndoPlayoffs(_Command, frozen=True, tag="undo playoffs"):
    discard: bool = False
    """Without it, playoffs that have any score are not undone."""


RESEATING = (
    Join,
    Add,
    TickOff,
    Presence,
    Remove,
    KeepTable,
    Pair,
    Configure,
    Reseat,
    Replace,
    Swap,
)
"""The commands after which the rounds may have to be planned again."""

ScoreCommand = Enter | MarkHand | Unmark | Dispute | Agree | CloseTable
PlayerCommand = Rename | Presence | Remove | Release | KeepTable
NightCommand = Join | Claim | Organise | Configure | ChangeKey | Add | Pair | StartRound | Finish
SeatCommand = Replace | Swap
PaperCommand = Print | KeepSeating | Reseat
ClockCommand = PauseClock | ResumeClock | AddMinutes | RingBell
PlayoffCommand = MakeBracket | UndoPlayoffs
RoundCommand = UndoStart | Reopen | SeatCommand | PaperCommand | ClockCommand | PlayoffCommand
Command = ScoreCommand | PlayerCommand | NightCommand | RoundCommand | Answer | TickOff
