"""How Sharp plays its cards."""

from euchre.bots.choice import Choice
from euchre.bots.memory import Memory
from euchre.bots.position import Position
from euchre.bots.steady import ace_reason
from euchre.core import Rank
from euchre.core.seats import side_of


def lead(position: Position) -> Choice:
    if not position.plain:
        return position.play(position.trumps[-1], "you hold only trumps, and it is the highest")
    memory = Memory(position.view)
    if position.making and position.trumps and (choice := _lead_trump(position, memory)):
        return choice
    return _lead_plain(position, memory)


def _lead_trump(position: Position, memory: Memory) -> Choice | None:
    """A maker's trump lead, unless a plain card is better."""
    board, trumps = position.view.board, position.trumps
    best, tricks, us = trumps[-1], board.tricks, side_of(position.view.seat)
    marching_alone = memory.partner is None and not tricks[1 - us]
    if marching_alone and tricks[us] + len(trumps) >= 4 and memory.is_boss(best):
        if memory.opponents_may_have_trump:
            return position.play(best, "they cannot beat it, and it draws their trumps")
        return position.play(best, "it is sure to win, and they must guess which cards to keep")
    if marching_alone and tricks[us] >= 3:
        return position.play(
            best, "your point is safe, so keep them guessing about your other suit"
        )
    if not memory.opponents_may_have_trump:
        return None
    first_round = all(trick.led is not position.trump for trick in board.finished_tricks)
    if memory.is_boss(best):
        winners_to_follow = all(map(memory.is_boss, position.plain))
        if first_round or len(trumps) > 1 or winners_to_follow:
            return position.play(best, "they cannot beat it, and it draws their trumps")
    elif first_round and position.partner_made_it:
        card = best if best.rank in (Rank.JOKER, Rank.JACK) else trumps[0]
        return position.play(card, "your partner made trump, so help to draw theirs")
    elif (first_round and len(trumps) > 1) or len(trumps) > 2:
        return position.play(trumps[0], "your lowest trump forces out theirs and saves your best")
    return None


def _lead_plain(position: Position, memory: Memory) -> Choice:
    safe = [card for card in position.plain if not memory.ruff_threatens(position.suit_of(card))]
    if bosses := [card for card in safe if memory.is_boss(card)]:
        # The fewer of a suit in this hand, the likelier it is that the others must follow.
        card = min(bosses, key=lambda card: (-card.rank, position.length(card)))
        if position.trump and position.trumps and not memory.opponents_may_have_trump:
            return position.play(card, "they have no trumps left, and cannot beat it")
        if card.rank is Rank.ACE:
            return position.play(card, ace_reason(position))
        return position.play(card, f"they have no higher card in {position.suit_of(card).word}")
    partner = memory.partner
    for card in safe:
        if partner is not None and memory.can_ruff(partner, position.suit_of(card)):
            return position.play(
                card, f"your partner has no {position.suit_of(card).word} and may trump it"
            )
    cards = safe or position.plain
    if position.trump is None:
        card = max(cards, key=lambda card: (position.length(card), card.rank))
        return position.play(card, "work on your longest suit, from the top")
    if position.trumps and not memory.opponents_may_have_trump:
        return position.play(cards[-1], "they have no trumps left, so there are none to draw")
    lone = [card for card in cards if position.length(card) == 1]
    if position.trumps and lone:
        suit = position.suit_of(lone[0]).word
        return position.play(lone[0], f"that leaves you no {suit}, so you can trump them")
    if partner is None:
        return position.play(cards[-1], "it may win, or force out a higher card")
    return position.play(
        cards[0], "it is the lowest of its suit that you hold, and gives your partner a chance"
    )


def follow(position: Position) -> Choice | None:
    """The card that counting calls for, where it differs from the plain habit."""
    if not position.winners:
        return None
    memory = Memory(position.view)
    if not memory.opponents_to_play:
        return None
    if position.partner_is_winning:
        return _cover(position, memory)
    return _win_safely(position, memory)


def _cover(position: Position, memory: Memory) -> Choice | None:
    """Takes over a partner's card that an opponent could still beat."""
    assert position.trick
    led, winners = position.trick.led, position.winners
    if memory.is_boss(position.trick.winning.card):
        return None
    reason = "an opponent could still beat your partner's card"
    if position.suit_of(winners[0]) is not led:
        return position.play(winners[0], f"{reason}, so trump it") if position.plain else None
    for card in winners:
        if memory.is_boss(card):
            return position.play(card, f"{reason}, but has nothing in the suit to top this one")
    return None


def _win_safely(position: Position, memory: Memory) -> Choice | None:
    """Spends more than the cheapest winner, when an opponent behind could beat that."""
    assert position.trick
    led, winners = position.trick.led, position.winners
    bosses = [card for card in winners if memory.is_boss(card)]
    if not bosses or bosses[0] == winners[0]:
        return None
    if position.suit_of(bosses[0]) is led:
        if led is position.trump and not position.making:
            return None  # A defender's top trump is a trick whenever it is played.
        return position.play(bosses[0], "no opponent still to play has a higher card in the suit")
    # A top trump can be spared only if others stay behind to draw the rest.
    if len(bosses) >= (2 if memory.ruff_threatens(led) else 3):
        return position.play(bosses[0], "it is your cheapest trump that cannot be overtrumped")
    return None
