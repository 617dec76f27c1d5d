"""A position as somebody sees it who can look at every hand."""

from math import inf

from euchre.core import Rank
from euchre.core.ranking import beats, height, suit_of


class Facts:
    """The truth about a position, worked out without the bots' own helpers."""

    def __init__(self, deal, choice):
        action, self.why = choice.action, choice.why
        self.deal, self.action, self.board, self.seat = deal, action, deal.board, deal.turn
        self.trump, self.trick, self.upcard = deal.board.trump, deal.board.trick, deal.kitty[0]
        self.hand = deal.hands[self.seat].holding
        self.card = action.cards[0] if action.cards else None
        self.options = [legal.card for legal in deal.legal if legal.cards]
        self.trumps = self.of_suit(self.hand, self.trump)
        self.plain = [card for card in self.hand if card not in self.trumps]
        self.partner = (self.seat + 2) % 4
        played = [play.seat for play in self.trick.plays] if self.trick else []
        gone = [*self.board.sitting_out, *played]
        behind = [s for s in ((self.seat + 1) % 4, (self.seat + 3) % 4) if s not in gone]
        self.theirs = [card for seat in behind for card in deal.hands[seat].holding]
        self.making = self.board.maker in (self.seat, self.partner)

    def of_suit(self, cards, suit):
        return [card for card in cards if suit_of(card, self.trump) is suit]

    def cost(self, card):
        return card in self.trumps, height(card, self.trump)

    def is_lowest(self, cards):
        return self.card in cards and self.cost(self.card) == min(map(self.cost, cards))

    def is_highest(self, cards):
        return self.card in cards and self.cost(self.card) == max(map(self.cost, cards))

    def needs(self, side):
        score = self.deal.score
        if not score:
            return inf
        two_ahead = score[1 - side % 2] + 2 if self.board.rules.win_by_two else 0
        return max(self.board.rules.target, two_ahead) - score[side % 2]

    @property
    def winners(self):
        return [card for card in self.options if beats(card, self.trick.winning.card, self.trump)]

    @property
    def unbeatable(self):
        return not any(beats(card, self.card, self.trump) for card in self.theirs)

    @property
    def top_of_suit(self):
        rivals = self.of_suit(self.theirs, suit_of(self.card, self.trump))
        return not any(beats(card, self.card, self.trump) for card in rivals)

    @property
    def they_have_no_trump(self):
        return not self.of_suit(self.theirs, self.trump)

    @property
    def partner_is_winning(self):
        return self.trick.winning.seat == self.partner

    @property
    def partners_ace_is_winning(self):
        led = self.trick.plays[0]
        return led.seat == self.partner and led.card.rank is Rank.ACE and self.partner_is_winning

    def has_agreed(self, agreement):
        return agreement in self.deal.agreements[self.seat % 2]

    @property
    def place(self):
        """In the bidding, from 1 on the dealer's left."""
        return (self.seat - self.board.dealer - 1) % 4 + 1

    @property
    def partners_card_is_topped(self):
        """By a card that this seat has neither held nor seen played."""
        card, seen = self.trick.winning.card, [*self.hand, *(p.card for p in self.board.played)]
        rivals = self.of_suit(self.board.rules.deck, suit_of(card, self.trump))
        higher = [c for c in rivals if c not in seen and beats(c, card, self.trump)]
        return self.partner_is_winning and self.theirs and higher

    def sure_tricks(self, trump):
        """The best that the trumps do when each is led into all of the higher ones."""
        ladder = [card for card in self.board.rules.deck if suit_of(card, trump) is trump]
        ladder.sort(key=lambda card: -height(card, trump))
        return max(2 * sum(card in self.hand for card in ladder[:n]) - n for n in range(8))

    # For reasons that name other cards

    def named(self, name):
        """The card that a sentence calls "ace of spades" or "left bower"."""
        for card in self.board.rules.deck:
            bower = card.rank is Rank.JACK and suit_of(card, self.trump) is self.trump
            side = "right" if card.suit is self.trump else "left"
            if name == (f"{side} bower" if bower else card.name):
                return card
        raise AssertionError(f"no card is called {name}")

    def keeps(self, name):
        return self.named(name) in self.hand and self.named(name) != self.card

    @property
    def opponents(self):
        seats = (self.seat + 1) % 4, (self.seat + 3) % 4
        return [self.deal.hands[s].holding for s in seats if s not in self.board.sitting_out]

    def over(self, card):
        """The higher cards of its suit that the opponents hold."""
        held = [other for hand in self.opponents for other in hand]
        rivals = self.of_suit(held, suit_of(card, self.trump))
        return [other for other in rivals if beats(other, card, self.trump)]

    def keeps_a_winner(self, name):
        return self.keeps(name) and not self.over(self.named(name))

    @property
    def partner_to_play(self):
        played = [play.seat for play in self.trick.plays] if self.trick else []
        return self.partner not in (*played, *self.board.sitting_out)

    @property
    def wins(self):
        """Whether the card would be the best on the table."""
        return not self.trick or self.card in self.winners

    @property
    def ruffs(self):
        return self.card in self.trumps and self.trick.led is not self.trump and self.wins

    @property
    def tricks(self):
        """This side's, and the other's."""
        return self.board.tricks[self.seat % 2], self.board.tricks[1 - self.seat % 2]

    @property
    def they_deal(self):
        return (self.seat - self.board.dealer) % 2 == 1

    def has_stopper(self, trump):
        """Whether a trump survives when all the others are led at it from the top."""
        ladder = [card for card in self.board.rules.deck if suit_of(card, trump) is trump]
        ladder.sort(key=lambda card: -height(card, trump))
        mine = [card for card in ladder if card in self.hand]
        theirs = [card for card in ladder if card not in self.hand]
        return any(beats(mine[0], led, trump) for led in theirs[: len(mine)])
