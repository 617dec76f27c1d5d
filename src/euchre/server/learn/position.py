"""One seat's view as a still picture, for a lesson, a puzzle or a question."""

from collections.abc import Iterator

from euchre.core import Action, Board, Game, Phase, Verb, View
from euchre.core.seats import clockwise_from, side_of
from euchre.table.views.board import Json, hand_json, seats_json
from euchre.table.views.catalogue import rule_names
from euchre.table.views.holding import cards_json
from euchre.table.views.narration import tell_deal, tell_move
from euchre.table.views.voice import Voice

# Each from the viewer's seat, clockwise.
THE_REGULARS = ("You", "Opal", "Hollis", "Chet")
BY_PLACE = ("You", "Left", "Partner", "Right")


def position_json(view: View, names: tuple[str, ...] = BY_PLACE) -> Json:
    """Seats run clockwise from the viewer's, and pairs give the viewer's side first."""
    board, us = view.board, side_of(view.seat)
    around = clockwise_from(view.seat)
    voice = Voice(dict(zip(around, names, strict=True)), view.seat)
    seats = seats_json(board)
    played = dict(board.trick.plays) if board.trick else {}
    hand = hand_json(board, offering=False)
    return {
        "seats": [
            {
                "name": voice.name(seat),
                "dealer": seat == board.dealer,
                "maker": seat == board.maker,
                "turn": seat == board.turn,
                "out": seats[seat]["out"],
                "bid": seats[seat]["bid"] and seats[seat]["bid"]["text"],
                "card": str(played[seat]) if seat in played else None,
                "led": seat == next(iter(played), None),
            }
            for seat in around
        ],
        **{key: hand[key] for key in ("upcard", "upcard_is", "trump", "alone")},
        "score": view.score and (view.score[us], view.score[1 - us]),
        "tricks": (board.tricks[us], board.tricks[1 - us]) if board.finished_tricks else None,
        "rules": rule_names(board.rules),
        "cards": [
            {"card": each["card"], "bower": each["bower"]} for each in cards_json(view, asked=False)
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
        "label": _label(board, action),
        "suit": action.suit,
        "card": str(action.card) if len(action.cards) == 1 else None,
    }


def _label(board: Board, action: Action) -> str:
    alone = " alone" if action.alone else ""
    match action.verb:
        case Verb.ORDER:
            return ("Pick it up" if board.turn == board.dealer else "Order up") + alone
        case Verb.CALL:
            return (action.suit.word.title() if action.suit else "No trump") + alone
        case Verb.REDEAL:
            return "Ask for a redeal"
    cards = ", ".join(f"the {card.name}" for card in action.cards)
    return f"{action.verb.title()} {cards}".strip() + alone


def _story(board: Board, voice: Voice) -> Iterator[str]:
    replayed = Board.start(board.rules, board.dealer, board.upcard)
    yield tell_deal(replayed, voice)
    for seat, action in board.history:
        replayed = replayed.after(seat, action, board.shown.cards if board.shown else ())
        yield tell_move(replayed, Game(board.rules), voice)
