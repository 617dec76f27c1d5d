"""A position's ranked choices, from a worker."""

from functools import partial
from typing import NamedTuple

from euchre.coach.findings import Option
from euchre.core import View
from euchre.server.workers.job_queue import Desk


class Ranked(NamedTuple):
    option: Option
    close: bool
    """As good as the best, within the noise."""


async def rank_choices(view: View, desk: Desk) -> list[Ranked]:
    return await desk.ask(partial(_rank, view))


def _rank(view: View) -> list[Ranked]:
    """Even the import would hold up every live table, so only a worker calls it."""
    from euchre.coach.weighing import is_close, weigh

    return [Ranked(option, is_close(option)) for option in weigh(view)]
