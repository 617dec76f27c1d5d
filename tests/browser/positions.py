"""Fixed deals that stop where the player in seat 0 has something to see or do."""

HANDS = [
    ["Jh", "Jd", "Ah", "As", "9c"],
    ["9h", "Ks", "Qs", "Td", "Tc"],
    ["Th", "Ts", "Ad", "Kd", "Kc"],
    ["Qh", "Js", "9s", "Ac", "Qc"],
]
KITTY = ["Kh", "9d", "Qd", "Jc"]


def record(*actions, dealer=3, hands=HANDS, kitty=KITTY, score=(0, 0), **rules):
    return {
        "rules": rules,
        "score": list(score),
        "dealer": dealer,
        "hands": hands,
        "kitty": kitty,
        "actions": list(actions),
    }


def plays(cards):
    return [f"play {card}" for card in cards.split()]


ORDERED = ["order", "discard 9s"]
FOUR_TRICKS = plays("Jh 9h Th Qh  Jd Td Ts Kh  Ah Tc Kd Qc  As Qs Ad Js")
WHOLE_HAND = [*ORDERED, *FOUR_TRICKS, *plays("9c Ks Kc Ac")]

FIRST_BID = record()
ROUND_TWO = record(*["pass"] * 4, no_trump=True)
DISCARD = record("pass", "pass", "order", dealer=0)
OPENING_LEAD = record(*ORDERED)
LAST_TO_PLAY = record("pass", "pass", "pass", "order", "discard 9c", *plays("Ks Ts Js"), dealer=0)
HAND_OVER = record(*WHOLE_HAND)
GAME_OVER = record(*WHOLE_HAND, score=(9, 6))
DEFENCE = record("pass", "pass", "pass", "order alone", "discard 9s", defend_alone=True)
PARTNER_ALONE = record("pass", "pass", "order alone", "discard 9s")
SEVEN_PASSES = record(*["pass"] * 7, dealer=0)
# The other hands are too poor to call anything, so the bidding comes back to the dealer.
NOBODY_CALLS = record(
    *["pass"] * 3,
    dealer=0,
    hands=[
        ["Jh", "Jd", "Js", "Jc", "Ah"],
        ["9h", "Ks", "Qs", "Td", "Tc"],
        ["Th", "Ts", "9d", "Kd", "Kc"],
        ["Qh", "9s", "Qd", "9c", "Qc"],
    ],
    kitty=["Kh", "As", "Ad", "Ac"],
)
FARMERS_HAND = record(
    hands=[
        ["9h", "Th", "9s", "Td", "9c"],
        ["Jh", "Ks", "Qs", "Jd", "Tc"],
        ["Ah", "Ts", "Ad", "Kd", "Kc"],
        ["Qh", "Js", "As", "Ac", "Qc"],
    ],
    farmers_hand=True,
)

# Hearts are trump, and the jack of diamonds is your only one.
_LEFT_BOWER_HANDS = [
    ["Jd", "9d", "Ks", "As", "9c"],
    ["9h", "Jh", "Qs", "Td", "Tc"],
    ["Th", "Ts", "Ah", "Kd", "Kc"],
    ["Qh", "Js", "Ad", "Ac", "Qc"],
]
_LEFT_BOWER = {"dealer": 2, "hands": _LEFT_BOWER_HANDS, "kitty": ["Kh", "9s", "Qd", "Jc"]}
TRUMP_LED = record("order", "discard Ts", "play Qh", **_LEFT_BOWER)
DIAMOND_LED = record("order", "discard Ts", "play Ad", **_LEFT_BOWER)

BENNY_UP = record(dealer=0, kitty=["B", *KITTY], benny=True)
CANADIAN_LONER = record("pass", dealer=2, canadian_loner=True)
NO_DIAMOND_PRINTED = record(
    hands=[["Jh", "Kh", "Ah", "As", "9c"], *HANDS[1:]],
    kitty=["9d", "Jd", "Qd", "Jc"],
    natural_trump=True,
)
TO_GIVE = record("pass", "pass", "order alone", "discard 9s", partners_best=True)
TO_RECEIVE = record("order alone", "discard 9s", partners_best=True)
LONGEST_DECK = record(
    hands=[["B", "Jd", "7h", "8s", "9c"], *HANDS[1:]],
    kitty=[*KITTY, "Jh", "Ah", "As", "8h", "7s", "7d", "8d", "7c", "8c"],
    lowest_rank=7,
    benny=True,
    stick_the_dealer=True,
    loner_lead="dealer",
    canadian_loner=True,
    natural_trump=True,
    defend_alone=True,
    partners_best=True,
    win_by_two=True,
)
ACE_NO_FACE = record(
    hands=[
        ["9h", "Th", "9s", "Td", "As"],
        ["Jh", "Ks", "Qs", "Jd", "Tc"],
        ["Ah", "Ts", "Ad", "Kd", "Kc"],
        ["Qh", "Js", "9c", "Ac", "Qc"],
    ],
    ace_no_face=True,
    going_under=True,
)
