"""The course of a hand in sentences: the deal, each move and what came of it, and the result."""

from collections.abc import Iterator, Sequence

from euchre.core import Board, Game, Verb
from euchre.core.board import Shown
from euchre.core.scoring import Outcome, Result
from euchre.core.seats import BySide, Seat
from euchre.wording.actions import contract_in_words, tell_action
from euchre.wording.cards import cards_in_words, trump_in_words
from euchre.wording.grammar import Voice, count, figure, in_words, score_in_words


def tell_deal(board: Board, voice: Voice) -> str:
    if board.turned_up is None:
        return f"{voice.does(board.dealer, 'deal')} {in_words(board.rules.hand_size)} cards each."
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


def tell_story(board: Board, voice: Voice) -> Iterator[str]:
    """A hand so far: the deal, and then each move."""
    replayed = Board.start(board.rules, board.dealer, board.turned_up)
    yield tell_deal(replayed, voice)
    for seat, action in board.history:
        replayed = replayed.after(seat, action, board.shown.cards if board.shown else ())
        yield tell_move(replayed, Game(board.rules), voice)


def tell_claim(board: Board, claimed: Shown, game: Game, voice: Voice) -> str:
    """A claim of the remaining tricks, on the board as the claim left it."""
    assert board.result is not None
    told = (
        f"{voice.does(claimed.seat, 'claim')} the rest.",
        explain_result(board, board.result, voice),
        f"{voice.name(claimed.seat)} showed {cards_in_words(claimed.cards)}.",
        _tell_game(board, game, voice),
    )
    return " ".join(told).rstrip()


def _tell_game(board: Board, game: Game, voice: Voice) -> str:
    """What a finished hand means for the game, if that is anything but the next deal."""
    if (winner := game.winner) is not None:
        others = sorted((*game.score[:winner], *game.score[winner + 1 :]), reverse=True)
        win = voice.group_does(board.seating.seats_of(winner), "win")
        score = _final_score((game.score[winner], *others))
        return f"{win} the game, {score}. {why_won(game)}".rstrip()
    if game.is_over:
        return f"The game is tied, {_final_score(tuple(sorted(game.score, reverse=True)))}."
    if board.redealt and game.redeals:
        return f"{voice.does(board.dealer, 'deal')} again."
    return why_extended(game)


def why_extended(game: Game) -> str:
    """Why a game is not over, although a side has reached the target."""
    if game.is_extended and game.rules.win_by_two:
        return "It takes a lead of two to win, so the game goes on."
    return "The lead is shared, so the game goes on." if game.is_extended else ""


def _final_score(score: BySide) -> str:
    return f"{figure(score[0])} all" if len(set(score)) == 1 else score_in_words(score)


def why_won(game: Game) -> str:
    """The two endings of a game with an auction that the score does not explain by itself."""
    target, losing = game.rules.target, game.rules.variant.losing_score(game.rules)
    if game.winner is None or losing is None:
        return ""
    if min(game.score) >= target:
        return f"When both sides reach {target} on one hand, the makers win."
    return f"A side loses when it falls to {figure(losing)}." if max(game.score) < target else ""


def tell_trick(board: Board, voice: Voice) -> str:
    trick = board.finished_tricks[-1]
    seat, card = trick.winning
    had_twin = sum(play.card == card for play in trick.plays) > 1
    return f"{voice.does(seat, 'take')} the trick{f' with the first {card.name}' * had_twin}."


_TITLES = {
    Outcome.MADE: ("We made it", "They made it", "Made it"),
    Outcome.MARCH: ("We marched!", "They marched", "A march!"),
    Outcome.LONE_MARCH: ("Our lone march!", "Their lone march", "A lone march!"),
    Outcome.EUCHRED: ("We euchred them!", "We were euchred", "Euchred!"),
    Outcome.LONE_EUCHRE: ("We euchred them!", "We were euchred", "Euchred!"),
}
"""Each has a title for the side that had the better of it, for the other, and for a watcher."""
_SET_TITLES = "We set them!", "We were set", "Set!"


def result_title(board: Board, result: Result, voice: Voice) -> str:
    if board.maker is None:
        return "A new deal" if result.outcome is Outcome.REDEALT else "Thrown in"
    was_set = result.outcome is Outcome.EUCHRED and board.high_bidder is not None
    better, worse, watching = _SET_TITLES if was_set else _TITLES[result.outcome]
    if voice.listener is None:
        return watching
    made = result.outcome not in (Outcome.EUCHRED, Outcome.LONE_EUCHRE)
    went_well = board.is_making(voice.listener) == made
    if board.seating.has_partners:
        return better if went_well else worse
    maker = voice.name(board.maker)
    if made:
        return (
            f"{maker} marched{'!' * went_well}"
            if result.outcome is Outcome.MARCH
            else f"{maker} made it"
        )
    if went_well:
        return f"{'We' if board.allies_of(voice.listener) else 'You'} euchred {maker}!"
    return "You were euchred"


