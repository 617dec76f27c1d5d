"""The numbers of house rules and actions."""

from collections.abc import Sequence

from euchre.core import Action, Card, Rules, Verb
from euchre.packed import state as s
from euchre.packed.tables import NUMBER_OF, TRUMPS


def rule_bits(rules: Rules) -> int:
    return (
        rules.stick_the_dealer * s.STICK_THE_DEALER
        | (rules.loner_lead == "dealer") * s.DEALERS_LEFT_LEADS
        | rules.farmers_hand * s.FARMERS_HAND
        | rules.defend_alone * s.DEFENDING_ALONE
        | rules.no_trump * s.NO_TRUMP_CALLS
    )


def action_number(action: Action, dealt: Sequence[Card] = ()) -> int:
    """A swap is numbered by its cards' places in the hand that was `dealt`."""
    match action.verb:
        case Verb.PLAY | Verb.DISCARD:
            return NUMBER_OF[action.card]
        case Verb.PASS:
            return s.PASS
        case Verb.ORDER:
            return s.ORDER + action.alone
        case Verb.CALL:
            return s.CALL + 2 * TRUMPS.index(action.suit) + action.alone
        case Verb.DEFEND:
            return s.DEFEND
        case Verb.KEEP:
            return s.KEEP
        case Verb.SWAP:
            ordered = sorted(dealt, key=NUMBER_OF.__getitem__)
            places = sorted(map(ordered.index, action.cards))
            return s.SWAP + int(s.SWAP_PLACES.tolist().index(places))
