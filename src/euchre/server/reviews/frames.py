"""Builds the frames through which the review page steps: the table after each action of a hand."""

from collections.abc import Iterator
from functools import lru_cache

from euchre.core import Board, Card, Deal, Verb
from euchre.core.actions import REDEAL
from euchre.core.fields import write_cards, write_trump
from euchre.core.seats import Seat
from euchre.core.transcript import PlayedDeal
from euchre.server.reviews.messages import Frame
from euchre.table.views.board import card_places, latest_bids, plays, suit_on_offer, upcard_is
from euchre.wording.actions import contract_in_words, label, tell_declined, tell_openly
from euchre.wording.grammar import Voice, capitalised, seat_named_you
from euchre.wording.narration import explain_result, tell_deal, tell_trick

UNKNOWN = "?"


def voice_of(players: tuple[str, ...]) -> Voice:
    return Voice(dict(enumerate(players)), seat_named_you(players))


# These two are cached because a page asks again and again while the analysis is under way.


@lru_cache(maxsize=128)
def positions(played: PlayedDeal) -> tuple[Deal, ...]:
    return tuple(played.deal.positions())


@lru_cache(maxsize=128)
def frames(played: PlayedDeal, players: tuple[str, ...], reviewed: Seat) -> list[Frame]:
    voice, deals = voice_of(players), positions(played)
    befores = (None, *deals[:-1])
    return [_frame(played, *pair, voice, reviewed) for pair in zip(befores, deals, strict=True)]


def _frame(
    played: PlayedDeal, before: Deal | None, deal: Deal, voice: Voice, reviewed: Seat
) -> Frame:
    board, bids = deal.board, _bids(deal.board)
    is_contracted = board.rules.variant.has_auction and board.maker is not None
    # A finished trick stays on the table until the next lead.
    trick = board.all_tricks[-1] if board.all_tricks else None
    return Frame(
        say=" ".join(_sentences(played, before, deal, voice)),
        mover=before.turn if before else None,
        comments=[text for index, text in played.comments if index == len(deal.actions) - 1],
        hands=[_held(deal, seat, played.unknown) for seat in board.seating.seats],
        bids=[bids.get(seat) for seat in board.seating.seats],
        tricks=board.tricks_by_seat,
        side_tricks=board.seating.own_side_first(board.tricks, reviewed),
        out=[seat for seat in board.sitting_out if board.is_out(seat)],
        upcard_is=None if trick or board.turned_up is None else upcard_is(board),
        maker=board.maker,
        trump=write_trump(board),
        contract=capitalised(contract_in_words(board)) if is_contracted else None,
        trick=plays(trick),
        winner=trick.winning.seat if trick and not board.trick else None,
        retry_from=_retry_from(before, deal, reviewed),
    )


def _bids(board: Board) -> dict[Seat, str]:
    """An auction's winner keeps its bid, as open hands leave no room for the whole contract."""
    bids = {seat: bid.text for seat, bid in latest_bids(board).items()}
    for seat, action in board.history:
        if action.verb is Verb.BID and seat in bids:
            bids[seat] = label(board, seat, action)
    return bids


def _retry_from(before: Deal | None, deal: Deal, reviewed: Seat) -> int:
    """The seat's own last move is made again. A hand that has nothing left to try starts afresh."""
    is_over = deal.turn is None
    if before and before.turn == reviewed and not (is_over and len(before.legal) == 1):
        return len(before.actions)
    return 0 if is_over else len(deal.actions)


def _held(deal: Deal, seat: Seat, unknown: frozenset[Card]) -> list[str]:
    holding, order = deal.hands[seat].holding, card_places(suit_on_offer(deal.board))
    known = sorted((card for card in holding if card not in unknown), key=order.__getitem__)
    return [*write_cards(known), *[UNKNOWN] * (len(holding) - len(known))]


def _sentences(played: PlayedDeal, before: Deal | None, deal: Deal, voice: Voice) -> Iterator[str]:
    board = deal.board
    if before is None:
        yield tell_deal(board, voice)
    else:
        yield _tell_action(played, before, deal, voice)
        if board.finished_tricks and not board.trick:
            yield tell_trick(board, voice)
    if board.result:
        yield explain_result(board, board.result, voice)
    elif len(deal.actions) == len(played.deal.actions):
        yield "The record of this hand stops here."


def _tell_action(played: PlayedDeal, before: Deal, deal: Deal, voice: Voice) -> str:
    """Tells it as the table did, but names the cards that went face down if they are known."""
    seat, action = before.view().seat, deal.actions[-1]
    if action.verb is Verb.KEEP:
        return tell_declined(seat, voice, redeal=REDEAL in before.legal)
    known = len(before.actions) not in played.guessed and played.unknown.isdisjoint(action.cards)
    return tell_openly(deal.board, seat, action, voice, known=known)
