"""Keeps the audio of the bot's fixed lines, such as "Let me look that up", so that each is made only once.

Nothing that a person or a model wrote is ever kept.
"""

from collections import OrderedDict
from collections.abc import AsyncGenerator, Mapping
from contextlib import aclosing
from dataclasses import dataclass

from bot.audio.pcm import PLAYING_RATE, Samples, join
from bot.conversation.own_lines import is_fixed_line
from bot.engines.protocols import FellBack, Line, Voice

# About 35 MB. Each voice, speed and language has its own audio.
MOST_SAMPLES = 180 * PLAYING_RATE


class LineCache:
    def __init__(self) -> None:
        self._audio: OrderedDict[Line, Samples] = OrderedDict()

    def get(self, line: Line) -> Samples | None:
        if line in self._audio:
            self._audio.move_to_end(line)
        return self._audio.get(line)

    def put(self, line: Line, samples: Samples) -> None:
        self._audio[line] = samples
        while sum(map(len, self._audio.values())) > MOST_SAMPLES:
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
