"""A recogniser for some languages, with a second one that is loaded when somebody first chooses another."""

import asyncio
import logging
import math
from collections.abc import Callable, Collection, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack

from bot.audio.pcm import Samples
from bot.engines.protocols import EngineError, Fault, Recogniser, Transcript
from bot.priority import IS_SPARE
from bot.tasks import Tasks

log = logging.getLogger(__name__)

# Enough to load a model from the disk. A download goes on after the wait is over.
LOAD_WAIT_S = 10.0
RETRY_AFTER_S = 60.0


class WithStandby:
    service = None

    def __init__(
        self,
        usual: Recogniser,
        languages: Collection[str],
        open_standby: Callable[[], AbstractAsyncContextManager[Recogniser]],
    ) -> None:
        self._usual = usual
        self._languages = languages
        self._open_standby = open_standby
        self._standby: Recogniser | None = None
        self._loading: asyncio.Task[object] | None = None
        self._failure: EngineError | None = None
        self._clock = asyncio.get_running_loop().time
        self._began_s = -math.inf
        self._tasks = Tasks()
        self._stack = AsyncExitStack()

    async def close(self) -> None:
        await self._tasks.close()
        await self._stack.aclose()

    async def transcribe(
        self, audio: Samples, *, languages: Sequence[str] = (), hints: Sequence[str] = (), urgent: bool = True
    ) -> Transcript:
        recogniser = await self._choose(languages)
        return await recogniser.transcribe(audio, languages=languages, hints=hints, urgent=urgent)

    async def _choose(self, languages: Sequence[str]) -> Recogniser:
        lacking = [language for language in languages if language not in self._languages]
        if not lacking:
            return self._usual
        if self._standby is None:
            await self._wait_for_standby(lacking)
        if self._standby:
            return self._standby
        # Someone who also speaks one of the usual languages can at least be heard in that.
        if len(lacking) < len(languages):
            return self._usual
        if self._failure:
            raise EngineError(self._failure.fault, str(self._failure))
        raise EngineError(Fault.STALLED, "The recogniser for that language is still downloading. Try again shortly.")

    async def _wait_for_standby(self, languages: list[str]) -> None:
        if self._loading is None or (self._loading.done() and self._clock() >= self._began_s + RETRY_AFTER_S):
            log.info("Loading a second recogniser, for %s.", ", ".join(languages))
            self._began_s = self._clock()
            self._loading = self._tasks.start(self._load(), "Loading a recogniser")
        await asyncio.wait([self._loading], timeout=max(0, self._began_s + LOAD_WAIT_S - self._clock()))

    async def _load(self) -> None:
        IS_SPARE.set(False)  # a preview may have asked for it, and spare work would skip the warm-up
        try:
            self._standby = await self._stack.enter_async_context(self._open_standby())
        except EngineError as error:
            if self._failure is None:
                log.warning("The second recogniser cannot be used. %s", error)
            self._failure = error
