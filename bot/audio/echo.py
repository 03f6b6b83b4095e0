"""Tells the bot's own voice, come back through someone's loudspeaker, from that person's speech.

An echo is a delayed copy of what was played, so the two correlate at one steady delay. Once that delay and the
echo's loudness are known, sound no louder than the echo should be is taken for echo, and louder sound for speech.
"""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, PLAYING_RATE, Samples, join, rms, silence
from bot.audio.vad import WINDOW_SAMPLES

RATE = 8000
MAX_DELAY_S = 1.2
COMPARED = 2048
PLAYED = 12288  # the longest delay and the compared stretch, rounded up to a size that suits the FFT
PLAYED_FRAMES = PLAYED * (PLAYING_RATE // RATE) // FRAME_SAMPLES + 1
TAPER_SAMPLES = 48
LATE_S = 0.06
# A correlation peak, in standard deviations. Unrelated speech seldom reaches it, and not at one delay in a row.
MIN_PEAK = 9.0
# Two unrelated clicks also make a sharp peak, so the waveforms around it must be alike too.
MIN_LIKENESS = 0.25
CLICK_CREST = 20
STEADY_WINDOWS = 3
STEADY_SAMPLES = 8
REVERB_SAMPLES = RATE * 200 // 1000
JITTER_SAMPLES = RATE * 60 // 1000
LOUDER_THAN_ECHO = 2.0
# Correlation is the costly part, so once a microphone is known it is done for only some windows.
EAGER_WINDOWS = 8
CHECK_EVERY = 6
# An echo that has not been seen in this many checks is gone: its owner put headphones on.
FORGET_AFTER_CHECKS = 12


def _decimate(samples: Samples, rate: int) -> Samples:
    factor = rate // RATE
    means: Samples = samples.reshape(-1, factor) @ np.full(factor, 1 / factor, np.float32)
    return means


def _spectrum(samples: Samples) -> NDArray[np.complexfloating]:
    # The scale does not matter here. Without one numpy works in double precision, and takes four times as long.
    return np.fft.rfft(samples, PLAYED, norm="ortho")


def _taper(length: int) -> Samples:
    """Fades both ends, whose abrupt edges would otherwise correlate with any click."""
    return np.minimum(1, np.minimum(np.arange(length), np.arange(length)[::-1]) / TAPER_SAMPLES).astype(np.float32)


def _likeness(one: Samples, other: Samples) -> float:
    """Of the slopes, which weigh the detail of speech above its pitch."""
    one, other = np.diff(one), np.diff(other)
    if np.abs(one).max() > CLICK_CREST * rms(one):
        return 0
    return abs(float(one @ other)) / (len(one) * rms(one) * rms(other) + 1e-12)


PLAYED_TAPER, HEARD_TAPER = _taper(PLAYED), _taper(COMPARED)


class Played:
    """The last moments of the bot's voice. `add` runs on the player thread, and leaves the arithmetic to `recent`."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._samples = silence(PLAYED)
        self._added: deque[Samples] = deque(maxlen=PLAYED_FRAMES)
        self._count = 0
        self._until_s = -np.inf
        self._lock = threading.Lock()

    def add(self, frame: Samples) -> None:
        with self._lock:
            if gap := self._gap():
                self._added.append(silence(gap * (PLAYING_RATE // RATE)))
            self._added.append(frame)
            self._count += gap + len(frame) * RATE // PLAYING_RATE
            self._until_s = self._clock()

    @property
    def may_echo(self) -> bool:
        return self._clock() - self._until_s <= MAX_DELAY_S

    def recent(self) -> tuple[Samples, int] | None:
        """The samples up to now and the count of all so far, unless an echo of them would have died away."""
        with self._lock:
            if not self.may_echo:
                return None
            added, gap, count = list(self._added), self._gap(), self._count
            self._added.clear()
        self._samples = join([self._samples, _decimate(join(added), PLAYING_RATE)])[-PLAYED:]
        return join([self._samples[gap:], silence(gap)]), count + gap

    def _gap(self) -> int:
        idle_s = self._clock() - self._until_s
        return int(min(idle_s * RATE, PLAYED)) if idle_s > LATE_S else 0


class EchoDetector:
    """Follows one microphone."""

    def __init__(self, played: Played) -> None:
        self._played = played
        self._heard: deque[Samples] = deque(maxlen=COMPARED * (HEARING_RATE // RATE) // WINDOW_SAMPLES)
        self._count = 0
        self._checks = 0
        self._offset = 0
        self._steady = 0
        self._unconfirmed = 0
        self._path: tuple[int, float] | None = None  # the delay in samples, and the gain

    def is_echo(self, window: Samples, *, voiced: bool) -> bool:
        """Takes every window, in order."""
        self._heard.append(window)
        self._count += len(window) * RATE // HEARING_RATE
        if not voiced or not self._played.may_echo:
            return False
        self._checks += 1
        is_due = self._checks <= EAGER_WINDOWS or (self._steady and not self._path) or self._checks % CHECK_EVERY == 0
        if not (is_due or self._path) or (recent := self._played.recent()) is None:
            return False
        played, played_count = recent
        if is_due:
            self._find_path(played, played_count)
        if self._path is None:
            return False
        delay, gain = self._path
        window = _decimate(window, HEARING_RATE)
        end = len(played) - delay
        source = played[max(0, end - len(window) - REVERB_SAMPLES) : end + JITTER_SAMPLES]
        loudest = np.sqrt(np.convolve(source**2, np.ones(len(window)) / len(window), "valid").max())
        return bool(rms(window) <= LOUDER_THAN_ECHO * gain * loudest)

    def _find_path(self, played: Samples, played_count: int) -> None:
        heard = join([silence(COMPARED), _decimate(join(list(self._heard)), HEARING_RATE)])[-COMPARED:]
        # Keeping only the phase of each frequency makes the peak sharp, whatever the room did to the sound.
        cross = _spectrum(played * PLAYED_TAPER) * _spectrum(heard * HEARD_TAPER).conj()
        strength = np.abs(cross)
        cross *= 1 / (strength + (strength.mean() * 0.01 + 1e-16))
        correlation = np.abs(np.fft.irfft(cross))
        start = int(correlation[: PLAYED - COMPARED + 1].argmax())
        source = played[start : start + COMPARED]
        peak = correlation[start] / (rms(correlation[max(0, start - COMPARED // 2) : start + COMPARED // 2]) + 1e-12)
        if _likeness(source, heard) < MIN_LIKENESS:
            peak = 0
        delay = PLAYED - COMPARED - start
        offset = played_count - delay - self._count
        steady = abs(offset - self._offset) <= STEADY_SAMPLES
        self._offset, self._steady = offset, (self._steady * steady + 1 if peak >= MIN_PEAK else 0)
        if self._steady >= STEADY_WINDOWS:
            gain = rms(heard) / rms(source)
            # The person's own speech can only add to the level, so the estimate falls at once and rises slowly.
            self._path = delay, min(gain, self._path[1] * 1.02) if self._path else gain
            self._unconfirmed = 0
        else:
            self._unconfirmed += 1
            if self._unconfirmed > FORGET_AFTER_CHECKS:
                self._path = None
