"""What `explain` says beyond the levels' own claims, each with a check against the whole deal."""

import re

from euchre.core import Phase, Rank, Suit, Verb
from euchre.core.actions import PASS
from euchre.core.ranking import beats, suit_of
from tests.bots.claims import CLAIMS, NUMBERS, advice, holding_is_true

CARD = r"(\w+ of \w+|\w+ bower)"
SUIT = r"(spades|hearts|diamonds|clubs)"
HOLDING = next(pattern for pattern, check in CLAIMS.items() if check is holding_is_true)


def held(facts, word):
    return facts.of_suit(facts.hand, Suit.parse(word))


def trumps_if(facts, trump):
    return [card for card in facts.hand if suit_of(card, trump) is trump]


def holding_in(facts, trump, words):
    """Whether the words count the five cards in the hand as they would be with this trump."""
    if trump is None:
        ranks = [card.rank for card in facts.hand]
        counts = [NUMBERS[ranks.count(rank)] for rank in (Rank.ACE, Rank.KING)]
        return re.fullmatch("you have {} aces? and {} kings?".format(*counts), words)
    match, trumps = re.fullmatch(HOLDING, words), trumps_if(facts, trump)
    bowers = {card.suit is trump for card in trumps if card.rank is Rank.JACK}
    aces = sum(card.rank is Rank.ACE and card not in trumps for card in facts.hand)
    return (
        match["trumps"] == NUMBERS[len(trumps)]
        and (match["aces"] or "no") == NUMBERS[aces]
        and (True in bowers) == (match["bowers"] in ("both", "the right"))
        and (False in bowers) == (match["bowers"] in ("both", "the left"))
    )


def waits_for(facts, match):
    suit = Suit.parse(match[2])
    return (
        facts.board.phase is Phase.ORDER
        and suit is not facts.upcard.suit
        and (not match[1] or suit is facts.upcard.suit.next)
        and holding_in(facts, suit, match[3])
    )


def three_are_safe(facts, match):
    """The dealer's count includes the up-card."""
    if facts.action.verb is Verb.ORDER and facts.seat == facts.board.dealer:
        facts.hand = (*facts.hand, facts.upcard)
    return facts.sure_tricks(facts.action.suit or facts.upcard.suit) >= 3


def first_to_lead(deal):
    while deal.board.phase is not Phase.PLAY:
        deal = deal.apply(PASS if PASS in deal.legal else deal.legal[0])
    return deal.turn


def best_suit_is_next(facts):
    """Of the suit that the same sentence calls the best."""
    return f"best suit, {facts.upcard.suit.next.word}," in facts.why


def keeps(facts, match):
    return facts.keeps(match[1])


def keeps_a_winner(facts, match):
    return facts.keeps_a_winner(match[1])


def keeps_an_equal(facts, match):
    other = facts.named(match[1])
    same_suit = suit_of(other, facts.trump) is suit_of(facts.card, facts.trump)
    return facts.keeps(match[1]) and same_suit and facts.over(other) == facts.over(facts.card)


def keeps_a_guard(facts, match):
    card = facts.named(match[1])
    guards = [c for c in facts.of_suit(facts.hand, card.suit) if beats(card, c, facts.trump)]
    return facts.keeps(match[1]) and set(guards) - {facts.card} and len(facts.over(card)) <= 1


def keeps_trumps(facts, match):
    return facts.trumps and facts.card in facts.plain


def shortens(facts, match):
    return keeps_trumps(facts, match) and facts.card in held(facts, match[1])


def promotes(facts, match):
    top, heir = facts.named(match[1]), facts.named(match[2])
    gone = [*facts.hand, *(play.card for play in facts.board.played)]
    return (
        facts.keeps(match[2])
        and top not in gone
        and suit_of(top, facts.trump) is suit_of(facts.card, facts.trump)
        and set(facts.over(heir) + facts.over(facts.card)) <= {top}
    )


def is_settled(facts, match):
    """However the tricks that are left are shared out."""
    makers = facts.tricks[0] if facts.making else facts.tricks[1]
    ends = range(makers, makers + 6 - sum(facts.tricks))
    return len({(tricks >= 3, tricks == 5) for tricks in ends}) == 1


def could_be_marched(facts):
    return not facts.making and facts.tricks[0] == 0


def an_opponent_is_void(facts, match):
    suit = Suit.parse(match[1])
    led = facts.trick.led if facts.trick else facts.card.suit
    return suit is led and any(not facts.of_suit(hand, suit) for hand in facts.opponents)


