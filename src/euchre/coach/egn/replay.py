"""From a deal's record to a deal that the rules have accepted, action by action."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import TypeAlias

from euchre.coach.egn.course import after_bidding, check_tricks, readings, trump_of
from euchre.coach.egn.faults import DealError, revoke
from euchre.coach.egn.layout import KITTY, SWAPPED, Hidden, Layout
from euchre.coach.egn.places import comments_of
from euchre.coach.egn.shapes import DealRecord
from euchre.coach.egn.spelling import Spelling, exact_cards, read_spelling
from euchre.coach.transcript import PlayedDeal
from euchre.core import Action, Board, Card, Deal, EuchreError, IllegalActionError, Rules, Verb
from euchre.core.actions import KEEP, discard, swap
from euchre.core.seats import SEATS, BySide
from euchre.core.trick import Play

MAX_UPCARDS = 2
"""Tried in place of an up-card that the file leaves open."""

MAX_READINGS = 20
"""Ways to fill in the played cards that are tried, so that no file takes long."""

_Reader: TypeAlias = Callable[[str, str], Spelling]


def replay(record: DealRecord, rules: Rules, score: BySide) -> PlayedDeal:
    start, trump = record.initial_state, trump_of(record)

    def read(where: str, text: str) -> Spelling:
        try:
            return read_spelling(text, trump, rules)
        except EuchreError as error:
            raise DealError(where, str(error)) from None

    if start.dealer not in SEATS or any(start.player_cards[KITTY:]):
        raise DealError("initialState", "Games with other than four players are not supported.")
    upcard, hidden = read("the up-card", start.up_card), _hidden(record, rules, read)
    tricks = enumerate(record.play.tricks, start=1)
    cards = [read(f"trick {number}", text) for number, trick in tricks for text in trick]
    face_down = [*hidden.places[KITTY], *filter(None, [hidden.discard])]
    spoken_for = exact_cards([*cards, *face_down])
    hands = [exact_cards(hand) for hand in hidden.places[:KITTY]]
    if hidden.farmer is not None:
        drawn = exact_cards(hidden.places[KITTY])
        spoken_for = (spoken_for - drawn) | exact_cards(cards) | set(hidden.put_under)
        hands[hidden.farmer] = (hands[hidden.farmer] - set(hidden.put_under)) | drawn

    first_fault = None
    ordered = "Order" in record.bidding.calls
    turned = [card for card in upcard.cards if (card.suit is trump) == ordered] or upcard.cards
    for card in sorted(turned, key=spoken_for.__contains__)[:MAX_UPCARDS]:
        board = after_bidding(Board.start(rules, start.dealer, card), record, trump)
        check_tricks(board, record)
        if hidden.discard and not board.upcard_taken:
            hidden = replace(hidden, discard=None)  # Recorders note one for a dealer who sits out.
        for course in islice(readings(board, cards, spoken_for, hands), MAX_READINGS):
            layout = Layout(course, _without_upcard(hidden, course))
            try:
                return _played(record, layout, score, [upcard, *cards])
            except DealError as fault:
                first_fault = first_fault or fault
    if first_fault and all(card.exact for card in cards):
        raise first_fault
    nearest = f" The first try failed at {first_fault}" if first_fault else ""
    raise DealError("the tricks", f"No cards were found to fit those left open.{nearest}")


def _hidden(record: DealRecord, rules: Rules, read: _Reader) -> Hidden:
    start, bidding = record.initial_state, record.bidding
    given = [*[*start.player_cards, [], [], [], []][:KITTY], start.kitty]
    places = [[read("the hands", text) for text in texts] for texts in given]
    put_under: list[Card] = []
    farmers = set()
    for exchange in bidding.card_exchanges:
        seats = {exchange.sender, exchange.receiver} & set(SEATS)
        farmers |= {seat for seat in SEATS if seat in seats}
        if not rules.farmers_hand or len(farmers) != 1 or len(exchange.cards) != SWAPPED:
            raise DealError("the exchange", "These rules do not allow such an exchange of cards.")
        cards = list(map(partial(read, "the exchange"), exchange.cards))
        if exchange.sender in SEATS:
            put_under = [spelling.exact for spelling in cards if spelling.exact]
        else:
            places[KITTY] = cards
    discarded = read("the discard", bidding.discard) if bidding.discard else None
    return Hidden(places, discarded, min(farmers, default=None), put_under)


def _without_upcard(hidden: Hidden, board: Board) -> Hidden:
    """Some recorders list the up-card with the kitty, or with the dealer who took it."""
    holders = (KITTY, board.dealer) if board.upcard_taken else (KITTY,)
    places = [
        [card for card in cards if place not in holders or card.exact != board.upcard]
        for place, cards in enumerate(hidden.places)
    ]
    return replace(hidden, places=places)


def _played(
    record: DealRecord, layout: Layout, score: BySide, face_up: list[Spelling]
) -> PlayedDeal:
    board = layout.board
    shown = zip(face_up, (board.upcard, *(card for _, card in board.played)), strict=True)
    stand_ins = {card for spelling, card in shown if spelling.is_open}
    layout.unknown |= stand_ins.difference(*map(exact_cards, (face_up, *layout.hidden.places)))
    layout.gather()
    layout.fill()
    *hands, under = layout.places
    kitty = [board.upcard, *under]
    deal = Deal.from_hands(hands, kitty, dealer=board.dealer, rules=board.rules, score=score)
    guessed = set()
    for action, is_guess in _actions(layout, deal):
        if is_guess or (action.verb is Verb.PLAY and action.card in stand_ins):
            guessed.add(len(deal.actions))
        deal = _apply(deal, action)
    comments = comments_of(record, deal.actions)
    return PlayedDeal(deal, frozenset(layout.unknown), frozenset(guessed), comments)


def _actions(layout: Layout, deal: Deal) -> Iterator[tuple[Action, bool]]:
    """Each action, and whether it is a guess."""
    hidden, put_under = layout.hidden, list(layout.hidden.put_under)
    discarded = hidden.discard.exact if hidden.discard else None
    while (seat := deal.offered) is not None and seat != hidden.farmer:
        yield KEEP, not layout.unknown.isdisjoint(layout.places[seat])
        deal = deal.apply(KEEP)
    if (farmer := hidden.farmer) is not None:
        if deal.offered is None:
            raise DealError("the exchange", f"Seat {farmer} does not have a farmer's hand.")
        dealt = set(layout.places[farmer]) - {discarded, *put_under}
        choice = put_under + [card for card in layout.unplayed(farmer) if card in dealt]
        put_under = choice[:SWAPPED]
        unsure = len(choice) > SWAPPED > len(hidden.put_under)
        yield swap(*put_under), unsure or not layout.unknown.isdisjoint(put_under)
    for seat, action in layout.board.history:
        if action.verb is not Verb.DISCARD:
            yield action, False
        elif discarded:
            yield discard(discarded), False
        else:
            choice = [card for card in layout.unplayed(seat) if card not in put_under]
            if hidden.discard:
                choice = [card for card in choice if card in hidden.discard.cards] or choice
            yield discard(choice[0]), len(choice) > 1 or choice[0] in layout.unknown


def _apply(deal: Deal, action: Action) -> Deal:
    try:
        return deal.apply(action)
    except IllegalActionError as refusal:
        board = deal.board
        if action.verb is not Verb.PLAY:
            raise DealError(str(action), str(refusal)) from None
        seat, number = deal.view().seat, len(board.finished_tricks) + 1
        if action.card not in deal.view().holding:
            fault = f"Seat {seat} does not hold it."
            raise DealError(f"trick {number}, {action.card}", fault) from None
        raise revoke(board, number, Play(seat, action.card), deal.legal[0].card) from None
