"""Real worker processes, on a clock that the test moves."""

import asyncio
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

import psutil
import pytest

from euchre.core import Deal
from euchre.core.transcript import PlayedDeal
from euchre.events import RefusedError
from euchre.server.workers import pool as pools
from euchre.server.workers.job_queue import MOST_WAITING, JobQueue, Priority
from euchre.server.workers.pool import FIRST_BACKOFF, HUNG_AFTER, WARM_UP_LIMIT, Pool
from tests.processes import is_running
from tests.server import worker_jobs
from tests.server.world import StillClock, settle, until
from tests.serving import eventually


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
def started(monkeypatch):
    """The process of every worker that has been started."""
    processes = []

    class Counted(pools.Worker):
        def __init__(self):
            super().__init__()
            processes.append(self._process)

    monkeypatch.setattr(pools, "Worker", Counted)
    return processes


async def warm(pool):
    assert await pool.run(worker_jobs.share_given, 5) is None
    await until(lambda: pool.warm)
    return pool


async def at_work(pool, gate, seconds=5):
    """Keeps a worker busy until the gate exists."""
    job = asyncio.create_task(pool.run(partial(worker_jobs.wait_for, gate), seconds))
    await until(gate.with_suffix(".reached").exists)
    return job


async def queued(pool, work, seconds=5):
    job = asyncio.create_task(pool.run(work, seconds))
    await settle()
    return job


async def test_a_worker_starts_at_the_first_need_that_it_could_have_met(clock, started):
    pool = Pool(worker_jobs.ready, 4, clock)
    assert await pool.run(worker_jobs.share_given, 0) is None
    assert not pool._supervisors
    await warm(pool)
    assert [await pool.run(worker_jobs.share_given, 5) for _ in range(3)] == [1, 1, 1]
    assert len(started) == 1


async def test_a_worker_has_a_lower_priority_and_one_thread_for_arithmetic(clock, monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "2")
    pool = await warm(Pool(worker_jobs.ready, 1, clock))
    assert await pool.run(worker_jobs.priority_and_threads, 5) == (min(19, os.nice(0) + 5), "1")


async def test_more_workers_start_under_load_but_never_too_many(clock, started, tmp_path):
    pool, gate = await warm(Pool(worker_jobs.ready, 2, clock)), tmp_path / "gate"
    jobs = [await queued(pool, partial(worker_jobs.wait_for, gate)) for _ in range(10)]
    await until(lambda: pool.warm == 2)
    jobs += [await queued(pool, partial(worker_jobs.wait_for, gate)) for _ in range(10)]
    gate.touch()
    assert all(await asyncio.gather(*jobs))
    assert len(started) == len(pool._supervisors) == 2


async def test_the_search_budget_shrinks_as_the_queue_grows(clock, tmp_path):
    pool, gate = await warm(Pool(worker_jobs.ready, 1, clock)), tmp_path / "gate"
    await at_work(pool, gate)
    jobs = [await queued(pool, worker_jobs.share_given) for _ in range(5)]
    gate.touch()
    assert await asyncio.gather(*jobs) == [2 / 5, 2 / 4, 2 / 3, 1, 1]


async def test_the_most_urgent_job_is_next_and_a_late_or_unwanted_one_is_dropped(clock, tmp_path):
    pool, gate, diary = (
        await warm(Pool(worker_jobs.ready, 1, clock)),
        tmp_path / "g",
        tmp_path / "d",
    )
    slow = await at_work(pool, gate, seconds=1)
    seconds = {"leisurely": 9, "urgent": 3, "unwanted": 2, "late": 1, "hopeless": 1.05}
    jobs = {
        w: await queued(pool, partial(worker_jobs.note, diary, w), s) for w, s in seconds.items()
    }
    jobs["unwanted"].cancel()
    await clock.advance(0.99)
    assert not slow.done()
    await clock.advance(0.01)
    assert (slow.result(), jobs["late"].result()) == (None, None)
    gate.touch()
    assert (await jobs["hopeless"], await jobs["leisurely"]) == (None, "leisurely")
    assert diary.read_text() == "urgent leisurely "


async def test_a_job_that_fails_is_logged_and_its_worker_is_kept(clock, caplog):
    pool = await warm(Pool(worker_jobs.ready, 1, clock))
    before = await pool.run(worker_jobs.process_id, 5)
    assert await pool.run(worker_jobs.fail, 5) is None
    assert "the job failed" in caplog.text
    assert await pool.run(worker_jobs.process_id, 5) == before


@pytest.mark.parametrize("fate", ["dies at work", "dies at rest", "hangs"])
async def test_a_lost_worker_is_replaced(clock, started, tmp_path, fate):
    pool = await warm(Pool(worker_jobs.ready, 1, clock))
    if fate == "hangs":
        await at_work(pool, tmp_path / "gate")
        await clock.advance(HUNG_AFTER)
    else:
        if fate == "dies at rest":
            started[0].kill()
        assert await pool.run(worker_jobs.die, 5) is None
    await until(lambda: not pool._supervisors)
    assert started[0].returncode is not None
    await clock.advance(FIRST_BACKOFF)
    await warm(pool)
    assert await pool.run(worker_jobs.process_id, 5) == started[1].pid


async def test_a_worker_that_never_warms_up_is_given_up(clock, started, tmp_path):
    pool = Pool(partial(worker_jobs.wait_for, tmp_path / "gate", 1), 4, clock)
    await pool.run(worker_jobs.share_given, 5)
    await until((tmp_path / "gate.reached").exists)
    assert await pool.run(worker_jobs.share_given, 5) is None
    await clock.advance(WARM_UP_LIMIT)
    await until(lambda: not pool._supervisors)
    assert [process.returncode for process in started] == [-9]


