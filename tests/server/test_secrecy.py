"""Two deals that differ only in what somebody cannot see send them the same messages."""

import asyncio
import json
import re
from random import Random

import pytest

from euchre import Deal, IllegalActionError, Rules, parse_cards
from euchre.bots import Choice
from euchre.core.actions import FACE_DOWN, KEEP, PASS
from euchre.server.errors import RefusedError
from euchre.server.proofs import proof_of
from euchre.server.store.database import open_database
from euchre.server.table import dealing, events
from tests.records import FARMER, deal
from tests.server.world import Page, World, game_over
from tests.tables import deck_for

RULES = Rules(farmers_hand=True, defend_alone=True, no_trump=True)
WATCHER = None


def random_position(chance):
    """Part of a deal. One seat often has a farmer's hand, and often keeps it."""
    deck = chance.sample(RULES.deck, 24)
    if chance.random() < 0.6:
        deck.sort(key=lambda card: card.rank > 10)
        deck[5:] = chance.sample(deck[5:], 19)
    hands = chance.sample([deck[start : start + 5] for start in range(0, 20, 5)], 4)
    position = Deal.from_hands(hands, deck[20:], dealer=chance.randrange(4), rules=RULES)
    for _ in range(chance.randrange(1, 30)):
        if legal := position.legal:
            declining = legal[0] in (PASS, KEEP) and chance.random() < 0.6
            position = position.apply(legal[0] if declining else chance.choice(legal))
    return position


