"""The numbers of house rules and actions."""

from collections.abc import Sequence
from typing import Literal

from euchre.core import Action, Card, Rules, Verb
from euchre.core.offers import low_cards
from euchre.packed import state as s
from euchre.packed.tables import NUMBER_OF, TRUMPS, card_set


def rule_bits(rules: Rules) -> int:
    return (
        rules.stick_the_dealer * s.STICK_THE_DEALER
        | (rules.loner_lead == "dealer") * s.DEALERS_LEFT_LEADS
        | rules.farmers_hand * s.FARMERS_HAND
        | rules.defend_alone * s.DEFENDING_ALONE
        | rules.no_trump * s.NO_TRUMP_CALLS
        | rules.canadian_loner * s.CANADIAN_LONER
        | rules.natural_trump * s.NATURAL_TRUMP
        | rules.going_under * s.GOING_UNDER
        | rules.ace_no_face * s.ACE_NO_FACE
        | rules.partners_best * s.PARTNERS_BEST
        | (rules.lowest_rank <= 8) * s.EIGHTS
        | (rules.lowest_rank == 7) * s.SEVENS
        | rules.benny * s.WITH_BENNY
    )


def deck_of(rule_bits: int) -> int:
    lowest: Literal[7, 8, 9] = 7 if rule_bits & s.SEVENS else 8 if rule_bits & s.EIGHTS else 9
    return card_set(Rules(lowest_rank=lowest, benny=bool(rule_bits & s.WITH_BENNY)).deck)


def action_number(action: Action, dealt: Sequence[Card] = ()) -> int:
    """A swap is numbered by its cards' places among the low cards that were `dealt`."""
    match action.verb:
        case Verb.PLAY | Verb.DISCARD | Verb.GIVE:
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
        case Verb.REDEAL:
            return s.REDEAL
        case Verb.SWAP:
            ordered = sorted(low_cards(dealt), key=NUMBER_OF.__getitem__)
            places = sorted(map(ordered.index, action.cards))
            return s.SWAP + int(s.SWAP_PLACES.tolist().index(places))
