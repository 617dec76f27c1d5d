"""In every other game, each level chooses legally and every reason is true of the whole deal."""

from random import Random

import pytest

from euchre.bots import make_bot
from euchre.bots.reasons import explain
from euchre.core import Action, Phase, dump_question, load_question
from tests.bots.claims import CLAIMS, check_form, checker
from tests.bots.game_claims import AUCTION, CALLS, CARDS
from tests.bots.positions import NAMES, positions_in
from tests.bots.purposes import PURPOSES
from tests.random_deals import OTHER_GAMES

LONGEST = 180
"""What a small phone has room for."""

check_a_bid = checker(AUCTION | {"it was drawn by lot from the legal choices": lambda f, m: True})
check_the_rest = checker(CLAIMS | PURPOSES | CALLS | CARDS)


def check(deal, choice):
    assert choice.action in deal.legal
    assert len(choice.why) <= LONGEST, choice.why
    check_form(deal, choice)
    is_auction = deal.board.phase in (Phase.BID, Phase.TRUMP)
    (check_a_bid if is_auction else check_the_rest)(deal, choice)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_every_level_chooses_legally_and_for_a_true_reason(game):
    bots, rng = [*map(make_bot, NAMES)], Random(0)
    for deal in positions_in(game):
        for choice in {bot.choose(deal.view(), rng) for bot in bots}:
            check(deal, choice)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_every_legal_action_has_a_true_reason(game):
    for deal in positions_in(game)[::2]:
        for action in deal.legal:
            choice = explain(deal.view(), action)
            assert choice.action == action
            check(deal, choice)


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_a_choice_is_the_same_from_the_question_alone(game):
    for deal in positions_in(game)[::11]:
        asked, sharp = load_question(dump_question(deal.view())), make_bot("sharp")
        assert sharp.choose(asked, Random(0)) == sharp.choose(deal.view(), Random(0))


@pytest.mark.parametrize(("bid", "words"), [("bid 7", "little to lose"), ("bid alone", "stake")])
def test_a_desperate_bid_is_explained_by_the_score(bid, words):
    question = {"rules": {"game": "six_handed", "target": 32}, "dealer": 5, "seat": 0}
    question |= {"hand": "Td Ah Qc Qh 9d Jh Qd Ks", "upcard": None, "actions": []}
    late, early = (
        explain(load_question(question | {"score": score}), Action.parse(bid)).why
        for score in ([0, 30], [0, 0])
    )
    assert "they need only two points" in late
    assert words in late
    assert "they need" not in early
