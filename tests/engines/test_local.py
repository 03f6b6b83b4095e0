import asyncio
import os
import threading
from types import SimpleNamespace

import pytest

from bot.engines.local import cores, queue
from bot.engines.local.memory import usable_memory
from bot.engines.local.queue import Turnstile, Worker
from bot.engines.protocols import Fault
from bot.engines.registry import CALLS_IN_A_PROCESS, calls_carried
from bot.priority import IS_SPARE
from tests.engines.helpers import failure


async def queued(work):
    task = asyncio.create_task(work)
    await asyncio.sleep(0)
    return task


@pytest.fixture
async def busy():
    """A worker, the job that occupies it, and the event that lets that job end."""
    worker, release = Worker("Engine", stale_s=600), threading.Event()
    job = await queued(worker.run(lambda _: release.wait()))
    yield worker, job, release
    release.set()
    await worker.close()


async def test_urgent_work_goes_first_and_cancelled_work_never_runs(busy):
    worker, _, release = busy
    order = []
    jobs = {
        name: await queued(worker.run(lambda _, name=name: order.append(name), urgent="urgent" in name))
        for name in ("idle 1", "urgent 1", "urgent cancelled", "idle 2", "urgent 2")
    }
    jobs["urgent cancelled"].cancel()
    release.set()
    await asyncio.wait(jobs.values())
    assert order == ["urgent 1", "urgent 2", "idle 1", "idle 2"]


async def test_a_full_queue_drops_its_oldest_idle_job(busy):
    worker, _, release = busy
    jobs = [await queued(worker.run(lambda _: "done", urgent=index != 3)) for index in range(queue.CAPACITY + 1)]
    assert (await failure(jobs.pop(3))).fault is Fault.OVERLOADED
    release.set()
    assert await asyncio.gather(*jobs) == ["done"] * queue.CAPACITY


async def test_a_running_job_learns_that_it_was_abandoned(closing):
    worker, seen = closing(Worker("Engine", stale_s=600)), []
    job = await queued(worker.run(lambda abandoned: seen.append(abandoned.wait())))
    job.cancel()
    assert await worker.run(lambda _: list(seen)) == [True]


async def test_a_job_has_a_deadline(closing, monkeypatch):
    monkeypatch.setattr(queue, "RUN_DEADLINE_S", 0)
    worker = closing(Worker("Engine", stale_s=600))
    assert (await failure(worker.run(lambda abandoned: abandoned.wait()))).fault is Fault.STALLED


async def test_a_crash_does_not_quote_the_input_or_stop_the_queue(closing):
    worker = closing(Worker("Engine", stale_s=600))
    assert "private" not in str(await failure(worker.run(lambda _: int("private"))))
    assert await worker.run(lambda _: 1) == 1


async def test_stale_work_is_dropped():
    turnstile = Turnstile("Engine", stale_s=0)
    await turnstile.enter()
    assert (await failure(turnstile.enter())).fault is Fault.OVERLOADED
    turnstile.leave()
    await turnstile.enter()


