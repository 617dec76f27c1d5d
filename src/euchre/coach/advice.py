"""A position from a player's own account of it. What goes without saying is filled in."""

from collections.abc import Iterator
from contextlib import contextmanager

from euchre.coach.exchanges import after_anothers_swap, after_gift, after_own_swap, unseen_step
from euchre.coach.typed import Told, read_account, read_cards
from euchre.core import Action, Board, EuchreError, Phase, Rules, Verb, View, fields
from euchre.core.actions import KEEP, PASS, REDEAL, order
from euchre.core.cards import BENNY
from euchre.core.errors import SeatError
from euchre.core.game import check_open_score
from euchre.core.hand import HAND_SIZE
from euchre.core.observer import opening_view, view_after
from euchre.core.seats import BySide, Seat, partner_of

_AROUND = ("you", "the player on your left", "your partner", "the player on your right")
_FROM_THE_SEAT = {"i": 0, "me": 0, "you": 0, "left": 1, "partner": 2, "right": 3}
_FROM_THE_DEALER = {"dealer": 0, "first": 1, "second": 2, "third": 3}
_PHASE_OF = {Verb.ORDER: Phase.ORDER, Verb.CALL: Phase.CALL, Verb.DEFEND: Phase.DEFEND}
_WHICH_GIFT = "say which card you were given, as in partner gives Ah"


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
    if actions.strip() and not view.hand.dealt:
        raise EuchreError("give your five cards too: you see them once trump is named")
    for step, told in enumerate(read_account(actions, view.board.upcard), start=1):
        with _in_players_words(seat), fields.at(f"step {step} ({told.action})"):
            view = _after(view, told)
    while not view.legal and (unspoken := _unspoken(view)):
        view = view_after(view, unspoken)
    if view.board.turn is None:
        raise EuchreError("the hand is over, so there is nothing to choose")
    if seat in view.board.sitting_out and not view.legal:
        raise EuchreError("your partner is playing alone, so you have nothing to choose")
    if not view.legal and view.phase is Phase.GIVE:
        raise EuchreError(_WHICH_GIFT)
    if not view.legal:
        raise EuchreError(
            f"{name_of(view.board.turn, seat)} is next: add what happened before your turn"
        )
    return view.as_seen


def name_of(other: Seat, seat: Seat) -> str:
    """What the seat calls another: "your partner"."""
    return _AROUND[(other - seat) % 4]


def _dealt(
    hand: str, upcard: str, seat: Seat, dealer: Seat, score: BySide | None, rules: Rules
) -> View:
    cards, turned = read_cards(hand), read_cards(upcard)
    if len(cards) != HAND_SIZE and (cards or turned != (BENNY,)):
        raise EuchreError(
            f"give five cards, not {len(cards)}: your hand as it was dealt, without the up-card"
        )
    if len(turned) != 1:
        raise EuchreError(f"give one up-card, not {len(turned)}")
    if turned[0] in cards:
        raise EuchreError(f"the {turned[0].name} cannot be both dealt to you and the up-card")
    if BENNY in (*cards, *turned) and not rules.benny:
        raise EuchreError("these rules have no Benny")
    if score:
        check_open_score(rules, score)
    return opening_view(Board.start(rules, dealer, turned[0]), seat, cards, score)


def _after(view: View, told: Told) -> View:
    action, actor = told.action, _seat_named(told.who, view)
    if action.verb is Verb.SWAP:
        return _after_swap(view, told, actor)
    if action == REDEAL:
        raise EuchreError("a redeal ends the hand: ask about the new cards")
    if action == KEEP and actor not in (None, view.seat):
        return view
    while view.phase is Phase.OFFER and action != KEEP:
        view = view_after(view, KEEP)
    if view.phase is Phase.ORDER and action.suit is view.board.upcard.suit:
        action = order(alone=action.alone)
    if told.by_all:
        view = view_after(view, PASS)
        while view.phase is Phase.ORDER:
            view = view_after(view, PASS)
        return view
    view = _up_to(view, action, actor)
    turn = view.board.turn
    if actor is not None and turn is not None and turn != actor and action != KEEP:
        raise SeatError("{0} had to act first, not {1}", turn, actor)
    if action.verb is Verb.GIVE and view.phase is Phase.GIVE and view.seat == view.board.maker:
        if not action.cards:
            raise EuchreError(_WHICH_GIFT)
        return after_gift(view, action.card)
    only_alone = view.board.rules.canadian_loner and turn == partner_of(view.board.dealer)
    if action.verb is Verb.ORDER and only_alone:
        action = order(alone=True)
    return view_after(view, action)


def _up_to(view: View, action: Action, actor: Seat | None) -> View:
    """Fills in the passes and the unseen cards that must have come before the action."""
    while unspoken := _unspoken(view):
        if view.phase in (Phase.DISCARD, Phase.GIVE):
            is_due = action.verb is unspoken.verb and actor in (None, view.board.turn)
        elif action.verb in (Verb.PLAY, Verb.GIVE):
            is_due = view.phase in (Phase.ORDER, Phase.CALL)
        elif actor is None or action.verb in (Verb.DISCARD, Verb.KEEP):
            is_due = True
        else:
            in_phase = _PHASE_OF.get(action.verb, view.phase) is view.phase
            too_late = action.verb is Verb.ORDER and not in_phase
            is_due = too_late or (in_phase and view.board.turn == actor)
        if is_due:
            break
        view = view_after(view, unspoken)
    return view


def _unspoken(view: View) -> Action | None:
    """What the seat to act is taken to have done, if the account skips it."""
    board = view.board
    if board.dealer_is_stuck:
        return None
    return PASS if board.phase in (Phase.ORDER, Phase.CALL, Phase.DEFEND) else unseen_step(view)


def _after_swap(view: View, told: Told, actor: Seat | None) -> View:
    if not view.board.rules.has_swaps:
        raise EuchreError("these rules have no farmer's hand, and no going under")
    if actor is not None and actor != view.seat:
        return after_anothers_swap(view, actor, told.action.cards)
    if view.phase is not Phase.OFFER:
        hand = "farmer's hand" if view.board.rules.farmers_hand else "three low cards"
        raise EuchreError(f"you have no {hand} to swap")
    if len(told.drawn) != len(told.action.cards):
        raise EuchreError("say what you drew, as in swap 9s 9h Td for As Kh Qc")
    cards = " ".join(map(str, told.action.cards))
    return after_own_swap(view, Action.parse(f"swap {cards}"), told.drawn)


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
        raise EuchreError(error.describe(lambda other: name_of(other, seat))) from None
