"""Audio inside the bot is always mono float32 in -1..1: at 16 kHz on its way in, at 48 kHz on its way out."""

import math

import av
import numpy as np
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
PLAYING_RATE = 48_000
FRAME_MS = 20
FRAME_SAMPLES = PLAYING_RATE * FRAME_MS // 1000
INT16_STEP = np.float32(1 / 32768)


def silence(count: int) -> Samples:
    return np.zeros(count, dtype=np.float32)


def join(chunks: list[Samples]) -> Samples:
    return np.concatenate(chunks) if chunks else silence(0)


def rms(samples: Samples) -> float:
    return math.sqrt(float(samples.dot(samples)) / len(samples)) if len(samples) else 0.0


def to_int16(samples: Samples) -> NDArray[np.int16]:
    return (np.clip(samples, -1.0, 1.0) * 32767).astype(np.int16)


def to_frame(samples: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame.from_ndarray(np.ascontiguousarray(samples)[np.newaxis], format="flt", layout="mono")
    frame.sample_rate = rate
    return frame


class Resampler:
    """Turns a stream of decoded frames, of any one format, into mono samples at `rate`."""

    def __init__(self, rate: int) -> None:
        # Channels are averaged here, because FFmpeg's own mix changes the level by 3 dB.
        # By default it starts a thread for each core, and keeps them until the garbage collector comes.
        self._resampler = av.AudioResampler(format="fltp", rate=rate, threads=1)

    def feed(self, frame: av.AudioFrame | None) -> Samples:
        """`None` ends the stream and returns its tail."""
        return join(self.parts(frame))

    def parts(self, frame: av.AudioFrame | None) -> list[Samples]:
        """Like `feed`, without the copy. For seconds of sound, the fresh memory costs as much as the resampling."""
        channels = (out.to_ndarray() for out in self._resampler.resample(frame))
        return [each[0] if len(each) == 1 else each.mean(axis=0, dtype=np.float32) for each in channels]


class Decimator:
    """Keeps one sample in `factor` of a stream, after a low-pass filter. On a packet it is cheaper than FFmpeg."""

    def __init__(self, factor: int) -> None:
        reach = 12 * (factor - 1)
        taps = np.sinc(np.arange(-reach, reach + 1) * 0.92 / factor) * np.kaiser(2 * reach + 1, 6)
        self._taps = (taps / taps.sum()).astype(np.float32)
        self._factor = factor
        self._pending = silence(2 * reach)

    def feed(self, samples: Samples) -> Samples:
        stream = np.concatenate((self._pending, samples))
        count = max(0, (len(stream) - len(self._taps)) // self._factor + 1)
        self._pending = stream[count * self._factor :]
        steps = (self._factor * stream.itemsize, stream.itemsize)
        windows: Samples = np.ndarray((count, len(self._taps)), np.float32, stream, strides=steps)
        decimated: Samples = windows @ self._taps
        return decimated


def resample(samples: Samples, from_rate: int, to_rate: int) -> Samples:
    if from_rate == to_rate or not len(samples):
        return samples
    resampler = Resampler(to_rate)
    return join(resampler.parts(to_frame(samples, from_rate)) + resampler.parts(None))
