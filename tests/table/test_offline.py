"""A table runs without a server, and its kind decides what it allows."""

import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from euchre.core import Deal, Rules
from euchre.events import RefusedError
from euchre.table.kinds import FixedDeal, NightPlace, Practice
from euchre.table.night import Guest, open_night_table
from euchre.table.practice import open_practice
from euchre.table.setup import Setup
from tests.table.offline import OfflineTable, play_solo_game

GAME = """
import sys
from tests.table.offline import play_solo_game

def refuse(event, arguments):
    if event == "open" or event.startswith(("socket.", "os.", "subprocess.", "_thread.")):
        raise AssertionError(event)

sys.addaudithook(refuse)
print(max(play_solo_game(level="sharp").view("Ann")["game"]["score"]))
print(*sorted({name.partition(".")[0] for name in sys.modules}))
"""


def test_a_whole_game_opens_no_file_or_socket_and_loads_no_server_library():
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", GAME], cwd=root, text=True)
    score, *modules = output.split()
    assert int(score) >= 10
    assert "msgspec" in modules
    assert not {"asyncio", "numpy", "socket", "sqlalchemy", "starlette"} & set(modules)


@pytest.mark.parametrize("seed", range(4))
def test_the_moves_of_an_event_account_for_every_change_in_the_hands(seed):
    rules = {"going_under": True, "partners_best": True, "benny": True, "target": 5}
    table, held = play_solo_game(seed, rules=rules), None
    for message in table.messages["Ann"]:
        event, shown = (
            message.get("event", {}),
            [each["cards"] for each in message["view"]["seats"]],
        )
        if event.get("kind") == "acted":
            for move in event["moves"]:
                for place, sign in ((move["source"], -1), (move["target"], 1)):
                    if isinstance(place, int):
                        held[place] += sign * move["count"]
            assert shown == held
        held = shown


def table_of(kind):
    deal = Deal.shuffle(1)
    if kind in ("retry", "daily", "guided"):
        return OfflineTable(["Ann"], open_practice("Ann", 0, deal, Practice(kind=kind), Setup()))
    if kind in ("night", "duplicate"):
        place = NightPlace(night="N", title="Friday", round=1, table=1)
        deals = (FixedDeal.of(deal),) * (kind == "duplicate")
        opening = open_night_table(place, {0: Guest("Ann", "Ann")}, Rules(), deals, Random(0))
        return OfflineTable(["Ann", "Bo"], opening)
    table = OfflineTable(["Ann"] if kind == "solo" else ["Ann", "Bo"])
    table.send("Ann", "new_game")
    return table


@pytest.mark.parametrize(
    ("kind", "name", "can"),
    [
        ("solo", "solo", "hint new_game configure review hold contribute"),
        ("friends", "friends", "new_game configure contribute put_aside"),
        ("retry", "practice", "hint review hold"),
        ("daily", "practice", "review hold"),
        ("guided", "practice", "review hold"),
        ("night", "night", ""),
        ("duplicate", "night", ""),
    ],
)
def test_each_kind_of_table_says_what_its_first_player_can_do(kind, name, can):
    table = table_of(kind)
    while not (view := table.view("Ann"))["legal"]:
        table.wait()
    assert view["kind"] == name
    assert {key for key, allowed in view["can"].items() if allowed} == set(can.split())
    assert table.table.open_to("Bo") == (kind in ("friends", "night"))


@pytest.mark.parametrize(
    ("kind", "request_type", "reason"),
    [("solo", "abandon", "solo"), ("daily", "new_game", "practice"), ("night", "abandon", "night")],
)
def test_a_kind_refuses_the_requests_that_are_not_for_it(kind, request_type, reason):
    with pytest.raises(RefusedError) as refused:
        table_of(kind).send("Ann", request_type)
    assert refused.value.reason == reason
