"""The structure of a file of version 1.4, with the few fields of 1.0 that are read too."""

from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta, Struct, field

FILE_TYPE = "Euchre Game Notation"
VERSION = "1.4"
MAX_DEALS = 100
MAX_NAME = 64
MAX_TITLE = 128
MAX_TEXT = 1024
MAX_COMMENTS = 50

Count: TypeAlias = Annotated[int, Meta(ge=0, le=1_000_000)]
SeatNumber: TypeAlias = Annotated[int, Meta(ge=0, le=9)]
Name: TypeAlias = Annotated[str, Meta(max_length=MAX_NAME)]
Cards: TypeAlias = Annotated[list[str], Meta(max_length=10)]
Hands: TypeAlias = Annotated[list[Cards], Meta(max_length=10)]
Call: TypeAlias = Literal["Pass", "Order", "s", "h", "d", "c", "n", "x"]
Annotations: TypeAlias = dict[
    Annotated[str, Meta(pattern=r"^[0-9]{1,6}\Z")],
    Annotated[list[Annotated[str, Meta(max_length=MAX_TEXT)]], Meta(max_length=MAX_COMMENTS)],
]


class Part(Struct, rename="camel", omit_defaults=True, kw_only=True):
    pass


class Exchange(Part, kw_only=True):
    sender: SeatNumber | None = None
    receiver: SeatNumber
    cards: Cards


class Bidding(Part, tag="EUCHRE_BIDDING"):
    phase_number: int
    calls: Annotated[list[Call], Meta(max_length=16)]
    is_alone: bool | None = None
    alone_defender: int | None = None
    discard: str | None = None
    card_exchanges: Annotated[list[Exchange], Meta(max_length=4)] = []
    call_annotations: Annotations = {}


class TrickPlay(Part, tag="TRICK_PLAY"):
    phase_number: int
    tricks: Hands
    is_alone: bool | None = None
    play_annotations: Annotations = {}
    initial_lead: int | None = None
    """Only version 1.0 has this."""


class AlternativeLine(Part):
    branch_index: Count
    phases: Annotated[list[Bidding | TrickPlay], Meta(min_length=1)]


class InitialState(Part):
    dealer: SeatNumber
    up_card: str
    player_cards: Hands = []
    # Only version 1.0 has these two.
    old_player_cards: Hands = field(default_factory=list, name="player_cards")
    kitty: Cards = []


class DealRecord(Part):
    deal_number: Count
    initial_state: InitialState
    phases: Annotated[list[Bidding | TrickPlay], Meta(max_length=2)]
    alternative_lines: Annotated[list[AlternativeLine], Meta(max_length=50)] = []

    @property
    def bidding(self) -> Bidding:
        return next((p for p in self.phases if isinstance(p, Bidding)), Bidding(0, []))

    @property
    def play(self) -> TrickPlay:
        return next((p for p in self.phases if isinstance(p, TrickPlay)), TrickPlay(1, []))


class PlayerId(Part):
    id: Name
    source: Name


class Player(Part):
    name: Name
    id: Name | None = None
    player_ids: Annotated[list[PlayerId], Meta(max_length=10)] | None = None


class Metadata(Part, kw_only=True):
    game_id: Name | None = None
    title: Annotated[str, Meta(max_length=MAX_TITLE)] | None = None
    description: Annotated[str, Meta(max_length=MAX_TEXT)] | None = None
    date: Name | None = None
    players: list[Name | Player]
    initial_score: tuple[Count, Count]
    final_score: tuple[Count, Count] | None = None
    ruleset: dict[str, Any] | None = None


class File(Part):
    file_type: str
    version: str
    metadata: Metadata
    deals: list[DealRecord]
