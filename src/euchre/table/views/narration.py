"""What just happened, in a sentence or two. Only the public board is read."""

from euchre.core import Action, Board, Game, Phase, Verb
from euchre.core.cards import BENNY
from euchre.core.ranking import left_bower, right_bower
from euchre.core.scoring import Outcome, Result
from euchre.core.seats import Seat, partner_of, side_of
from euchre.table.views.voice import Voice, count


def tell_deal(board: Board, voice: Voice) -> str:
    told = f"{voice.does(board.dealer, 'deal')}. The up-card is the {board.upcard.name}."
    if board.blind:
        return f"{told} {voice.name(board.dealer)} must name trump before anyone sees a card."
    return told


def tell_move(board: Board, game: Game, voice: Voice) -> str:
    """The last move on the board, and all that came of it."""
    seat, action = board.history[-1]
    sentences = [tell_action(board, seat, action, voice)]
    if action.verb is Verb.PLAY and board.trick is None:
        sentences.append(f"{voice.does(board.finished_tricks[-1].winning.seat, 'take')} the trick.")
    if result := board.result:
        sentences.append(explain_result(board, result, voice))
    if (winner := game.winner) is not None:
        won, lost = game.score[winner], game.score[1 - winner]
        sentences.append(f"{voice.side(winner)} win the game, {won} to {lost}.")
    elif game.is_over:
        sentences.append(f"The game is tied, {game.score[0]} all.")
    elif board.redealt and game.redeals:
        sentences.append(f"{voice.does(board.dealer, 'deal')} again.")
    elif result and game.rules.win_by_two and max(game.score) >= game.rules.target:
        sentences.append("It takes a lead of two to win, so the game goes on.")
    return " ".join(sentences)


def tell_action(board: Board, seat: Seat, action: Action, voice: Voice) -> str:
    match action.verb:
        case Verb.PLAY:
            return _tell_card(board, seat, action, voice)
        case Verb.PASS if board.phase is Phase.CALL and seat == board.dealer:
            return f"{voice.does(seat, 'pass')}, and the {board.upcard.name} is turned down."
        case Verb.PASS if board.maker is not None:
            return f"{voice.name(seat)} will not defend alone."
        case Verb.PASS:
            return f"{voice.does(seat, 'pass')}."
        case Verb.ORDER | Verb.CALL:
            return _tell_call(board, seat, action, voice)
        case Verb.DISCARD:
            return f"{voice.does(seat, 'discard')} a card face down."
        case Verb.DEFEND:
            return f"{voice.does(seat, 'defend')} alone. {voice.does(partner_of(seat), 'sit')} out."
        case Verb.GIVE if partner_of(seat) == voice.listener:
            # The prompt that follows names the card.
            return f"{voice.does(seat, 'sit')} out."
        case Verb.GIVE:
            return f"{voice.does(seat, 'give')} {voice.name(partner_of(seat))} a card face down."
        case Verb.REDEAL:
            return f"{voice.does(seat, 'ask')} for a new deal, showing: {_shown(board)}."
        case Verb.SWAP | Verb.KEEP if board.rules.going_under:
            return f"{voice.does(seat, 'go')} under, swapping: {_shown(board)}."
        case Verb.SWAP | Verb.KEEP:
            return f"{voice.does(seat, 'swap')} three cards from a farmer's hand: {_shown(board)}."


def _shown(board: Board) -> str:
    return ", ".join(card.name for card in board.shown.cards) if board.shown else ""


def name_of_offer(board: Board) -> str:
    """The rule under which cards have been shown."""
    if board.redealt:
        return "Ace, no face"
    return "Going under" if board.rules.going_under else "Farmer's hand"


def _tell_card(board: Board, seat: Seat, action: Action, voice: Voice) -> str:
    verb = "lead" if board.trick and len(board.trick.plays) == 1 else "play"
    bower = ""
    if board.trump and action.card == right_bower(board.trump):
        bower = ", the right bower"
    elif board.trump and action.card == left_bower(board.trump):
        bower = ", the left bower"
    elif action.card == BENNY:
        bower = ", the top trump"
    return f"{voice.does(seat, verb)} the {action.card.name}{bower}."


def _tell_call(board: Board, seat: Seat, action: Action, voice: Voice) -> str:
    if action.verb is Verb.CALL:
        call = f"{voice.does(seat, 'call')} {action.suit.word if action.suit else 'no trump'}"
    else:
        verb = "pick" if seat == board.dealer else "order"
        call = f"{voice.does(seat, verb)} up the {board.upcard.name}"
    trump = f" {board.trump.word.title()} are trump." if board.trump else ""
    if board.upcard == BENNY:
        trump += f" {voice.does(seat, 'take')} the Benny."
    if action.alone and board.rules.partners_best:
        return f"{call}, alone.{trump} {voice.name(partner_of(seat))} will give a card and sit out."
    if action.alone:
        return f"{call}, alone.{trump} {voice.does(partner_of(seat), 'sit')} out."
    return f"{call}.{trump}"


def bid_bubble(board: Board, seat: Seat, action: Action) -> str | None:
    """The words that appear beside a speaker."""
    match action.verb:
        case Verb.PASS:
            return "Pass"
        case Verb.ORDER:
            words = "Pick it up" if seat == board.dealer else "Order up"
        case Verb.CALL:
            words = action.suit.word.title() if action.suit else "No trump"
        case Verb.DEFEND:
            return "Defend alone"
        case Verb.SWAP | Verb.REDEAL:
            return name_of_offer(board)
        case _:
            return None
    return f"{words}, alone" if action.alone else words


_TITLES = {
    Outcome.MADE: ("We made it", "They made it", "Made it"),
    Outcome.MARCH: ("We marched!", "They marched", "A march!"),
    Outcome.LONE_MARCH: ("Our lone march!", "Their lone march", "A lone march!"),
    Outcome.EUCHRED: ("We euchred them!", "We were euchred", "Euchred!"),
    Outcome.LONE_EUCHRE: ("We euchred them!", "We were euchred", "Euchred!"),
}
"""For the side that scored, for the other side, and for a watcher."""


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
