"""The course of a hand in sentences: the deal, each move and what came of it, and the result."""

from collections.abc import Sequence

from euchre.core import Board, Game, Verb
from euchre.core.board import Shown
from euchre.core.scoring import Outcome, Result
from euchre.core.seats import Seat, side_of
from euchre.wording.actions import tell_action
from euchre.wording.cards import trump_in_words
from euchre.wording.grammar import Voice, count, listed


def tell_deal(board: Board, voice: Voice) -> str:
    told = f"{voice.does(board.dealer, 'deal')}. The up-card is the {board.upcard.name}."
    if board.blind:
        return f"{told} {voice.name(board.dealer)} must name trump before anyone sees a card."
    return told


def tell_move(board: Board, game: Game, voice: Voice) -> str:
    """The last move on the board, and all that came of it."""
    seat, action = board.history[-1]
    told = tell_action(board, seat, action, voice)
    if action.verb is Verb.PLAY and board.trick is None:
        told = f"{told} {tell_trick(board, voice)}"
    if result := board.result:
        told = f"{told} {explain_result(board, result, voice)} {_tell_game(board, game, voice)}"
    return told.rstrip()


def tell_claim(board: Board, claimed: Shown, game: Game, voice: Voice) -> str:
    """A claim of the remaining tricks, on the board as the claim left it."""
    assert board.result is not None
    told = (
        f"{voice.does(claimed.seat, 'claim')} the rest.",
        explain_result(board, board.result, voice),
        f"{voice.name(claimed.seat)} showed {listed([f'the {c.name}' for c in claimed.cards])}.",
        _tell_game(board, game, voice),
    )
    return " ".join(told).rstrip()


def _tell_game(board: Board, game: Game, voice: Voice) -> str:
    """What a finished hand means for the game, if that is anything but the next deal."""
    if (winner := game.winner) is not None:
        won, lost = game.score[winner], game.score[1 - winner]
        return f"{voice.side(winner)} win the game, {won} to {lost}."
    if game.is_over:
        return f"The game is tied, {game.score[0]} all."
    if board.redealt and game.redeals:
        return f"{voice.does(board.dealer, 'deal')} again."
    return "It takes a lead of two to win, so the game goes on." if game.is_extended else ""


def tell_trick(board: Board, voice: Voice) -> str:
    return f"{voice.does(board.finished_tricks[-1].winning.seat, 'take')} the trick."


_TITLES = {
    Outcome.MADE: ("We made it", "They made it", "Made it"),
    Outcome.MARCH: ("We marched!", "They marched", "A march!"),
    Outcome.LONE_MARCH: ("Our lone march!", "Their lone march", "A lone march!"),
    Outcome.EUCHRED: ("We euchred them!", "We were euchred", "Euchred!"),
    Outcome.LONE_EUCHRE: ("We euchred them!", "We were euchred", "Euchred!"),
}
"""Each has a title for the side that scored, for the other side, and for a watcher."""


def result_title(result: Result, voice: Voice) -> str:
    if result.outcome is Outcome.THROWN_IN:
        return "Thrown in"
    if result.outcome is Outcome.REDEALT:
        return "A new deal"
    scored, conceded, watching = _TITLES[result.outcome]
    if voice.listener is None:
        return watching
    return scored if result.points[side_of(voice.listener)] else conceded


def explain_result(board: Board, result: Result, voice: Voice) -> str:
    if board.redealt:
        holder = voice.name(board.history[0].seat)
        return f"{holder} had one ace and no face card, so the hand is given up and nobody scores."
    if board.maker is None:
        return "Everyone passed twice, so the hand is thrown in and nobody scores."
    side = side_of(board.maker)
    makers = voice.name(board.maker) if board.alone else voice.side(side)
    alone = " alone" if board.alone else ""
    taken, points = board.tricks[side], count(max(result.points), "point")
    match result.outcome:
        case Outcome.MARCH | Outcome.LONE_MARCH:
            return f"{makers} took all five tricks{alone}, which scores {points}."
        case Outcome.MADE:
            return f"{makers} took {taken} tricks{alone}. Three or four tricks score {points}."
    took = f"only {taken}" if taken else "none"
    if board.lone_defender is None:
        defence = f"{voice.side(1 - side)} score {points} for the euchre"
    else:
        defence = f"{voice.does(board.lone_defender, 'score')} {points} for defending alone"
    return f"{makers} needed three tricks and took {took}. {defence}."


_ENDINGS = {
    Outcome.MADE: "made it",
    Outcome.MARCH: "marched",
    Outcome.LONE_MARCH: "marched",
    Outcome.EUCHRED: "{was} euchred",
    Outcome.LONE_EUCHRE: "{was} euchred by a lone defender",
}


def tell_in_brief(board: Board, names: Sequence[str], listener: Seat | None = None) -> str:
    """A recorded hand in one sentence, as in "Ann called clubs alone and marched"."""
    if board.redealt and board.shown:
        return f"{names[board.shown.seat]} showed an ace and no face, and asked for a redeal."
    if board.maker is None:
        return "Everyone passed." if board.result else "The record stops in the bidding."
    verb = "ordered up" if board.trump and board.trump is board.upcard.suit else "called"
    bid = f"{names[board.maker]} {verb} {trump_in_words(board.trump)}{' alone' * board.alone}"
    if board.result is None:
        return f"{bid}, but the record stops short, so nothing is scored."
    was = "were" if board.maker == listener else "was"
    return f"{bid} and {_ENDINGS[board.result.outcome].format(was=was)}."
