"""What to do now, worded for somebody who has never played."""

from euchre.core import Board, Phase, View
from euchre.core.actions import PASS
from euchre.core.ranking import suit_of
from euchre.core.seats import partner_of
from euchre.server.present.voice import Voice


def ask(view: View, voice: Voice) -> str:
    """For the seat that must choose."""
    match view.phase:
        case Phase.OFFER:
            return "A farmer's hand! Choose three cards to swap for new ones, or keep it."
        case Phase.ORDER:
            return _ask_round_one(view, voice)
        case Phase.CALL if PASS in view.legal:
            return "Name another suit as trump if your side can take three tricks, or pass."
        case Phase.CALL:
            return "You are the dealer and you are stuck: name a suit as trump."
        case Phase.DISCARD:
            return "You hold six cards now. Choose one to discard."
        case Phase.DEFEND:
            return "Defend alone, for 4 points if you take three tricks? Or pass."
    return _ask_card(view)


def _ask_round_one(view: View, voice: Voice) -> str:
    board = view.board
    question = f"Want {board.upcard.suit.word} as trump?"
    if view.seat == board.dealer:
        return f"{question} Pick it up if your side can take three tricks, or pass."
    dealer = voice.name(board.dealer)
    return f"{question} Order up ({dealer} gets the card) to try for three tricks, or pass."


def _ask_card(view: View) -> str:
    trick, trump = view.board.trick, view.board.trump
    if trick is None:
        return "Your lead. Play any card."
    led = f"trump ({trick.led.word})" if trick.led is trump else trick.led.word
    if any(suit_of(card, trump) is trick.led for card in view.holding):
        return f"Your turn. Follow with {led}."
    return f"Your turn. You have no {led}, so play any card."


def wait_for(board: Board, voice: Voice) -> str:
    """For everybody else."""
    if board.turn is None:
        return ""
    if voice.listener is not None and voice.listener in board.sitting_out:
        return f"{voice.name(partner_of(voice.listener))} is going alone, so you sit this one out."
    doing = {Phase.PLAY: "play", Phase.DISCARD: "discard"}.get(board.phase, "speak")
    return f"Waiting for {voice.name(board.turn)} to {doing}."
