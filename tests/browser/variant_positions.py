"""Seeded deals of the other games, which stop where the player in seat 0 has something to do."""

from euchre.core import PRESETS, Deal, dump_record, load_record


def deal(preset, *actions, seed=1, dealer=None, score=(), cards=0, **rules):
    """After the actions, every seat plays its first legal card until `cards` have been played."""
    game = PRESETS[preset]
    record = dump_record(Deal.shuffle(seed, dealer=dealer, rules=game, score=score))
    record["rules"] |= rules
    record["actions"] = []
    position = load_record(record)
    for words in [*actions, *["play"] * cards]:
        action = next(each for each in position.legal if str(each).startswith(words))
        record["actions"].append(str(action))
        position = position.apply(action)
    return record


def passes(count):
    return ["pass"] * count


TWO_CALL = deal("Two-handed", *passes(2))
THREE_PLAY = deal("Cutthroat", "order", "discard", dealer=0, cards=2, score=(7, 9, 4))
THREE_EUCHRED = deal("Cutthroat", "order", "discard", seed=2, cards=15)
THREE_LEVEL = deal("Cutthroat", "pass", "order", "discard", cards=15, score=(8, 3, 8))
BID_AUCTION = deal("Bid euchre", "bid 3", "pass", "bid 4", dealer=0, score=(-12, 21))
MAKERS_WIN = deal("Bid euchre", "bid 3", *passes(3), "call s", seed=7, cards=24, score=(29, 31))
DOUBLE_AUCTION = deal("Double deck", "bid 6", "bid 7", "pass", dealer=0, score=(-24, 38))
DOUBLE_LEAD = deal("Double deck", "bid 8", *passes(3), "call h")
DOUBLE_PLAY = deal("Double deck", "bid 10", *passes(3), "call d", dealer=0, cards=3)
DOUBLE_OVER = deal("Double deck", "bid 12", *passes(3), "call h", cards=48, score=(-44, 30))
SIX_THROWN_IN = deal("Six-handed", *passes(6), stick_the_dealer=False)
SIX_TRUMP = deal("Six-handed", "bid 3", "pass", "bid 4", "bid 5", "pass", "bid 6", dealer=0)
SIX_PLAY = deal("Six-handed", "bid 5", *passes(5), "call low", dealer=0, cards=5, score=(-5, 14))
