"""Engines, a caption and a player for tests on virtual time."""

import asyncio
import re
from collections import deque

import numpy as np

from bot.audio.pcm import FRAME_MS, PLAYING_RATE, rms
from bot.engines.protocols import Source, ToolResult
from tests.virtual_time import now

WORD_S = 0.3
LEVEL = 0.25


class FakeModel:
    """A reply is a string, or a list of strings, tool calls, errors to raise and seconds to wait."""

    service = None
    supports_tools = True
    context_tokens = 4096
    context_is_known = True

    def __init__(self, *replies, first_token_s=0.35, whole=False):
        self.replies = deque(replies)
        self.requests = []
        self.offered = []
        self._first_token_s = first_token_s
        self._token = r"(?s).+" if whole else r"(?s)\s?\w+|."

    async def stream(self, messages, *, tools=(), max_tokens):
        self.requests.append(list(messages))
        self.offered.append([tool.name for tool in tools])
        reply = self.replies.popleft() if len(self.replies) > 1 else self.replies[0]
        await asyncio.sleep(self._first_token_s)
        for part in [reply] if isinstance(reply, str) else reply:
            if isinstance(part, Exception):
                raise part
            if isinstance(part, float):
                await asyncio.sleep(part)
                continue
            for event in re.findall(self._token, part) if isinstance(part, str) else [part]:
                yield event
                await asyncio.sleep(0.02)

    @property
    def questions(self):
        return [messages[-1].content for messages in self.requests]


class FakeVoice:
    """A steady level for each word, unless `sound` makes real speech. `lag_s` and `fault` are functions of the line."""

    service = None

    def __init__(self, lag_s=lambda line: 0.2, fault=lambda line: None, sound=None):
        self.lines = []
        self._lag_s, self._fault, self._sound = lag_s, fault, sound

    async def speak(self, line):
        self.lines.append(line)
        await asyncio.sleep(self._lag_s(line))
        if error := self._fault(line):
            raise error
        count = int(len(line.text.split()) * WORD_S / line.speed * PLAYING_RATE)
        yield self._sound(line.text) if self._sound else np.full(count, LEVEL, np.float32)

    @property
    def texts(self):
        return [line.text for line in self.lines]


class FakeTool:
    description = ""

    def __init__(self, name, parameter, error=None, text="Found it."):
        self.name, self.parameter, self._error, self._text = name, parameter, error, text
        self.arguments = []

    async def run(self, argument):
        self.arguments.append(argument)
        if self._error:
            raise self._error
        return ToolResult(self._text, (Source("A page", "https://example.org/found"),))


class FakeCaption:
    def __init__(self, visible=True):
        self.visible = visible
        self.text = self.first_at = None
        self.warnings = []
        self.finished = False

    def show(self, text):
        self.text, self.first_at = text, self.first_at or now()

    def warn(self, text):
        self.warnings.append(text)

    def finish(self):
        self.finished = True


class FakePlayer:
    def __init__(self, playout, on_frame=lambda frame: None):
        self.levels = []
        self._task = asyncio.create_task(self._play(playout, on_frame))

    async def _play(self, playout, on_frame):
        while True:
            if (frame := playout.next_frame()) is not None and frame.any():
                self.levels.append((now(), rms(frame)))
            on_frame(frame)
            await asyncio.sleep(FRAME_MS / 1000)

    @property
    def seconds(self):
        return len(self.levels) * FRAME_MS / 1000

    @property
    def longest_gap_s(self):
        return max(np.diff([at for at, _ in self.levels])) - FRAME_MS / 1000
