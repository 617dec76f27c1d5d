"""The examples in the release's manual."""

RECORD = {
    "rules": {"no_trump": True},
    "score": [4, 2],
    "dealer": 0,
    "hands": [
        ["9s", "Qh", "Kh", "Td", "Ac"],
        ["Js", "Jc", "As", "9h", "Ad"],
        ["Ts", "Th", "9d", "Qd", "9c"],
        ["Ks", "Jh", "Ah", "Kd", "Tc"],
    ],
    "kitty": ["Qs", "Jd", "Qc", "Kc"],
    "actions": ["order", "discard Td", "play Js"],
}

QUESTION = {
    "rules": {"no_trump": True},
    "score": [4, 2],
    "dealer": 0,
    "seat": 2,
    "hand": ["Ts", "Th", "9d", "Qd", "9c"],
    "upcard": "Qs",
    "actions": ["order", "discard", "play Js"],
}

STANDARD_RULES = {
    "target": 10,
    "stick_the_dealer": False,
    "loner_lead": "maker",
    "farmers_hand": False,
    "defend_alone": False,
    "no_trump": False,
    "canadian_loner": False,
    "natural_trump": False,
    "going_under": False,
    "ace_no_face": False,
    "partners_best": False,
    "lowest_rank": 9,
    "benny": False,
    "win_by_two": False,
    "hands": None,
}

OUTSIDE_BOT = """
import json
import sys


def choose(question):
    legal, holding = question["legal"], question["holding"]
    if question["phase"] in ("play", "discard"):
        by_rank = sorted(legal, key=lambda action: "789TQKAJB".index(action.split()[1][0]))
        return by_rank[-1] if question["phase"] == "play" else by_rank[0]
    for suit in "shdc":
        bid = "order" if question["upcard"].endswith(suit) else f"call {suit}"
        if bid in legal and sum(card.endswith(suit) for card in holding) >= 3:
            return bid
    return "pass" if "pass" in legal else legal[0]


for line in sys.stdin:
    print(json.dumps({"action": choose(json.loads(line))}), flush=True)
"""
