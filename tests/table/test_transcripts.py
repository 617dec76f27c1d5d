"""Each file in transcripts/ is one deal, with what each browser is told and shown as it goes.

A file starts with its set-up. Ann is always in seat 0. Each line that starts with ">" is a step: a
person's action or request, the actions of whoever has the turn, or a wait for the next timer. The
indented lines give the last thing that was told, what has changed on the screen, and for whom.
In a hand, [Jh] can be chosen, and :R and :L are the tags on the bowers.

To add a file, write the set-up and the steps, and check and paste in what the failure prints.
"""

import json
import re
from collections import defaultdict
from pathlib import Path

import pytest

from euchre.core import Deal, Rules, parse_cards
from tests.table.offline import table_with

TRANSCRIPTS = sorted((Path(__file__).parent / "transcripts").glob("*.txt"))


def set_up(text):
    given = dict(re.findall(r"^([a-z][a-z\d ]*): (.*)$", text, re.MULTILINE))
    rules = json.loads(given["rules"])
    deal = Deal.from_hands(
        [parse_cards(given[f"seat {seat}"]) for seat in range(4)],
        parse_cards(given["kitty"]),
        dealer=int(given["dealer"]),
        rules=Rules.from_dict(rules),
        score=tuple(json.loads(given["score"])),
    )
    guests, watchers = json.loads(given["guests"]), given.get("watching", "").split()
    return table_with(guests, watchers, rules=rules), deal


def take(step, table, deal):
    match step.split(maxsplit=1):
        case ["deal"]:
            table.deal(deal)
        case ["wait"]:
            table.wait()
        case [person, "next" | "undo" as request]:
            table.send(person.rstrip(":"), request)
        case [person, action] if person.endswith(":"):
            table.send(person.rstrip(":"), "act", action=action)
        case _:
            table.act(*step.split(", "))


def held(card):
    tagged = card["card"] + {"right": ":R", "left": ":L", None: ""}[card["bower"]]
    return f"[{tagged}]" if card["refusal"] is None else tagged


def plays(trick):
    return " ".join(f"{play['seat']}:{play['card']}" for play in trick)


def seat_in_words(seat):
    bid = seat["bid"]
    said = f' "{bid["text"]}"' + (f" ({bid['suit']})" if bid["suit"] else "") if bid else ""
    return seat["name"] + said + " (out)" * seat["out"] + " (ready)" * seat["ready"]


def on_the_table(view):
    hand, game, seats = view["hand"], view["game"], view["seats"]
    last, shown, result = hand["last_trick"], hand["shown"], hand["result"]
    defender = "" if hand["lone_defender"] is None else f" against seat {hand['lone_defender']}"
    made = f"{hand['trump']}, made by seat {hand['maker']}{' alone' * hand['alone']}{defender}"
    ending = "" if not game["over"] else f", won by side {game['winner']}"
    return {
        "game": f"hand {game['hand']}, score {game['score']}{ending}",
        "phase": hand["phase"] + ", blind" * hand["blind"],
        "up-card": f"{hand['upcard']} is {hand['upcard_is']}, dealt by seat {hand['dealer']}",
        "shown": shown and f"{shown['name']}, by seat {shown['seat']}: {' '.join(shown['cards'])}",
        "trump": hand["trump"] and made,
        "seats": ", ".join(map(seat_in_words, seats)),
        "trick": plays(hand["trick"]),
        "last": last and f"{plays(last['plays'])}, to seat {last['winner']}",
        "tricks": last and f"{hand['tricks']}, by seat {[seat['tricks'] for seat in seats]}",
        "result": result and f"{result['title']} {result['points']} {result['names']}",
        "why": result and result["why"],
    }


def to_choose_from(view):
    on_cards = {card["action"] for card in view["cards"]}
    buttons = [each for each in view["legal"] if each not in on_cards and "swap" not in each]
    return {
        "hand": " ".join(map(held, view["cards"])),
        "dimmed": " / ".join(dict.fromkeys(filter(None, (c["refusal"] for c in view["cards"])))),
        "buttons": ", ".join(buttons),
        "barred": " / ".join(f"{bid}: {why}" for bid, why in view["barred"].items()),
        "prompt": view["prompt"],
    }


def changes(table, screens):
    """What has changed on the screens. The browsers that show the same thing share one line."""
    lines = defaultdict(lambda: defaultdict(list))
    for player in table.players:
        view, sent = table.view(player), table.messages.pop(player, ())
        sayings = [each["event"]["say"] for each in sent if each.get("event", {}).get("say")]
        screen = on_the_table(view) | to_choose_from(view)
        for part, text in {"told": sayings and sayings[-1], **screen}.items():
            browsers = lines[part]
            if (text or None) != (screens[player].get(part) or None):
                browsers[text or "-"].append(player)
        screens[player] = screen
    for part, texts in lines.items():
        for text, players in texts.items():
            yield f"  {part:<8}{'all' if players == table.players else ' '.join(players):<8}{text}"


def course(text):
    (table, deal), screens = set_up(text), defaultdict(dict)
    for step in re.findall(r"^> (.*)$", text, re.MULTILINE):
        take(step, table, deal)
        yield f"> {step}"
        yield from changes(table, screens)


@pytest.mark.parametrize("path", TRANSCRIPTS, ids=lambda path: path.stem)
def test_each_browser_is_told_and_shown_what_is_recorded(path):
    text = path.read_text(encoding="utf-8")
    recorded = [line for line in text.splitlines() if line.startswith(("> ", "  "))]
    assert "\n".join(course(text)) == "\n".join(recorded)
