"""How many taps a solo game takes, with the settings that pass over what decides nothing.

python benchmarks/taps.py [--games N] [--release COMMIT] [--save]
"""

import argparse
import math
import statistics
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from pathlib import Path
from random import Random
from types import SimpleNamespace
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from benchmarks.builds import CURRENT, Build, add_release_option, builds, mean
from benchmarks.crowd.process import positive
from benchmarks.first_hand import serving
from benchmarks.saving import Benchmark, Figure, add_save_option
from euchre.bots import make_bot
from euchre.cli.signals import stopping_on_signals
from euchre.core import Deal, IllegalActionError, load_question, parse_cards
from tests.core.brute_force import takes_the_rest_as_the_cards_lie
from tests.server.client import Browser, receive, send

BENCHMARK = Benchmark(
    "taps",
    "Taps in a game",
    "A program plays whole games to 10 at a real server's solo table, choosing as Steady does, "
    "against Steady. With one-tap play, a bid, a card, Alone, Next and a claim are one tap each. "
    "This version has forced cards, the computer players' claims and dealing on all turned on. The "
    "saving on the same hands counts what the release needs for each: the same bids, five cards "
    "and Next. A decision is lost if a card plays itself when another was legal, or if any play of "
    "the real cards could take a trick from a claim.",
)

SETTINGS = {"play_forced": True, "computer_claims": True, "auto_next": True, "speed": "fast"}
TABLES_AT_ONCE = 40
"""Dealing on takes seconds of real time, whatever the pace."""

Json = dict[str, Any]


@dataclass
class Hand:
    actions: list[str] = field(default_factory=list)
    """As the player saw them, so another seat's discard names no card."""
    claimed: Json | None = None


@dataclass
class Game:
    taps: int = 0
    in_full: int = 0
    """The taps that the same hands take if every card is played, and Next is pressed."""
    decisions_lost: int = 0
    claims: int = 0
    hands: list[Hand] = field(default_factory=list)


def play(address: str, settings: Json) -> Game:
    browser, game = Browser(SimpleNamespace(url=address)), Game()
    table = browser.solo()
    with browser.socket(table) as socket:
        view = receive(socket)["view"]
        send(socket, "configure", setup=view["setup"] | settings)
        fingerprint = view["fair"]["next"]["fingerprint"]
        send(socket, "contribute", fingerprint=fingerprint, value="0" * 64)
        while not (view["game"] and view["game"]["over"]):
            message = receive(socket)
            if message["type"] == "refused":
                sys.exit(f"The table refused a move: {message['say']}")
            view = message["view"]
            if _note(game, message.get("event", {}), view) and (reply := _reply(game, view)):
                game.taps += 1 + reply.get("action", "").endswith("alone")
                send(socket, **reply, at=message["number"])
    deals = browser.http.get(f"api/tables/{table}/games/1/proof").json()["deals"]
    for hand, dealt in zip(game.hands, deals, strict=True):
        if hand.claimed:
            game.claims += 1
            game.decisions_lost += not takes_the_rest_as_the_cards_lie(_as_claimed(hand, dealt))
    return game


def _note(game: Game, event: Json, view: Json) -> bool:
    """Follows the play, and says whether this event moved it on."""
    hand = view["hand"]
    match event.get("kind"):
        case "dealt":
            game.in_full += bool(game.hands)
            game.hands.append(Hand())
        case "acted":
            action = _action_of(event, hand)
            game.hands[-1].actions.append(action)
            if event["seat"] == view["you"]:
                game.in_full += 1 + action.endswith("alone")
        case "rest claimed":
            game.hands[-1].claimed = hand["claimed"]
            if not view["seats"][view["you"]]["out"]:
                game.in_full += _cards_left(game.hands[-1], view)
        case _:
            return False
    return True


