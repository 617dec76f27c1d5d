"""Small, seeded damage to valid input: as text, as saved bytes, and as JSON."""

import json
import re
from copy import deepcopy
from dataclasses import asdict

from euchre.core import Rules, Verb
from euchre.core.cards import ALL_CARDS

CARDS = [str(card) for card in ALL_CARDS]
ACTIONS = [*map(str, Verb), "order alone", "defend alone", "call h", "call nt", "call s alone"]
ODD_TEXT = [
    *"\0\t\n\r \"'\\,;|:.-=@%{}[]()<>\x1b\x85\xa0ßİ²½٣♥🃏\u200b\u202e\u2028\ufe0f\ufeff\ud800",
    *("", "\r\n", "sep=", 'sep="\n', "9" * 5000, "-1", "1e999", "null", "alone", "benny", "joker"),
]
ODD_VALUES = [
    *(None, True, False, 0, 1, -1, 4, 7, 255, 1000, 2**31, 2**63, -(2**63) - 1, 10**400),
    *(0.5, 1.0, 1e308, float("inf"), float("nan"), [], {}, [[]], [None], {"": {}}, "x" * 5000),
]
ENCODINGS = ["utf-8", "utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"]


def mutate_text(chance, text, words=()):
    for _ in range(chance.choice([1, 1, 2, 4])):
        pieces = re.split(r"(\W)", text) if chance.random() < 0.7 else list(text)
        start = chance.randrange(len(pieces) + 1)
        end = start + chance.choice([0, 1, 1, 2, 5])
        span = "".join(pieces[start:end])[:50]
        word = chance.choice(words or CARDS)
        repeated = (span or word) * chance.choice([2, 30, 300, 20_000])
        pieces[start:end] = [
            chance.choice(["", word, f" {word} ", span.upper(), repeated, chance.choice(ODD_TEXT)])
        ]
        text = "".join(pieces)[:300_000]
    return text


def saved(chance, text):
    """In some encoding, and now and then cut short or with a wrong byte."""
    data = bytearray(text.encode(chance.choice(ENCODINGS), "replace"))
    if data and chance.random() < 0.1:
        place = chance.randrange(len(data))
        data[place : chance.choice([place + 1, None])] = chance.randbytes(1)
    return bytes(data)


def mutate_json(chance, value):
    """Most changes keep the shape, so that they get past the first check."""
    root = [deepcopy(value)]
    for _ in range(chance.choice([1, 1, 1, 2, 3])):
        places = list(_places(root))
        parent, key = chance.choice(places)
        match chance.randrange(10):
            case 0 if parent is not root:
                del parent[key]
            case 1 if parent is not root and isinstance(parent, list):
                parent[key:] = chance.choice([[], [parent[key], *parent[key:]], parent[key:][::-1]])
            case 2:
                other, other_key = chance.choice(places)
                parent[key] = deepcopy(other[other_key])
            case 3 | 4:
                parent[key] = deepcopy(chance.choice(chance.choice([ODD_VALUES, ODD_TEXT])))
            case _:
                parent[key] = _similar(chance, parent[key])
    return root[0]


def mutate_message(chance, value):
    """JSON as it is sent, which may no longer be JSON."""
    match chance.randrange(20):
        case 0:
            return mutate_text(chance, json.dumps(value))
        case 1:
            return json.dumps(value).replace(": ", ": " + "[" * 5000, 1)
    return json.dumps(mutate_json(chance, value))


def _places(node):
    for key, child in node.items() if isinstance(node, dict) else enumerate(node):
        yield node, key
        if isinstance(child, dict | list):
            yield from _places(child)


def _similar(chance, value):
    match value:
        case bool():
            return not value
        case int():
            return value + chance.choice([-2, -1, 1, 2, 10])
        case dict():
            rule, default = chance.choice(list(asdict(Rules()).items()))
            return value | {rule: default is False or chance.choice([1, 7, 8, "dealer"])}
        case list():
            return chance.sample(value, len(value))
        case str() if chance.random() < 0.8 and (words := value.split()):
            if words[-1] in CARDS:
                return " ".join([*words[:-1], chance.choice(CARDS)])
            if words[0] in ACTIONS:
                return chance.choice(ACTIONS)
    return mutate_text(chance, value) if isinstance(value, str) else chance.choice([0, 1, 2, 3])
