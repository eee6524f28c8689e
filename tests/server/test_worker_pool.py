"""The order in which jobs get a worker, and what counts against their time."""

import asyncio
import os
import time
from contextlib import asynccontextmanager
from functools import partial

import psutil
import pytest

from black_angel.server.limits import Limits
from black_angel.server.workers import worker_pool
from black_angel.server.workers.scheduler import MOST_OVERTAKES, Priority, Scheduler
from black_angel.server.workers.worker_pool import WorkerPool
from tests.support.loops import run
from tests.support.processes import has_ended, workers_of
from tests.support.server import eventually

PLAYER, VIEWER, UNWATCHED = Priority


class Jobs:
    """Jobs that hold their places until they are told to end."""

    def __init__(self, size):
        self.scheduler = Scheduler(size)
        self.started = []
        self.tasks = {}

    async def _job(self, name, priority):
        async with self.scheduler.place(priority):
            self.started.append(name)
            await asyncio.Event().wait()

    async def add(self, priority, *names):
        for name in names:
            self.tasks[name] = asyncio.create_task(self._job(name, priority))
        await asyncio.sleep(0)

    async def end(self, name):
        self.tasks[name].cancel()
        await asyncio.wait([self.tasks[name]])
        await asyncio.sleep(0)


def test_one_worker_takes_the_most_urgent_job_and_equals_in_order():
    async def test():
        jobs = Jobs(1)
        await jobs.add(UNWATCHED, "first table", "second table")
        await jobs.add(VIEWER, "review")
        await jobs.add(PLAYER, "hint", "reply")
        for _ in range(4):
            await jobs.end(jobs.started[-1])
        assert jobs.started == ["first table", "hint", "reply", "review", "second table"]

    run(test())


def test_each_priority_leaves_a_worker_free_for_each_one_above_it():
    async def test():
        jobs = Jobs(3)
        await jobs.add(UNWATCHED, "table", "another table")
        await jobs.add(VIEWER, "review", "another review")
        await jobs.add(PLAYER, "hint", "another hint")
        assert jobs.started == ["table", "review", "hint"]
        await jobs.end("table")
        await jobs.end("hint")
        assert jobs.started[3:] == ["another hint", "another review"]

    run(test())


def test_players_may_use_every_worker():
    async def test():
        jobs = Jobs(3)
        await jobs.add(PLAYER, 1, 2, 3, 4)
        assert jobs.started == [1, 2, 3]

    run(test())


def test_an_unwatched_job_is_not_overtaken_for_ever():
    async def test():
        jobs = Jobs(1)
        await jobs.add(PLAYER, "hint")
        await jobs.add(UNWATCHED, "table")
        await jobs.add(PLAYER, *range(2 * MOST_OVERTAKES))
        for _ in range(MOST_OVERTAKES + 2):
            await jobs.end(jobs.started[-1])
        assert jobs.started == ["hint", *range(MOST_OVERTAKES), "table", MOST_OVERTAKES]

    run(test())


def test_a_job_that_is_cancelled_while_it_waits_takes_no_place():
    async def test():
        jobs = Jobs(1)
        await jobs.add(PLAYER, 1, 2, 3)
        await jobs.end(2)
        await jobs.end(1)
        assert (jobs.started, jobs.scheduler.jobs_in_hand(PLAYER)) == ([1, 3], 1)

    run(test())


@asynccontextmanager
async def pool_of(**limits):
    pool = WorkerPool(Limits(**limits))
    maintaining = asyncio.create_task(pool.maintain())
    await asyncio.sleep(0)
    try:
        yield pool
    finally:
        maintaining.cancel()
        await asyncio.wait([maintaining])


def test_neither_a_workers_start_nor_a_bots_import_counts_against_a_job(monkeypatch):
    longer_than_the_limit = partial(time.sleep, 1.1)
    monkeypatch.setattr(worker_pool, "warm_up", longer_than_the_limit)

    async def test():
        async with pool_of(bot_workers=1, bot_seconds=1) as pool:
            first = psutil.Process(await pool.run(PLAYER, os.getpid))
            with pytest.raises(TimeoutError):
                await pool.run(PLAYER, time.sleep, 3600)
            assert await pool.run(PLAYER, os.getpid, prepare=longer_than_the_limit) != first.pid
            eventually(lambda: has_ended(first))

    run(test())


def test_a_worker_outlasts_a_jobs_error_and_is_replaced_if_it_dies_while_idle():
    async def test():
        async with pool_of(bot_workers=1) as pool:
            first = psutil.Process(await pool.run(PLAYER, os.getpid))
            with pytest.raises(ValueError, match="invalid literal"):
                await pool.run(PLAYER, int, "seven")
            assert await pool.run(PLAYER, os.getpid) == first.pid
            first.kill()
            eventually(lambda: has_ended(first) and first.num_threads() == 1)
            assert await pool.run(PLAYER, os.getpid) != first.pid

    run(test())


def test_a_spare_worker_is_started_for_players_and_stopped_when_it_is_not_needed(monkeypatch):
    def count():
        return len(set(workers_of(psutil.Process())) - others)

    others = set(workers_of(psutil.Process()))
    monkeypatch.setattr(worker_pool, "_IDLE_SECONDS", 0.1)

    async def test():
        async with pool_of(bot_workers=3) as pool:
            assert count() == 0
            await pool.run(UNWATCHED, os.getpid)
            assert count() == 2
            await asyncio.to_thread(eventually, lambda: count() == 1)
        eventually(lambda: count() == 0)

    run(test())
