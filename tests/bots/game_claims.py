"""What is said only in the other games, each claim with a check against the whole deal."""

import re

from euchre.core import Game, Phase, Rank, Suit, Verb
from euchre.core.actions import PASS
from euchre.core.hand import without
from euchre.core.ranking import LOW, beats, left_bower, right_bower, suit_of
from tests.bots.bid_purposes import SUIT
from tests.bots.claims import NUMBERS
from tests.bots.purposes import CARD, held

TRUMPS = {"no trump": None, "low": LOW} | {suit.word: suit for suit in Suit}
HOLDING = (
    rf"(?:(?:in|at) (?:your best suit, )?({'|'.join(TRUMPS)}),? )?you have "
    r"(\w+ trumps?(?: \(counting [^)]+\))?(?: and \w+ off-suit aces?)?|\w+ \w+ and \w+ \w+"
    r"(?: \(with \w+ \w+\))?)"
)


def holding_is_true(facts, match):
    trump, words, hand = TRUMPS[match[1]] if match[1] else facts.action.trump, match[2], facts.hand
    ranks = [card.rank for card in hand if suit_of(card, trump) is not trump]
    if not trump:
        counted = (Rank.NINE, Rank.TEN) if trump is LOW else (Rank.ACE, Rank.KING)
        said = (f"{NUMBERS[ranks.count(rank)]} {rank.word}s?" for rank in counted)
        suits = [card.suit for card in hand]
        long = {
            rf" \(with {NUMBERS[suits.count(card.suit)]} {card.suit.word}\)"
            for card in hand
            if card.rank is counted[0] and suits.count(card.suit) > len(hand) / 2
        }
        return re.fullmatch(" and ".join(said) + "".join(long), words)
    copies = facts.board.rules.variant.copies
    every = copies if re.search("(both|all four) bowers", words) else 0
    bowers = [
        every or (2 if f"both {which}" in words else f"{which} bower" in words)
        for which in ("right", "left")
    ]
    aces = re.search(r"(\w+) off-suit", words)
    return (
        words.startswith(f"{NUMBERS[len(hand) - len(ranks)]} trump")
        and bowers == [hand.count(right_bower(trump)), hand.count(left_bower(trump))]
        and (aces[1] if aces else "no") == NUMBERS[ranks.count(Rank.ACE)]
    )


def partner_has_it(facts):
    return facts.board.high_bidder is not None and facts.is_ours(facts.board.high_bidder)


def they_have_it(facts):
    return facts.board.high_bidder is not None and not partner_has_it(facts)


def least(facts):
    return min(action.tricks for action in facts.deal.legal if action.tricks)


def short_by(facts, side):
    return facts.board.rules.target - facts.deal.score[side % 2]


def is_last(facts):
    return facts.seat == facts.board.dealer


def longest(facts, match):
    lengths = {suit: sum(suit_of(card, suit) is suit for card in facts.hand) for suit in Suit}
    return lengths[facts.action.suit] == max(lengths.values())


AUCTION = {
    HOLDING: holding_is_true,
    "the dealer must bid, and": lambda f, m: PASS not in f.deal.legal,
    "which is worth more than your partner's bid": lambda f, m: partner_has_it(f),
    "so take over from your partner and name trump yourself": lambda f, m: partner_has_it(f),
    "and their bid would win them the game": lambda f, m: (
        they_have_it(f) and f.board.bid >= short_by(f, f.seat + 1)
    ),
    "and the last to speak need bid no more than this": lambda f, m: (
        is_last(f) and f.action.tricks == least(f)
    ),
    "and a high bid makes it harder for them to outbid you": lambda f, m: (
        not is_last(f) and f.action.tricks > least(f)
    ),
    r"which should be enough for (\w+) tricks": lambda f, m: m[1] == NUMBERS[f.action.tricks],
    "so take a chance rather than let them name trump": lambda f, m: they_have_it(f),
    "so count on your partner for some help": lambda f, m: not f.action.alone,
    "your partner has the bid, and making it would win the game": lambda f, m: (
        partner_has_it(f) and f.board.bid >= short_by(f, f.seat)
    ),
    "your partner has the bid, so leave it there and help to make it": lambda f, m: (
        partner_has_it(f) and f.action == PASS
    ),
    "only a lone bid could top theirs, so try to take one trick and set them": lambda f, m: (
        they_have_it(f) and f.board.bid == len(f.hand)
    ),
    r"(?:and )?they need only (\w+) points?": lambda f, m: m[1] == NUMBERS[short_by(f, f.seat + 1)],
    "which they could take in defence": lambda f, m: short_by(f, f.seat + 1) < len(f.hand),
    "so try to set them": lambda f, m: they_have_it(f),
    "so a high bid has little to lose": lambda f, m: (
        len(f.hand) - f.action.tricks + 1 >= short_by(f, f.seat + 1)
    ),
    "and being set would lose the game": lambda f, m: (
        f.deal.score[f.seat % 2] - least(f) <= -f.board.rules.target
    ),
    r"which is too little to count on (\w+) tricks": lambda f, m: m[1] == NUMBERS[least(f)],
    "but your tricks score in defence too": lambda f, m: they_have_it(f),
    "but a bid can be set and a pass cannot": lambda f, m: f.action == PASS,
    "a hand that could take every trick": lambda f, m: f.action.alone,
    r"so you could take every trick if given (\w+) good cards?": lambda f, m: (
        f.action.alone and m[1] == NUMBERS[f.board.rules.partner_cards]
    ),
    "so stake everything on taking every trick": lambda f, m: f.action.alone,
    r"but do not go alone, since (\w+) tricks? would win the game": lambda f, m: (
        not f.action.alone and m[1] == NUMBERS[short_by(f, f.seat)]
    ),
    r"and this is your best chance of (\w+) tricks?": lambda f, m: (
        m[1] == ("every" if f.board.alone else NUMBERS[f.board.bid])
    ),
    "and nobody can trump a card that you set up": lambda f, m: (
        f.board.phase is Phase.TRUMP and not f.action.trump
    ),
    "and no other suit would give you more trumps": longest,
}
"""Everything that is said of a bid for tricks, or of the high bidder's trump."""


