"""Games that the project writes itself, and the format's own files where they can be found."""

import json
import random
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from euchre import egn
from euchre.core import Deal, Game, Verb
from euchre.core.transcript import PlayedDeal, Transcript
from tests.random_deals import random_deal, random_rules
from tests.records import deal, played_out

SHARED = Path(__file__).resolve().parents[3] / "shared" / "egn"


def outside_records(test):
    absent = pytest.mark.skipif(
        not SHARED.is_dir(), reason=f"EGN's schema and records are not at {SHARED}"
    )
    return pytest.mark.outside_records(absent(test))


@cache
def random_game(rules, seed):
    """A whole game with many throw-ins, loners and poor hands."""
    chance, game, deals = random.Random(seed), Game(rules), []
    while not game.is_over:
        dealt = random_deal(chance, rules)
        hands = [hand.dealt for hand in dealt.hands]
        now = Deal.from_hands(hands, dealt.kitty, dealer=game.dealer, rules=rules, score=game.score)
        while now.turn is not None:
            passes = now.legal[0].verb in (Verb.PASS, Verb.KEEP)
            often = 0.3 if now.offered is not None else 0.75
            now = now.apply(
                now.legal[0] if passes and chance.random() < often else chance.choice(now.legal)
            )
        deals.append(PlayedDeal(now))
        game = game.after(now)
    return Transcript(rules, tuple(deals), title="Zoë's ♥ game", date="2026-01-02T03:04:05+00:00")


def any_rules(seed):
    """Any mix, for a short game."""
    chance = random.Random(seed)
    rules = replace(random_rules(chance), target=5)
    return replace(rules, hands=4) if seed % 3 == 0 and not rules.win_by_two else rules


def sorted_kitty(played):
    """EGN has no place for the order of the cards under the up-card, unless they are drawn."""
    upcard, *under = played.deal.kitty
    return replace(played, deal=replace(played.deal, kitty=(upcard, *sorted(under, key=str))))


def one_deal(actions="order, discard 9s", *, hands=True):
    """A file's JSON. Hearts are turned, and seat 3 deals."""
    played = played_out(deal(actions))
    file = json.loads(egn.dump(Transcript(played.board.rules, (PlayedDeal(played),))))
    return file if hands else without_hands(file)


def without_hands(file):
    """The file as most recorders write it, with no hands and no discards."""
    for record in file["deals"]:
        del record["initialState"]["playerCards"]
        record["phases"][0].pop("discard", None)
    return file


def another_line(branch, *, calls=None, tricks=None):
    """An alternative line of calls or of tricks, with a comment on its first move."""
    comment = {"0": ["Why not?"]}
    bidding = {"type": "EUCHRE_BIDDING", "calls": calls, "callAnnotations": comment}
    play = {"type": "TRICK_PLAY", "tricks": tricks, "playAnnotations": comment}
    phase = bidding | {"phaseNumber": 0} if calls else play | {"phaseNumber": 1}
    return {"branchIndex": branch, "phases": [phase]}


def load(file):
    return egn.load(json.dumps(file).encode())
