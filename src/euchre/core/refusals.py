"""Words for an action that `legality` has not allowed. Nothing is decided here."""

from euchre.core.actions import Action, Verb
from euchre.core.board import Board, Phase
from euchre.core.cards import Card, Suit
from euchre.core.errors import IllegalActionError, Reason
from euchre.core.hand import Hand
from euchre.core.legality import offers
from euchre.core.ranking import left_bower, suit_of
from euchre.core.seats import Seat

_EXPECTED: dict[Phase, tuple[set[Verb], str]] = {
    Phase.OFFER: ({Verb.SWAP, Verb.KEEP}, "First swap three cards or keep your farmer's hand."),
    Phase.ORDER: ({Verb.PASS, Verb.ORDER}, "This is round one of the bidding: pass or order up."),
    Phase.CALL: ({Verb.PASS, Verb.CALL}, "This is round two of the bidding: pass or name a suit."),
    Phase.DISCARD: ({Verb.DISCARD}, "The dealer must discard a card first."),
    Phase.DEFEND: ({Verb.PASS, Verb.DEFEND}, "First choose whether to defend alone or pass."),
    Phase.PLAY: ({Verb.PLAY}, "The bidding is over: play a card."),
}


def explain(board: Board, seat: Seat, hand: Hand, action: Action) -> IllegalActionError:
    offered = bool(offers(board, hand))
    if board.phase is Phase.OVER:
        return IllegalActionError(Reason.HAND_OVER, "The hand is over.")
    if seat != board.turn and not offered:
        return IllegalActionError(Reason.NOT_YOUR_TURN, "It is not your turn.")
    if refusal := out_of_phase(Phase.OFFER if offered else board.phase, action):
        return refusal
    if action.verb in (Verb.PASS, Verb.CALL):
        return _explain_bid(board, action)
    for card in action.cards:
        if card not in hand.holding:
            return IllegalActionError(Reason.CARD_NOT_HELD, f"You do not hold the {card.name}.")
    if action.verb is Verb.PLAY and action.cards and board.trick:
        return _explain_revoke(action.card, hand, board.trick.led, board.trump)
    wanted = "three cards" if action.verb is Verb.SWAP else "card"
    return IllegalActionError(Reason.WRONG_CARD_COUNT, f"Name the {wanted} to {action.verb}.")


def out_of_phase(phase: Phase, action: Action) -> IllegalActionError | None:
    verbs, instruction = _EXPECTED[phase]
    return None if action.verb in verbs else IllegalActionError(Reason.WRONG_PHASE, instruction)


def _explain_bid(board: Board, action: Action) -> IllegalActionError:
    if action.verb is Verb.PASS:
        message = "The dealer is stuck, and must name a suit."
        return IllegalActionError(Reason.DEALER_STUCK, message)
    if action.suit is None:
        return IllegalActionError(Reason.NO_TRUMP_OFF, "These rules do not allow no trump.")
    message = f"{board.upcard.suit.word.title()} were turned down, so they cannot be trump."
    return IllegalActionError(Reason.SUIT_TURNED_DOWN, message)


def _explain_revoke(card: Card, hand: Hand, led: Suit, trump: Suit | None) -> IllegalActionError:
    one = led.word[:-1]
    if trump:
        bower = left_bower(trump)
        if card == bower and led is bower.suit:
            return IllegalActionError(
                Reason.LEFT_BOWER_CANNOT_FOLLOW,
                f"The {bower.name} is the left bower, so it is a trump, not a {one}. "
                f"You must follow with a {one}.",
            )
        if [held for held in hand.holding if suit_of(held, trump) is led] == [bower]:
            return IllegalActionError(
                Reason.LEFT_BOWER_MUST_FOLLOW,
                f"Trump was led, and your {bower.name} is the left bower. "
                f"It counts as a {one}, so you must play it.",
            )
    lead = f"Trump was led ({led.word})" if led is trump else f"{led.word.title()} were led"
    return IllegalActionError(Reason.MUST_FOLLOW, f"{lead}, so you must follow with a {one}.")
