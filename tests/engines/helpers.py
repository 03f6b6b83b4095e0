import numpy as np
import pytest

from bot.audio.pcm import PLAYING_RATE, join
from bot.engines.openai_api import Endpoint
from bot.engines.protocols import EngineError, FellBack


async def collect(stream):
    return [item async for item in stream]


async def audio_of(voice, line):
    return join([item for item in await collect(voice.speak(line)) if not isinstance(item, FellBack)])


async def failure(work):
    with pytest.raises(EngineError) as caught:
        await work
    return caught.value


def seconds(samples):
    return len(samples) / PLAYING_RATE


def pitch_hz(samples):
    return np.abs(np.fft.rfft(samples)).argmax() / seconds(samples)


def first_sound_s(samples):
    return np.flatnonzero(np.abs(samples) > 0.01)[0] / PLAYING_RATE


def endpoint(server, key=None):
    return Endpoint(server.url, key, "OPENAI")
