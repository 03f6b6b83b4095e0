"""Sends a person's sound in real time, a frame every 20 ms against an absolute clock.

Plain speech goes out as it was encoded beforehand. An open microphone or a loudspeaker makes it mix and encode live.
"""

import asyncio
import time
from collections import deque

import numpy as np

from tests.standin.discord.audio import CLOSING_FRAMES, FRAME_S, FRAME_SAMPLES, Encoder, Spoken
from tests.standin.discord.packets import SILENCE

ECHO_FRAMES = 500


async def ticks():
    due = time.monotonic()
    while True:
        yield
        due += FRAME_S
        await asyncio.sleep(due - time.monotonic())


class Microphone:
    def __init__(self, send, start_task, seed):
        self.noise_rms = None
        """While this is set, the microphone never stops sending."""
        self._send = send
        self._start_task = start_task
        self._random = np.random.default_rng(seed)
        self._one_at_a_time = asyncio.Lock()
        self._mixer = None
        self._speech = deque()
        self._echo = deque(maxlen=ECHO_FRAMES)

    def go_live(self):
        self._mixer = self._mixer or self._start_task(self._mix())

    def add_echo(self, at, samples):
        self._echo.append((at, samples))

    async def say(self, speech):
        async with self._one_at_a_time:
            return await (self._say_live(speech) if self._mixer else self._say_encoded(speech))

    async def _say_encoded(self, speech):
        times = []
        clock = ticks()
        for packet in speech.packets + [SILENCE] * CLOSING_FRAMES:
            await anext(clock)
            times.append(time.monotonic())
            self._send(packet)
        await clock.aclose()
        return Spoken(times[0], times[-1 - CLOSING_FRAMES])

    async def _say_live(self, speech):
        sent = [asyncio.get_running_loop().create_future() for _ in speech.frames]
        self._speech.extend(zip(speech.frames, sent, strict=True))
        try:
            return Spoken(await sent[0], await sent[-1])
        finally:
            self._speech.clear()

    async def _mix(self):
        encoder = Encoder()
        closing = 0
        echoing = False
        async for _ in ticks():
            now = time.monotonic()
            parts = []
            if self._speech:
                frame, sent = self._speech.popleft()
                parts.append(frame)
                if not sent.cancelled():
                    sent.set_result(now)
            # Like a jitter buffer, a loudspeaker that has started plays on for as long as it has frames.
            echoing = bool(self._echo) and (echoing or self._echo[0][0] <= now)
            if echoing:
                parts.append(self._echo.popleft()[1])
            if self.noise_rms is not None:
                parts.append(self._random.standard_normal(FRAME_SAMPLES, np.float32) * self.noise_rms)
            if parts:
                self._send(encoder.encode(np.clip(sum(parts), -1, 1)))
                closing = CLOSING_FRAMES
            elif closing:
                self._send(SILENCE)
                closing -= 1
