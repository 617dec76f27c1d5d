"""Words for a choice that keeps an agreement, or that goes against what many people play."""

from dataclasses import replace

from euchre.bots.agreements import agreement_behind, asked_by, has_a_sure_trick, may_have_to_block
from euchre.bots.choice import Choice, because
from euchre.bots.position import Position
from euchre.bots.strength import has_bower, off_suit_aces
from euchre.core import Action, View
from euchre.core.actions import PASS
from euchre.core.agreements import Agreement


def citing_agreement(view: View, choice: Choice) -> Choice:
    """The same choice, with a reason that names the agreement which called for it, if one did."""
    if agreement := agreement_behind(choice.action, view):
        return _reworded(view, choice, _kept(agreement, view, choice))
    promises = Agreement.DONATE in view.agreements and may_have_to_block(view)
    if promises and choice.action == PASS and has_a_sure_trick(view):
        reason = "you have a sure trick, so no block is needed, and your pass tells your partner so"
        return _reworded(view, choice, reason)
    return choice


def citing_departure(view: View, choice: Choice) -> Choice:
    """The same choice, with a reason that names any convention which it rejects, agreed or not."""
    if not view.board.rules.variant.has_agreements:
        return choice
    for agreement in Agreement:
        asked = asked_by(agreement, view)
        if asked and choice.action._replace(alone=False) not in asked:
            custom, reason = _rejected(agreement, view, choice, asked)
            opening = "you have agreed to" if agreement in view.agreements else "the custom is to"
            return _reworded(view, choice, f"{opening} {custom}, but {reason}")
    return choice


def _kept(agreement: Agreement, view: View, choice: Choice) -> str:
    match agreement:
        case Agreement.LEAD_TRUMP:
            what = "a bower" if has_bower(choice.action.cards, view.board.trump) else "a trump"
            return f"your partner made trump, so lead {what} as agreed, and help to draw theirs"
        case Agreement.TRUST_ACES:
            aim = choice.reason.removeprefix("your partner is winning, so ")
            return f"you trust your partner's ace as agreed, so {aim}"
        case Agreement.DONATE if choice.action == PASS:
            return "trust your partner's pass as agreed, since it promises a trick against a loner"
        case Agreement.DONATE:
            return (
                "you have no sure trick, so block a loner as agreed, "
                "and give up two points rather than four and the game"
            )


def _rejected(
    agreement: Agreement, view: View, choice: Choice, asked: tuple[Action, ...]
) -> tuple[str, str]:
    """What the convention would have the seat do, and what it gains by doing otherwise."""
    match agreement:
        case Agreement.LEAD_TRUMP if choice.action.card in Position(view).trumps:
            return "lead your partner a bower", "this keeps yours for a later trick"
        case Agreement.LEAD_TRUMP:
            return "lead your partner a trump", choice.reason
        case Agreement.TRUST_ACES:
            return "trust your partner's ace", choice.reason
        case Agreement.DONATE if PASS in asked:
            return "trust your partner's pass", "this blocks a loner even if that hand has no trick"
        case Agreement.DONATE:
            hope = hope_without_a_block(view)
            return "block a loner at this score", f"that is likely to cost two points, and {hope}"


def hope_without_a_block(view: View) -> str:
    has_ace = off_suit_aces(view.holding, view.board.upcard.suit)
    return "an ace may stop a loner anyway" if has_ace else "there may be no loner to stop"


def _reworded(view: View, choice: Choice, reason: str) -> Choice:
    return replace(choice, why=because(view, choice.action, reason).why)
