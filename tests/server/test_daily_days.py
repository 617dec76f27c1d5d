"""The daily deal's cards, the player's own date, and the counting of a streak."""

from datetime import UTC, date, datetime
from hashlib import sha256

import pytest

from euchre.core import parse_cards
from euchre.core.cards import format_cards
from euchre.server.daily import deals
from euchre.server.daily.days import DAY, LocalDay, local_day, streak_of

LOS_ANGELES, LONDON, SYDNEY = -8 * 60, 0, 11 * 60


def march(day, utc_offset=None):
    return LocalDay(date(2027, 3, 1) + (day - 1) * DAY, utc_offset)


def test_each_date_keeps_its_cards():
    """A change in Sharp's play can move a date's deal, since Sharp finds one worth playing."""
    christmas = deals.deal_for(date(2026, 12, 25))
    assert christmas.hands[deals.SEAT].dealt == parse_cards("JC TH TD TC QC")
    assert (str(christmas.board.upcard), christmas.board.dealer) == ("9h", 3)
    seen = []
    for later in range(30):
        deal = deals.deal_for(date(2026, 12, 25) + later * DAY)
        cards = [card for hand in deal.hands for card in hand.dealt]
        seen += [format_cards([*cards, *deal.kitty]), deal.board.dealer]
    assert sha256(" ".join(map(str, seen)).encode()).hexdigest()[:16] == "98a6cffdd6e0e83d"


@pytest.mark.parametrize(
    ("named", "utc_offset", "expected"),
    [
        (None, None, 10),
        (None, SYDNEY, 11),
        (None, LOS_ANGELES, 10),
        (11, SYDNEY, 11),
        (9, None, 9),
        (12, None, 10),
        (400, SYDNEY, 11),
        (8, LONDON, 10),
    ],
)
def test_the_day_is_the_players_own_unless_it_is_that_day_nowhere(named, utc_offset, expected):
    now = datetime(2027, 3, 10, 20, tzinfo=UTC).timestamp()
    assert local_day(now, named and march(named).day, utc_offset) == march(expected, utc_offset)


@pytest.mark.parametrize(
    ("played", "today", "current", "best"),
    [
        ([], 5, 0, 0),
        ([3, 4, 5], 5, 3, 3),
        ([3, 4], 5, 2, 2),
        ([2, 3], 5, 0, 2),
        ([1, 2, 3, 5], 5, 1, 3),
        ([-1, 0, 1], 1, 3, 3),
        ([4, 5, 6], 5, 3, 3),
        ([4, 5, 300], 5, 2, 2),
    ],
)
def test_a_streak_lasts_until_a_whole_day_is_missed(played, today, current, best):
    assert streak_of(map(march, played), march(today)) == (current, best)


def test_only_a_day_lost_at_the_date_line_is_forgiven():
    before = [march(1, LOS_ANGELES), march(2, LOS_ANGELES)]
    assert streak_of(before, march(4, SYDNEY)).current == 2
    assert streak_of([*before, march(4, SYDNEY)], march(4, SYDNEY)).current == 3
    assert streak_of(before, march(5, SYDNEY)).current == 0
    assert streak_of(before, march(4, LONDON)).current == 0
    assert streak_of([march(2, SYDNEY)], march(4, LOS_ANGELES)).current == 0
