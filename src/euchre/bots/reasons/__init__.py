"""Words for any legal action: one true sentence that gives its purpose."""

from random import Random

from euchre.bots.choice import Choice
from euchre.bots.sharp import Sharp
from euchre.bots.words import because
from euchre.core import Action, View

__all__ = ["explain"]


def explain(view: View, action: Action) -> Choice:
    """The action with its reason, which is drawn from the view alone."""
    book = Sharp().choose(view, Random(0))
    return book if book.action == action else because(view, action, "the rules allow it")
