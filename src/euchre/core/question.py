"""A question: the view of the seat to act, as JSON."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from euchre.core import fields
from euchre.core.actions import Action, Verb
from euchre.core.board import Board, Phase, Shown
from euchre.core.deal import check_distinct
from euchre.core.errors import EuchreError, quoted
from euchre.core.hand import HAND_SIZE, NO_HAND, Hand
from euchre.core.objections import check_other_seat, check_swap
from euchre.core.offers import SWAPPED
from euchre.core.view import View


def dump_question(view: View) -> dict[str, Any]:
    """The question, with enough worked out that a bot needs no rules of its own."""
    board, history = view.board, view.history
    question: dict[str, Any] = {
        "rules": board.rules.to_dict(),
        "score": view.score and list(view.score),
        "dealer": board.dealer,
        "seat": view.seat,
        "hand": fields.write_cards(view.hand.dealt),
        "upcard": str(board.upcard),
        "actions": [str(move.action) for move in history],
        "legal": [str(action) for action in view.legal],
        "phase": view.phase.value,
        "holding": fields.write_cards(view.holding),
        "trump": None if board.maker is None else str(board.trump or "nt"),
        "maker": board.maker,
        "alone": board.alone,
        "trick": [
            {"seat": seat, "card": str(card)}
            for seat, card in (board.trick.plays if board.trick else ())
        ],
        "tricks": list(board.tricks),
        "history": [{"seat": seat, "action": str(action)} for seat, action in history],
    }
    if shown := board.shown:
        question["shown"] = {"seat": shown.seat, "cards": fields.write_cards(shown.cards)}
    if view.hand.received:
        question["received"] = fields.write_cards(view.hand.received)
    return question


def load_question(question: object) -> View:
    """Replays a question. An `EuchreError` says what is wrong with it, and where."""
    data = fields.read_object(
        question,
        "a question",
        ("dealer", "seat", "hand", "upcard", "actions"),
        ("rules", "score", "shown", "received"),
    )
    view = opening_view(data)
    for number, text in enumerate(fields.read_list(data["actions"], "actions"), start=1):
        with fields.at(f"action {number} ({quoted(text)})"):
            view = view_after(view, Action.parse(fields.read_text(text, "an action")), data)
    if view.board.turn is None:
        raise EuchreError("the hand is over, so there is nothing to choose")
    if not view.legal:
        raise EuchreError(f"it is seat {view.board.turn}'s turn, not seat {view.seat}'s")
    return replace(view, hand=NO_HAND) if view.board.blind else view


def opening_view(data: Mapping[str, Any]) -> View:
    rules = fields.read_rules(data.get("rules"))
    cards = fields.read_cards(data["hand"], "hand")
    upcard = fields.read_card(data["upcard"], "upcard")
    board = Board.start(rules, fields.read_seat(data["dealer"], "dealer"), upcard)
    unseen = board.blind and not cards and not data.get("actions")
    if len(cards) != HAND_SIZE and not unseen:
        raise EuchreError(f"hand must have the {HAND_SIZE} cards dealt, not {len(cards)}")
    check_distinct([*cards, upcard], rules)
    seat = fields.read_seat(data["seat"], "seat")
    return View(board, seat, Hand.of(cards), fields.read_score(data.get("score", [0, 0])))


def view_after(view: View, action: Action, data: Mapping[str, Any]) -> View:
    board, hand = view.board, view.hand
    if action.verb is Verb.SWAP and _is_anothers_swap(view, action, data):
        return _after_swap_by_another(view, data)
    seat = view.seat if view.phase is Phase.OFFER or board.turn is None else board.turn
    if seat == view.seat:
        if refusal := view.refusal(action):
            raise refusal
        hand = hand.after(action)
    else:
        check_other_seat(view, seat, action)
    board = board.after(seat, action)
    if action.verb in (Verb.SWAP, Verb.REDEAL):
        board = replace(board, shown=Shown(seat, hand.shown_for(action, board.rules)))
    if action.verb is Verb.SWAP:
        hand = _receiving(view, hand, data, SWAPPED, "the three cards drawn in the swap")
    elif action.verb is Verb.GIVE and view.seat == board.maker:
        hand = _receiving(view, hand, data, 1, "the card that the partner gave")
    elif board.upcard_taken and not view.board.upcard_taken and board.dealer == view.seat:
        hand = hand.taking(board.upcard)
    return replace(view, board=board, hand=hand)


def _receiving(view: View, hand: Hand, data: Mapping[str, Any], count: int, what: str) -> Hand:
    """`received` lists the cards in the order in which they came."""
    cards = fields.read_cards(data.get("received", []), "received")[len(hand.received) :]
    one_to_come = count == SWAPPED and view.board.rules.partners_best and len(cards) == count + 1
    if len(cards) != count and not one_to_come:
        raise EuchreError(f"received must list {what}")
    check_distinct([*hand.dealt, *hand.received, *cards, view.board.upcard], view.board.rules)
    return hand.receiving(cards[:count])


def _is_anothers_swap(view: View, action: Action, data: Mapping[str, Any]) -> bool:
    if view.phase is not Phase.OFFER:
        return True
    return not action.cards and data.get("shown") is not None and _shown(data).seat != view.seat


def _shown(data: Mapping[str, Any]) -> Shown:
    if data.get("shown") is None:
        raise EuchreError("a swap by another seat needs shown, with that seat and its cards")
    given = fields.read_object(data["shown"], "shown", ("seat", "cards"))
    return Shown(
        fields.read_seat(given["seat"], "shown seat"), fields.read_cards(given["cards"], "shown")
    )


def _after_swap_by_another(view: View, data: Mapping[str, Any]) -> View:
    board, shown = view.board, _shown(data)
    check_swap(view, shown)
    check_distinct([*view.hand.dealt, *shown.cards, board.upcard], board.rules)
    return replace(view, board=replace(board.after(shown.seat, Action(Verb.SWAP)), shown=shown))
