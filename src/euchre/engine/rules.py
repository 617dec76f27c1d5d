"""The compiled rules: dealing, legal actions, bidding, play and scoring.

Unlike `euchre.core`, these functions change a state in place.
"""

import numpy as np

from euchre.engine import state as s
from euchre.engine.bits import count, nth_index
from euchre.engine.card_arrays import HEIGHT, SUIT_CARDS, SUIT_OF
from euchre.engine.cards import ACES, NO_TRUMP, TEN_OR_LOWER, THE_BENNY
from euchre.engine.compiling import Ints, kernel
from euchre.engine.packing import RULE_BITS
from euchre.engine.rng import one_of

# Compiled code cannot read a dictionary, so each rule's bit is looked up here.
STICK_THE_DEALER = RULE_BITS["stick_the_dealer"]
DEALERS_LEFT_LEADS = RULE_BITS["loner_lead=dealer"]
FARMERS_HAND = RULE_BITS["farmers_hand"]
DEFENDING_ALONE = RULE_BITS["defend_alone"]
NO_TRUMP_CALLS = RULE_BITS["no_trump"]
CANADIAN_LONER = RULE_BITS["canadian_loner"]
NATURAL_TRUMP = RULE_BITS["natural_trump"]
GOING_UNDER = RULE_BITS["going_under"]
ACE_NO_FACE = RULE_BITS["ace_no_face"]
PARTNERS_BEST = RULE_BITS["partners_best"]
OFFERS = FARMERS_HAND | GOING_UNDER | ACE_NO_FACE
"""The rules that offer a poor hand a swap or a redeal before the bidding."""

_SWAP_PLACES = np.array(s.SWAP_PLACES)
_SWAPS = np.array([(1 << s.SWAP + np.flatnonzero(_SWAP_PLACES[:, 2] < n)).sum() for n in range(6)])
"""The set of legal swaps, indexed by the number of low cards in the hand."""


# Dealing


@kernel
def deal(state: Ints, stream: Ints, deck: int, rules: int, dealer: int) -> None:
    """Deals at random from the set of cards `deck`."""
    for seat in range(4):
        state[s.HANDS + seat] = hand = draw(stream, deck, 5)
        deck ^= hand
    upcard = one_of(stream, deck)
    start(state, rules, dealer, upcard, draw(stream, deck ^ 1 << upcard, 3))


@kernel
def draw(stream: Ints, cards: int, how_many: int) -> int:
    drawn = 0
    for _ in range(how_many):
        drawn |= 1 << one_of(stream, cards ^ drawn)
    return drawn


@kernel
def start(state: Ints, rules: int, dealer: int, upcard: int, under_upcard: int) -> None:
    """Begins a deal with the hands that are already in the state."""
    for place in range(s.PLAYED, s.SIZE):
        state[place] = 0
    state[s.RULES] = rules
    state[s.DEALER] = dealer
    state[s.UPCARD] = upcard
    state[s.UNDER_UPCARD] = under_upcard
    state[s.TRUMP] = NO_TRUMP
    for place in (s.MAKER, s.LONE_DEFENDER, s.LEADER, s.LED, s.WINNER, s.SWAPPER):
        state[place] = s.NOBODY
    if upcard == THE_BENNY:
        _turn_to(state, s.BLIND, dealer)
    else:
        _offer_from(state, 0)


@kernel
def copy(state: Ints, to: Ints) -> None:
    """Assigning a slice may make an array, which a kernel cannot do."""
    for field in range(s.SIZE):
        to[field] = state[field]


# Legal actions


@kernel
def legal(state: Ints) -> int:
    """The set of actions that the seat to act may take."""
    phase, seat = state[s.PHASE], state[s.TURN]
    if phase == s.PLAY:
        hand = state[s.HANDS + seat]
        if state[s.LED] == s.NOBODY:
            return int(hand)
        return int(hand & SUIT_CARDS[state[s.TRUMP], state[s.LED]] or hand)
    if phase == s.ROUND_ONE:
        return _orders(state, seat)
    if phase == s.ROUND_TWO:
        return _calls(state, seat)
    if phase in (s.DISCARD, s.GIVING):
        return int(state[s.HANDS + seat])
    if phase == s.DEFENCE:
        return 1 << s.PASS | 1 << s.DEFEND
    if phase == s.OFFER:
        return int(1 << s.KEEP | _SWAPS[count(state[s.HANDS + seat] & TEN_OR_LOWER)])
    if phase == s.REDEAL_OFFER:
        return 1 << s.KEEP | 1 << s.REDEAL
    return 0xFF << s.CALL if phase == s.BLIND else 0


@kernel
def _may_make(state: Ints, seat: int, suit: int) -> bool:
    return not state[s.RULES] & NATURAL_TRUMP or bool(state[s.HANDS + seat] >> 8 * suit & 255)


