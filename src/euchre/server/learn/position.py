"""One seat's view as a still picture, for a lesson, a puzzle or a question."""

from collections.abc import Iterator

from euchre.core import Action, Board, Game, Phase, View
from euchre.core.fields import write_trump
from euchre.core.seats import clockwise_from, side_of
from euchre.server.http.replies import Json
from euchre.table.views.board import held_cards, latest_bids, upcard_is
from euchre.wording.actions import label
from euchre.wording.grammar import Voice
from euchre.wording.narration import tell_deal, tell_move
from euchre.wording.rules import rule_names

# Each from the viewer's seat, clockwise.
THE_REGULARS = ("You", "Opal", "Hollis", "Chet")
BY_PLACE = ("You", "Left", "Partner", "Right")


def position_json(view: View, names: tuple[str, ...] = BY_PLACE) -> Json:
    """Seats run clockwise from the viewer's, and pairs give the viewer's side first."""
    board, us = view.board, side_of(view.seat)
    around = clockwise_from(view.seat)
    voice = Voice(dict(zip(around, names, strict=True)), view.seat)
    bids = latest_bids(board)
    played = dict(board.trick.plays) if board.trick else {}
    return {
        "seats": [
            {
                "name": voice.name(seat),
                "dealer": seat == board.dealer,
                "maker": seat == board.maker,
                "turn": seat == board.turn,
                "out": board.is_out(seat),
                "bid": bids[seat].text if seat in bids else None,
                "card": str(played[seat]) if seat in played else None,
                "led": seat == next(iter(played), None),
            }
            for seat in around
        ],
        "upcard": str(board.upcard),
        "upcard_is": upcard_is(board),
        "trump": write_trump(board),
        "alone": board.alone,
        "score": view.score and (view.score[us], view.score[1 - us]),
        "tricks": (board.tricks[us], board.tricks[1 - us]) if board.finished_tricks else None,
        "rules": rule_names(board.rules),
        "cards": [
            {"card": each.card, "bower": each.bower} for each in held_cards(view, asked=False)
        ],
        "story": list(_story(board, voice)),
    }


def question_json(view: View, names: tuple[str, ...] = BY_PLACE) -> Json:
    """With the ways to answer: a verb to put before any card in the hand, or else the bids."""
    by_card = view.phase in (Phase.PLAY, Phase.DISCARD, Phase.GIVE)
    return {
        "position": position_json(view, names),
        "verb": view.phase.value if by_card else None,
        "bids": [] if by_card else [choice_json(view.board, action) for action in view.legal],
    }


def choice_json(board: Board, action: Action) -> Json:
    return {
        "action": str(action),
        "label": label(board, board.turn, action),
        "suit": action.suit,
        "card": str(action.card) if len(action.cards) == 1 else None,
    }


def _story(board: Board, voice: Voice) -> Iterator[str]:
    replayed = Board.start(board.rules, board.dealer, board.upcard)
    yield tell_deal(replayed, voice)
    for seat, action in board.history:
        replayed = replayed.after(seat, action, board.shown.cards if board.shown else ())
        yield tell_move(replayed, Game(board.rules), voice)
