"""What players expect of a computer partner outside the standard game."""

from dataclasses import asdict
from random import Random

import pytest

from euchre.bots import make_bot
from euchre.bots.auction.alone import lone_chance
from euchre.bots.auction.estimate import prospects
from euchre.bots.reasons import explain
from euchre.core import PRESETS, Action, Card, Deal, Phase, Rank, Suit
from euchre.core.actions import PASS
from euchre.core.ranking import LOW, height, right_bower, suit_of
from tests.bots.facts import Facts
from tests.bots.positions import chosen, positions_in, view_of

BID, DOUBLE, SIX = (asdict(PRESETS[name]) for name in ("Bid euchre", "Double deck", "Six-handed"))
CUTTHROAT = asdict(PRESETS["Cutthroat"])
AUCTIONS = ("bid", "double_deck", "six_handed")

each_level = pytest.mark.parametrize("name", ["gentle", "steady", "sharp"])
each_thinking_level = pytest.mark.parametrize("name", ["steady", "sharp"])


def at_auction(rules, hand, actions="", **options):
    """Seat 0 deals, so the number of bids so far says whose turn it is."""
    spoken = len([action for action in actions.split(",") if action.strip()])
    options.setdefault("seat", (spoken + 1) % (6 if rules is SIX else 4))
    return view_of(hand, None, actions, **rules | options)


def choices(name, *phases):
    """The level's choice in each such position of the auction games, with the facts."""
    bot = make_bot(name)
    deals = [deal for game in AUCTIONS for deal in positions_in(game) if deal.board.phase in phases]
    return [Facts(deal, bot.choose(deal.view(), Random(0))) for deal in deals]


# The auction


def test_a_reason_for_no_trump_names_a_long_suit():
    view = at_auction(BID, "As Ks Qs Js Ts 9h", "bid 5, pass, pass, pass", seat=1)
    why = explain(view, Action.parse("call nt")).why
    assert "you have one ace and one king (with five spades)" in why


FAIR = "Jh Ah 9h As 9s Tc"
STRONG = "Jh Jd Ah Kh As 9c"
LAY_DOWN = "Jh Jd Ah Kh As Ac"


@each_level
def test_it_leaves_its_partner_the_bid_with_a_hand_that_would_have_opened(name):
    assert chosen(name, at_auction(BID, FAIR, "pass, pass")) == "bid 3"
    assert chosen(name, at_auction(BID, FAIR, "bid 3, pass")) == "pass"


@each_thinking_level
def test_it_outbids_its_partner_with_a_far_better_hand(name):
    assert chosen(name, at_auction(BID, STRONG, "pass, bid 3, pass")) == "bid 4"


@each_level
def test_it_outbids_a_partner_only_with_a_trick_to_spare(name):
    over = [f for f in choices(name, Phase.BID) if f.board.high_bidder in f.partners]
    assert sum(f.action == PASS for f in over) > 0.8 * len(over) > 0
    for facts in (f for f in over if f.action.tricks):
        best = prospects(facts.deal.view(), listening=name == "sharp")[0]
        assert best.tricks >= facts.action.tricks + 1 or "do not go alone" in facts.why


@each_level
def test_the_last_to_speak_bids_no_more_than_it_must(name):
    assert chosen(name, at_auction(BID, STRONG, "pass, pass, pass")) == "bid 3"
    assert chosen(name, at_auction(BID, STRONG, "pass, pass, bid 3")) == "bid 4"
    last = [f for f in choices(name, Phase.BID) if f.seat == f.board.dealer and f.action.tricks]
    assert last
    assert all(f.action.tricks == min(a.tricks for a in f.deal.legal if a.tricks) for f in last)


@each_thinking_level
def test_a_strong_hand_bids_high_while_an_opponent_has_yet_to_speak(name):
    assert chosen(name, at_auction(BID, STRONG)) == "bid 4"