@pytest.mark.parametrize(
    ("warm_up", "starts"), [(worker_jobs.broken, [0, 1, 3, 7]), (worker_jobs.useless, [0])]
)
async def test_failing_workers_start_ever_more_rarely_and_useless_ones_once(
    clock, started, warm_up, starts
):
    pool, seen = Pool(warm_up, 4, clock), []
    for second in range(10):
        assert await pool.run(worker_jobs.share_given, 5) is None
        await until(lambda: not pool._supervisors)
        seen += [second] * (len(started) - len(seen))
        await clock.advance(1)
    assert seen == starts


def test_a_busy_worker_ends_with_the_event_loop(clock, started, tmp_path):
    async def leave_at_work():
        await at_work(await warm(Pool(worker_jobs.ready, 1, clock)), tmp_path / "gate")

    # Playwright may hold this thread's loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, leave_at_work()).result()
    assert [process.returncode for process in started] == [-9]


def test_a_busy_worker_ends_when_its_server_is_killed(tmp_path):
    code = (
        "import functools, pathlib, sys; from tests.server.worker_jobs import wait_for;"
        "from euchre.server.workers.worker import Worker;"
        "Worker().call(functools.partial(wait_for, pathlib.Path(sys.argv[1]), 1))"
    )
    command = [sys.executable, "-c", code, tmp_path / "gate"]
    with subprocess.Popen(command, cwd=Path(__file__).parents[2]) as server:
        try:
            eventually((tmp_path / "gate.reached").exists)
            [worker] = psutil.Process(server.pid).children()
        finally:
            server.kill()
    assert eventually(lambda: not is_running(worker.pid))


async def test_the_coach_waits_for_a_cold_worker_and_goes_after_every_table(clock, tmp_path):
    pool, gate, diary = Pool(worker_jobs.ready, 1, clock), tmp_path / "gate", tmp_path / "diary"
    queue = JobQueue(pool)
    first = asyncio.create_task(
        queue.run(partial(worker_jobs.wait_for, gate, "cold"), Priority.QUESTION)
    )
    await until(gate.with_suffix(".reached").exists)
    asked = [
        asyncio.create_task(queue.run(partial(worker_jobs.note, diary, priority.name, 1), priority))
        for priority in reversed(Priority)
    ]
    await settle()
    search = await queued(pool, partial(worker_jobs.note, diary, "TABLE"))
    gate.touch()
    assert (await asyncio.gather(first, search, *asked))[0] == "cold"
    assert diary.read_text().split() == ["TABLE", "QUESTION", "REVIEW", "HISTORY"]


async def test_no_stream_of_more_urgent_jobs_keeps_one_waiting_for_ever(
    clock, tmp_path, monkeypatch
):
    monkeypatch.setattr(pools, "JOBS_IN_A_ROW", 2)
    monkeypatch.setattr("euchre.server.workers.job_queue.JOBS_OVERTAKEN", 2)
    pool, gate, diary = (
        await warm(Pool(worker_jobs.ready, 1, clock)),
        tmp_path / "g",
        tmp_path / "d",
    )
    queue, jobs = JobQueue(pool), [await at_work(pool, gate)]
    for priority in Priority.HISTORY, Priority.REVIEW, Priority.REVIEW:
        note = partial(worker_jobs.note, diary, priority.name, 1)
        jobs.append(asyncio.create_task(queue.run(note, priority)))
    jobs += [await queued(pool, partial(worker_jobs.note, diary, "table")) for _ in range(5)]
    gate.touch()
    await asyncio.gather(*jobs)
    assert diary.read_text() == "table table REVIEW table table HISTORY table REVIEW "


async def test_the_coach_refuses_when_its_queue_is_full_and_recovers(clock, tmp_path):
    queue, gate = JobQueue(Pool(worker_jobs.ready, 1, clock)), tmp_path / "gate"
    work = partial(worker_jobs.wait_for, gate, 1)
    waiting = [asyncio.create_task(queue.run(work, Priority.QUESTION)) for _ in range(MOST_WAITING)]
    await settle()
    with pytest.raises(RefusedError, match="busy"):
        await queue.run(work, Priority.QUESTION)
    gate.touch()
    assert [*await asyncio.gather(*waiting), await queue.run(work, Priority.QUESTION)] == [1] * (
        MOST_WAITING + 1
    )


@pytest.mark.parametrize(
    ("warm_up", "work", "message"),
    [
        (worker_jobs.broken, worker_jobs.share_given, "could not work that out"),
        (worker_jobs.ready, worker_jobs.fail, "could not work that out"),
        (worker_jobs.ready, worker_jobs.die, "could not work that out"),
    ],
)
async def test_the_coach_says_why_it_has_no_answer(clock, warm_up, work, message):
    with pytest.raises(RefusedError, match=message):
        await JobQueue(Pool(warm_up, 1, clock)).run(partial(work, 1), Priority.QUESTION)


async def test_where_workers_are_of_no_use_the_coach_takes_a_quick_look(clock):
    queue = JobQueue(Pool(worker_jobs.useless, 1, clock))
    assert not queue.is_quick
    options = await queue.rank_actions(Deal.shuffle(0).view(), "ada")
    assert [option.is_quick for option in options] == [True] * 3
    assert queue.is_quick


async def test_with_no_threads_other_work_has_a_turn_before_each_deals_quick_look(monkeypatch):
    async def inline(_executor, work, *arguments):
        return work(*arguments)

    monkeypatch.setattr(asyncio.get_running_loop(), "run_in_executor", inline)
    other = asyncio.create_task(inline(None, int))
    await JobQueue(None).review_deal(PlayedDeal(Deal.shuffle(0)), 0, Priority.HISTORY, "ada")
    assert other.done()
