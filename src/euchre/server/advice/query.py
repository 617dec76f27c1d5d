"""Reads the advice page's query string, which holds a hand as far as it has been tapped in."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from euchre.core import Board, Card, EuchreError, Game, Rules, fields, parse_cards
from euchre.core.deal import check_distinct
from euchre.core.errors import quoted
from euchre.core.game import highest_open_score
from euchre.core.observer import opening_view
from euchre.core.rules import HOUSE_RULES, RuleValue
from euchre.core.seats import BySide
from euchre.server.advice.messages import Query
from euchre.server.advice.steps import TappedHand
from euchre.wording.grammar import PLACES, capitalised, listed, name_by_place

KEYS = ("hand", "up", "dealer", "score", "actions", *HOUSE_RULES)
LONGEST_FIELD = 600
HIGHEST_SCORE = 99
"""The highest score that the page offers when the rules set no limit."""


class Asked(NamedTuple):
    query: Query
    hand: TappedHand | None
    """The hand after its steps, once the cards and the dealer are known."""
    dropped: tuple[str, ...] = ()
    """A sentence for each thing that had to be left out."""


def read_query(params: Mapping[str, str], *, mend: bool = False) -> Asked:
    """The player who asks is always seat 0. Unknown keys are ignored, since sites that carry a
    link add their own.

    After a correction, `mend` leaves out whatever no longer fits, and keeps the rest.
    """
    given = {key: params[key].strip() for key in KEYS if params.get(key, "").strip()}
    for key, text in given.items():
        if len(text) > LONGEST_FIELD:
            raise EuchreError(f"{key} is longer than {LONGEST_FIELD} characters")

    dropped = []
    rules = Rules.from_dict({key: _read_rule(given[key]) for key in given.keys() & HOUSE_RULES})
    hand = parse_cards(given.get("hand", ""))
    if len(hand) > rules.hand_size:
        raise EuchreError(f"a hand has {rules.hand_size} cards, not {len(hand)}")
    upcard = Card.parse(given["up"]) if "up" in given else None
    if mend and (gone := [card for card in (*hand, upcard) if card and card not in rules.deck]):
        dropped.append(f"These rules have no {listed([card.name for card in gone])}.")
        hand = tuple(card for card in hand if card not in gone)
        upcard = None if upcard in gone else upcard
    check_distinct([*hand, upcard] if upcard else hand, rules)
    dealer = _read_dealer(given["dealer"]) if "dealer" in given else None
    try:
        score = _read_score(given.get("score", "0-0"), rules)
    except EuchreError:
        if not mend:
            raise
        score = 0, 0
        dropped.append("At that score this game would be over, so the score is back at 0\u20130.")
    steps = tuple(step.strip() for step in given.get("actions", "").split(",") if step.strip())
    up = upcard and str(upcard)
    query = Query(fields.write_cards(hand), up, dealer, score, rules.to_dict(), steps)
    if len(hand) < rules.hand_size or upcard is None or dealer is None:
        return Asked(query, None, tuple(dropped))

    board = Board.start(rules, PLACES.index(dealer), upcard)
    tapped = TappedHand(opening_view(board, 0, hand, score))
    for done, text in enumerate(steps):
        try:
            tapped = tapped.after(text)
        except EuchreError as error:
            if not mend:
                error.locate(f"step {done + 1} ({quoted(text)})")
                raise
            query.actions = steps[:done]
            dropped.append(_tell_dropped_steps(done, len(steps), error))
            break
    return Asked(query, tapped, tuple(dropped))


def cause_of(error: EuchreError) -> str:
    return error.describe(partial(name_by_place, listener=0)).rstrip(".")


def _tell_dropped_steps(kept: int, total: int, error: EuchreError) -> str:
    gone = "is gone" if kept + 1 == total else "is gone, with those after it"
    return f"Step {kept + 1} of {total} no longer fits, and {gone}. {capitalised(cause_of(error))}."


def highest_score(rules: Rules) -> int:
    limit = highest_open_score(rules)
    return max(HIGHEST_SCORE, rules.target) if limit is None else limit


def _read_rule(text: str) -> RuleValue:
    return int(text) if text.isdecimal() else {"true": True, "false": False}.get(text, text)


def _read_dealer(text: str) -> str:
    if text.lower() not in PLACES:
        raise EuchreError(f"the dealer must be you, left, partner or right, not {quoted(text)}")
    return text.lower()


def _read_score(text: str, rules: Rules) -> BySide:
    ours, _, theirs = text.partition("-")
    limit = highest_score(rules) + 1
    if not all(part.isdecimal() and int(part) < limit for part in (ours, theirs)):
        raise EuchreError(
            f"the score must be two numbers below {limit}, such as 0-0, not {quoted(text)}"
        )
    score = int(ours), int(theirs)
    if Game(rules, score=score).is_over:
        raise EuchreError(f"at {ours}-{theirs} the game is already won")
    return score
