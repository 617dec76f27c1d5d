"""A seat's view as a row of integers, in which every other hand is empty."""

from euchre.core import Game, Phase, Rules, Verb, View
from euchre.core.actions import REDEAL
from euchre.core.cards import SUITS
from euchre.core.seats import BySide
from euchre.packed import state as s
from euchre.packed.numbers import rule_bits
from euchre.packed.tables import NUMBER_OF, TRUMPS, card_set

_PHASES = {
    Phase.OFFER: s.OFFER,
    Phase.ORDER: s.ROUND_ONE,
    Phase.CALL: s.ROUND_TWO,
    Phase.DISCARD: s.DISCARD,
    Phase.DEFEND: s.DEFENCE,
    Phase.GIVE: s.GIVING,
    Phase.PLAY: s.PLAY,
    Phase.OVER: s.OVER,
}


def phase_number(view: View) -> int:
    if view.board.blind:
        return s.BLIND
    phase = view.phase
    return s.REDEAL_OFFER if phase is Phase.OFFER and REDEAL in view.legal else _PHASES[phase]


def needs_of(view: View) -> BySide:
    return needs_at(view.board.rules, view.race_score)


def needs_at(rules: Rules, score: BySide | None) -> BySide:
    """How far each side is from the target, or zeros when only this hand matters."""
    if score is None or Game(rules, score=score).is_over:
        return 0, 0
    # To be won by two, a game is in effect to two more than the lower score.
    target = max(rules.target, min(score) + 2) if rules.win_by_two else rules.target
    return target - score[0], target - score[1]


def seen_state(view: View) -> list[int]:
    """For the seat to act. It has what the network reads, which is not enough to play on from."""
    board, trick, shown = view.board, view.board.trick, view.board.shown
    state = [0] * s.SIZE
    state[s.HANDS + view.seat] = card_set(view.holding)
    state[s.BURIED + view.seat] = card_set(view.hand.buried)
    for seat, card in board.played:
        state[s.PLAYED + seat] |= 1 << NUMBER_OF[card]
    for seat, card in trick.plays if trick else ():
        state[s.ON_TABLE + seat] = 1 << NUMBER_OF[card]
    for seat, suit in board.voids:
        state[s.VOIDS] |= 1 << 4 * seat + SUITS.index(suit)
    for _, action in board.history:
        if action.verb in (Verb.ORDER, Verb.CALL):
            break
        state[s.PASSES] += action.verb is Verb.PASS
    state[s.TRICKS : s.TRICKS + 2] = board.tricks
    state[s.NEEDS : s.NEEDS + 2] = needs_of(view)
    for place, value in {
        s.RULES: rule_bits(board.rules),
        s.DEALER: board.dealer,
        s.UPCARD: NUMBER_OF[board.upcard],
        s.UPCARD_TAKEN: board.upcard_taken,
        s.PHASE: phase_number(view),
        s.TURN: view.seat,
        s.MAKER: board.maker,
        s.TRUMP: TRUMPS.index(board.trump),
        s.ALONE: board.alone,
        s.LONE_DEFENDER: board.lone_defender,
        s.LEADER: trick.plays[0].seat if trick else None,
        s.LED: SUITS.index(trick.led) if trick else None,
        s.WINNER: trick.winning.seat if trick else None,
        s.SWAPPER: shown.seat if shown else None,
        s.SHOWN: card_set(shown.cards) if shown else 0,
        s.CARD_GIVEN: board.card_given,
    }.items():
        state[place] = s.NOBODY if value is None else int(value)
    return state
