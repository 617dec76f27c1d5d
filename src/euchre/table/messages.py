"""Everything that a table sends to a browser. The page's types are generated from these.

Cards and actions are in their usual notation, with `B` for the Benny. Seats are absolute, and a
score, or a count of tricks or points, has one number for each side.
"""

from typing import Annotated, Literal, TypeVar, cast

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, field, json

from euchre.bots import Level
from euchre.core import Phase, Rules, Suit, Verb
from euchre.core.agreements import Agreement
from euchre.core.board import Pile
from euchre.core.fields import TrumpText
from euchre.core.games import GameKey
from euchre.core.proof import WrittenProof
from euchre.core.rules import RuleValue
from euchre.core.scoring import Outcome
from euchre.table.kinds import KindName, NightPlace, PracticeName
from euchre.table.setup import Speed, TurnSeconds

T = TypeVar("T")
RuleKey = Annotated[str, Meta(extra={"keyof": Rules})]
UpcardIs = Literal["up", "down", "taken", "left"]
CountdownFor = Literal["turn", "offer", "next", "take-back"]
Proof = WrittenProof


def encoded(part: T) -> T:
    """Encodes a part that many messages share. The result is good only for putting in a message."""
    return cast(T, Raw(json.encode(part)))


# The hand


class Play(Struct):
    seat: int
    card: str


class FinishedTrick(Struct):
    plays: list[Play]
    winner: int


class Shown(Struct):
    """Cards that a seat turned face up to claim a house rule."""

    seat: int
    cards: list[str]
    name: str
    """The name of that rule."""


class ClaimedRest(Struct):
    """The cards that a seat showed to take the rest of the tricks."""

    seat: int
    cards: list[str]


class SuitOrder(Struct):
    """One suit's cards from the best down, so from the nine at low. Twins are listed once."""

    suit: Suit
    trump: bool
    cards: list[str]


class Result(Struct):
    outcome: Outcome
    points: tuple[int, ...]
    """Makers who are set have fewer than none."""
    title: str
    why: str
    names: list[str]
    """The people who were dealt the hand, whoever has taken their seats since."""


class Hand(Struct):
    """The public state of the deal."""

    phase: Phase
    turn: int | None
    dealer: int
    packets: list[tuple[int, int]]
    """How it was dealt: each packet's seat and number of cards."""
    upcard: str | None
    """It and `upcard_is` are null in a game that deals every card."""
    upcard_is: UpcardIs | None
    """It is `left` on the kitty when the dealer sits out."""
    blind: bool
    """The Benny is turned up, and nobody sees a card until the dealer has named trump."""
    kitty: int
    """How many cards lie under the up-card."""
    maker: int | None
    """After an auction, the maker is known before trump is."""
    trump: TrumpText | None
    alone: bool
    lone_defender: int | None
    tricks: tuple[int, ...]
    trick: list[Play]
    last_trick: FinishedTrick | None
    shown: Shown | None
    order: list[SuitOrder]
    result: Result | None = None
    claimed: ClaimedRest | None = None
    taken_back: bool = False
    """A decision has been taken back, so the hand is left out of records."""
    high_bidder: int | None = None
    """Who leads the auction, or has won it. A game with an up-card has none."""
    bid: int = 0
    """The high bid so far. Once there is a maker, it is the tricks that the makers need in all."""
    contract: str | None = None
    """The high bid in words: "4" or "alone", and later "4 in hearts" or "alone at low"."""
    needed: int | None = None
    """The tricks that the makers still need, which is 0 once they have enough."""
    falls_short: bool = False
    """Too few tricks are left for them to get those."""
    teams: tuple[tuple[int, ...], ...] = ()
    """The seats that play together: the sides, until cutthroat's defenders join forces."""


class HeldCard(Struct):
    """Twins are two equal entries, and either stands for the same action."""

    card: str
    bower: Literal["left", "right"] | None
    action: str | None
    """What plays, discards or gives the card now."""
    refusal: str | None
    """Why it cannot be chosen. With neither, it may be picked for a swap."""
    given: bool = False
    """A partner has just given it to this lone maker. The mark goes when the discards are done."""


class Game(Struct):
    rules: Rules
    rule_names: tuple[str, ...]
    score: tuple[int, ...]
    winner: int | None
    """A side, which after an auction may not be the one with the higher score."""
    over: bool
    hand: int
    """Counts from 1. A hand that is dealt again keeps its number."""
    moved: bool
    """Whether a person has acted in this game."""
    name: str
    """As in "Double deck"."""
    sides: list[list[int]]
    """The seats of each side, in the order of the score."""
    hand_size: int
    """The cards that each seat is dealt, and so the tricks in a hand."""
    copies: int
    """How many of each card the deck has. Of twins, the one played first wins."""
    auction: bool
    """Whether trump is auctioned for tricks, in the phases `bid` and `trump`."""
    going_alone: bool
    """Whether anybody can. In an auction it is a bid, and otherwise part of a call."""
    losing_score: int | None
    """A side that falls to this loses."""
    why_won: str
    """A sentence, if the score alone does not explain the winner."""
    why_extended: str
    """A sentence, if the game goes on although a side has reached the target."""


