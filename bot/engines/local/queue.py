"""The one queue in front of a local engine.

A fixed number of jobs run at once. Urgent jobs go first, then those of the lowest `RANK`, then the oldest. A job that
is cancelled or goes stale while it waits never runs. A running job keeps its place until its thread has ended.
"""

import asyncio
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import TypeVar

from bot.engines.protocols import EngineError, Fault
from bot.priority import IS_SPARE, RANK

T = TypeVar("T")

CAPACITY = 16
RUN_DEADLINE_S = 60.0


@dataclass(frozen=True, eq=False)
class _Waiter:
    precedence: tuple[bool, float]
    admitted: asyncio.Future[bool]


class Turnstile:
    def __init__(self, engine: str, *, stale_s: float, jobs: int = 1) -> None:
        self._engine = engine
        self._jobs = jobs
        self._stale_s = stale_s
        self._waiting: list[_Waiter] = []
        self._running = 0
        self._spare: asyncio.Task[object] | None = None

    async def enter(self, *, urgent: bool = True) -> None:
        """Whoever returns from here must call `leave`."""
        if IS_SPARE.get():
            if self._running:
                raise self._overloaded()
            self._spare = asyncio.current_task()
        elif self._spare:
            self._spare.cancel()
            self._spare = None
        if self._running < self._jobs:
            self._running += 1
            return
        waiter = _Waiter((urgent, -RANK.get()), asyncio.get_running_loop().create_future())
        self._waiting.append(waiter)
        if len(self._waiting) > CAPACITY:
            self._answer(min(self._waiting, key=lambda other: other.precedence), admitted=False)
        try:
            await asyncio.wait([waiter.admitted], timeout=self._stale_s)
        except asyncio.CancelledError:
            if waiter.admitted.done() and waiter.admitted.result():
                self.leave()
            raise
        finally:
            if not waiter.admitted.done():
                self._answer(waiter, admitted=False)
        if not waiter.admitted.result():
            raise self._overloaded()

    def leave(self) -> None:
        self._spare = None
        if self._waiting:
            self._answer(max(self._waiting, key=lambda waiter: waiter.precedence), admitted=True)
        else:
            self._running -= 1

    def _overloaded(self) -> EngineError:
        return EngineError(
            Fault.OVERLOADED, f"{self._engine} cannot keep up. Give the bot more cores, or use a server for it."
        )

    def _answer(self, waiter: _Waiter, *, admitted: bool) -> None:
        self._waiting.remove(waiter)
        waiter.admitted.set_result(admitted)


class Worker:
    """Runs an engine's jobs on threads of its own, one for each job that may run at once."""

    def __init__(self, engine: str, *, stale_s: float, jobs: int = 1) -> None:
        self._engine = engine
        self._turnstile = Turnstile(engine, stale_s=stale_s, jobs=jobs)
        self._threads = ThreadPoolExecutor(max_workers=jobs, thread_name_prefix=engine)

    async def run(self, job: Callable[[threading.Event], T], *, urgent: bool = True) -> T:
        """`job` gets an event that is set once nobody wants its result, to check between its steps."""
        await self._turnstile.enter(urgent=urgent)
        abandoned = threading.Event()
        running = asyncio.get_running_loop().run_in_executor(self._threads, job, abandoned)
        running.add_done_callback(self._finished)
        try:
            await asyncio.wait([running], timeout=RUN_DEADLINE_S)
        finally:
            abandoned.set()
        if not running.done():
            raise EngineError(
                Fault.STALLED, f"{self._engine} took over {RUN_DEADLINE_S:g} s. Use a smaller model or more cores."
            )
        try:
            return running.result()
        except EngineError:
            raise
        except Exception as error:
            # Native libraries raise types of their own, whose messages may quote the input.
            raise EngineError(
                Fault.REFUSED, f"{self._engine} failed ({type(error).__name__}). Check its model and the free memory."
            ) from error

    def _finished(self, running: asyncio.Future[T]) -> None:
        # Reading the failure of an abandoned job keeps asyncio from logging it.
        running.exception()
        self._turnstile.leave()

    async def close(self) -> None:
        await asyncio.to_thread(self._threads.shutdown)