@each_level
def test_a_poor_hand_passes_unless_the_dealer_is_stuck(name):
    assert chosen(name, at_auction(BID, "9h Th 9s Qs 9d Tc")) == "pass"
    assert chosen(name, at_auction(BID, "9h Th 9s Qs 9d Tc", "pass, pass, pass")) == "bid 3"


@pytest.mark.parametrize(
    ("score", "action"), [((0, 0), "pass"), ((20, 28), "bid 5"), ((10, 31), "pass")]
)
def test_sharp_stretches_to_save_the_game_unless_they_would_win_it_in_defence(score, action):
    view = at_auction(BID, "Jh Ah Kh 9h Ts 9c", "pass, pass, bid 4", score=score)
    assert chosen("sharp", view) == action


def test_sharp_counts_on_less_from_a_partner_who_has_passed():
    first, third = (prospects(at_auction(BID, FAIR, said))[0] for said in ("", "pass, bid 3"))
    assert third.tricks < first.tricks


# Going alone


@each_thinking_level
def test_it_goes_alone_with_every_trick_in_hand_and_names_that_trump(name):
    assert chosen(name, at_auction(BID, LAY_DOWN)) == "bid alone"
    assert chosen(name, at_auction(BID, LAY_DOWN, "bid alone", seat=1)) == "call h"


@each_thinking_level
def test_it_keeps_its_partner_when_an_ordinary_bid_wins_the_game(name):
    assert chosen(name, at_auction(BID, LAY_DOWN, "pass, pass, pass", score=(28, 0))) == "bid 3"


@each_thinking_level
@pytest.mark.parametrize("gifts", [0, 3])
def test_it_does_not_go_alone_without_the_right_bower(name, gifts):
    view = at_auction(BID, "Jd Ah Kh Qh Th 9h", no_trump=False, partner_cards=gifts)
    assert chosen(name, view) != "bid alone"


@each_thinking_level
def test_a_partners_cards_make_a_lone_hand_of_one_with_losers(name):
    hand = "Jh Jh Jd Jd Ah Ah Kh As As 9c Tc 9d"
    assert chosen(name, at_auction(DOUBLE, hand)) == "bid alone"
    assert chosen(name, at_auction(DOUBLE, hand, partner_cards=0)) != "bid alone"


def test_the_other_right_bower_can_stop_a_lone_hand():
    def chance(hand):
        return lone_chance(at_auction(SIX, hand, partner_cards=0), Suit.HEARTS)

    assert chance("Jh Jh Jd Jd Ah Ah As As") == 1
    assert chance("Jh Jd Jd Ah Ah Kh As As") < 0.7


@each_thinking_level
def test_every_lone_suit_has_the_top_trump(name):
    bot, lone = make_bot(name), [f for f in choices(name, Phase.BID) if f.action.alone]
    assert lone
    for facts in lone:
        suit = bot.choose(facts.deal.apply(facts.action).view(), Random(0)).action.suit
        assert suit is None or right_bower(suit) in facts.hand


def test_gentle_never_goes_alone():
    assert chosen("gentle", at_auction(BID, LAY_DOWN)) in ("bid 3", "bid 4")
    assert not any(facts.action.alone for facts in choices("gentle", Phase.BID))


@each_level
@pytest.mark.parametrize(
    ("trump", "gifts"), [("h", "Jd 9h As"), ("nt", "As As Ks"), ("low", "9c 9h Tc")]
)
def test_it_gives_a_lone_partner_its_best_cards_for_the_contract(name, trump, gifts):
    hand, actions, given = "As As Ks Qs 9h Jd Kd Qd 9c Tc Qc Kc", f"bid alone, call {trump}", []
    for _ in range(3):
        given.append(chosen(name, at_auction(DOUBLE, hand, ",".join([actions, *given]), seat=3)))
    assert sorted(given) == sorted(f"give {card}" for card in gifts.split())


@each_level
def test_no_gift_holds_back_a_better_trump_or_an_ace(name):
    gifts = choices(name, Phase.GIVE)
    assert gifts
    for f in gifts:
        aces = [card for card in f.plain if card.rank is f.top_rank]
        assert f.is_highest(f.trumps) if f.trumps else f.card in (aces or f.hand)