def overtakes(facts, match):
    return facts.partner_is_winning and facts.wins


def ducks(facts):
    return not facts.partner_is_winning and facts.winners and not facts.wins


BIDDING = {
    rf'wait for a chance to call ("next", )?{SUIT}, where (you have .*)': waits_for,
    rf"the dealer must call, and in {SUIT} (you have .*)": lambda f, m: (
        PASS not in f.deal.legal
        and f.action.suit.word == m[1]
        and holding_in(f, f.action.suit, m[2])
    ),
    "and all five tricks alone would win the game": lambda f, m: (
        f.action.alone and 2 < f.needs(f.seat) <= 4
    ),
    "so three tricks are safe, and you can try for all five": three_are_safe,
    "and you are far enough behind to take a chance on four points": lambda f, m: (
        f.action.alone and f.needs(f.seat) - f.needs(f.seat + 1) >= 4
    ),
    "and you have the first lead, so try for four points": lambda f, m: (
        f.action.alone and first_to_lead(f.deal.apply(f.action)) == f.seat
    ),
    "so try for four points, since three tricks still score one": lambda f, m: f.action.alone,
    "keep your partner, since two points are enough to win the game": lambda f, m: (
        f.needs(f.seat) <= 2 and not f.action.alone
    ),
    "but (keep your partner, since )?a euchre would lose the game": lambda f, m: (
        f.needs(f.seat + 1) <= 2 and not f.action.alone
    ),
    r"but keep your partner, who may cover your (\w+ of \w+)": lambda f, m: (
        m[1] in [card.name for card in f.hand] and not f.action.alone
    ),
    "but keep your partner, who may help you to take all five": lambda f, m: not f.action.alone,
    "you may not stop a loner, so give up two points sooner than four( and the game)?": (
        lambda f, m: (
            f.they_deal
            and not f.has_stopper(f.upcard.suit)
            and f.needs(f.seat + 1) > 2
            and bool(m[1]) == (f.needs(f.seat + 1) <= 4)
        )
    ),
    "and nobody can trump your high cards": lambda f, m: str(f.action) == "call nt",
    "and turning it down would give them the first choice of suit": lambda f, m: (
        f.seat == f.board.dealer and f.board.phase is Phase.ORDER
    ),
    'and this is "next", where their dealer is unlikely to hold a bower '
    "after turning down its colour": lambda f, m: (
        f.they_deal and f.action.suit is f.upcard.suit.next
    ),
    "and a pass would throw the hand in": lambda f, m: f.deal.apply(PASS).turn is None,
    rf"and a pass would let them call {SUIT}, where you have little defence": lambda f, m: (
        f.deal.apply(PASS).turn is not None
        and m[1] != f.upcard.suit.word
        and len(trumps_if(f, Suit.parse(m[1]))) <= 1
        and not f.has_stopper(Suit.parse(m[1]))
    ),
    "but your partner can still pick it up, and perhaps go alone": lambda f, m: (
        f.board.dealer == f.partner and f.board.phase is Phase.ORDER
    ),
    "you have a trump trick in any suit that they call": lambda f, m: all(
        f.has_stopper(suit) for suit in Suit if suit is not f.upcard.suit
    ),
    "but their dealer may be stuck": lambda f, m: f.they_deal and f.board.rules.stick_the_dealer,
    "but their dealer turned down the other colour, and may be strong here": lambda f, m: (
        f.they_deal and not best_suit_is_next(f)
    ),
    "but your partner turned down that colour, and may be no help": lambda f, m: (
        f.board.dealer == f.partner and best_suit_is_next(f)
    ),
    "so wait and try to euchre them": lambda f, m: f.deal.apply(PASS).turn is not None,
    "so count on your partner for some help": lambda f, m: not f.action.alone,
    "so may well have help in this one": advice,
    "which should be enough( for three tricks)?": advice,
    "but a euchre would give them two points": advice,
}


