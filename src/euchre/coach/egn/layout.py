"""Where each card of a deal lay: what the record shows, and stand-ins for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from euchre.coach.egn.faults import DealError, with_earlier_revoke
from euchre.coach.egn.spelling import Spelling, exact_cards
from euchre.core import Board, Card, Rank, Suit
from euchre.core.hand import HAND_SIZE
from euchre.core.ranking import suit_of
from euchre.core.seats import SEATS, Seat

KITTY = len(SEATS)
"""A place like a seat, for the cards under the up-card."""
SWAPPED = 3


@dataclass(frozen=True)
class Hidden:
    """What a record says of the cards that were not played face up."""

    places: Sequence[Sequence[Spelling]]
    """As dealt, for each seat and the kitty. Any of them may be short."""
    discard: Spelling | None = None
    farmer: Seat | None = None
    put_under: Sequence[Card] = ()


@dataclass
class Layout:
    board: Board
    """At the end of the record."""
    hidden: Hidden
    places: list[list[Card]] = field(default_factory=lambda: [[] for _ in range(KITTY + 1)])
    unknown: set[Card] = field(default_factory=set)

    def gather(self) -> None:
        """Puts down every card that the record names. Refuses one that is in two places."""
        board, hidden = self.board, self.hidden
        for place, spellings in enumerate(hidden.places):
            for card in filter(None, (spelling.exact for spelling in spellings)):
                if card in self.places[place]:
                    raise DealError(f"the hands, {card}", "It is dealt twice.")
                self._put(card, place, "the hands")
        if hidden.farmer is not None:
            for card in hidden.put_under:
                self._put(card, hidden.farmer, "the exchange")
        gone = dict.fromkeys(hidden.put_under, "put under")
        if hidden.discard and (discard := hidden.discard.exact):
            self._hold(discard, board.dealer, "the discard")
            gone[discard] = "discarded"
        for number, trick in enumerate(board.all_tricks, start=1):
            for seat, card in trick.plays:
                try:
                    if card in gone:
                        raise DealError(f"trick {number}, {card}", f"It was already {gone[card]}.")
                    self._hold(card, seat, f"trick {number}")
                except DealError as fault:
                    raise with_earlier_revoke(fault, board, number, card) from None
                gone[card] = f"played in trick {number}"

    def fill(self) -> None:
        """Gives each gap a stand-in, of no suit that the seat has shown out of."""
        named = {self.board.upcard, *(card for cards in self.places for card in cards)}
        spare = [card for card in self.board.rules.deck if card not in named]
        gaps = [(place, fits) for place in range(KITTY + 1) for fits in self._gaps(place, spare)]
        gap_of: dict[Card, int] = {}

        def settle(gap: int, tried: set[Card]) -> bool:
            for card in sorted(gaps[gap][1], key=gap_of.__contains__):
                if card not in tried:
                    tried.add(card)
                    if card not in gap_of or settle(gap_of[card], tried):
                        gap_of[card] = gap
                        return True
            return False

        if not all(settle(gap, set()) for gap in range(len(gaps))):
            plays = self.board.all_tricks[-1].plays if self.board.all_tricks else ()
            place = (
                f"trick {len(self.board.all_tricks)}, {plays[-1].card}" if plays else "the hands"
            )
            raise DealError(place, "No deal of the remaining cards fits the record this far.")
        for card, gap in gap_of.items():
            self.places[gaps[gap][0]].append(card)
        # Gaps that are all in one place are known by elimination.
        if self.unknown or len({place for place, _ in gaps}) > 1:
            self.unknown.update(spare)

    def unplayed(self, seat: Seat) -> list[Card]:
        """Cards that passed through the seat's hand, the likeliest to have been put away first."""
        board, played = self.board, {card for _, card in self.board.played}
        cards = [*self.places[seat], *(self.places[KITTY] if seat == self.hidden.farmer else ())]
        if board.upcard_taken and seat == board.dealer:
            cards.append(board.upcard)
        return sorted(
            (card for card in cards if card not in played),
            key=lambda card: (
                not self._shown_out(seat, card),
                card not in self.unknown,
                suit_of(card, board.trump) is board.trump,
                card.rank,
            ),
        )

    def _hold(self, card: Card, seat: Seat, where: str) -> None:
        board = self.board
        if card == board.upcard and board.upcard_taken and seat == board.dealer:
            return
        self._put(card, self._source(card, seat) if seat == self.hidden.farmer else seat, where)

    def _source(self, card: Card, farmer: Seat) -> int:
        """Whether a farmer was dealt the card or drew it. A low card may have come either way."""
        dealt, drawn = (exact_cards(self.hidden.places[place]) for place in (farmer, KITTY))
        if card in self.places[farmer] or (card not in drawn and len(drawn) == SWAPPED):
            return farmer
        if card in self.places[KITTY] or card.rank > Rank.TEN or len(dealt) == HAND_SIZE:
            return KITTY
        self.unknown.add(card)
        kept = set(self.places[farmer]) - set(self.hidden.put_under)
        return farmer if len(kept) < HAND_SIZE - SWAPPED else KITTY

    def _put(self, card: Card, place: int, where: str) -> None:
        if card in self.places[place]:
            return
        owner = next((n for n, cards in enumerate(self.places) if card in cards), None)
        if card == self.board.upcard:
            fault = f"It is the up-card, so {_name(place)} cannot have it."
        elif owner is not None:
            fault = f"It belongs to {_name(owner)}, not to {_name(place)}."
        elif len(self.places[place]) == self._size(place):
            fault = f"It is not among the cards of {_name(place)}."
        else:
            self.places[place].append(card)
            return
        raise DealError(f"{where}, {card}", fault)

    def _gaps(self, place: int, spare: list[Card]) -> list[list[Card]]:
        """For each card that is missing from the place, those that could stand in for it."""
        hidden = self.hidden
        count = self._size(place) - len(self.places[place])
        hints = [spelling for spelling in hidden.places[place] if not spelling.exact]
        for card in self.places[place][len(hidden.places[place]) - len(hints) :]:
            fitting = [hint for hint in hints if card in hint.cards]
            if fitting:
                hints.remove(min(fitting, key=lambda hint: len(hint.cards)))
        fits = [[card for card in spare if card in hint.cards] for hint in hints[:count]]
        fits += [spare] * (count - len(fits))
        if place == hidden.farmer:
            fits = [[card for card in cards if card.rank <= Rank.TEN] for cards in fits]
        holder = hidden.farmer if place == KITTY else place
        if holder is None:
            return fits
        free = self._unnamed_face_down(holder) if place != KITTY else 0
        return fits[:free] + [
            [card for card in cards if not self._shown_out(holder, card)] for cards in fits[free:]
        ]

    def _unnamed_face_down(self, seat: Seat) -> int:
        """How many stand-ins left the hand before the play, and so may be of any suit."""
        hidden, board = self.hidden, self.board
        away = SWAPPED * (seat == hidden.farmer) + (board.upcard_taken and seat == board.dealer)
        named = (*hidden.put_under, hidden.discard.exact if hidden.discard else None)
        must_go = [c for c in self.unplayed(seat) if c in named or self._shown_out(seat, c)]
        return max(0, away - len(must_go))

    def _shown_out(self, seat: Seat, card: Card) -> bool:
        return (seat, suit_of(card, self.board.trump)) in self._voids

    @cached_property
    def _voids(self) -> frozenset[tuple[Seat, Suit]]:
        return self.board.voids

    def _size(self, place: int) -> int:
        return len(self.board.rules.deck) - KITTY * HAND_SIZE - 1 if place == KITTY else HAND_SIZE


def _name(place: int) -> str:
    return "the kitty" if place == KITTY else f"seat {place}"
