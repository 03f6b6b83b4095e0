"""The owner of background tasks: none is lost to the garbage collector, fails unseen or outlives its owner."""

import asyncio
import logging
import traceback
from collections.abc import Coroutine
from typing import Any

log = logging.getLogger(__name__)


def log_fault(what: str, error: BaseException) -> None:
    """Logs where an unexpected error happened, without its message, which may quote someone's words or a token."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    log.error("%s failed with %s\n%s", what, type(error).__name__, "".join(traceback.format_tb(error.__traceback__)))


class Tasks:
    def __init__(self) -> None:
        self._running: set[asyncio.Task[object]] = set()

    def start(self, work: Coroutine[Any, Any, object], name: str) -> asyncio.Task[object]:
        task = asyncio.create_task(work, name=name)
        self._running.add(task)
        task.add_done_callback(self._finished)
        return task

    async def close(self, grace_s: float = 0) -> None:
        """Gives the tasks `grace_s` to end by themselves, and cancels the rest."""
        if self._running and grace_s:
            await asyncio.wait(self._running, timeout=grace_s)
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running)

    def _finished(self, task: asyncio.Task[object]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_fault(task.get_name(), error)
