"""Where each card of a deal lay: what the record shows, and stand-ins for the rest."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from euchre.coach.egn.faults import DealError, with_earlier_revoke
from euchre.coach.egn.spelling import Spelling, exact_cards
from euchre.core import Board, Card, Phase, Rank, Suit
from euchre.core.hand import HAND_SIZE
from euchre.core.offers import low_cards
from euchre.core.ranking import suit_of
from euchre.core.rules import SWAPPED
from euchre.core.seats import SEATS, Seat, partner_of

KITTY = len(SEATS)
"""A place like a seat, for the cards under the up-card: after a swap, only the three drawn."""
UNDRAWN = KITTY + 1
"""The rest of a larger kitty, after a swap."""
PLACES = range(UNDRAWN + 1)


@dataclass(frozen=True)
class Hidden:
    """What a record says of the cards that were not played face up."""

    places: Sequence[Sequence[Spelling]]
    """As dealt, for each seat and the kitty. Any of them may be short."""
    discard: Spelling | None = None
    swapper: Seat | None = None
    put_under: Sequence[Card] = ()
    redealer: Seat | None = None
    gift: Card | None = None
    makers_discard: Card | None = None


@dataclass
class Layout:
    board: Board
    """At the end of the record."""
    hidden: Hidden
    places: list[list[Card]] = field(default_factory=lambda: [[] for _ in PLACES])
    unknown: set[Card] = field(default_factory=set)
    gift: Card | None = None
    """The recorded one, or one of the maker's cards to try. None is a card that is never seen."""

    def gather(self) -> None:
        """Puts down every card that the record names. Refuses one that is in two places."""
        board, hidden = self.board, self.hidden
        for place, spellings in enumerate(hidden.places):
            for card in filter(None, (spelling.exact for spelling in spellings)):
                if card in self.places[place]:
                    raise DealError(f"the hands, {card}", "It is dealt twice.")
                self._put(card, place, "the hands")
        if hidden.swapper is not None:
            for card in hidden.put_under:
                self._put(card, hidden.swapper, "the exchange")
        gone = dict.fromkeys(hidden.put_under, "put under")
        if hidden.discard and (discard := hidden.discard.exact):
            self._hold(discard, board.dealer, "the discard")
            gone[discard] = "discarded"
        if self.gift and board.maker is not None:
            self._doubt_unless_placed(self.gift, board.maker)
            self._hold(self.gift, partner_of(board.maker), "the exchange")
        if hidden.makers_discard and board.maker is not None:
            self._hold_or_receive(hidden.makers_discard, board.maker, "the exchange")
            gone[hidden.makers_discard] = "discarded"
        for number, trick in enumerate(board.all_tricks, start=1):
            for seat, card in trick.plays:
                try:
                    if card in gone:
                        raise DealError(f"trick {number}, {card}", f"It was already {gone[card]}.")
                    self._hold_or_receive(card, seat, f"trick {number}")
                except DealError as fault:
                    raise with_earlier_revoke(fault, board, number, card) from None
                gone[card] = f"played in trick {number}"

    def fill(self) -> None:
        """Gives each gap a stand-in, of no suit that the seat has shown out of."""
        named = {self.board.upcard, *(card for cards in self.places for card in cards)}
        spare = [card for card in self.board.rules.deck if card not in named]
        gaps = [(place, fits) for place in PLACES for fits in self._gaps(place, spare)]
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
        cards = [*self.places[seat], *(self.places[KITTY] if seat == self.hidden.swapper else ())]
        if board.upcard_taken and seat == board.dealer:
            cards.append(board.upcard)
        if self.gift and seat == board.maker:
            cards.append(self.gift)
        return sorted(
            (card for card in cards if card not in played),
            key=lambda card: (
                not self._shown_out(seat, card),
                card not in self.unknown,
                suit_of(card, board.trump) is board.trump,
                card.rank,
            ),
        )

    def likely_gift(self, maker: Seat) -> Card:
        """One that the record does not show: a card that the maker could have held on to."""
        cards = [card for card in self.unplayed(partner_of(maker)) if card not in self.put_under]
        return min(reversed(cards), key=lambda card: self._shown_out(maker, card))

    @cached_property
    def put_under(self) -> list[Card]:
        """The three cards swapped, once the gaps are filled."""
        hidden = self.hidden
        if hidden.swapper is None:
            return []
        used = {hidden.discard and hidden.discard.exact, hidden.makers_discard, self.gift}
        dealt = set(self.places[hidden.swapper]) - used - set(hidden.put_under)
        spare = [card for card in low_cards(self.unplayed(hidden.swapper)) if card in dealt]
        return [*hidden.put_under, *spare][:SWAPPED]

    def _hold_or_receive(self, card: Card, seat: Seat, where: str) -> None:
        if seat == self.board.maker and self.board.card_given:
            if card == self.gift:
                return
            self._doubt_unless_placed(card, seat)
        self._hold(card, seat, where)

    def _doubt_unless_placed(self, card: Card, maker: Seat) -> None:
        """Where the gift is not recorded, any of the maker's cards may have been the partner's."""
        hidden = self.hidden
        placed = card == self.board.upcard or any(card in cards for cards in self.places)
        is_plain = len(exact_cards(hidden.places[maker])) == HAND_SIZE and maker != hidden.swapper
        if not (hidden.gift or placed or is_plain):
            self.unknown.add(card)

    def _hold(self, card: Card, seat: Seat, where: str) -> None:
        board = self.board
        if card == board.upcard and board.upcard_taken and seat == board.dealer:
            return
        self._put(card, self._source(card, seat) if seat == self.hidden.swapper else seat, where)

    def _source(self, card: Card, swapper: Seat) -> int:
        """Whether the card was dealt or drawn in the swap. Some may have come either way."""
        dealt, drawn = (exact_cards(self.hidden.places[place]) for place in (swapper, KITTY))
        if card in self.places[swapper] or (card not in drawn and len(drawn) == SWAPPED):
            return swapper
        too_high = self.board.rules.farmers_hand and card.rank > Rank.TEN
        if card in self.places[KITTY] or too_high or len(dealt) == HAND_SIZE:
            return KITTY
        self.unknown.add(card)
        kept = set(self.places[swapper]) - set(self.hidden.put_under)
        return swapper if len(kept) < HAND_SIZE - SWAPPED else KITTY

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
        if place == UNDRAWN:
            return [spare] * count
        hints = [spelling for spelling in hidden.places[place] if not spelling.exact]
        for card in self.places[place][len(hidden.places[place]) - len(hints) :]:
            fitting = [hint for hint in hints if card in hint.cards]
            if fitting:
                hints.remove(min(fitting, key=lambda hint: len(hint.cards)))
        fits = [[card for card in spare if card in hint.cards] for hint in hints[:count]]
        fits += [spare] * (count - len(fits))
        if place == hidden.swapper:
            low = count if self.board.rules.farmers_hand else SWAPPED - len(hidden.put_under)
            fits[:low] = map(low_cards, fits[:low])
        is_giver = place in SEATS and partner_of(place) == self.board.maker
        if fits and is_giver and hidden.makers_discard and not self.gift:
            # The maker may still hold the gift, so one card must be fit for that.
            fits[-1] = [card for card in fits[-1] if not self._shown_out(partner_of(place), card)]
        holder = hidden.swapper if place == KITTY else place
        if holder is None:
            return fits
        free = self._unnamed_face_down(holder) if place != KITTY else 0
        fits[free:] = (
            [card for card in cards if not self._shown_out(holder, card)] for cards in fits[free:]
        )
        return self._as_bid(place, holder, fits) if self.board.rules.natural_trump else fits

    def _as_bid(self, place: int, seat: Seat, fits: list[list[Card]]) -> list[list[Card]]:
        """Under natural trump, a call or a stuck dealer's pass says something of the hand."""
        board, hidden = self.board, self.hidden
        gone = SWAPPED - len(hidden.put_under) if place == hidden.swapper else 0
        kept = fits[gone:]
        # One trump is enough, so a swapper's is among the cards drawn if those have a gap.
        settled = place == hidden.swapper and len(self.places[KITTY]) < SWAPPED
        if seat == board.maker and board.trump and board.upcard.suit and kept and not settled:
            held = {*self.places[seat], *(self.places[KITTY] if seat == hidden.swapper else ())}
            if not any(card.suit is board.trump for card in held - set(hidden.put_under)):
                kept[0] = [card for card in kept[0] if card.suit is board.trump]
        thrown_in = board.phase is Phase.OVER and board.maker is None
        if thrown_in and seat == board.dealer and board.rules.stick_the_dealer:
            barred = (board.upcard.suit, None)
            kept = [[card for card in cards if card.suit in barred] for cards in kept]
        return fits[:gone] + kept

    def _unnamed_face_down(self, seat: Seat) -> int:
        """How many stand-ins left the hand before the play, and so may be of any suit."""
        hidden, board = self.hidden, self.board
        away = SWAPPED * (seat == hidden.swapper) + (board.upcard_taken and seat == board.dealer)
        away += seat == board.maker and self.gift is not None
        named = (*hidden.put_under, hidden.discard and hidden.discard.exact, hidden.makers_discard)
        must_go = [c for c in self.unplayed(seat) if c in named or self._shown_out(seat, c)]
        return max(0, away - len(must_go))

    def _shown_out(self, seat: Seat, card: Card) -> bool:
        return (seat, suit_of(card, self.board.trump)) in self._voids

    @cached_property
    def _voids(self) -> frozenset[tuple[Seat, Suit]]:
        return self.board.voids

    def _size(self, place: int) -> int:
        if place < KITTY:
            return HAND_SIZE
        under = len(self.board.rules.deck) - len(SEATS) * HAND_SIZE - 1
        within_reach = under if self.hidden.swapper is None else SWAPPED
        return within_reach if place == KITTY else under - within_reach


def _name(place: int) -> str:
    return "the kitty" if place >= KITTY else f"seat {place}"
