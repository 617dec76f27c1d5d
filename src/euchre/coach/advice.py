"""A position from a player's own account of it. What goes without saying is filled in."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from euchre.coach.typed import Told, read_account, read_cards
from euchre.core import Action, EuchreError, Phase, Rules, Verb, View, fields
from euchre.core.actions import KEEP, PASS, order
from euchre.core.hand import HAND_SIZE
from euchre.core.question import opening_view, view_after
from euchre.core.seats import BySide, Seat

_AROUND = ("you", "the player on your left", "your partner", "the player on your right")
_FROM_THE_SEAT = {"i": 0, "me": 0, "you": 0, "left": 1, "partner": 2, "right": 3}
_FROM_THE_DEALER = {"dealer": 0, "first": 1, "second": 2, "third": 3}
_PHASE_OF = {Verb.ORDER: Phase.ORDER, Verb.CALL: Phase.CALL, Verb.DEFEND: Phase.DEFEND}


def position(
    hand: str,
    upcard: str,
    seat: Seat,
    dealer: Seat,
    score: BySide | None,
    rules: Rules,
    actions: str,
) -> View:
    """The seat's view at its turn. `hand` is as dealt, and `score` is by side."""
    view = _dealt(hand, upcard, seat, dealer, score, rules)
    for step, told in enumerate(read_account(actions, view.board.upcard), start=1):
        with _in_players_words(seat), fields.at(f"step {step} ({told.action})"):
            view = _after(view, told)
    while not view.legal and (unspoken := _unspoken(view)):
        view = view_after(view, unspoken, {})
    if view.board.turn is None:
        raise EuchreError("the hand is over, so there is nothing to choose")
    if seat in view.board.sitting_out:
        raise EuchreError("your partner is playing alone, so you have nothing to choose")
    if not view.legal:
        raise EuchreError(
            f"{name_of(view.board.turn, seat)} is next: add what happened before your turn"
        )
    return view


def name_of(other: Seat, seat: Seat) -> str:
    """What the seat calls another: "your partner"."""
    return _AROUND[(other - seat) % 4]


def _dealt(
    hand: str, upcard: str, seat: Seat, dealer: Seat, score: BySide | None, rules: Rules
) -> View:
    cards, turned = read_cards(hand), read_cards(upcard)
    if len(cards) != HAND_SIZE:
        raise EuchreError(
            f"give five cards, not {len(cards)}: your hand as it was dealt, without the up-card"
        )
    if len(turned) != 1:
        raise EuchreError(f"give one up-card, not {len(turned)}")
    if turned[0] in cards:
        raise EuchreError(f"the {turned[0].name} cannot be both dealt to you and the up-card")
    if score and rules.hands is None and not all(0 <= points < rules.target for points in score):
        raise EuchreError(
            f"each side's score must be from 0 to {rules.target - 1} in a game to {rules.target}"
        )
    table = {"rules": rules.to_dict(), "score": score, "dealer": dealer, "seat": seat}
    return opening_view({**table, "hand": list(map(str, cards)), "upcard": str(turned[0])})


def _after(view: View, told: Told) -> View:
    action, actor = told.action, _seat_named(told.who, view)
    if action.verb is Verb.SWAP:
        return _after_swap(view, told, actor)
    if view.phase is Phase.OFFER and action != KEEP:
        view = view_after(view, KEEP, {})
    if view.phase is Phase.ORDER and action.suit is view.board.upcard.suit:
        action = order(alone=action.alone)
    if told.by_all:
        view = view_after(view, PASS, {})
        while view.phase is Phase.ORDER:
            view = view_after(view, PASS, {})
        return view
    view = _up_to(view, action, actor)
    turn = view.board.turn
    if actor is not None and turn not in (None, actor) and action != KEEP:
        raise EuchreError(f"seat {turn} had to act first, not seat {actor}")
    return view_after(view, action, {})


def _up_to(view: View, action: Action, actor: Seat | None) -> View:
    """Fills in the passes and the unseen discard that must have come before the action."""
    while unspoken := _unspoken(view):
        if action.verb is Verb.PLAY:
            is_due = view.phase in (Phase.ORDER, Phase.CALL)
        elif view.phase is Phase.DISCARD:
            is_due = action.verb is Verb.DISCARD
        elif actor is None or action.verb in (Verb.DISCARD, Verb.KEEP):
            is_due = True
        else:
            in_phase = _PHASE_OF.get(action.verb, view.phase) is view.phase
            too_late = action.verb is Verb.ORDER and not in_phase
            is_due = too_late or (in_phase and view.board.turn == actor)
        if is_due:
            break
        view = view_after(view, unspoken, {})
    return view


def _unspoken(view: View) -> Action | None:
    """What the seat to act is taken to have done, if the account skips it."""
    board = view.board
    if board.phase is Phase.DISCARD:
        return None if board.dealer == view.seat else Action(Verb.DISCARD)
    if board.phase is Phase.CALL and board.turn == board.dealer and board.rules.stick_the_dealer:
        return None
    return PASS if board.phase in (Phase.ORDER, Phase.CALL, Phase.DEFEND) else None


def _after_swap(view: View, told: Told, actor: Seat | None) -> View:
    cards, drawn = (list(map(str, cards)) for cards in (told.action.cards, told.drawn))
    if not view.board.rules.farmers_hand:
        raise EuchreError("these rules have no farmer's hand")
    if actor not in (None, view.seat):
        shown: dict[str, Any] = {"shown": {"seat": actor, "cards": cards}}
        return view_after(view, Action(Verb.SWAP), shown)
    if view.phase is not Phase.OFFER:
        raise EuchreError("you have no farmer's hand to swap")
    if len(drawn) != len(cards):
        raise EuchreError("say what you drew, as in swap 9s 9h Td for As Kh Qc")
    return view_after(view, Action.parse(f"swap {' '.join(cards)}"), {"received": drawn})


def _seat_named(who: str | None, view: View) -> Seat | None:
    if who in _FROM_THE_SEAT:
        return (view.seat + _FROM_THE_SEAT[who]) % 4
    return None if who is None else (view.board.dealer + _FROM_THE_DEALER[who]) % 4


@contextmanager
def _in_players_words(seat: Seat) -> Iterator[None]:
    """The rules speak of seats by number, which this player has never seen."""
    try:
        yield
    except EuchreError as error:
        words = re.sub(r"seat (\d)", lambda found: name_of(int(found[1]), seat), str(error))
        raise EuchreError(words) from None
