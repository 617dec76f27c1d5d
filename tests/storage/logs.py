"""Entries to store, and a way to wait for what a thread will do."""

import asyncio

from euchre.events import Entry
from euchre.table.events import Dealt


def entries(first, count=1, text="cards", time=1000.1):
    return [Entry(number, time, Dealt(text)) for number in range(first, first + count)]


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():
            await asyncio.sleep(0.01)
