"""The guided first hand: its deal, and what to say at each choice. Only a `View` is read."""

from typing import NamedTuple

from euchre.core import Action, Deal, Suit, View, parse_cards
from euchre.core.ranking import left_bower, right_bower, suit_of
from euchre.wording import prompts
from euchre.wording.grammar import Voice

SEAT = 0
DEAL = Deal.from_hands(
    [
        parse_cards("JH JD QH 9C TS"),
        parse_cards("TH AC AS KD QD"),
        parse_cards("KH TC 9S 9D TD"),
        parse_cards("AH QC KS JS AD"),
    ],
    parse_cards("9H KC JC QS"),
    dealer=3,
)

SCORING = (
    "Whoever makes trump needs three tricks for 1 point, or all five for 2. "
    "If they fall short, the other side gets 2. The first side to 10 wins."
)


class Step(NamedTuple):
    say: str
    suggested: Action | None = None


_SCRIPT = {
    "order": "Welcome! Hollis is your partner. One suit will be trump, and beat all the others. "
    "Your hearts are good, so tap Order up.",
    "play Jh": "Hearts are trump. The jack of trump is the right bower, the best card of all. "
    "Choose your jack of hearts to lead it.",
    "play Jd": "That round was a trick, and you won it. The other red jack, the left bower, "
    "is a heart now and second best. Lead it.",
    "play 9c": "Two tricks! Your side chose trump, so it needs three of the five. "
    "Keep your last trump for later, and lead the nine of clubs.",
    "play Ts": "Opal won, and leads a spade. You must follow suit if you can, "
    "so you may not trump it. Play your ten of spades.",
    "play Qh": "You have no diamonds, so you may play any card. Trump beats every other suit: "
    "your queen takes the third trick!",
}


def step_for(view: View, voice: Voice) -> Step:
    """Follows the script while the player does, and then teaches from the cards that they hold."""
    done = [str(action) for seat, action in view.history if seat == view.seat]
    planned = list(_SCRIPT)
    if done == planned[: len(done)]:
        action = planned[len(done)]
        return Step(_SCRIPT[action], Action.parse(action))
    trump = view.board.trump
    if trump:
        return Step(_on_following(view, trump) if view.board.trick else _on_leading(view, trump))
    return Step(f"Everybody passed, so there is a second round. {prompts.ask(view, voice)}")


def _on_leading(view: View, trump: Suit) -> str:
    if (card := right_bower(trump)) in view.holding:
        lesson = f"Your {card.name} is the right bower: nothing beats it."
    elif (card := left_bower(trump)) in view.holding:
        lesson = f"Your {card.name} is the left bower, the second-best trump."
    else:
        lesson = "The best trump wins, or else the best card of the suit that you lead."
    return f"{trump.word.title()} are trump, and you may lead any card. {lesson}"


def _on_following(view: View, trump: Suit) -> str:
    assert view.board.trick is not None
    led, suits = view.board.trick.led, {suit_of(card, trump) for card in view.holding}
    if led in suits:
        bower = left_bower(trump)
        counts = led in (trump, bower.suit) and bower in view.holding
        aside = f" Your {bower.name}, the left bower, counts as trump." if counts else ""
        return f"{led.word.title()} were led, and you must follow suit if you can.{aside}"
    if trump in suits:
        return f"You have no {led.word}, so play any card. Trump ({trump.word}) beats other suits."
    return f"You have no {led.word} and no trump, so you cannot win this trick. Let a low card go."