@kernel
def _orders(state: Ints, seat: int) -> int:
    if not _may_make(state, seat, state[s.UPCARD] >> 3):
        return 1 << s.PASS
    only_alone = state[s.RULES] & CANADIAN_LONER and seat == state[s.DEALER] ^ 2
    return 1 << s.PASS | (2 if only_alone else 3) << s.ORDER


@kernel
def _calls(state: Ints, seat: int) -> int:
    calls = 3 << s.CALL + 2 * NO_TRUMP if state[s.RULES] & NO_TRUMP_CALLS else 0
    for suit in range(4):
        if suit != state[s.UPCARD] >> 3 and _may_make(state, seat, suit):
            calls |= 3 << s.CALL + 2 * suit
    stuck = state[s.RULES] & STICK_THE_DEALER and seat == state[s.DEALER]
    return calls if stuck and calls else calls | 1 << s.PASS


# Taking an action


@kernel
def apply(state: Ints, action: int) -> None:
    """Takes an action, which must be legal."""
    phase, seat = state[s.PHASE], state[s.TURN]
    if phase == s.PLAY:
        _play(state, seat, action)
    elif action == s.PASS:
        _pass(state, seat)
    elif phase == s.ROUND_ONE:
        _make(state, seat, state[s.UPCARD] >> 3, action - s.ORDER)
        _pick_up(state)
    elif phase in (s.ROUND_TWO, s.BLIND):
        _call(state, seat, action)
    elif phase == s.DISCARD:
        _discard(state, seat, action)
    elif phase == s.GIVING:
        _give(state, seat, action)
    elif action == s.DEFEND:
        state[s.LONE_DEFENDER] = seat
        state[s.SITTING_OUT] |= 1 << (seat ^ 2)
        _partners_best(state)
    else:
        _answer_offer(state, seat, action)


@kernel
def points(state: Ints) -> int:
    """What side 0 scores for a finished hand, or minus what side 1 does."""
    maker = state[s.MAKER]
    if maker == s.NOBODY:
        return 0
    taken = state[s.TRICKS + (maker & 1)]
    if taken == 5:
        for_makers = 4 if state[s.ALONE] else 2
    elif taken >= 3:
        for_makers = 1
    else:
        for_makers = -2 if state[s.LONE_DEFENDER] == s.NOBODY else -4
    return -for_makers if maker & 1 else for_makers


@kernel
def swapped_cards(hand: int, action: int) -> int:
    cards = 0
    for place in range(3):
        cards |= 1 << nth_index(hand & TEN_OR_LOWER, _SWAP_PLACES[action - s.SWAP, place])
    return cards


@kernel
def _offer_from(state: Ints, asked: int) -> None:
    """Turns to the next offer, or to bids. Steps 0 to 3 offer a redeal, and 4 to 7 a swap."""
    rules = state[s.RULES]
    if rules & OFFERS:
        most_high = 2 if rules & GOING_UNDER else 0 if rules & FARMERS_HAND else -1
        for step in range(asked, 8):
            seat = (state[s.DEALER] + 1 + step) & 3
            high = state[s.HANDS + seat] & ~TEN_OR_LOWER
            if step < 4 and rules & ACE_NO_FACE and count(high) == 1 and high & ACES:
                return _turn_to(state, s.REDEAL_OFFER, seat)
            if step >= 4 and count(high) <= most_high:
                return _turn_to(state, s.OFFER, seat)
    return _turn_to(state, s.ROUND_ONE, (state[s.DEALER] + 1) & 3)


@kernel
def _answer_offer(state: Ints, seat: int, action: int) -> None:
    if action == s.KEEP:
        asked = ((seat - state[s.DEALER] - 1) & 3) + 1
        _offer_from(state, asked + 4 if state[s.PHASE] == s.OFFER else asked)
    elif action == s.REDEAL:
        _turn_to(state, s.OVER, s.NOBODY)
    else:
        _swap(state, seat, action)


@kernel
def _swap(state: Ints, seat: int, action: int) -> None:
    state[s.SWAPPER] = seat
    hand = state[s.HANDS + seat]
    _bury(state, seat, swapped_cards(hand, action))
    state[s.SHOWN] = state[s.BURIED + seat] if state[s.RULES] & GOING_UNDER else hand
    state[s.HANDS + seat] |= state[s.UNDER_UPCARD]
    _turn_to(state, s.ROUND_ONE, (state[s.DEALER] + 1) & 3)


@kernel
def _bury(state: Ints, seat: int, cards: int) -> None:
    state[s.HANDS + seat] ^= cards
    state[s.BURIED + seat] |= cards


@kernel
def _turn_to(state: Ints, phase: int, seat: int) -> None:
    state[s.PHASE] = phase
    state[s.TURN] = seat


