"""Keeps the audio of the bot's fixed lines, such as "Let me look that up", so that each is seldom made again.

Nothing that a person or a model wrote is ever kept.
"""

import time
from collections import OrderedDict
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass

from bot.audio.pcm import PLAYING_RATE, Samples, join
from bot.conversation.own_lines import is_fixed_line
from bot.engines.protocols import FellBack, Line, Voice

# About 35 MB. Each voice, speed and language has its own audio.
MOST_SAMPLES = 180 * PLAYING_RATE
# A speech server that refuses a voice for a while speaks in another, with no word of it.
KEPT_FOR_S = 3600


class LineCache:
    def __init__(self) -> None:
        self._audio: OrderedDict[Line, tuple[Samples, float]] = OrderedDict()

    def get(self, line: Line) -> Samples | None:
        if line not in self._audio:
            return None
        self._audio.move_to_end(line)
        samples, made_s = self._audio[line]
        return samples if time.monotonic() - made_s < KEPT_FOR_S else None

    def put(self, line: Line, samples: Samples) -> None:
        self._audio[line] = samples, time.monotonic()
        while sum(len(kept) for kept, _ in self._audio.values()) > MOST_SAMPLES:
            self._audio.popitem(last=False)


@dataclass(frozen=True)
class CachedVoice:
    voice: Voice
    cache: LineCache

    @property
    def service(self) -> str | None:
        return self.voice.service

    def speak(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        return self._speak_once(line) if is_fixed_line(line.text, line.language) else self.voice.speak(line)

    async def catalogue(self) -> Mapping[str, str]:
        return await self.voice.catalogue()

    async def _speak_once(self, line: Line) -> AsyncGenerator[Samples | FellBack]:
        if (known := self.cache.get(line)) is not None:
            yield known
            return
        parts: list[Samples] = []
        fell_back = False
        async with aclosing(self.voice.speak(line)) as audio:
            async for item in audio:
                if isinstance(item, FellBack):
                    fell_back = True
                else:
                    parts.append(item)
                yield item
        # The fallback's audio would outlast the outage.
        if parts and not fell_back:
            self.cache.put(line, join(parts))
