"""What the people in one call have asked of the voice: louder, faster, or quiet for a while. It ends with the call."""

import asyncio
from collections.abc import AsyncGenerator, Callable, Mapping
from contextlib import aclosing
from dataclasses import replace

from bot.audio.pcm import Samples
from bot.engines.protocols import FellBack, Line, Voice

SLOWER_BY = 0.85
SLOWEST, FASTEST = 0.5, 2.0


class Sound:
    """`volume` and `speed` multiply the server's. `on_quiet` is called as a quiet time begins and ends."""

    def __init__(
        self, on_quiet: Callable[[], None] = lambda: None, on_reset: Callable[[], None] = lambda: None
    ) -> None:
        self._on_reset = on_reset
        self.volume = self.speed = 1.0
        self._on_quiet = on_quiet
        self._quiet: asyncio.TimerHandle | None = None

    @property
    def is_quiet(self) -> bool:
        return self._quiet is not None

    def reset(self) -> None:
        self.volume = self.speed = 1.0
        self._on_reset()

    def keep_quiet(self, seconds: float) -> None:
        if self._quiet:
            self._quiet.cancel()
        self._quiet = asyncio.get_running_loop().call_later(seconds, self.speak_again)
        self._on_quiet()

    def speak_again(self) -> None:
        if self._quiet:
            self._quiet.cancel()
            self._quiet = None
            self._on_quiet()


class AdjustedVoice:
    """One for each recital. Speech that began before a quiet time is finished, so that agreeing to one is heard."""

    def __init__(self, voice: Voice, sound: Sound) -> None:
        self._voice = voice
        self._sound = sound
        self._began_quiet = sound.is_quiet

    @property
    def service(self) -> str | None:
        return self._voice.service

    async def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        if self._began_quiet and self._sound.is_quiet:
            return
        speed, volume = min(max(line.speed * self._sound.speed, SLOWEST), FASTEST), self._sound.volume
        async with aclosing(self._voice.speak(replace(line, speed=speed))) as audio:
            async for samples in audio:
                yield samples if isinstance(samples, FellBack) or volume == 1 else samples * volume

    async def catalogue(self) -> Mapping[str, str]:
        return await self._voice.catalogue()
