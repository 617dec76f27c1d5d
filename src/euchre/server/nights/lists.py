"""The route that reads a list of names. It adds nobody, and stores nothing."""

import asyncio
from contextlib import nullcontext

from starlette.requests import Request

from euchre.core import EuchreError
from euchre.events import RefusedError
from euchre.night import roster
from euchre.server.http.limits import Allowance
from euchre.server.http.replies import Api, read_bytes

PROCESSES_AT_ONCE = 2
"""Each has the memory and the time that `roster.watchdog` allows. A short paste needs none."""


def add_list_reader(api: Api, allowance: Allowance) -> None:
    processes = asyncio.Semaphore(PROCESSES_AT_ONCE)

    @api.route("POST", "/api/nights/names")
    async def names(request: Request) -> roster.NameList:
        allowance.spend(request)
        data = await read_bytes(request, roster.MAX_BYTES, "A list's file")
        query = request.query_params
        choice = roster.Choice(query.getlist("column"), query.get("sheet"), query.get("encoding"))
        try:
            async with processes if roster.needs_a_process(data) else nullcontext():
                return await asyncio.to_thread(roster.read_names, data, choice)
        except roster.TooLargeError as error:
            raise RefusedError("too large", str(error)) from None
        except EuchreError as error:
            raise RefusedError("bad list", str(error)) from None
