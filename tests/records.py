"""Deals written out by hand, for tests to start from."""

from euchre.core import Rules, load_record, parse_cards

HANDS = ("Jh Jd Ah As 9c", "9h Ks Qs Td Tc", "Th Ts Ad Kd Kc", "Qh Js 9s Ac Qc")


def record(actions="", *, hands=HANDS, upcard="Kh", dealer=3, score=(0, 0), **rules):
    """A record from actions parted by commas. The kitty is whatever is left."""
    held = [parse_cards(hand) for hand in hands]
    used = {card for hand in held for card in hand} | set(parse_cards(upcard))
    deck = Rules(**{key: rules[key] for key in ("lowest_rank", "benny") if key in rules}).deck
    return {
        "rules": rules,
        "score": list(score),
        "dealer": dealer,
        "hands": [[str(card) for card in hand] for hand in held],
        "kitty": [upcard, *(str(card) for card in deck if card not in used)],
        "actions": [action.strip() for action in actions.split(",") if action.strip()],
    }


def deal(actions="", **details):
    return load_record(record(actions, **details))


def legal(position):
    return [str(action) for action in position.legal]


def played_out(position):
    """The deal once every seat has taken its first legal action to the end."""
    while position.turn is not None:
        position = position.apply(position.legal[0])
    return position


FARMER = {"hands": ("Jh Jd Ah As Qc", "9h 9s Ts Td Tc", "Th Ks Ad Kd Kc", "Qh Js Qs Ac Qd")}
"""Seat 1 has a farmer's hand, and 9d 9c Jc lie under the up-card."""

POOR = {
    "hands": ("As 9c Tc 8d 8h", "9h 9s Ts Kd Qd", "Th Ks Td Ad Kc", "Qh Js Qs Ac Jh"),
    "lowest_rank": 8,
    "ace_no_face": True,
    "going_under": True,
}
"""Seat 0 may have a redeal or go under, and seat 1 may go under."""
