"""A hand as the review page steps through it: frame `n` is the table after `n` actions."""

from collections.abc import Iterator
from functools import lru_cache

from euchre.coach.transcript import PlayedDeal
from euchre.core import Board, Card, Deal, Phase, Verb
from euchre.core.actions import REDEAL
from euchre.core.seats import SEATS, Seat
from euchre.core.trick import Trick
from euchre.server.http.replies import Json
from euchre.table.views.board import card_places, latest_bids, upcard_is
from euchre.wording.actions import tell_declined, tell_openly
from euchre.wording.grammar import Voice
from euchre.wording.narration import explain_result, tell_deal, tell_trick

UNKNOWN = "?"


def voice_of(players: tuple[str, ...]) -> Voice:
    """A solo player has no name but "You", which needs its own grammar."""
    return Voice(dict(enumerate(players)), players.index("You") if "You" in players else None)


@lru_cache(maxsize=128)
def positions(played: PlayedDeal) -> tuple[Deal, ...]:
    """The deal before each action, and after the last."""
    end = played.deal
    dealt = [hand.dealt for hand in end.hands]
    start = Deal.from_hands(
        dealt, end.kitty, dealer=end.board.dealer, rules=end.board.rules, score=end.score
    )
    deals = [start]
    for action in end.actions:
        deals.append(deals[-1].apply(action))
    return tuple(deals)


@lru_cache(maxsize=128)
def frames_json(played: PlayedDeal, players: tuple[str, ...]) -> list[Json]:
    """Cached, because a page asks again and again while the analysis is under way."""
    voice, deals = voice_of(players), positions(played)
    movers = [None, *(deal.turn for deal in deals[:-1])]
    return [
        {
            "say": " ".join(_sentences(played, deal, mover, voice)),
            "mover": mover,
            "comments": [text for index, text in played.comments if index == step - 1],
            **_table(deal, played.unknown),
        }
        for step, (deal, mover) in enumerate(zip(deals, movers, strict=True))
    ]


def _table(deal: Deal, unknown: frozenset[Card]) -> Json:
    board = deal.board
    trick = _trick_on_show(board)
    bids = latest_bids(board)
    winners = [trick.winning.seat for trick in board.finished_tricks]
    # While the up-card is on offer, hands are sorted as if it were trump.
    places = card_places(board.upcard.suit if board.phase is Phase.ORDER else board.trump)

    def held(seat: Seat) -> list[str]:
        holding = deal.hands[seat].holding
        known = sorted((card for card in holding if card not in unknown), key=places.__getitem__)
        return [*map(str, known), *[UNKNOWN] * (len(holding) - len(known))]

    return {
        "hands": [held(seat) for seat in SEATS],
        "bids": [bids[seat].text if seat in bids else None for seat in SEATS],
        "tricks": [winners.count(seat) for seat in SEATS],
        "out": [seat for seat in board.sitting_out if board.is_out(seat)],
        "upcard_is": None if trick else upcard_is(board),
        "maker": board.maker,
        "trump": None if board.maker is None else board.trump or "nt",
        "trick": [{"seat": seat, "card": str(card)} for seat, card in trick.plays] if trick else [],
        "winner": trick.winning.seat if trick and not board.trick else None,
    }


def _trick_on_show(board: Board) -> Trick | None:
    """A finished trick stays on the table until the next lead."""
    return board.all_tricks[-1] if board.all_tricks else None


def _sentences(played: PlayedDeal, deal: Deal, mover: Seat | None, voice: Voice) -> Iterator[str]:
    board = deal.board
    if mover is None:
        yield tell_deal(board, voice)
    else:
        yield _tell_openly(played, deal, mover, voice)
        if board.finished_tricks and not board.trick:
            yield tell_trick(board, voice)
    if board.result:
        yield explain_result(board, board.result, voice)
    elif len(deal.actions) == len(played.deal.actions):
        yield "The record of this hand stops here."


def _tell_openly(played: PlayedDeal, deal: Deal, seat: Seat, voice: Voice) -> str:
    """As the table told it, but naming the cards that went face down, if they are known."""
    place, action = len(deal.actions) - 1, deal.actions[-1]
    if action.verb is Verb.KEEP:
        return tell_declined(seat, voice, redeal=REDEAL in positions(played)[place].legal)
    known = place not in played.guessed and played.unknown.isdisjoint(action.cards)
    return tell_openly(deal.board, seat, action, voice, known=known)