def _action_of(event: Json, hand: Json) -> str:
    words = [event["verb"], event["card"]]
    if event["verb"] in ("order", "call"):
        words += [hand["trump"] * (event["verb"] == "call"), "alone" * hand["alone"]]
    return " ".join(filter(None, words))


def _cards_left(hand: Hand, view: Json) -> int:
    own = {*view["fair"]["current"]["dealt"], *[view["hand"]["upcard"]] * _is_dealer(view)}
    return 5 - sum(f"play {card}" in hand.actions for card in own)


def _is_dealer(view: Json) -> bool:
    return bool(view["hand"]["dealer"] == view["you"])


def _reply(game: Game, view: Json) -> Json | None:
    """The tap that this view needs, if any."""
    if view.get("automatic"):
        game.decisions_lost += len(view["legal"]) > 1
        return None
    if view["can"].get("claim_rest"):
        return {"kind": "claim_rest"}
    if view["legal"]:
        question = {
            "seat": view["you"],
            "dealer": view["hand"]["dealer"],
            "upcard": view["hand"]["upcard"],
            "hand": view["fair"]["current"]["dealt"],
            "actions": game.hands[-1].actions,
        }
        choice = make_bot("steady").choose(load_question(question), Random(0))
        return {"kind": "act", "action": str(choice.action)}
    return {"kind": "next"} if view["can"]["next"] and not view["timer"] else None


def _as_claimed(hand: Hand, dealt: Json) -> Deal:
    """The real cards at the claim, given any discard that agrees with what was then played."""
    assert hand.claimed
    hands = [parse_cards(" ".join(cards)) for cards in dealt["hands"]]
    start = Deal.from_hands(hands, parse_cards(" ".join(dealt["kitty"])), dealer=dealt["dealer"])
    for card in (*hands[dealt["dealer"]], start.board.upcard):
        actions = [f"discard {card}" if each == "discard" else each for each in hand.actions]
        with suppress(IllegalActionError):
            deal = reduce(Deal.apply, actions, start)
            if set(map(str, deal.view().holding)) == set(hand.claimed["cards"]):
                return deal
    sys.exit("A claim showed cards that its seat was not dealt.")


def games_on(build: Build, count: int, settings: Json) -> list[Game]:
    command = [build.python, "-m", "euchre", "serve", "--port", "0", "--pace", "0", "--db", "db"]
    with serving(command) as (address, _), ThreadPoolExecutor(TABLES_AT_ONCE) as tables:
        return list(tables.map(play, [address] * count, [settings] * count))


def saving(games: Sequence[Game]) -> Figure:
    """A ratio of two totals, whose margin comes from each game's distance from that ratio."""
    in_full = statistics.fmean(game.in_full for game in games)
    share = statistics.fmean(game.taps for game in games) / in_full
    spread = statistics.pstdev(game.taps - share * game.in_full for game in games)
    margin = 1.97 * spread / in_full / math.sqrt(len(games))
    sample = f"{len(games):,} games"
    return Figure(
        CURRENT.name, "% fewer taps on the same hands", sample, 100 * (1 - share), 100 * margin
    )


def figures(count: int, release: str) -> Iterator[Figure]:
    for build in builds(release):
        games = games_on(build, count, SETTINGS if build is CURRENT else {})
        yield mean(build.name, "Taps a game", [game.taps for game in games], "games", ".1f")
        if build is CURRENT:
            yield saving(games)
            sample = f"{count:,} games, with {sum(game.claims for game in games):,} claims"
            lost = sum(game.decisions_lost for game in games)
            yield Figure(build.name, "Decisions lost", sample, lost, spec=".0f")
        elif any(game.taps != game.in_full for game in games):
            sys.exit("The release did not need the taps that this benchmark counts for it.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=positive(int), default=200, help="how many of each build")
    add_release_option(parser)
    add_save_option(parser)
    options = parser.parse_args()
    BENCHMARK.report(figures(options.games, options.release), save=options.save)


if __name__ == "__main__":
    with stopping_on_signals():
        main()