def explain_result(board: Board, result: Result, voice: Voice) -> str:
    if board.redealt:
        holder = voice.name(board.history[0].seat)
        return f"{holder} had one ace and no face card, so the hand is given up and nobody scores."
    if board.maker is None:
        twice = " twice" if board.turned_up else ""
        return f"Everyone passed{twice}, so the hand is thrown in and nobody scores."
    seats = board.seating.seats
    makers = [board.maker] if board.alone else [seat for seat in seats if board.is_making(seat)]
    defenders = [seat for seat in seats if not board.is_making(seat)]
    explain = _explain_three_of_five if board.high_bidder is None else _explain_bid
    return explain(board, result, voice, makers, defenders)


def _explain_three_of_five(
    board: Board, result: Result, voice: Voice, makers: list[Seat], defenders: list[Seat]
) -> str:
    who, alone = voice.group(makers), " alone" if board.alone else ""
    taken = board.tricks[board.seating.side_of(makers[0])]
    points = count(max(result.points), "point")
    match result.outcome:
        case Outcome.MARCH | Outcome.LONE_MARCH:
            return f"{who} took all five tricks{alone}, which scores {points}."
        case Outcome.MADE:
            return f"{who} took {taken} tricks{alone}. Three or four tricks score {points}."
    if board.lone_defender is None:
        each = " each" if board.seating.side_count > 2 else ""
        defence = f"{voice.group_does(defenders, 'score')} {points}{each} for the euchre"
    else:
        defence = f"{voice.does(board.lone_defender, 'score')} {points} for defending alone"
    return f"{who} needed three tricks and took {_only(taken)}. {defence}."


def _explain_bid(
    board: Board, result: Result, voice: Voice, makers: list[Seat], defenders: list[Seat]
) -> str:
    side, who = board.seating.side_of(makers[0]), voice.group(makers)
    taken, points = board.tricks[side], count(abs(result.points[side]), "point")
    if result.outcome is Outcome.LONE_MARCH:
        return f"{who} took all {in_words(taken)} tricks alone, which scores {points}."
    bid = "went alone for every trick" if board.alone else f"bid {board.bid}"
    if result.outcome is Outcome.EUCHRED:
        theirs = f"{who} {bid} and took {_only(taken)}, which loses {points}."
    else:
        theirs = f"{who} {bid} and took {taken}, which scores {points}."
    if not (against := result.points[1 - side]):
        return theirs
    return f"{theirs} {voice.group_does(defenders, 'score')} {against}, a point a trick."


def _only(tricks: int) -> str:
    return f"only {tricks}" if tricks else "none"


_ENDINGS = {
    Outcome.MADE: "made it",
    Outcome.MARCH: "marched",
    Outcome.LONE_MARCH: "marched",
    Outcome.EUCHRED: "{was} euchred",
    Outcome.LONE_EUCHRE: "{was} euchred by a lone defender",
}
_ENDINGS_OF_A_BID = _ENDINGS | {
    Outcome.MARCH: "took every trick",
    Outcome.LONE_MARCH: "took every trick",
    Outcome.EUCHRED: "{was} set",
}


def tell_in_brief(board: Board, names: Sequence[str], listener: Seat | None = None) -> str:
    """A recorded hand in one sentence, as in "Ann called clubs alone and marched"."""
    if board.redealt and board.shown:
        return f"{names[board.shown.seat]} showed an ace and no face, and asked for a redeal."
    if not board.trump_is_named or board.maker is None:
        return "Everyone passed." if board.result else "The record stops in the bidding."
    if board.high_bidder is None:
        verb = "ordered up" if board.trump and board.trump is board.upcard.suit else "called"
        bid, endings = f"{verb} {trump_in_words(board.trump)}{' alone' * board.alone}", _ENDINGS
    else:
        bid, endings = f"bid {contract_in_words(board)}", _ENDINGS_OF_A_BID
    if board.result is None:
        return f"{names[board.maker]} {bid}, but the record stops short, so nothing is scored."
    was = "were" if board.maker == listener else "was"
    return f"{names[board.maker]} {bid} and {endings[board.result.outcome].format(was=was)}."
