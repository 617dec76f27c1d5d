"""Choices in a player's words, for a report or a comment in a file."""

from euchre.coach.findings import Decision
from euchre.core import Action, Verb

_DOING = {
    Verb.PLAY: "playing",
    Verb.PASS: "passing",
    Verb.ORDER: "ordering up",
    Verb.CALL: "calling",
    Verb.DISCARD: "discarding",
    Verb.DEFEND: "defending alone",
    Verb.SWAP: "swapping",
    Verb.GIVE: "giving",
    Verb.REDEAL: "asking for a redeal",
    Verb.KEEP: "keeping the hand",
}


def doing(action: Action) -> str:
    """As in "calling clubs alone"."""
    words = [_DOING[action.verb]]
    if action.verb is Verb.CALL:
        words.append(action.suit.word if action.suit else "no trump")
    if action.cards:
        words.append(" and ".join(f"the {card.name}" for card in action.cards))
    if action.alone and action.verb is not Verb.DEFEND:
        words.append("alone")
    return " ".join(words)


def comparison(decision: Decision) -> str:
    """What the choice cost, and against what."""
    chosen, best = (doing(Action.parse(each.action)) for each in (decision.chosen, decision.best))
    cost = f"{decision.chosen.cost:.2f} ± {decision.chosen.cost_margin:.2f}"
    return f"{chosen} cost {cost} points, compared with {best}."