BEFORE_THE_PLAY = {
    rf"you would hold (\w+) trumps? if {SUIT} were made trump": lambda f, m: (
        m[1] == NUMBERS[len(trumps_if(f, Suit.parse(m[2])))]
    ),
    "a swap would show everyone how weak your hand is": lambda f, m: f.action.verb is Verb.KEEP,
    rf"your {CARD} can win without it, and then you can trump the suit": lambda f, m: (
        f.keeps_a_winner(m[1])
        and f.trumps
        and set(f.of_suit(f.hand, f.card.suit)) == {f.card, f.named(m[1])}
    ),
    "you have no lone low card, so": lambda f, m: all(
        len(f.of_suit(f.hand, card.suit)) > 1 or card.rank is Rank.ACE for card in f.plain
    ),
    rf"shorten your {SUIT}, to trump that suit sooner": shortens,
    "(you have .*), and a euchre by yourself would score four points": lambda f, m: (
        f.action.verb is Verb.DEFEND and holding_in(f, f.trump, m[1])
    ),
}

ANY_CARD = {
    "the points for this hand are settled, so any card will do": is_settled,
    "they cannot beat it": lambda f, m: f.wins and f.unbeatable,
    "only a trump can beat it": lambda f, m: f.wins and f.top_of_suit and f.card in f.plain,
    "and this trick makes your point": lambda f, m: f.making and f.tricks[0] == 2,
    "and this trick euchres them": lambda f, m: not f.making and f.tricks[0] == 2,
    "and this trick stops their march": lambda f, m: could_be_marched(f),
    rf"hold back your {CARD}, which may stop their march at the end": lambda f, m: (
        could_be_marched(f) and f.keeps_a_winner(m[1])
    ),
    rf"(?:that keeps|(?:and|so) saves?) your {CARD}(?: for later| for a later trick)?": keeps,
    rf"(?:and keeps|keep) the guard on your {CARD}": keeps_a_guard,
    rf"an opponent has no {SUIT}": an_opponent_is_void,
    "so take your trick while you can": lambda f, m: f.wins,
}

LEADING = {
    rf"so that your {CARD} can win later": keeps_a_winner,
    rf"before you lead your {CARD}": keeps_a_winner,
    "your partner made trump, so show where this bower is, and help to draw theirs": lambda f, m: (
        f.board.maker == f.partner and f.card in f.trumps and f.card.rank is Rank.JACK
    ),
    rf"it may force out the {CARD}, and then your {CARD} is high": promotes,
    "(it may lose, but )?it draws their trumps": lambda f, m: f.card in f.trumps,
    rf"and keeps your {CARD} to win back the lead": lambda f, m: (
        f.keeps_a_winner(m[1]) and f.named(m[1]) in f.trumps
    ),
    "your lowest trump forces out theirs": lambda f, m: f.is_lowest(f.trumps),
    "they must spend a higher trump to take it": lambda f, m: f.card in f.trumps,
    "but they must spend a trump to take it": lambda f, m: f.top_of_suit,
    rf"cash it now, or you may have to choose between it and your {CARD}": lambda f, m: (
        f.top_of_suit and f.keeps_a_winner(m[1])
    ),
    "and you keep your own trumps to win back the lead": keeps_trumps,
    "let a loser go now, and keep your trumps to win back the lead": keeps_trumps,
    "they have no trumps left, so give up a loser and keep yours to win back the lead": (
        lambda f, m: f.they_have_no_trump and keeps_trumps(f, m)
    ),
    "so only a trump can beat it": lambda f, m: f.top_of_suit and f.trump,
    "that saves your trump for the last trick": lambda f, m: (
        len(f.hand) == 2 and keeps_trumps(f, m)
    ),
    "so it may force out a trump": lambda f, m: f.trump and f.card in f.plain,
    "work on your longest suit, to set up a trick in it": lambda f, m: all(
        len(f.of_suit(f.hand, suit)) <= len(f.of_suit(f.hand, f.card.suit)) for suit in Suit
    ),
    "leave the trumps for the makers to lead, and save yours": lambda f, m: (
        not f.making and keeps_trumps(f, m)
    ),
    "it gives little away": advice,
    "and your partner may be able to take the trick": lambda f, m: f.partner_to_play,
    "you have no trump to lead, so give your partner a chance to take the trick": lambda f, m: (
        not f.trumps and f.partner_to_play
    ),
    "this suit is a card short without its jack": lambda f, m: (
        len(f.of_suit(f.board.rules.deck, f.card.suit)) == 5
    ),
    rf"you are long in {SUIT}": lambda f, m: f.card in held(f, m[1]) and len(held(f, m[1])) >= 3,
    "so your partner may be able to trump it": lambda f, m: f.trump and f.partner_to_play,
    "it goes through the maker, who must play before your partner does": lambda f, m: (
        f.partner_to_play and f.deal.apply(f.action).turn == f.board.maker
    ),
}