@each_thinking_level
def test_a_lone_maker_lays_away_a_bare_king_and_keeps_a_suit_that_runs(name):
    actions = "bid alone, call h, give"
    view = at_auction(BID, "Jh Jd As Ks Qs Kc", actions, seat=1, partner_cards=1, received="9h")
    assert chosen(name, view) == "discard Kc"


# The play

WON_IN_HEARTS = "bid 6, pass, pass, pass, call h"


def rounds(*tricks):
    return ",".join(
        [WON_IN_HEARTS, *(f"play {card}" for trick in tricks for card in trick.split())]
    )


@each_thinking_level
@pytest.mark.parametrize(("last", "leads"), [("9c", ["Kh"]), ("9h", ["As", "Ac"])])
def test_the_maker_draws_until_both_copies_of_every_trump_are_gone(name, last, leads):
    played = rounds("Jh Jd Ah Th", "Jh Jd Ah Th", f"Kh Qh Qh {last}")
    view = at_auction(DOUBLE, "Jh Jh Kh Kh 9h As As Ks 9s Ac Tc 9d", played, seat=1)
    assert chosen(name, view).removeprefix("play ") in leads


@each_thinking_level
def test_a_maker_with_the_best_trump_leads_trump_while_they_have_any(name):
    leads = [
        f
        for f in choices(name, Phase.PLAY)
        if f.seat == f.board.maker and not f.trick and len(f.trumps) > 1 and f.plain
    ]
    undrawn = [
        f for f in leads if any(not f.over(c) for c in f.trumps) and not f.they_have_no_trump
    ]
    assert undrawn
    assert all(facts.card in facts.trumps for facts in undrawn)


@each_thinking_level
def test_it_does_not_spend_an_ace_on_its_twin(name):
    view = at_auction(DOUBLE, "As Ts 9h Th Qh Kd Qd Td 9c Tc Qc Kc", rounds("As"), seat=2)
    assert chosen(name, view) == "play Ts"


@each_thinking_level
def test_at_low_nines_are_aces(name):
    hand, won = "9s 9s Ts 9h Ah 9d Td Kd 9c Tc Ac Ac", "bid 6, pass, pass, pass"
    assert chosen(name, at_auction(DOUBLE, hand, won, seat=1)) == "call low"
    lead = chosen(name, at_auction(DOUBLE, hand, f"{won}, call low", seat=1))
    assert Card.parse(lead.split()[1]).rank is Rank.NINE
    assert chosen(name, at_auction(DOUBLE, hand, f"{won}, call low, play Th", seat=2)) == "play 9h"
    assert chosen(name, at_auction(DOUBLE, hand, f"{won}, call low, play 9h", seat=2)) == "play Ah"


@each_level
def test_low_is_played_as_no_trump_is_with_the_cards_turned_over(name):
    def mirrored(card):
        return Card(Rank(height(card, LOW)), card.suit)

    rules, bot = PRESETS["Double deck"], make_bot(name)
    for seed in range(3):
        deck = Deal.shuffle(seed, rules=rules).deck
        high, low = (Deal.from_deck(cards, rules=rules) for cards in (deck, map(mirrored, deck)))
        for action in WON_IN_HEARTS.split(",")[:-1]:
            high, low = high.apply(action), low.apply(action)
        high, low = high.apply("call nt"), low.apply("call low")
        while high.turn is not None:
            above, below = (bot.choose(deal.view(), Random(seed)).action for deal in (high, low))
            assert below.card == mirrored(above.card)
            high, low = high.apply(above), low.apply(below)


@each_thinking_level
def test_it_spares_the_ace_of_either_partner(name):
    bids = "bid 3, pass, pass, pass, pass, pass, call h, play 9s, play Ts, play As, play Qs"
    view = at_auction(SIX, "Jh 9h Th Kd Qd 9c Tc Qc", bids, seat=5)
    assert suit_of(Card.parse(chosen(name, view).split()[1]), Suit.HEARTS) is not Suit.HEARTS


