"""The public course of a deal: all that somebody standing behind the table would know.

A board holds no hand, so it cannot tell whether an action is allowed. That is `legality`.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from euchre.core.actions import Action, Verb
from euchre.core.cards import BENNY, Card, Suit
from euchre.core.ranking import Play, Trick, suit_of
from euchre.core.rules import SWAPPED, Rules
from euchre.core.scoring import REDEALT, Result, score_hand
from euchre.core.seats import SEATS, BySide, Seat, left_of, partner_of, side_of


class Phase(StrEnum):
    OFFER = "offer"
    """A seat has an offer before the bidding. Only its view has this phase, as it is secret."""
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    DEFEND = "defend"
    GIVE = "give"
    PLAY = "play"
    OVER = "over"


class Move(NamedTuple):
    seat: Seat
    action: Action


class Shown(NamedTuple):
    """Cards that a seat turned face up to claim a house rule."""

    seat: Seat
    cards: tuple[Card, ...]


class Pile(StrEnum):
    """Where a card can lie outside a hand."""

    UPCARD = "upcard"
    KITTY = "kitty"
    DISCARDS = "discards"
    TRICK = "trick"


class Transfer(NamedTuple):
    """Cards that go from a hand or a pile to another. Which cards they are may be secret."""

    source: Seat | Pile
    target: Seat | Pile
    size: int = 1


@dataclass(frozen=True)
class Board:
    rules: Rules
    dealer: Seat
    upcard: Card
    turn: Seat | None
    hand_sizes: tuple[int, ...]
    """How many cards each seat holds."""
    tricks_by_seat: tuple[int, ...]
    phase: Phase = Phase.ORDER
    blind: bool = False
    """Whether the Benny is turned up, and no card may be seen until the dealer names trump."""
    history: tuple[Move, ...] = ()
    shown: Shown | None = None
    maker: Seat | None = None
    trump: Suit | None = None
    """None until there is a maker, and at no trump."""
    alone: bool = False
    lone_defender: Seat | None = None
    sitting_out: tuple[Seat, ...] = ()
    upcard_taken: bool = False
    trick: Trick | None = None
    finished_tricks: tuple[Trick, ...] = ()
    tricks: BySide = (0, 0)
    result: Result | None = None
    """How the hand ended, once it has."""

    @classmethod
    def start(cls, rules: Rules, dealer: Seat, upcard: Card) -> "Board":
        sizes, tricks = (rules.hand_size,) * len(SEATS), (0,) * len(SEATS)
        if upcard == BENNY:
            return cls(rules, dealer, upcard, dealer, sizes, tricks, Phase.CALL, blind=True)
        return cls(rules, dealer, upcard, left_of(dealer), sizes, tricks)

    # What follows from the board

    @property
    def has_offers(self) -> bool:
        """Whether this deal starts with offers to poor hands, if there are any."""
        return self.rules.has_offers and self.upcard != BENNY

    @property
    def dealer_is_stuck(self) -> bool:
        """Whether it is the dealer's turn to name trump, with no right to pass."""
        dealers_call = self.phase is Phase.CALL and self.turn == self.dealer
        return dealers_call and (self.blind or self.rules.stick_the_dealer)

    @property
    def redealt(self) -> bool:
        return bool(self.history) and self.history[0].action.verb is Verb.REDEAL

    @property
    def card_given(self) -> bool:
        """Whether a lone maker has had its partner's card."""
        return self.alone and any(action.verb is Verb.GIVE for _, action in self.history)

    def is_out(self, seat: Seat) -> bool:
        """Whether a seat has no more to do. A lone maker's partner may still owe a card."""
        if seat not in self.sitting_out:
            return False
        return self.card_given or not (self.rules.partners_best and partner_of(seat) == self.maker)

    @property
    def all_tricks(self) -> tuple[Trick, ...]:
        return (*self.finished_tricks, self.trick) if self.trick else self.finished_tricks

    @property
    def played(self) -> tuple[Play, ...]:
        return tuple(play for trick in self.all_tricks for play in trick.plays)

    @property
    def voids(self) -> frozenset[tuple[Seat, Suit]]:
        """Each seat and suit where the seat has failed to follow."""
        return frozenset(
            (seat, trick.led)
            for trick in self.all_tricks
            for seat, card in trick.plays
            if suit_of(card, self.trump) is not trick.led
        )

    @property
    def turned_down(self) -> bool:
        """Whether all four seats passed the up-card."""
        if self.upcard == BENNY or self.redealt:
            return False
        return self.phase is not Phase.ORDER and self.trump is not self.upcard.suit

    def transfers(self, move: Move) -> tuple[Transfer, ...]:
        """The cards that a move in this board's history shifted."""
        seat = move.seat
        match move.action.verb:
            case Verb.PLAY:
                return (Transfer(seat, Pile.TRICK),)
            case Verb.ORDER | Verb.CALL if self.upcard_taken:
                return (Transfer(Pile.UPCARD, self.dealer),)
            case Verb.DISCARD:
                return (Transfer(seat, Pile.DISCARDS),)
            case Verb.GIVE:
                return (Transfer(seat, partner_of(seat)),)
            case Verb.SWAP:
                return Transfer(seat, Pile.KITTY, SWAPPED), Transfer(Pile.KITTY, seat, SWAPPED)
        return ()

    def next_to_play(self, seat: Seat) -> Seat:
        """The first seat to the left that is not sitting out."""
        seat = left_of(seat)
        return self.next_to_play(seat) if seat in self.sitting_out else seat

    # How a deal goes on

    def after(self, seat: Seat, action: Action, shown: tuple[Card, ...] = ()) -> "Board":
        """The board once a legal action has been taken. A swap or a redeal shows some cards."""
        if action.verb is Verb.KEEP:
            return self
        move = Move(seat, action.as_others_see_it)
        board = self._with(history=(*self.history, move), hand_sizes=self._sizes_after(move))
        match action.verb:
            case Verb.PLAY:
                return board._after_card(Play(seat, action.card))
            case Verb.PASS:
                return board._after_pass(seat)
            case Verb.ORDER:
                return board._made(seat, self.upcard.suit, action.alone)._pick_up()
            case Verb.CALL:
                board = board._made(seat, action.suit, action.alone)
                return board._pick_up() if self.blind else board._defence()
            case Verb.DISCARD:
                return board._opening_lead() if self.card_given else board._defence()
            case Verb.DEFEND:
                out = (*self.sitting_out, partner_of(seat))
                return board._with(lone_defender=seat, sitting_out=out)._partners_best()
            case Verb.GIVE:
                return board._with(phase=Phase.DISCARD, turn=self.maker)
            case Verb.REDEAL:
                return board._with(shown=Shown(seat, shown))._ended()
            case Verb.SWAP:
                return board._with(shown=Shown(seat, shown))

    def _after_pass(self, seat: Seat) -> "Board":
        if self.phase is Phase.DEFEND:
            first_asked = self.maker is not None and seat == left_of(self.maker)
            return self._with(turn=partner_of(seat)) if first_asked else self._partners_best()
        if seat != self.dealer:
            return self._with(turn=left_of(seat))
        if self.phase is Phase.ORDER:
            return self._with(phase=Phase.CALL, turn=left_of(seat))
        return self._ended()

    def _made(self, maker: Seat, trump: Suit | None, alone: bool) -> "Board":
        out = (partner_of(maker),) if alone else ()
        return self._with(maker=maker, trump=trump, alone=alone, sitting_out=out, blind=False)

    def _pick_up(self) -> "Board":
        if self.dealer in self.sitting_out:
            return self._defence()
        board = self._with(phase=Phase.DISCARD, turn=self.dealer, upcard_taken=True)
        return board._with(hand_sizes=board._sizes_after(self.history[-1]))

    def _defence(self) -> "Board":
        assert self.maker is not None
        if self.alone and self.rules.defend_alone:
            return self._with(phase=Phase.DEFEND, turn=left_of(self.maker))
        return self._partners_best()

    def _partners_best(self) -> "Board":
        assert self.maker is not None
        if self.alone and self.rules.partners_best:
            return self._with(phase=Phase.GIVE, turn=partner_of(self.maker))
        return self._opening_lead()

    def _opening_lead(self) -> "Board":
        assert self.maker is not None
        from_maker = self.alone and self.rules.loner_lead == "maker"
        leader = self.next_to_play(self.maker if from_maker else self.dealer)
        return self._with(phase=Phase.PLAY, turn=leader)

    def _after_card(self, play: Play) -> "Board":
        trick = self.trick.add(play, self.trump) if self.trick else Trick.lead(play, self.trump)
        if len(trick.plays) < len(SEATS) - len(self.sitting_out):
            return self._with(trick=trick, turn=self.next_to_play(play.seat))
        winner = trick.winning.seat
        board = self._with(
            trick=None,
            finished_tricks=(*self.finished_tricks, trick),
            tricks=_plus(self.tricks, side_of(winner), 1),
            tricks_by_seat=_plus(self.tricks_by_seat, winner, 1),
            turn=winner,
        )
        return board._ended() if len(board.finished_tricks) == self.rules.hand_size else board

    def _ended(self) -> "Board":
        scored = score_hand(self.maker, self.tricks, self.alone, self.lone_defender is not None)
        return self._with(phase=Phase.OVER, turn=None, result=REDEALT if self.redealt else scored)

    def _sizes_after(self, move: Move) -> tuple[int, ...]:
        sizes = self.hand_sizes
        for source, target, size in self.transfers(move):
            if isinstance(source, int):
                sizes = _plus(sizes, source, -size)
            if isinstance(target, int):
                sizes = _plus(sizes, target, size)
        return sizes

    def _with(self, **changes: object) -> "Board":
        """Does the work of `dataclasses.replace`, which is too slow for a long match."""
        board = object.__new__(Board)
        vars(board).update(vars(self), **changes)
        return board


def _plus(counts: tuple[int, ...], place: int, more: int) -> tuple[int, ...]:
    return *counts[:place], counts[place] + more, *counts[place + 1 :]
