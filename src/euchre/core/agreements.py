"""The conventions that partners may agree on. They are not rules, so nobody is held to them."""

from enum import StrEnum
from typing import TypeAlias


class Agreement(StrEnum):
    LEAD_TRUMP = "lead_trump"
    """On lead to the first trick after partner made trump, lead a trump: a bower if you can."""
    TRUST_ACES = "trust_aces"
    """Do not trump partner's winning ace by choice, unless a lone maker is still to play."""
    DONATE = "donate"
    """At 9-6 or 9-7, first seat orders up without a sure trick, and third seat trusts its pass."""


Agreements: TypeAlias = frozenset[Agreement]

NO_AGREEMENTS: Agreements = frozenset()
ALL_AGREEMENTS: Agreements = frozenset(Agreement)
NONE_BY_SIDE = NO_AGREEMENTS, NO_AGREEMENTS
