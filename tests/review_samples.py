"""A short game with findings written by hand, so that a test knows what its review must show."""

from euchre.coach.findings import DealReview, Decision, Grade, Option
from euchre.core import load_record, parse_cards
from euchre.core.rules import STANDARD
from euchre.core.transcript import PlayedDeal, Transcript
from tests.browser.positions import WHOLE_HAND, record

COMMENT = "<b>Bold</b> & brave"
REASON = "it will probably win"
FLAW = "Leading the ace of hearts spends a trump that you need later."
HINDSIGHT = "With all the cards open, it makes no difference."

# The same hand twice. The deal does not move left, so a file could hold only one of the two.
GAME = Transcript(
    STANDARD,
    (
        PlayedDeal(load_record(record(*WHOLE_HAND, score=(8, 6))), comments=((0, COMMENT),)),
        PlayedDeal(load_record(record(*WHOLE_HAND, score=(9, 6)))),
    ),
    ("You", "Opal", "Hollis", "Chet"),
)

# Opal's hand, and the dealer's discard, were not recorded.
PATCHY = PlayedDeal(
    load_record(record("order", "discard 9s")),
    unknown=frozenset(parse_cards("9h Ks Qs Td Tc 9s")),
    guessed=frozenset({1}),
)


def _option(action, cost=0.0, why="", flaw=None):
    return Option(action, 1 - cost, 0.1, 0.9 - cost / 10, 0.2, 0.1, cost, 0.05, why, flaw)


_ORDER = _option("order", why="Order up the king of hearts: you have three trumps.")
_ACE = _option("play As", why=f"Lead the ace of spades: {REASON}.")

FINDINGS = (
    DealReview((Decision(0, 0, _ORDER, _ORDER, Grade.BEST),), 0.7, 0.85, 1.75, -0.75),
    DealReview(
        (
            Decision(2, 0, _option("play Jh", 0.02), _ACE, Grade.FINE),
            Decision(10, 0, _option("play Ah", 0.4, flaw=FLAW), _ACE, Grade.MISTAKE, HINDSIGHT),
        ),
        0.85,
        1.0,
        1.75,
        -0.75,
    ),
)
