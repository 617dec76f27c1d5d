"""A seeded share of benchmarks/fuzz.py, and the faults that it has found."""

import json
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import msgspec
import pytest

from euchre import egn
from euchre.core import EuchreError
from euchre.server.nights.requests import Command
from tests.egn.games import one_deal
from tests.fuzz.campaign import TARGETS, Campaign

SEEDS = {"table_messages": 1, "night_commands": 1, "questions": 4, "player_lists": 5}


def campaign_of(target, seeds):
    campaign = Campaign(target)
    # Playwright may hold this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        list(thread.map(campaign.run, range(seeds)))
    return campaign


@pytest.mark.parametrize("name", TARGETS)
def test_damaged_input_is_accepted_or_refused_with_a_clear_message(name):
    campaign = campaign_of(TARGETS[name], SEEDS.get(name, 6))
    assert not campaign.faults, "\n".join(campaign.faults.values())
    assert campaign.counts["accepted"]
    assert campaign.counts["refused"]


@pytest.mark.parametrize(
    "error", [ValueError("not ours"), EuchreError(""), EuchreError("it is \x1b[2J"), MemoryError()]
)
def test_another_error_or_an_unclear_message_counts_as_a_fault(error):
    def target(_chance):
        yield partial(_raise, error)

    assert campaign_of(target, 1).counts == {"faults": 1}


def _raise(error):
    raise error


def test_a_files_error_cannot_act_on_the_terminal_that_shows_it():
    file = one_deal()
    file["deals"][0]["phases"][0]["type"] = "\x1b[2J" + "x" * 1000
    with pytest.raises(EuchreError, match=r"Invalid value '\\x1b\[2Jx+\.\.\.x+' - at `\$.deals"):
        egn.load(json.dumps(file).encode())


@pytest.mark.parametrize("key", ["round", "table"])
def test_a_nights_refusal_does_not_quote_an_endless_number(key):
    command = {"type": "close table", "round": 1, "table": 1, key: 10**400}
    with pytest.raises(msgspec.ValidationError, match=f"<= 999999.*{key}"):
        msgspec.convert(command, Command)