def twin_of(position, observer, chance):
    """Another deal, with other hidden cards or face-down choices, and the same public actions."""
    board = position.board
    seen = {board.upcard, *(play.card for play in board.played)}
    seen |= set(board.shown.cards if board.shown else ())
    if observer is not WATCHER:
        seen |= {*position.hands[observer].dealt, *position.hands[observer].received}
    hidden = [card for card in RULES.deck if card not in seen]
    if len(hidden) < 2:
        return None
    own = [] if observer is WATCHER else position.hands[observer].private_actions
    for attempt in range(3000):
        # Late in a hand few changes agree with the play, so try ever smaller ones.
        moved = chance.sample(hidden, max(min(2, len(hidden)), len(hidden) - attempt // 10))
        others = dict(zip(moved, chance.sample(moved, len(moved)), strict=True))
        piles = [*(hand.dealt for hand in position.hands), position.kitty]
        *hands, kitty = [[others.get(card, card) for card in pile] for pile in piles]
        twin = Deal.from_hands(hands, kitty, dealer=board.dealer, rules=RULES)
        try:
            if twin.offered is not None and not board.shown:
                twin = twin.apply(KEEP)
            for seat, action in board.history:
                if action.verb in FACE_DOWN:
                    choices = own if seat == observer else twin.legal
                    action = chance.choice([c for c in choices if c.verb is action.verb])
                twin = twin.apply(action)
        except IllegalActionError:
            continue
        if (twin.hands, twin.kitty) != (position.hands, position.kitty):
            return twin
    raise AssertionError("No twin was found.")


async def messages_to(observer, position, people, path, monkeypatch):
    """All that the observer is sent, and when, while the position's actions are taken."""
    public = [action for action in position.actions if action != KEEP]
    sent = []

    def scripted(offering, done):
        return position.actions[0] if offering else next(iter(public[done:]), None)

    async def choose(_level, view, _seed, _seconds):
        if action := scripted(view.phase == "offer", len(view.board.history)):
            return Choice(action, "")
        return await asyncio.Future()

    with open_database(str(path)) as database, monkeypatch.context() as patch:
        world = World(database)
        patch.setattr(dealing, "_new_secret", lambda _: Random(str(path)).randbytes(32).hex())
        patch.setattr(dealing, "deck_for", lambda *_: parse_cards(deck_for(position)))
        patch.setattr(dealing, "drawn_dealer", lambda _: position.board.dealer)
        patch.setattr(world.hub.context.computer, "choose", choose)
        names = [f"Seat {seat}" for seat in people]
        pages = await world.friends(*names, seats=people, rules=RULES.to_dict(), undo=True)
        watched = await world.visit("eve", pages[0].code)
        watched = watched if observer is WATCHER else pages[people.index(observer)]

        def note(message):
            Page.send(watched, message)
            sent.append((world.clock.now(), json.dumps(watched.messages[-1])))

        watched.send = note
        await pages[0].ask("new_game")
        for _ in range(30):
            await world.clock.advance(3)
            await watched.ask("sync")
            await watched.ask("ping")
            await watched.act("play 9s" if watched.view["hand"]["phase"] != "play" else "keep")
            for page in pages:
                offering = page.view["hand"]["phase"] == "offer"
                if page.view["legal"] and (action := scripted(offering, len(page.moves))):
                    assert await page.act(str(action)) is None
        assert len(watched.moves) == len(public)
        world.kill(world.hub)
    return [(time, re.sub(r'"fingerprint": "\w+"', "", text)) for time, text in sent]


@pytest.mark.parametrize("seed", range(24))
async def test_hidden_cards_change_no_message_and_no_timing(seed, tmp_path, monkeypatch):
    chance = Random(seed)
    people = [0, *(seat for seat in (1, 2, 3) if chance.random() < 0.6)]
    observer = chance.choice([WATCHER, *people])
    twin = None
    # A seat that swapped with the kitty ends the hand having seen every card.
    while twin is None:
        position = random_position(chance)
        twin = twin_of(position, observer, chance)
    assert await messages_to(
        observer, position, people, tmp_path / "a.db", monkeypatch
    ) == await messages_to(observer, twin, people, tmp_path / "b.db", monkeypatch)


@pytest.mark.parametrize("observer", [0, WATCHER])
@pytest.mark.parametrize("people", [[0, 1], [0, 2]], ids=["by a person", "by a computer"])
@pytest.mark.parametrize("leaking", [False, True], ids=["as built", "control"])
async def test_a_declined_offer_looks_like_no_offer(
    observer, people, leaking, tmp_path, monkeypatch
):
    monkeypatch.setattr(events.Kept, "unseen", not leaking)
    declined = deal("keep, pass, pass, order", **FARMER, **RULES.to_dict())
    twin = twin_of(declined, observer, Random(1))
    assert KEEP not in twin.actions
    first = await messages_to(observer, declined, people, tmp_path / "a.db", monkeypatch)
    second = await messages_to(observer, twin, people, tmp_path / "b.db", monkeypatch)
    assert (first != second) == leaking


async def test_silence_keeps_a_farmers_hand_when_the_fixed_pause_ends(world, monkeypatch):
    monkeypatch.setattr(dealing, "deck_for", lambda *_: parse_cards(deck_for(deal(**FARMER))))
    monkeypatch.setattr(dealing, "drawn_dealer", lambda _: 3)
    ann, bob = await world.friends("Ann", "Bob", rules={"farmers_hand": True})
    await ann.ask("new_game")
    cards = bob.cards
    await world.clock.advance(11)
    assert (ann.view["hand"]["turn"], bob.view["legal"][0]) == (None, "keep")
    await world.clock.advance(1)
    assert (ann.view["hand"]["turn"], bob.cards) == (0, cards)


async def test_the_secret_is_told_only_when_the_game_has_ended(world):
    ann, bob = await world.friends("Ann", "Bob", rules={"target": 3})
    promised = ann.view["fair"]["next"]["fingerprint"]
    watcher = await world.visit("eve", ann.code)
    for page, value in [(ann, "a"), (bob, "b"), (bob, "c"), (watcher, "d")]:
        await page.contribute(value * 64)
    await ann.ask("new_game")
    await ann.ask("contribute", fingerprint=promised, value="e" * 64)
    assert not ann.view["fair"]["next"]["contributed"]
    first_hand = ann.view["fair"]["current"]["dealt"]
    with pytest.raises(RefusedError, match="when the game has ended"):
        await proof_of(ann.live, 1)

    await world.play_on([ann, bob], game_over)
    proof = await proof_of(ann.live, 1)
    assert proof["fingerprint"] == promised
    assert [given["value"][0] for given in proof["contributions"]] == ["a", "b"]
    assert proof["deals"][0]["hands"][0] == first_hand
    assert len(proof["deals"]) == ann.view["fair"]["current"]["hand"]
    secrets = [proof["secret"], ann.live.table.commitment.secret]
    assert not any(secret in json.dumps(ann.messages) for secret in secrets)
    with pytest.raises(RefusedError, match="when the game has ended"):
        await proof_of(ann.live, 2)