async def test_a_turn_given_to_a_cancelled_waiter_passes_on():
    turnstile = Turnstile("Engine", stale_s=600)
    await turnstile.enter()
    first, second = await queued(turnstile.enter()), await queued(turnstile.enter())
    turnstile.leave()
    first.cancel()
    await second
    assert first.cancelled()


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({}, 8),
        ({"cpu.max": "max 100000"}, 8),
        ({"cpu.max": "250000 100000"}, 2),
        ({"cpu.max": "50000 100000"}, 1),
        ({"system.slice/cpu.max": "300000 100000"}, 3),
        ({"cpu/cpu.cfs_quota_us": "400000", "cpu/cpu.cfs_period_us": "100000"}, 4),
        ({"cpu/cpu.cfs_quota_us": "-1", "cpu/cpu.cfs_period_us": "100000"}, 8),
    ],
)
def test_cores_respect_affinity_and_quota(tmp_path, monkeypatch, files, expected):
    for name, text in (files | {"own": "0::/system.slice/bot.service"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(cores, "OWN_CGROUP", tmp_path / "own")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: range(8), raising=False)
    assert cores.usable_cores(tmp_path) == expected


@pytest.mark.parametrize("count", [2, 3, 4, 8, 64])
def test_engines_that_run_together_fit_the_cores(count):
    threads = cores.share(count)
    assert 2 <= threads.model + max(threads.recogniser, threads.voice) <= count


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({"memory.max": "max"}, 9000),
        ({"memory.max": "5000", "system.slice/memory.max": "3000"}, 3000),
        ({"memory/memory.limit_in_bytes": "4000"}, 4000),
    ],
)
def test_memory_is_what_is_free_or_held_within_any_limit(tmp_path, monkeypatch, files, expected):
    for name, text in (files | {"own": "0::/system.slice/bot.service"}).items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.setattr(cores, "OWN_CGROUP", tmp_path / "own")
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(available=8000))
    monkeypatch.setattr("psutil.Process.memory_info", lambda _: SimpleNamespace(rss=1000))
    assert usable_memory(tmp_path) == expected


async def test_as_many_jobs_run_at_once_as_there_is_room_for():
    worker, together, release = (
        Worker("Engine", stale_s=600, jobs=2),
        threading.Barrier(3, timeout=60),
        threading.Event(),
    )
    both = [await queued(worker.run(lambda _: (together.wait(), release.wait()))) for _ in range(2)]
    third = await queued(worker.run(lambda _: release.is_set()))
    await asyncio.to_thread(together.wait)
    release.set()
    await asyncio.gather(*both)
    assert await third
    await worker.close()


async def as_spare_work(work):
    IS_SPARE.set(True)
    return await work


async def test_spare_work_never_waits(busy):
    worker, _, _ = busy
    assert (await failure(await queued(as_spare_work(worker.run(print))))).fault is Fault.OVERLOADED


@pytest.mark.parametrize("jobs", [1, 2])
async def test_spare_work_gives_way_at_once(jobs):
    worker = Worker("Engine", stale_s=600, jobs=jobs)
    spare = await queued(as_spare_work(worker.run(lambda abandoned: abandoned.wait(60))))
    assert await worker.run(lambda _: "done") == "done"
    await asyncio.wait([spare])
    assert spare.cancelled()
    await worker.close()


async def test_a_task_is_left_alone_once_its_spare_work_is_done():
    worker, is_done, may_end = Worker("Engine", stale_s=600), asyncio.Event(), asyncio.Event()

    async def work():
        await worker.run(lambda _: None)
        is_done.set()
        return await may_end.wait()

    spare = await queued(as_spare_work(work()))
    await is_done.wait()
    await worker.run(lambda _: None)
    may_end.set()
    assert await spare
    await worker.close()


@pytest.mark.parametrize(
    ("count", "has_embedded_model", "expected"),
    [(1, True, (1, 1, 1, 1)), (2, True, (1, 1, 1, 1)), (2, False, (2, 2, 1, 2)), (16, True, (8, 2, 4, 4))],
)
def test_engines_serve_more_calls_at_once_on_more_cores(count, has_embedded_model, expected):
    assert cores.jobs_for(count, has_embedded_model=has_embedded_model) == cores.Jobs(*expected)


def test_the_calls_carried_follow_the_engines_and_the_cores():
    remote = {"recogniser": "openai", "model": "openai", "voice": "edge"}
    hearing = remote | {"recogniser": "local"}
    local = {"recogniser": "local", "model": "embedded", "voice": "piper"}
    assert 1 == calls_carried(local, 1) < calls_carried(local, 2) < calls_carried(hearing, 2) < CALLS_IN_A_PROCESS
    assert calls_carried(remote, 1) == calls_carried(local, 64) == CALLS_IN_A_PROCESS