def is_topped(facts, card):
    """By a card of its suit that this seat has not seen."""
    seen = (*facts.hand, *facts.deal.hands[facts.seat].buried)
    unseen = facts.of_suit(without(facts.board.rules.deck, seen), suit_of(card, facts.trump))
    return any(beats(other, card, facts.trump) for other in unseen)


def a_euchre_crowns_the_other(facts, match=None):
    score = [p + 2 * (seat != facts.board.maker) for seat, p in enumerate(facts.deal.score)]
    return Game(facts.board.rules, score=tuple(score)).winner in facts.partners


def maker_has_played(facts):
    return facts.trick and facts.board.maker in [play.seat for play in facts.trick.plays]


def keeps_its_equal(facts, match):
    suit = facts.of_suit(facts.kept, facts.card.suit)
    return any(facts.over(card) == facts.over(facts.card) for card in suit)


EUCHRE_CROWNS = "a euchre would give your partner the game"
"""As `in_standard_terms` leaves it."""

CARDS = {
    # A lone maker's exchange
    "it is your best trump, and a lone maker needs trumps most": lambda f, m: f.is_highest(
        f.trumps
    ),
    "of the cards that you have left, it is the likeliest to win a trick": lambda f, m: (
        not f.trumps and all(card.rank is not f.top_rank for card in f.hand)
    ),
    rf"you hold only (?:trumps|{SUIT}), and it is the weakest": lambda f, m: f.is_lowest(
        f.hand if (held(f, m[1]) if m[1] else f.trumps) == list(f.hand) else []
    ),
    "that keeps all your cards outside trump": lambda f, m: f.card in f.trumps and f.plain,
    "they are all trumps, and one must go": lambda f, m: not f.plain,
    rf"you need every trick, and you have no sure winner in {SUIT}": lambda f, m: (
        f.card in held(f, m[1]) and all(is_topped(f, card) for card in held(f, m[1]))
    ),
    r"you need every trick, and they may hold a higher (\w+)": lambda f, m: (
        f.card in held(f, m[1]) and is_topped(f, f.card)
    ),
    "a card must go, even though nothing in its suit can beat this one": lambda f, m: (
        f.action.verb is Verb.DISCARD and not is_topped(f, f.card)
    ),
    # The play
    "you have no choice but this card or its twin": lambda f, m: f.options == [f.card] * 2,
    rf"your {CARD} cannot beat its twin, so": lambda f, m: (
        f.keeps(m[1]) and f.named(m[1]) == f.trick.winning.card and not f.winners
    ),
    "it may lose, but it draws their trumps": lambda f, m: f.card in f.trumps,
    "it may force out a higher card, and you keep another that is as good": keeps_its_equal,
    "your bid is safe, and this sure trick is one more point": lambda f, m: (
        f.making and f.wanted <= 0 and f.unbeatable and f.upcard is None
    ),
    "to set them": lambda f, m: not f.making and f.upcard is None,
    "this suit is short without its jacks": lambda f, m: (
        len(f.of_suit(f.board.rules.deck, f.card.suit)) == 10
    ),
    rf"let it go, and hold on to your {SUIT}": lambda f, m: f.card not in (held(f, m[1]) or f.hand),
    # Cutthroat
    f"{EUCHRE_CROWNS}, so": a_euchre_crowns_the_other,
    "shed your best card on a trick that the maker has lost": lambda f, m: (
        f.is_highest(f.options) and maker_has_played(f) and f.partner_is_winning
    ),
    "shed your best card that does not win": lambda f, m: f.is_highest(
        [card for card in f.options if card not in f.winners]
    ),
    "shed your best card, since all that you can play beats the maker's": lambda f, m: (
        f.is_highest(f.options) and f.winners == f.options and not f.partner_is_winning
    ),
    "play low and hope that the maker takes the trick": lambda f, m: (
        f.is_lowest(f.options) and not maker_has_played(f)
    ),
    "leave this trick to the maker": lambda f, m: (
        not f.wins and not (maker_has_played(f) and f.partner_is_winning)
    ),
}

CALLS = {
    "which is worth a try when so many cards are left undealt": lambda f, m: len(f.deal.kitty) > 8,
}
"""Making trump with no partner."""
