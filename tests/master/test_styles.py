from random import Random

import numpy as np
import pytest

from euchre.bots import make_bot
from euchre.core import Deal
from euchre.core.actions import PASS
from euchre.master import Budget, Master
from euchre.master.deals import likely_deals
from euchre.master.measures import Measure
from euchre.master.network import network_for
from euchre.master.search import search
from euchre.master.styles import IMITATED, imitations_in, opponents_styles
from tests.bots.positions import view_of


def styles_for(view):
    return opponents_styles(network_for(view.board.rules))


def belief(view):
    """The weight of each style: the network's, and then the imitations'."""
    _, weights, styles = likely_deals(view, styles_for(view), 120, 240, Random(0))
    return np.bincount(styles, weights, 1 + len(IMITATED)) / weights.sum()


def late_views(opponent):
    players = Master(budget=None), opponent
    for seed in range(30):
        deal = Deal.shuffle(seed)
        while deal.turn is not None:
            view = deal.view()
            if view.seat == 0 and len(view.board.finished_tricks) == 3:
                yield view
            deal = deal.apply(players[view.seat % 2].choose(view, Random(0)).action)


def test_before_the_opponents_have_chosen_each_style_has_its_share():
    view = view_of("Jh 9h As Kc 9d", "Qh")
    assert belief(view) == pytest.approx([style.share for style in styles_for(view)], abs=0.02)


def test_the_opponents_choices_tell_a_beginner_from_the_network():
    of_beginners, of_the_network = (
        np.mean([belief(view) for view in late_views(opponent)], axis=0)
        for opponent in (make_bot("beginner"), Master(budget=None))
    )
    beginner = 1 + IMITATED.index("beginner")
    assert of_beginners[beginner] > 2 * of_the_network[beginner]
    assert of_the_network[0] > of_beginners[0]


def test_opponents_bid_in_their_style_in_the_play_outs():
    view = view_of("9h Th Qs Kc 9d", "Qh", score=None)
    bold, cautious = (
        search(view, Budget(1, 1200, 1200), 0, [PASS], [style]).figure(Measure.THEIR_CALL, PASS)
        for style in (styles_for(view)[0], imitations_in("standard")["beginner"])
    )
    assert cautious.value + cautious.margin < bold.value - bold.margin


@pytest.mark.parametrize("deals", [1, 2, 3, 5])
def test_there_may_be_fewer_deals_than_styles(deals):
    view = view_of("Jh 9h As Kc 9d", "Qh", "pass, order, discard")
    found = search(view, Budget(2, 2, deals), seed=0)
    assert all(0 < found.chance(action) < 1 for action in view.legal)
