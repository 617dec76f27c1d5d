"""What a browser finds in a stored database, less the wording and the looks, which may change."""

import csv
import re
from pathlib import Path

from tests.release.client import Browser

STORED = Path(__file__).parent

_SENTENCE = re.compile(r"[A-Z].*[ .!]")
_NAMES = {"name", "by", "partner"}
_LOOKS = {"catalogue", "timing", "order", "rule_names", "barred", "bid", "bids", "cost", "refusal"}
_LOOKS |= {"comments", "shares", "date", "figures", "position"}
# These depend on who has connected since the server started, and when.
_PRESENCE = {"away", "stand_in", "timer"}


def token_of(name):
    return name.ljust(43, "_")


def look(server, name, place):
    """`place` is a table's code, or the path of a request."""
    with Browser(server, token_of(name)) as browser:
        if not place.startswith("api/"):
            return _facts(browser.visit(place).view)
        if place == "api/history":
            return _facts(browser.post("history", place))
        response = browser.http.get(place).raise_for_status()
        if place.endswith(".csv"):
            return list(csv.DictReader(response.content.decode("utf-8-sig").splitlines()))
        if place == "api/lessons":
            exercises = [each for one in response.json()["lessons"] for each in one["exercises"]]
            return [exercise["path"] for exercise in exercises if exercise["solved"]]
        return _facts(response.json())


def _facts(value):
    if isinstance(value, list):
        return [_facts(each) for each in value]
    if not isinstance(value, dict):
        return value
    return {key: _facts(each) for key, each in value.items() if not _may_change(key, each)}


def _may_change(key, value):
    is_wording = key not in _NAMES and isinstance(value, str) and _SENTENCE.match(value)
    return is_wording or key in _LOOKS | _PRESENCE
