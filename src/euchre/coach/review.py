"""One deal reviewed: its decisions, the chance of winning, and the cards against the play."""

from collections.abc import Collection, Iterator

import numpy as np

from euchre import engine
from euchre.coach.findings import DealReview, Decision
from euchre.coach.grading import is_a_choice, judge
from euchre.coach.hindsight import hindsight
from euchre.coach.transcript import PlayedDeal
from euchre.core import Action, Deal, Rules, Verb
from euchre.core.rules import STANDARD
from euchre.core.seats import SEATS, BySide, Seat, left_of, partner_of, side_of
from euchre.engine.packing import needs_at
from euchre.master.network import network_for
from euchre.master.win_chance import MOST_POINTS, chances_after


def review_deal(played: PlayedDeal, seats: Collection[Seat], seed: int = 0) -> DealReview:
    """A seat's decisions come out the same whichever other seats are reviewed with it."""
    engine.require()
    from euchre.coach.playouts import worth_of_cards

    deal, board = played.deal, played.deal.board
    before = after = chance_of_winning(
        board.rules, deal.score or (0, 0), board.dealer, played.hands_before
    )
    from_cards = worth_of_cards(deal, abs(seed)) if _is_all_known(played) else None
    from_play = None
    if deal.points:
        dealer = board.dealer if board.redealt else left_of(board.dealer)
        counted = played.hands_before + (not board.redealt)
        after = chance_of_winning(board.rules, played.score_after, dealer, counted)
        from_play = None if from_cards is None else deal.points[0] - deal.points[1] - from_cards
    return DealReview(tuple(_decisions(played, seats, seed)), before, after, from_cards, from_play)


def chance_of_winning(rules: Rules, score: BySide, dealer: Seat, hands_played: int = 0) -> float:
    """Side 0's, between equal teams, before the cards are dealt."""
    if rules.hands is not None:
        lead, left = score[0] - score[1], max(0, rules.hands - hands_played)
        return _chance_over_hands(lead, left, we_deal=side_of(dealer) == 0)
    ours, theirs = needs_at(rules, score)
    if not ours:
        return 0.5 if score[0] == score[1] else float(score[0] > score[1])
    # It is the same as after a hand that the other side dealt and that was thrown in.
    outcomes, they_deal = network_for(rules).outcomes, side_of(dealer) == 1
    chances = chances_after(outcomes, ours, theirs, they_deal, rules.win_by_two)
    return float(chances[MOST_POINTS])


def _chance_over_hands(lead: int, hands: int, *, we_deal: bool) -> float:
    """A tie counts as half a win."""
    for_the_dealer, shares = np.array(network_for(STANDARD).outcomes), np.ones(1)
    for hand in range(hands):
        shares = np.convolve(shares, for_the_dealer[:: -1 if hand % 2 == we_deal else 1])
    leads = lead + np.arange(len(shares)) - hands * MOST_POINTS
    return float(np.average((np.sign(leads) + 1) / 2, weights=shares))


def steps(deal: Deal) -> Iterator[tuple[Deal, Action]]:
    """Each action, with the deal as it stood just before."""
    board, hands = deal.board, [hand.dealt for hand in deal.hands]
    now = Deal.from_hands(
        hands, deal.kitty, dealer=board.dealer, rules=board.rules, score=deal.score
    )
    for action in deal.actions:
        yield now, action
        now = now.apply(action)


def _decisions(played: PlayedDeal, seats: Collection[Seat], seed: int) -> Iterator[Decision]:
    in_doubt = {seat for seat in SEATS if not _knows_cards_of(played, seat)}
    for index, (deal, action) in enumerate(steps(played.deal)):
        view = deal.view()
        if index in played.guessed:
            # By the end of a hand, the cards played show which one was discarded.
            if action.cards and not (action.verb is Verb.DISCARD and played.deal.points):
                in_doubt.add(view.seat)
            if action.verb is Verb.GIVE:
                in_doubt.add(partner_of(view.seat))
        elif view.seat in seats and view.seat not in in_doubt and is_a_choice(view):
            chosen, best, grade = judge(view, action, seed)
            open_cards = None if in_doubt else hindsight(deal, action, Action.parse(best.action))
            yield Decision(index, view.seat, chosen, best, grade, open_cards)


def _knows_cards_of(played: PlayedDeal, seat: Seat) -> bool:
    received = played.deal.hands[seat].received
    return played.knows_hand_of(seat) and played.unknown.isdisjoint(received)


def _is_all_known(played: PlayedDeal) -> bool:
    return all(_knows_cards_of(played, seat) for seat in SEATS)
