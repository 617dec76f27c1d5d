"""A graded decision, in a player's words."""

from euchre.coach.findings import Decision, Grade, Option
from euchre.coach.summary import ERRORS
from euchre.coach.transcript import PlayedDeal
from euchre.core import Action, View
from euchre.server.http.replies import Json
from euchre.server.reviews.present_frames import positions
from euchre.wording.actions import instruction

_TITLES = {
    Grade.BEST: "Best choice",
    Grade.FINE: "Fine",
    Grade.DUBIOUS: "Dubious",
    Grade.MISTAKE: "Mistake",
    Grade.BLUNDER: "Blunder",
}


def decision_json(played: PlayedDeal, decision: Decision) -> Json:
    view = positions(played)[decision.index].view()
    is_best = decision.grade is Grade.BEST
    best = decision.chosen if is_best else decision.best
    return {
        "step": decision.index + 1,
        "grade": decision.grade,
        "title": _TITLES[decision.grade],
        "fault": decision.grade in ERRORS,
        "cost": None if is_best else _cost(decision),
        "better": None if is_best else _instruction(view, best),
        "better_cards": [] if is_best else [str(card) for card in Action.parse(best.action).cards],
        "why": _reason(view, best),
        "figures": None if is_best else _figures(decision),
        "hindsight": decision.hindsight,
    }


def _instruction(view: View, option: Option) -> str:
    return instruction(view, Action.parse(option.action))


def _reason(view: View, option: Option) -> str:
    """Without the instruction that it opens with, which the page has shown already."""
    reason = option.why.removeprefix(f"{_instruction(view, option)}: ")
    return reason[:1].upper() + reason[1:]


def _cost(decision: Decision) -> str:
    if decision.grade is Grade.FINE:
        return "too close to call"
    return f"costs about {decision.chosen.cost:.1f} points"


def _figures(decision: Decision) -> str:
    chosen, best = decision.chosen, decision.best
    points = (
        f"On average Master's choice scores {signed(best.points)} and this one "
        f"{signed(chosen.points)}. The cost is {chosen.cost:.2f} ± {chosen.cost_margin:.2f}."
    )
    if best.chance is None or chosen.chance is None:
        return points
    if f"{best.chance:.0%}" == f"{chosen.chance:.0%}":
        return points
    return f"{points} The chance of winning goes from {best.chance:.0%} to {chosen.chance:.0%}."


def signed(points: float, places: int = 2) -> str:
    return f"{points:+z.{places}f}".replace("-", "\N{MINUS SIGN}")
