"""Every claim in a reason is checked against the whole deal, hidden cards included."""

import pytest

from tests.bots.claims import CLAIMS, check_form, checker
from tests.bots.positions import EVERY_PLAYER, NAMES, choices_of
from tests.bots.purposes import PURPOSES


@pytest.mark.parametrize("name", EVERY_PLAYER)
def test_every_claim_in_a_reason_is_true(name):
    check_reason = checker(CLAIMS if name in NAMES else CLAIMS | PURPOSES)
    for deal, choice in choices_of(name):
        check_reason(deal, choice)


@pytest.mark.parametrize("name", EVERY_PLAYER)
def test_a_reason_is_one_sentence_that_names_the_choice_in_words(name):
    for deal, choice in choices_of(name):
        check_form(deal, choice)
