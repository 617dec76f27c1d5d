"""What a club's pages may send."""

import datetime
from typing import Annotated, Any

import msgspec

from euchre.club.dates import DateId, Meeting, Series
from euchre.server.clubs.values import ClubOptions
from euchre.server.nights.values import Key

SomeClubOptions = Annotated[dict[str, Any], msgspec.Meta(extra={"partial": ClubOptions})]
"""Any of the fields of `ClubOptions`. A missing one stays as it is."""


class NewClub(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    organiser: str = "Organiser"
    """The caller's name, by which the other organisers know their link."""


class _Command(msgspec.Struct, frozen=True, tag_field="type"):
    pass


# From anyone with the link


class Organise(_Command, frozen=True, tag="organise"):
    key: str
    """What follows # in an organiser's private link."""
    own: bool = False
    """Only checks that this is the link of the organiser who sends it."""


class Claim(_Command, frozen=True, tag="claim"):
    """Says "That's me", which waits for an organiser's yes."""

    member: int


class Accept(_Command, frozen=True, tag="accept"):
    key: str
    """What follows # in a member's personal link."""


# From an organiser: the club


class Configure(_Command, frozen=True, tag="configure"):
    options: SomeClubOptions


class StartSeason(_Command, frozen=True, tag="start season"):
    name: str = ""
    season: int | None = None
    """The number that it will have, so that sending this twice starts one."""


class RenameSeason(_Command, frozen=True, tag="rename season"):
    season: int
    name: str


class UndoSeason(_Command, frozen=True, tag="undo season"):
    season: int


class MoveNight(_Command, frozen=True, tag="move night"):
    night: str
    season: int | None


# Its organisers


class AddOrganiser(_Command, frozen=True, tag="add organiser"):
    name: str
    key: Key


class RenameOrganiser(_Command, frozen=True, tag="rename organiser"):
    organiser: int
    name: str


class ChangeKey(_Command, frozen=True, tag="change key"):
    """Replaces the sender's own link."""

    key: Key


class Revoke(_Command, frozen=True, tag="revoke"):
    organiser: int


# Its members


class Add(_Command, frozen=True, tag="add"):
    names: list[str]


class Answer(_Command, frozen=True, tag="answer"):
    asks: list[int]
    yes: bool


class _AboutMember(_Command, frozen=True):
    member: int


class Rename(_AboutMember, frozen=True, tag="rename"):
    name: str


class Retire(_AboutMember, frozen=True, tag="retire"):
    retired: bool = True


class Merge(_AboutMember, frozen=True, tag="merge"):
    into: int


class Erase(_AboutMember, frozen=True, tag="erase"):
    pass


class Release(_AboutMember, frozen=True, tag="release"):
    """Forgets the member's phone."""


class Invite(_AboutMember, frozen=True, tag="invite"):
    key: Key


# Its dates


class SetDates(_Command, frozen=True, tag="set dates"):
    series: Series
    id: int | None = None
    """The series that this replaces. None adds one."""
    zone: str | None = None
    """The club's time zone, for all of its dates. The first series must have it."""


class RemoveDates(_Command, frozen=True, tag="remove dates"):
    id: int


class AboutDate(_Command, frozen=True):
    date: DateId


class MoveDate(AboutDate, frozen=True, tag="move date"):
    to: Meeting


class CancelDate(AboutDate, frozen=True, tag="cancel date"):
    cancelled: bool = True


class Reply(AboutDate, frozen=True, tag="reply"):
    """From a member, or from an organiser for any `member`."""

    coming: bool | None
    """None takes the answer back."""
    member: int | None = None
    day: datetime.date | None = None
    """The day that the sender was shown. If the date has moved since, the answer is refused."""


# A night's players


class Match(msgspec.Struct, frozen=True):
    player: int
    member: int | None = None
    """None makes a new member of the player's name."""


class Enrol(_Command, frozen=True, tag="enrol"):
    """Says which of a night's players are members. A night of the sender's own is brought in."""

    night: str
    matches: list[Match]


OrganiserCommand = AddOrganiser | RenameOrganiser | ChangeKey | Revoke
MemberCommand = Rename | Retire | Merge | Erase | Release | Invite
SeasonCommand = StartSeason | RenameSeason | UndoSeason | MoveNight
DateCommand = SetDates | RemoveDates | MoveDate | CancelDate
OwnCommand = (
    Organise
    | Claim
    | Accept
    | Configure
    | Add
    | Answer
    | OrganiserCommand
    | MemberCommand
    | SeasonCommand
    | DateCommand
    | Reply
)
"""Those that are decided from the club alone."""
ClubCommand = OwnCommand | Enrol
