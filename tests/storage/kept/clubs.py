"""The club in a kept database: two seasons, with members come and gone, and a night under way."""

from tests.server.clubs import Club

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hélène", "Ann Baker"]
ANN, BOB, CY, DI, *_, ANN_AGAIN = range(len(NAMES))


async def meet(world):
    """Returns the places to look at afterwards."""
    club = await Club(world).open(NAMES[:-1])
    await club.add_organiser("Bob")
    first = await _with_playoffs(club)
    await club.do("start season", name="Spring")
    await club.do("configure", options={"best_nights": 2})
    await club.do("add", names=NAMES[-1:])
    await club.do("merge", member=ANN_AGAIN, into=ANN)
    await club.do("claim", "phone", member=ANN)
    await club.do("answer", asks=[ask["id"] for ask in (await club.view())["asks"]], yes=True)
    await club.do("erase", member=CY)
    await club.do("retire", member=DI)
    await club.do("revoke", organiser=1)
    tonight = await _on_paper(club)
    # The tests' clock begins in 1970.
    series = {"first": {"day": "1970-01-06", "hour": "19:00", "place": "Hall"}, "repeat": "weekly"}
    await club.do("set dates", series=series, zone="America/Toronto")
    await club.do("reply", "phone", date={"series": 0, "day": "1970-01-06"}, coming=True)
    path = f"/clubs/{club.code}"
    return [
        *((browser, path) for browser in ("org", "Bob", "phone")),
        ("phone", f"{path}/seasons/0"),
        ("org", f"/nights/{first.code}"),
        ("org", f"/nights/{tonight.code}"),
    ]


async def _with_playoffs(club):
    night = await club.new_night(rounds=2, movement="progressive", playoffs={"size": 4})
    for number in 1, 2:
        await night.do("start round", round=number)
        for table in 1, 2:
            await _enter(night, number, table, 5 + 3 * number + table, 2 * table)
    await night.do("make bracket", by_lot=True)
    await night.do("start round", round=3)
    await _enter(night, 3, 1, 7, 10)
    await night.do("finish")
    return night


async def _on_paper(club):
    night = await club.new_night(rounds=3, minutes=20)
    await night.do("print")
    await night.do("start round", round=1)
    await night.do("undo start", round=1)
    [begun, *_] = (await night.do("start round", round=1))["rounds"]
    [seated, *_], [resting, *_] = begun["tables"][0]["seats"], begun["byes"]
    await night.do("replace", round=1, player=seated, substitute=resting)
    await night.do("pause clock", round=1)
    return night


async def _enter(night, number, table, *points):
    await night.do("enter", round=number, table=table, revision=0, score={"points": points})
