"""Dealing, bidding, play and scoring. Unlike `euchre.core`, these change a state in place."""

from euchre.engine.bits import count, nth_index
from euchre.engine.chance import one_of
from euchre.engine.compiling import Ints, kernel
from euchre.packed import state as s
from euchre.packed.tables import ACES, HEIGHT, NO_TRUMP, SUIT_OF, TEN_OR_LOWER, THE_BENNY


@kernel
def deal(state: Ints, stream: Ints, deck: int, rules: int, dealer: int) -> None:
    """Deals from a set of cards, at random."""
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
        cards |= 1 << nth_index(hand & TEN_OR_LOWER, s.SWAP_PLACES[action - s.SWAP, place])
    return cards


@kernel
def _offer_from(state: Ints, asked: int) -> None:
    """Turns to the next offer, or to bids. Steps 0 to 3 offer a redeal, and 4 to 7 a swap."""
    rules = state[s.RULES]
    if rules & (s.FARMERS_HAND | s.GOING_UNDER | s.ACE_NO_FACE):
        most_high = 2 if rules & s.GOING_UNDER else 0 if rules & s.FARMERS_HAND else -1
        for step in range(asked, 8):
            seat = (state[s.DEALER] + 1 + step) & 3
            high = state[s.HANDS + seat] & ~TEN_OR_LOWER
            if step < 4 and rules & s.ACE_NO_FACE and count(high) == 1 and high & ACES:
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
    state[s.SHOWN] = state[s.BURIED + seat] if state[s.RULES] & s.GOING_UNDER else hand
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
    if state[s.ALONE] and state[s.RULES] & s.DEFENDING_ALONE:
        _turn_to(state, s.DEFENCE, (state[s.MAKER] + 1) & 3)
    else:
        _partners_best(state)


@kernel
def _partners_best(state: Ints) -> None:
    if state[s.ALONE] and state[s.RULES] & s.PARTNERS_BEST:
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
    from_maker = state[s.ALONE] and not state[s.RULES] & s.DEALERS_LEFT_LEADS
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
    if state[s.LED] == s.NOBODY:
        state[s.LED] = suit
    elif suit != state[s.LED]:
        state[s.VOIDS] |= 1 << (4 * seat + state[s.LED])
    power = (HEIGHT[trump, card] + 1) * (16 if suit == trump else int(suit == state[s.LED]))
    if power > state[s.WINNING_POWER]:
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
