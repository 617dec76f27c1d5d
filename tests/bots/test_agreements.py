"""A computer partner keeps its word, and says so."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from euchre.bots import LEVELS, make_bot
from euchre.bots.agreements import agreed_actions, asked_by
from euchre.bots.reasons import explain
from euchre.core import Action, EuchreError, Rules, dump_question, load_question
from euchre.core.agreements import ALL_AGREEMENTS, Agreement
from euchre.master import FULL_BUDGET, Master
from tests.bots.claims import CLAIMS, check_form, checker
from tests.bots.positions import chosen, view_of
from tests.bots.purposes import PURPOSES
from tests.random_deals import random_action, random_deal, random_rules

EVERY = list(Agreement)
PARTNER_ORDERS = "pass, pass, order, discard"
PARTNERS_ACE = "order, discard, play Ac, play Tc"


@cache
def bound_positions():
    """Where each agreement rules something out, in deals played at random under any rules."""
    rng, found = Random(0), {agreement: [] for agreement in Agreement}
    while min(map(len, found.values())) < 40:
        rules = rng.choice([Rules(), random_rules(rng)])
        deal = random_deal(rng, rules, rng.choice([(9, 6), (7, 9), (3, 4), None]))
        deal = replace(deal, agreements=(ALL_AGREEMENTS, ALL_AGREEMENTS))
        while deal.turn is not None and len(deal.board.finished_tricks) < 4:
            for agreement in Agreement:
                if asked_by(agreement, deal.view()):
                    found[agreement].append(deal)
            deal = deal.apply(random_action(rng, deal))
    return {agreement: deals[:40] for agreement, deals in found.items()}


def every_bound_position():
    return [deal for deals in bound_positions().values() for deal in deals]


def allowed(*position, **options):
    view = view_of(*position, agreements=EVERY, **options)
    agreed = agreed_actions(view)
    return "anything" if agreed == view.legal else ", ".join(map(str, agreed))


@pytest.mark.parametrize(
    ("hand", "actions", "expected"),
    [
        ("Jh 9h Kd Ts 9s", PARTNER_ORDERS, "play Jh"),
        ("Jd Ah Kd Ts 9s", PARTNER_ORDERS, "play Jd"),
        ("Ah 9h Kd Ts 9s", PARTNER_ORDERS, "play Ah, play 9h"),
        ("Ac 9c Kd Ts 9s", PARTNER_ORDERS, "anything"),
        ("Jh 9h Kd Ts 9s", "order, discard", "anything"),
        ("Jh 9h Kd Ts 9s", "pass, order, discard", "anything"),
    ],
)
def test_lead_trump_asks_for_a_trump_to_a_partners_call_and_a_bower_first(hand, actions, expected):
    assert sorted(allowed(hand, "Qh", actions).split(", ")) == sorted(expected.split(", "))


@pytest.mark.parametrize(
    ("actions", "expected"),
    [
        (PARTNERS_ACE, "play 9d"),
        ("order, discard, play Kc, play Tc", "anything"),
        ("order, discard, play Ac, play Th", "anything"),
        ("pass, pass, pass, order alone, discard, play Ac", "anything"),
    ],
)
def test_trust_aces_holds_while_the_ace_wins_and_no_lone_maker_is_to_play(actions, expected):
    assert allowed("Jh Ah Kh 9h 9d", "Qh", actions, seat=3) == expected


@pytest.mark.parametrize(
    ("hand", "seat", "score", "expected"),
    [
        ("Ac Tc Qd As 9s", 1, (6, 9), "order"),
        ("Jd Tc Qd As 9s", 1, (7, 9), "order"),
        ("Jd 9h Qd As 9s", 1, (7, 9), "anything"),
        ("Ac Tc Qd As 9s", 1, (8, 9), "anything"),
        ("Ac Tc Qd As 9s", 1, (5, 9), "anything"),
        ("Ac Tc Qd As 9s", 1, (9, 6), "anything"),
        ("9c Tc Qd Ks 9s", 3, (6, 9), "pass"),
        ("Jd Ah Kh Ks 9s", 3, (6, 9), "anything"),
    ],
)
def test_donate_has_first_seat_block_and_third_seat_trust_it(hand, seat, score, expected):
    assert allowed(hand, "Jh", "pass," * (seat - 1), seat=seat, score=score) == expected


@pytest.mark.parametrize("level", LEVELS[:-1], ids=lambda level: level.key)
def test_a_scripted_level_keeps_the_agreements_that_settings_says_and_no_others(level):
    bot, rng, broken = make_bot(level.key), Random(0), Counter()
    for agreement, deals in bound_positions().items():
        for deal in deals:
            view = deal.view()
            broken[agreement] += bot.choose(view, rng).action not in agreed_actions(view)
    assert tuple(agreement for agreement in Agreement if not broken[agreement]) == level.keeps


@pytest.mark.parametrize(
    ("master", "step"),
    [
        pytest.param(Master(budget=None), 1, id="network"),
        pytest.param(Master(FULL_BUDGET.scaled(0), True), 4, id="search", marks=pytest.mark.slow),
    ],
)
def test_master_keeps_every_agreement_and_says_so(master, step):
    for deal in every_bound_position()[::step]:
        choice = master.choose(deal.view(), Random(0))
        assert choice.action in agreed_actions(deal.view())
        assert "as agreed" in choice.why


@pytest.mark.parametrize("name", ["sharp", pytest.param("master", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("hand", "upcard", "actions", "seat", "score", "agreement", "action"),
    [
        ("9c Tc Qd Ks 9s", "Jh", "pass, pass", 2, (9, 6), "donate", "pass"),
        ("Jh 9h Kd Ts 9s", "Qh", PARTNER_ORDERS, 0, (0, 0), "lead_trump", "play Jh"),
    ],
)
def test_a_partner_trusts_the_pass_and_leads_the_bower(
    name, hand, upcard, actions, seat, score, agreement, action
):
    place = {"seat": seat, "dealer": 3, "score": score, "stick_the_dealer": True}
    assert chosen(name, view_of(hand, upcard, actions, agreements=[agreement], **place)) == action


def test_sharp_plays_the_same_cards_with_agreements_as_without():
    """So the daily deal, which starts at 0-0, has the same three players for everybody."""
    sharp = make_bot("sharp")
    for agreement in (Agreement.LEAD_TRUMP, Agreement.TRUST_ACES):
        for deal in bound_positions()[agreement]:
            views = deal.view(), replace(deal.view(), agreements=frozenset())
            assert len({sharp.choose(view, Random(0)).action for view in views}) == 1


def test_sharp_truthfully_names_the_agreement_that_decides():
    check_reason = checker(CLAIMS)
    for deal in every_bound_position():
        choice = make_bot("sharp").choose(deal.view(), Random(0))
        assert "as agreed" in choice.why
        check_reason(deal, choice)


@pytest.mark.parametrize("is_agreed", [True, False])
def test_a_reason_says_whether_its_action_keeps_a_convention_or_rejects_it(is_agreed):
    check_reason = checker(CLAIMS | PURPOSES)
    for deal in every_bound_position():
        keeping = agreed_actions(deal.view())
        asked = deal if is_agreed else replace(deal, agreements=(frozenset(), frozenset()))
        for action in (action for action in deal.legal if not action.alone):
            choice, keeps = explain(asked.view(), action), action in keeping
            assert ("as agreed" in choice.why) == (is_agreed and keeps)
            assert ("you have agreed to" in choice.why) == (is_agreed and not keeps)
            assert ("the custom is to" in choice.why) == (not is_agreed and not keeps)
            check_reason(asked, choice)
            check_form(asked, choice)


def test_a_lead_that_rejects_the_custom_says_why():
    view = view_of("Jh 9h Kd Ts 9s", "Qh", PARTNER_ORDERS)
    assert explain(view, Action.parse("play Kd")).why == (
        "Lead the king of diamonds: the custom is to lead your partner a trump, "
        "but that leaves you no diamonds, so you can trump them."
    )


def test_a_pass_with_a_sure_trick_says_what_it_tells_the_partner():
    view = view_of("Jd 9h Qd Ks 9s", "Jh", score=(6, 9), agreements=["donate"])
    assert "your pass tells your partner" in make_bot("sharp").choose(view, Random(0)).why


def test_a_question_carries_its_agreements_in_one_order_and_omits_the_key_for_none():
    view = view_of("Jh 9h Kd Ts 9s", "Qh", agreements=["donate", "lead_trump", "donate"])
    assert dump_question(view)["agreements"] == ["lead_trump", "donate"]
    assert load_question(dump_question(view)) == view
    assert "agreements" not in dump_question(view_of("Jh 9h Kd Ts 9s", "Qh"))


@pytest.mark.parametrize(
    ("value", "message"),
    [
        (["donat"], "unknown agreement .donat.: the agreements are lead_trump, trust_aces, donate"),
        ("donate", "agreements must be a list"),
        ([["donate"]], "an agreement must be text"),
    ],
)
def test_bad_agreements_are_refused_by_name(value, message):
    with pytest.raises(EuchreError, match=message):
        view_of("Jh 9h Kd Ts 9s", "Qh", agreements=value)


def test_a_seat_is_shown_only_its_own_sides_agreements():
    deal = replace(random_deal(Random(0), Rules()), agreements=(ALL_AGREEMENTS, frozenset()))
    later = deal.apply("pass").apply("pass").rewound(1)
    assert [bool(later.view(seat).agreements) for seat in range(4)] == [True, False, True, False]
