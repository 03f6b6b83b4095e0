"""A preferred voice, and another that takes over from the very word where it failed."""

import logging
import re
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass, replace

from bot.audio.pcm import Samples
from bot.engines.protocols import EngineError, Fault, FellBack, Line, Voice
from bot.engines.voices.cues import delivery
from bot.engines.voices.pieces import UnfinishedError

log = logging.getLogger(__name__)

RETRY_AFTER_S = 60.0
AFTER_A_WORD = re.compile(r"[\s.,;:!?…)。、，]*")


@dataclass(frozen=True)
class _Outage:
    cause: EngineError
    retry_at: float


class FallbackVoice:
    def __init__(self, preferred: Voice, fallback: Voice, *, clock: Callable[[], float]) -> None:
        self.service = preferred.service
        self._preferred = preferred
        self._fallback = fallback
        self._clock = clock
        self._outage: _Outage | None = None

    async def catalogue(self) -> Mapping[str, str]:
        return await self._preferred.catalogue()

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        if self._outage and self._clock() < self._outage.retry_at:
            yield FellBack(self._outage.cause)
            try:
                async with aclosing(self._fallback.speak(line)) as audio:
                    async for item in audio:
                        yield item
                return
            except EngineError as error:
                # For a language that the fallback lacks, an early retry beats a minute of silence.
                if error.fault is not Fault.UNSUPPORTED:
                    raise
        async with aclosing(self._prefer(line)) as audio:
            async for item in audio:
                yield item

    async def _prefer(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        outage, pause_samples = self._outage, 0
        try:
            async with aclosing(self._preferred.speak(line)) as audio:
                async for item in audio:
                    yield item
        except EngineError as error:
            # A language that it lacks is no outage.
            if error.fault is not Fault.UNSUPPORTED:
                if self._outage is None:
                    log.warning("Speaking with the fallback voice. %s", error)
                self._outage = _Outage(error, self._clock() + RETRY_AFTER_S)
                yield FellBack(error)
            if isinstance(error, UnfinishedError) and error.said_chars:
                line, pause_samples = _rest(line, error.said_chars), len(delivery(line).pause)
        else:
            # A piece that began before the latest failure says nothing about the service now.
            if self._outage is outage:
                self._outage = None
            return
        async with aclosing(self._fallback.speak(line)) as audio:
            async for item in audio:
                if pause_samples and not isinstance(item, FellBack):
                    # The cue's pause has been played already.
                    item, pause_samples = item[pause_samples:], max(0, pause_samples - len(item))
                yield item


def _rest(line: Line, said_chars: int) -> Line:
    gap = AFTER_A_WORD.match(line.text, said_chars)
    cut = gap.end() if gap else said_chars
    emphasis = tuple((max(0, start - cut), end - cut) for start, end in line.emphasis if end > cut)
    return replace(line, text=line.text[cut:], emphasis=emphasis)