# The people


class Bid(Struct):
    text: str
    suit: Suit | None


class Seat(Struct):
    name: str
    side: int
    computer: bool
    portrait: str | None
    member: int | None
    away: bool
    stand_in: bool
    ready: bool = False
    cards: int = 0
    out: bool = False
    tricks: int = 0
    bid: Bid | None = None


class Member(Struct):
    id: int
    name: str
    seat: int | None
    reserved: int | None
    """A seat to be taken at the next deal."""
    away: bool
    removed: bool
    wins: int
    games: int
    crowded_out: bool = False
    """They lost their seat to a game for fewer, and get one back with a game that has room."""


class SeatClaim(Struct):
    """A browser's word that it is a member's. The host answers for a member who is away."""

    id: int
    member: int
    mine: bool
    had_seat: bool = False
    """It was lent the seat, which the member has now taken back."""


class Browser(Struct):
    """One of the browsers that have this member's seat."""

    id: str
    added: float
    """In seconds since 1970."""
    current: bool


# The table


class Settings(Struct):
    """The host's setup, with every rule spelled out."""

    rules: Rules
    level: str
    partner_level: str | None
    speed: Speed
    auto_next: bool
    take_backs: bool
    play_forced: bool
    computer_claims: bool
    hints: bool
    undo: bool
    turn_seconds: TurnSeconds | None
    chat: bool


class Timing(Struct):
    """Milliseconds for the whole deal, a card's flight, a finished trick's rest and its sweep."""

    deal: int
    card: int
    rest: int
    sweep: int


class Countdown(Struct):
    """The seconds that a person has. `left` starts above `total` while an animation plays."""

    purpose: CountdownFor = field(name="for")
    total: float
    left: float


class NextGame(Struct):
    game: int
    fingerprint: str
    contributed: bool
    value: str | None
    """The randomness taken from this player. Another of their devices may have sent it."""


class CurrentGame(Struct):
    game: int
    fingerprint: str
    hand: int
    """Counts every deal from 1."""
    dealt: list[str] | None


class Fairness(Struct):
    next: NextGame
    current: CurrentGame | None
    revealed: int
    """The last game whose proof can be fetched."""


class Night(NightPlace, frozen=True):
    sealed: bool
    duplicate: bool
    time_called: bool
    """Whether the round's bell has rung, so that this hand is the last."""


class Suggestion(Struct):
    action: str
    cards: list[str]


class Origin(Struct):
    """The place in a review at which a retry began."""

    review: str
    deal: int
    action: int
    seat: int


class Attempt(Struct):
    """One way in which a practice hand went."""

    label: str
    call: str
    tricks: int
    points: int


class Comparison(Struct):
    say: str
    rows: list[Attempt]


class Practice(Struct):
    kind: PracticeName
    title: str
    introduction: str
    caveat: str | None
    hints: bool
    undo: bool
    suggested: Suggestion | None
    origin: Origin | None = field(name="from")
    ending: Comparison | None
    day: str | UnsetType = UNSET
    """The date of a daily deal."""


class DailyResult(Struct):
    """Points for the player's side less those for the other, and the same for Master."""

    you: int
    master: int
    say: str


class Aside(Struct):
    """The game is waiting, and nothing moves it on until it is taken up."""

    by: int | None
    """The member who put it aside. With none, it goes on once all of its players are back."""
    since: float
    """In seconds since 1970."""


class Can(Struct):
    """What this browser may do now."""

    undo: bool = False
    """It may undo a move or, where the setup allows, take a decision back or ask to."""
    answer_take_back: bool = False
    claim_rest: bool = False
    hint: bool = False
    next: bool = False
    new_game: bool = False
    configure: bool = False
    join: bool = False
    sit: bool = False
    arrange: bool = False
    review: bool = False
    """The game so far may be reviewed."""
    hold: bool = False
    """The computer players wait while this browser holds the table."""
    contribute: bool = False
    """The table takes this browser's randomness for its games."""
    put_aside: bool = False
    take_up: bool = False
    take_seats: tuple[int, ...] = ()
    """Seats that it may `sit` in although they are held, by people who have not come today."""


