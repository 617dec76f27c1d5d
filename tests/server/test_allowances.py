"""Everybody here is behind one address, and one visitor asks for far too much."""

from collections import Counter
from itertools import count

import pytest

from euchre.server.http import limits
from euchre.server.http.limits import Rate
from tests.server.coaching import Coaching

NUISANCES = {
    "forbidden commands": ("NIGHT_REQUESTS", "nights/{night}", {"type": "remove", "player": 0}),
    "joining with no name": ("RESEATINGS", "nights/{night}", {"type": "join", "name": ""}),
    "empty uploads": ("FILES", "reviews", None),
    "empty lists": ("NAME_LISTS", "nights/names", None),
    "nameless tables": ("NEW_TABLES", "tables", {"name": ""}),
    "private links": ("PRIVATE_LINKS", "devices/preview", {"secret": "x" * 32}),
}


async def open_night(site):
    organiser, member = site.browser("organiser"), site.browser("member")
    night = (await organiser.post("nights", json={"options": {"open": True}})).json()["night"]
    await member.post(f"nights/{night}", json={"type": "join", "name": "Nan"})
    return night, organiser, member


async def is_refused(browser, path, body):
    return (await browser.post(path, json=body)).status_code == 429


@pytest.mark.parametrize(("rate", "path", "body"), NUISANCES.values(), ids=NUISANCES)
async def test_a_visitor_spends_their_own_share_and_never_a_members(
    world, monkeypatch, rate, path, body
):
    monkeypatch.setattr(limits, rate, Rate(12, 0))
    site = Coaching(world, None)
    night, organiser, member = await open_night(site)
    path, nuisance = path.format(night=night), site.browser("nuisance")

    refusals = [await is_refused(nuisance, path, body) for _ in range(13)]
    assert refusals == [False] * 4 + [True] * 9
    assert "from this browser" in (await nuisance.post(path, json=body)).json()["error"]
    assert not await is_refused(site.browser("newcomer"), path, body)

    fresh_cookies = (site.browser(f"fresh-{number}") for number in count())
    assert any([await is_refused(next(fresh_cookies), path, body) for _ in range(12)])
    assert not await is_refused(member, path, body)
    assert not await is_refused(organiser, path, body)


async def test_an_organiser_has_a_whole_allowance_that_no_guest_can_spend(world, monkeypatch):
    monkeypatch.setattr(limits, "RESEATINGS", Rate(6, 0))
    site = Coaching(world, None)
    night, organiser, _ = await open_night(site)
    for number in range(6):
        await site.browser(f"guest-{number}").post(
            f"nights/{night}", json={"type": "join", "name": ""}
        )
    away = {"type": "presence", "player": 0, "present": False}
    answers = [await organiser.post(f"nights/{night}", json=away) for _ in range(7)]
    assert Counter(answer.status_code for answer in answers) == {200: 6, 429: 1}


async def test_the_reserves_of_an_address_have_a_bound_too(world, monkeypatch):
    monkeypatch.setattr(limits, "FILES", Rate(1, 0))
    site, refusals = Coaching(world, None), []
    for number in range(2 + limits.ALL_RESERVES):
        await (known := site.browser(f"known-{number}")).post("solo")
        refusals.append(await is_refused(known, "reviews", None))
    assert refusals == [False] * (1 + limits.ALL_RESERVES) + [True]