@kernel
def _pass(state: Ints, seat: int) -> None:
    if state[s.PHASE] != s.DEFENCE:
        state[s.PASSES] += 1
        if state[s.PASSES] == 8:
            _turn_to(state, s.OVER, s.NOBODY)
        else:
            _turn_to(state, s.ROUND_ONE if state[s.PASSES] < 4 else s.ROUND_TWO, (seat + 1) & 3)
    elif seat == (state[s.MAKER] + 1) & 3:
        state[s.TURN] = seat ^ 2
    else:
        _partners_best(state)


@kernel
def _make(state: Ints, seat: int, trump: int, alone: int) -> None:
    state[s.MAKER] = seat
    state[s.TRUMP] = trump
    state[s.ALONE] = alone
    state[s.SITTING_OUT] = alone << (seat ^ 2)


@kernel
def _call(state: Ints, seat: int, action: int) -> None:
    _make(state, seat, (action - s.CALL) >> 1, (action - s.CALL) & 1)
    if state[s.PHASE] == s.BLIND:
        _pick_up(state)
    else:
        _defence(state)


@kernel
def _pick_up(state: Ints) -> None:
    dealer = state[s.DEALER]
    if state[s.SITTING_OUT] >> dealer & 1:
        _defence(state)
    else:
        state[s.HANDS + dealer] |= 1 << state[s.UPCARD]
        state[s.UPCARD_TAKEN] = 1
        _turn_to(state, s.DISCARD, dealer)


@kernel
def _discard(state: Ints, seat: int, card: int) -> None:
    _bury(state, seat, 1 << card)
    if state[s.CARD_GIVEN]:
        _opening_lead(state)
    else:
        _defence(state)


@kernel
def _defence(state: Ints) -> None:
    if state[s.ALONE] and state[s.RULES] & DEFENDING_ALONE:
        _turn_to(state, s.DEFENCE, (state[s.MAKER] + 1) & 3)
    else:
        _partners_best(state)


@kernel
def _partners_best(state: Ints) -> None:
    if state[s.ALONE] and state[s.RULES] & PARTNERS_BEST:
        _turn_to(state, s.GIVING, state[s.MAKER] ^ 2)
    else:
        _opening_lead(state)


@kernel
def _give(state: Ints, seat: int, card: int) -> None:
    state[s.HANDS + seat] ^= 1 << card
    state[s.HANDS + (seat ^ 2)] |= 1 << card
    state[s.CARD_GIVEN] = 1
    _turn_to(state, s.DISCARD, seat ^ 2)


@kernel
def _opening_lead(state: Ints) -> None:
    from_maker = state[s.ALONE] and not state[s.RULES] & DEALERS_LEFT_LEADS
    state[s.LEADER] = _next_to_play(state, state[s.MAKER if from_maker else s.DEALER])
    _turn_to(state, s.PLAY, state[s.LEADER])


@kernel
def _next_to_play(state: Ints, seat: int) -> int:
    seat = (seat + 1) & 3
    while state[s.SITTING_OUT] >> seat & 1:
        seat = (seat + 1) & 3
    return seat


@kernel
def _play(state: Ints, seat: int, card: int) -> None:
    trump = state[s.TRUMP]
    suit = SUIT_OF[trump, card]
    state[s.HANDS + seat] ^= 1 << card
    state[s.PLAYED + seat] |= 1 << card
    state[s.ON_TABLE + seat] = 1 << card
    state[s.BY_TRICK + state[s.TRICKS] + state[s.TRICKS + 1]] |= 1 << card
    state[s.UNDER_PARTNER] |= int(state[s.WINNER] == seat ^ 2) << card
    if state[s.LED] == s.NOBODY:
        state[s.LED] = suit
        state[s.LEADS] |= 1 << card
    elif suit != state[s.LED]:
        state[s.VOIDS] |= 1 << (4 * seat + state[s.LED])
    power = (HEIGHT[trump, card] + 1) * (16 if suit == trump else int(suit == state[s.LED]))
    if power > state[s.WINNING_POWER]:
        state[s.OVERTAKERS] |= int(state[s.WINNING_POWER] > 0) << card
        state[s.WINNING_POWER] = power
        state[s.WINNER] = seat
    state[s.TURN] = _next_to_play(state, seat)
    if state[s.TURN] == state[s.LEADER]:
        _gather_trick(state)


@kernel
def _gather_trick(state: Ints) -> None:
    winner = state[s.WINNER]
    state[s.TRICKS + (winner & 1)] += 1
    state[s.LEADER] = state[s.TURN] = winner
    state[s.LED] = state[s.WINNER] = s.NOBODY
    state[s.WINNING_POWER] = 0
    for seat in range(4):
        state[s.ON_TABLE + seat] = 0
    if state[s.TRICKS] + state[s.TRICKS + 1] == 5:
        _turn_to(state, s.OVER, s.NOBODY)