class View(Struct):
    """The table as one browser may see it. Only `cards` and `fair` name cards of its own."""

    table: str
    kind: KindName
    solo: bool
    host: int | None
    me: int | None
    """This browser's member, once it has joined."""
    you: int | None
    """That member's seat."""
    seats: list[Seat]
    """As many as the game on the table has, or with none, the game of the setup."""
    members: list[Member]
    claims: list[SeatClaim]
    setup: Settings
    timing: Timing
    timer: Countdown | None
    game: Game | None
    hand: Hand | None
    cards: list[HeldCard]
    legal: list[str]
    barred: dict[str, str]
    """Each bid that a house rule or an earlier bid keeps from you now, with the reason."""
    prompt: str
    can: Can
    fair: Fairness | None
    night: Night | None
    practice: Practice | None
    played_by: list[str] = []
    """Whom each seat's hand is named for, whoever has taken the seat since."""
    browsers: list[Browser] = []
    ousted_by: int | None = None
    """The member who has taken their seat back from this browser."""
    automatic: bool = False
    """The one `legal` card is about to play itself."""
    name: str = ""
    """What the host has called the table, if anything."""
    aside: Aside | None = None
    lobby: bool = False
    """People are choosing seats: there is no game, or only one that ended on an earlier evening."""


# The socket's messages


class Transfer(Struct):
    """Cards that go from a seat or a pile to another."""

    source: int | Pile
    target: int | Pile
    count: int


class TableEvent(Struct):
    kind: str
    say: str = ""
    seat: int | UnsetType | None = UNSET
    # An action has these.
    verb: Verb | UnsetType = UNSET
    card: str | UnsetType | None = UNSET
    """A card that goes face down is named only to its own seat."""
    trick_won: bool | UnsetType = UNSET
    moves: list[Transfer] | UnsetType = UNSET
    # A phrase has these, and so has a line of chat but for the emote.
    member: int | UnsetType = UNSET
    text: str | UnsetType = UNSET
    emote: str | UnsetType = UNSET


class Message(Struct, tag_field="type"):
    pass


class ViewMessage(Message, tag="view"):
    number: int
    view: View


class EventMessage(Message, tag="event"):
    """Something happened, and this is the view after it."""

    number: int
    event: TableEvent
    view: View


class Hint(Message, tag="hint"):
    number: int
    action: str
    cards: list[str]
    say: str


class PrivateLink(Message, tag="link"):
    token: str


class Refused(Message, tag="refused"):
    reason: str
    say: str


class Pong(Message, tag="pong"):
    number: int


ServerMessage = ViewMessage | EventMessage | Hint | PrivateLink | Refused | Pong


# Over HTTP


class TableCode(Struct):
    table: str


# What Settings offers


class Phrase(Struct):
    key: str
    text: str
    emote: str


class RuleGroup(Struct):
    key: str
    name: str


class RuleSwitch(Struct):
    key: RuleKey
    group: str
    name: str
    sentence: str
    off: RuleValue
    on: RuleValue


class RuleOption(Struct):
    value: RuleValue
    label: str
    """On its button, under the name of the choice."""
    name: str
    """By itself, in a list of the rules in force."""
    sentence: str


class RuleChoice(Struct):
    """A rule that has more than two values. The first is its default."""

    key: RuleKey
    group: str
    name: str
    options: list[RuleOption]


class Deck(Struct):
    """A value of the rule `lowest_rank`."""

    lowest_rank: int
    name: str
    sentence: str


class RefusedMix(Struct):
    keys: tuple[RuleKey, RuleKey]
    why: str


class NamedRules(Struct):
    name: str
    rules: Rules


class AgreementSwitch(Struct):
    key: Agreement
    """It is also the key of the preference."""
    name: str
    sentence: str


class RulesOnOffer(Struct):
    """The rules that one game takes, in that game's words. Its first preset is its usual form."""

    targets: tuple[int, ...]
    hand_counts: tuple[int, ...]
    rule_groups: list[RuleGroup]
    house_rules: list[RuleSwitch]
    refused_mixes: list[RefusedMix]
    presets: list[NamedRules]


class GameOnOffer(RulesOnOffer):
    key: GameKey
    name: str
    sentence: str
    sides: list[int]
    """The side of each seat."""
    has_agreements: bool
    target_sentence: str | None
    """How the game ends, if there is more to that than reaching the target."""
    choices: list[RuleChoice]


class Catalogue(RulesOnOffer):
    """Its own rules are the standard game's, which is also the first of `games`."""

    levels: tuple[Level, ...]
    turn_seconds: tuple[int, ...]
    phrases: list[Phrase]
    decks: list[Deck]
    agreements: list[AgreementSwitch]
    games: list[GameOnOffer]