FOLLOWING = {
    "your partner is winning, so": lambda f, m: f.partner_is_winning and not f.wins,
    "you cannot win this trick, so": lambda f, m: not f.winners,
    rf"it beats their card, and your {CARD} is just as good for later": lambda f, m: (
        f.wins and not f.partner_is_winning and keeps_an_equal(f, m)
    ),
    "it is your cheapest card that takes the trick": lambda f, m: (
        f.is_lowest(f.winners) and not f.theirs
    ),
    rf"it takes the trick, and keeps your {CARD} to lead later": lambda f, m: (
        f.wins and not f.theirs and f.keeps(m[1])
    ),
    "play high, so that it costs them more to take the trick": lambda f, m: (
        f.wins and f.theirs and not f.is_lowest(f.winners)
    ),
    "trump high, so that you cannot be overtrumped": lambda f, m: f.ruffs and f.unbeatable,
    "an opponent plays after you, and a higher trump is harder to overtrump": lambda f, m: (
        f.ruffs and f.theirs and not f.is_lowest(f.winners)
    ),
    "they have trumped, so overtrump as cheaply as you can": lambda f, m: (
        f.ruffs
        and f.of_suit([f.trick.winning.card], f.trump)
        and not f.partner_is_winning
        and f.is_lowest(f.winners)
    ),
    rf"you have no {SUIT}, so use your only trump before it is drawn": lambda f, m: (
        f.ruffs and f.trick.led.word == m[1] and not held(f, m[1]) and f.trumps == [f.card]
    ),
    rf"you have no {SUIT}, so trump as cheaply as you can": lambda f, m: (
        f.ruffs and f.trick.led.word == m[1] and not held(f, m[1]) and f.is_lowest(f.winners)
    ),
    "all that you can play beats your partner's card, so spend as little as you can": lambda f, m: (
        f.partner_is_winning and f.winners == f.options and f.is_lowest(f.options)
    ),
    "so make it cost them more": overtakes,
    "(your partner's card might be trumped, )?so trump in front of them": lambda f, m: (
        f.ruffs and f.theirs and f.partner_is_winning
    ),
    rf"take the lead from your partner, so that you can lead your {CARD}": lambda f, m: (
        overtakes(f, m) and f.keeps_a_winner(m[1])
    ),
    "take the lead from your partner, so that the next lead comes from your hand": overtakes,
    "do not overtrump": lambda f, m: (
        ducks(f) and f.trick.led is not f.trump and f.of_suit([f.trick.winning.card], f.trump)
    ),
    "your partner may still win this trick(, so(?= throw))?": lambda f, m: (
        ducks(f) and f.partner_to_play
    ),
    "play second hand low, since your partner plays last": lambda f, m: (
        len(f.trick.plays) == 1
        and f.is_lowest(f.options)
        and f.partner_to_play
        and f.board.next_to_play(f.partner) == f.trick.plays[0].seat
    ),
    "let this trick go": lambda f, m: ducks(f),
    "(and|so) save your trumps for later": lambda f, m: len(set(f.trumps) - {f.card}) > 1,
    rf"throw your last card in {SUIT}, and be ready to trump that suit": lambda f, m: (
        held(f, m[1]) == [f.card] and keeps_trumps(f, m)
    ),
    rf"let it go, since they have no {SUIT} to lead": lambda f, m: (
        f.card.suit.word == m[1] and not any(f.of_suit(h, f.card.suit) for h in f.opponents)
    ),
    rf"let it go, since your {CARD} is just as good for later": keeps_an_equal,
    rf"throw a loser, and save your {CARD} for later": keeps_a_winner,
    rf"give up a beaten trump, and save your {CARD} for later": lambda f, m: (
        f.card in f.trumps and not f.wins and f.keeps_a_winner(m[1])
    ),
    rf"keep a card in both {SUIT} and {SUIT}": lambda f, m: (
        m[1] != m[2] and all(set(held(f, word)) - {f.card} for word in m.groups())
    ),
    "throw a card that is unlikely to win a trick": lambda f, m: (
        f.card in f.plain and f.card.rank < Rank.KING
    ),
    rf"give up on {SUIT}, and hold on to your {SUIT}": lambda f, m: (
        held(f, m[1]) == [f.card] and held(f, m[2])
    ),
}

PURPOSES = BIDDING | BEFORE_THE_PLAY | ANY_CARD | LEADING | FOLLOWING