def test_sharp_keeps_the_guard_on_a_king():
    view = at_auction(BID, "Kc 9c Qd Jd Td 9d", "bid 3, pass, pass, pass, call nt, play As", seat=2)
    assert chosen("sharp", view) == "play 9d"


def test_against_a_lone_maker_sharp_keeps_a_stopper_in_each_suit():
    hand, actions = "Ah Kh Qh Th Kc 9c", "bid alone, call nt, play As"
    assert chosen("sharp", at_auction(BID, hand, actions, seat=2)) == "play Th"


@each_thinking_level
def test_a_stuck_dealer_with_one_ace_names_a_suit(name):
    view = at_auction(SIX, "Qs Ts Qh Jh Qd Td Td Ac", "pass," * 5 + "bid 3", seat=0)
    assert chosen(name, view) not in ("call nt", "call low")


# Two-handed and cutthroat


@each_thinking_level
def test_a_call_takes_less_against_one_opponent_and_more_against_two(name):
    def call(hand, game, passes):
        return chosen(name, view_of(hand, "9s", "pass," * passes, game=game, score=None))

    assert call("Kh Qh As Kc 9d", "two_handed", 2) == "call h"
    assert call("Kh Qh As Kc 9d", "standard", 4) == "pass"
    assert call("Jh Qh 9h Tc 9d", "standard", 4) == "call h"
    assert call("Ah Qh 9h Tc 9d", "cutthroat", 3) == "pass"
    assert call("Jh Jd Ah Ac 9c", "cutthroat", 3) == "call h"


# Seat 1 has called hearts and led the ten of spades, and seat 2 has played the ace on it.
DEFENDING = "pass, pass, pass, call h, play Ts, play As"


@each_thinking_level
def test_in_cutthroat_it_does_not_trump_the_other_defenders_ace(name):
    view = view_of("9h Ah 9c Kc Ad", "9s", DEFENDING, seat=0, score=(0, 0, 0), **CUTTHROAT)
    assert chosen(name, view) == "play 9c"


@each_thinking_level
@pytest.mark.parametrize(
    ("score", "card"),
    [
        pytest.param((0, 0, 0), "9h", id="nobody is near"),
        pytest.param((3, 5, 8), "Ad", id="a euchre wins for the other defender"),
        pytest.param((9, 5, 8), "9h", id="a euchre wins for this defender"),
        pytest.param((8, 5, 8), "9h", id="a euchre leaves the lead shared"),
        pytest.param((3, 9, 8), "9h", id="a point wins for the maker"),
    ],
)
def test_in_cutthroat_it_defends_unless_that_hands_the_other_defender_the_game(name, score, card):
    actions = "pass, pass, pass, call h, play As, play Ts"
    view = view_of("9h Ah 9c Kc Ad", "9s", actions, seat=0, score=score, **CUTTHROAT)
    assert chosen(name, view) == f"play {card}"


@each_thinking_level
def test_a_defender_who_would_lose_by_a_euchre_brings_fewer_about(name):
    def is_euchred(seed, score):
        deal = Deal.shuffle(seed, rules=PRESETS["Cutthroat"], score=score)
        while deal.turn is not None:
            may_call = deal.turn == 0 or deal.board.maker is not None or PASS not in deal.legal
            deal = deal.apply(chosen(name, deal.view()) if may_call else PASS)
        return deal.board.maker == 0 and deal.points[0] == 0

    lost = [seed for seed in range(120) if is_euchred(seed, (0, 0, 0))]
    assert sum(is_euchred(seed, (0, 0, 8)) for seed in lost) < len(lost)


def test_sharp_does_not_block_a_loner_where_nobody_goes_alone():
    view = view_of("9s Ts Qd Kc 9c", "Jh", score=(6, 9), game="two_handed")
    assert chosen("sharp", view) == "pass"
