"""Erasing a club's member, and two servers sharing a club, on SQLite and on PostgreSQL."""

from euchre.server.clubs import erasing
from euchre.server.store.errors import NOT_SAVED, StorageError
from tests.server.clubs import Club, totals_at
from tests.server.world import settle


async def test_an_erased_name_is_in_no_log_even_after_a_crash_and_the_results_stand(
    world, monkeypatch
):
    club = await Club(world).open(["Bob", "Cy", "Di"])
    as_guest = await club.new_night()
    await as_guest.do("add", names=["Zelda Quill"])
    await as_guest.play()
    await club.do("add", names=["Zeldda"])
    await club.do("rename", member=3, name="Zelda Quill")
    await (await club.new_night()).play(7, 5)
    online = await club.new_night(play="online")
    await online.do("start round", round=1)
    await settle()
    await club.do("add", names=["Z. Quill"])
    await club.do("merge", member=4, into=3)
    before = await club.totals()
    await club.restart()

    async def fail(*_):
        raise StorageError(NOT_SAVED)

    with monkeypatch.context() as patch:
        patch.setattr(erasing, "_scrub_table", fail)
        await club.do("erase", status=503, member=3)
    await club.restart()
    before["Former member 4"] = before.pop("Zelda Quill")
    assert await club.totals() == before
    stored = await club.stored()
    assert [word for word in ("Zeld", "Quill", "Bob") if word in stored] == ["Bob"]
    assert "Former guest 4" in totals_at(await as_guest.view())


async def test_a_second_server_sees_a_score_a_revocation_and_an_erasure_at_once(world):
    one = await Club(world, await world.another_server("one")).open()
    two = Club(world, await world.another_server("two"), one.code)
    bea = await one.add_organiser("bea")
    night = await two.new_night("bea")
    await night.do("claim", "bea", player=0)
    await one.view()
    assert await night.play(by="bea") == await one.totals()
    await one.do("revoke", organiser=bea)
    await night.enter(1, 1, "bea", 403)
    await one.do("erase", member=0)
    assert "Ann" not in str(await night.view())
