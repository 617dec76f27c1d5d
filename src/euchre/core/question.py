"""A question: the view of the seat to act, as JSON."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from euchre.core import fields
from euchre.core.actions import FACE_DOWN, Action, Verb
from euchre.core.board import Board, Phase, Shown
from euchre.core.cards import Card
from euchre.core.deal import check_distinct
from euchre.core.errors import EuchreError, quoted
from euchre.core.hand import HAND_SIZE, Hand
from euchre.core.legality import offers
from euchre.core.ranking import suit_of
from euchre.core.refusals import out_of_phase
from euchre.core.seats import Seat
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
    return view


def opening_view(data: Mapping[str, Any]) -> View:
    rules = fields.read_rules(data.get("rules"))
    cards = fields.read_cards(data["hand"], "hand")
    upcard = fields.read_card(data["upcard"], "upcard")
    if len(cards) != HAND_SIZE:
        raise EuchreError(f"hand must have the {HAND_SIZE} cards dealt, not {len(cards)}")
    check_distinct([*cards, upcard], rules)
    board = Board.start(rules, fields.read_seat(data["dealer"], "dealer"), upcard)
    seat = fields.read_seat(data["seat"], "seat")
    return View(board, seat, Hand.of(cards), fields.read_score(data.get("score", [0, 0])))


def view_after(view: View, action: Action, data: Mapping[str, Any]) -> View:
    board, hand = view.board, view.hand
    if action.verb is Verb.SWAP and view.phase is not Phase.OFFER:
        return _after_swap_by_another(view, data)
    seat = view.seat if view.phase is Phase.OFFER or board.turn is None else board.turn
    if seat == view.seat:
        if refusal := view.refusal(action):
            raise refusal
        hand = hand.after(action)
    else:
        _check_other_seat(view, seat, action)
    board = board.after(seat, action)
    if action.verb is Verb.SWAP:
        received = fields.read_cards(data.get("received", []), "received")
        if len(received) != len(action.cards):
            raise EuchreError("received must list the three cards drawn in the swap")
        check_distinct([*hand.dealt, *received, board.upcard], board.rules)
        board, hand = replace(board, shown=Shown(seat, hand.dealt)), hand.receiving(received)
    if board.phase is Phase.DISCARD and board.dealer == view.seat:
        hand = hand.taking(board.upcard)
    return replace(view, board=board, hand=hand)


def _after_swap_by_another(view: View, data: Mapping[str, Any]) -> View:
    if data.get("shown") is None:
        raise EuchreError("a swap by another seat needs shown, with that seat and its cards")
    given = fields.read_object(data["shown"], "shown", ("seat", "cards"))
    shown = Shown(
        fields.read_seat(given["seat"], "shown seat"), fields.read_cards(given["cards"], "shown")
    )
    board = view.board
    entitled = len(shown.cards) == HAND_SIZE and offers(board, Hand.of(shown.cards))
    if shown.seat == view.seat or not entitled:
        raise EuchreError(f"seat {shown.seat} has no farmer's hand to swap")
    check_distinct([*view.hand.dealt, *shown.cards, board.upcard], board.rules)
    return replace(view, board=replace(board.after(shown.seat, Action(Verb.SWAP)), shown=shown))


def _check_other_seat(view: View, seat: Seat, action: Action) -> None:
    """Refuses what the asking seat can tell is impossible, without knowing the other's hand."""
    if refusal := out_of_phase(view.board.phase, action):
        raise refusal
    if action.verb is Verb.PLAY:
        if objection := _objection_to_card(view, seat, action.card):
            raise EuchreError(f"seat {seat} cannot play {action.card}: {objection}")
    elif action.verb not in FACE_DOWN and (
        refusal := View(view.board, seat, _UNSEEN_HAND, view.score).refusal(action)
    ):
        raise refusal


_UNSEEN_HAND = Hand((), (), private_actions=(Action(Verb.KEEP),))


def _objection_to_card(view: View, seat: Seat, card: Card) -> str | None:
    board, shown = view.board, view.board.shown
    suit = suit_of(card, board.trump)
    if card not in board.rules.deck:
        return "it is not in the deck"
    if any(card == play.card for play in board.played):
        return "it has been played already"
    if card in view.holding or card in view.hand.buried:
        return f"seat {view.seat} had it"
    if card == board.upcard and not (board.upcard_taken and seat == board.dealer):
        return "it is the up-card"
    if (seat, suit) in board.voids:
        return f"that seat has already failed to follow {suit.word}"
    if shown and card in shown.cards:
        if seat != shown.seat:
            return f"seat {shown.seat} showed it"
        if sum(play.card in shown.cards for play in board.played) == 2:
            return "only two of the cards that it showed stayed in its hand"
    return None
