"""An auction as it stands for the seat to speak, and the words for what that seat might say."""

from euchre.bots.auction.estimate import Prospect
from euchre.bots.auction.runs import runs_of
from euchre.bots.terms import Terms, top_rank
from euchre.core import Action, Verb, View
from euchre.core.actions import PASS
from euchre.core.game import needed
from euchre.core.ranking import Trump
from euchre.wording.cards import hand_in_words, in_trump
from euchre.wording.grammar import count_in_words, in_words

SOUND = 0.45
"""The `Prospect.margin` at which a bid is made about three times in four."""


class Standing:
    def __init__(self, view: View) -> None:
        board = self.board = view.board
        self.view, self.terms = view, Terms(board)
        self.bids = [each for each in view.legal if each.verb is Verb.BID and not each.alone]
        self.least = self.bids[0] if self.bids else None
        self.is_last = view.seat == board.dealer
        self.partner_has_it = board.high_bidder in board.seating.partners_of(view.seat)
        self.they_have_it = board.high_bidder is not None and not self.partner_has_it
        self.we_need = self.they_need = float("inf")
        if score := view.race_score:
            needs = tuple(needed(board.rules, score, side) for side in board.seating.sides)
            self.we_need, self.they_need = board.seating.own_side_first(needs, view.seat)

    # The score

    @property
    def partners_bid_wins(self) -> bool:
        return self.partner_has_it and self.board.bid >= self.we_need

    @property
    def their_bid_wins(self) -> bool:
        return self.they_have_it and self.board.bid >= self.they_need

    @property
    def a_set_loses(self) -> bool:
        """Whether even the least bid would, if it failed, take the side too far below nothing."""
        score, rules = self.view.race_score, self.board.rules
        if not (score and self.least):
            return False
        ours = score[self.board.seating.side_of(self.view.seat)]
        return rules.variant.race_is_over(rules, (ours - self.least.tricks, 0))

    @property
    def can_win_with_a_partner(self) -> bool:
        """Whether a lone hand would win the game by an ordinary bid, with a trick to spare."""
        return self.least is not None and self.we_need < self.board.rules.hand_size

    def they_win_in_defence(self, best: Prospect) -> bool:
        """Whether the tricks that a bid would leave them are enough, while its own are not."""
        left = self.board.rules.hand_size - best.tricks
        return self.they_need <= max(left, 1) and self.we_need > best.tricks + 1

    def has_nothing_to_lose(self, bid: Action) -> bool:
        """Whether the tricks that would set this bid would win them the game after any other."""
        to_set = self.board.rules.hand_size - bid.tricks + 1
        return self.they_need <= to_set and self.we_need >= bid.tricks

    # The words

    @property
    def they_need_only(self) -> str:
        return f"they need only {count_in_words(int(self.they_need), 'point')}"

    def holding(self, trump: Trump) -> str:
        copies = self.board.rules.variant.copies
        words = f"you have {hand_in_words(self.view.holding, trump, copies)}"
        return words if trump else words + self._long_suit(trump)

    def _long_suit(self, trump: Trump) -> str:
        """With no trumps to stop it, a long suit can be most of a hand's worth."""
        cards = self.view.holding
        for run in runs_of(cards, trump, self.board.rules):
            if 2 * len(run.held) > len(cards) and run.held[0].rank is top_rank(trump):
                return f" (with {in_words(len(run.held))} {run.suit.word})"
        return ""

    def holding_in(self, trump: Trump) -> str:
        """As in "at low you have three nines and one ten"."""
        return f"{in_trump(trump)} {self.holding(trump)}"

    def reason_to_bid(self, best: Prospect, bid: Action) -> str:
        holding, is_least = self.holding_in(best.trump), bid == self.least
        is_sound = best.margin(bid.tricks) >= SOUND
        if PASS not in self.view.legal and is_least and not is_sound:
            return f"the dealer must bid, and {holding}"
        if self.partner_has_it and is_sound:
            return f"{holding}, which is worth more than {self.terms.your_partner}'s bid"
        if self.partner_has_it:
            return f"{holding}, so take over from {self.terms.your_partner} and name trump yourself"
        if self.their_bid_wins:
            return f"{holding}, and their bid would win them the game"
        if self.is_last and is_least:
            return f"{holding}, and the last to speak need bid no more than this"
        if not is_least and self.has_nothing_to_lose(bid):
            return f"{holding}, and {self.they_need_only}, so a high bid has little to lose"
        if not (self.is_last or is_least):
            return f"{holding}, and a high bid makes it harder for them to outbid you"
        if is_sound:
            return f"{holding}, which should be enough for {in_words(bid.tricks)} tricks"
        if self.they_have_it:
            return f"{holding}, so take a chance rather than let them name trump"
        return f"{holding}, so count on {self.terms.your_partner} for some help"

    def reason_to_pass(self, best: Prospect) -> str:
        if self.partner_has_it:
            if self.partners_bid_wins:
                return f"{self.terms.your_partner} has the bid, and making it would win the game"
            return f"{self.terms.your_partner} has the bid, so leave it there and help to make it"
        if not self.least:
            return "only a lone bid could top theirs, so try to take one trick and set them"
        where = f"in your best suit, {best.trump.word}," if best.trump else in_trump(best.trump)
        holding = f"{where} {self.holding(best.trump)}"
        if self.they_have_it and self.they_win_in_defence(best):
            return f"{self.they_need_only}, which they could take in defence, so try to set them"
        if self.a_set_loses:
            return f"{holding}, and being set would lose the game"
        if best.margin(self.least.tricks) < SOUND:
            return (
                f"{holding}, which is too little to count on {in_words(self.least.tricks)} tricks"
            )
        if self.they_have_it:
            return f"{holding}, but your tricks score in defence too"
        return f"{holding}, but a bid can be set and a pass cannot"

    def reason_to_go_alone(self, best: Prospect) -> str:
        rules, holding = self.board.rules, self.holding_in(best.trump)
        if not rules.gifts:
            return f"{holding}, a hand that could take every trick"
        gifts = count_in_words(rules.gifts, "good card")
        return f"{holding}, so you could take every trick if given {gifts}"

    def reason_to_gamble(self, best: Prospect) -> str:
        """For going alone on a hand that does not call for it."""
        why = self.holding_in(best.trump)
        if self.they_win_in_defence(best):
            why = f"{self.they_need_only}, which they could take in defence"
        return f"{why}, so stake everything on taking every trick"

    def reason_to_keep_a_partner(self, best: Prospect) -> str:
        enough = f"{count_in_words(int(self.we_need), 'trick')} would win the game"
        return f"{self.holding_in(best.trump)}, but do not go alone, since {enough}"

    def reason_to_name(self, trump: Trump) -> str:
        aim = "every trick" if self.board.alone else f"{in_words(self.board.bid)} tricks"
        return f"{self.holding(trump)}, and this is your best chance of {aim}"
