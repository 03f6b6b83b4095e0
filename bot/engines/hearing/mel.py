"""Whisper's input: a log-mel spectrogram of the audio, padded with silence to a window."""

import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor
from numpy.lib.stride_tricks import sliding_window_view

from bot.audio.pcm import HEARING_RATE, Samples

FFT_SAMPLES = 400
HOP_SAMPLES = 160
SILENT_POWER = 1e-10
RANGE_DECADES = 8.0


class Mel:
    """Gives what faster-whisper's extractor does, but skips the padding and stays on one thread."""

    def __init__(self, bands: int) -> None:
        self._filters = FeatureExtractor(feature_size=bands).mel_filters
        self._taper = np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32)

    def __call__(self, audio: Samples, window_s: int) -> Samples:
        count = window_s * HEARING_RATE // HOP_SAMPLES
        centred = np.pad(np.pad(audio, (0, FFT_SAMPLES)), FFT_SAMPLES // 2, mode="reflect")
        frames = sliding_window_view(centred, FFT_SAMPLES)[::HOP_SAMPLES][:count]
        power = np.abs(np.fft.rfft(frames * self._taper)) ** 2
        mel = np.zeros((len(self._filters), count), np.float32)
        # With `@`, numpy's BLAS would wake its threads, and they spin on the other cores for 100 ms afterwards.
        mel[:, : len(frames)] = np.einsum("bf,tf->bt", self._filters, power)
        level = np.log10(np.maximum(mel, SILENT_POWER))
        scaled: Samples = (np.maximum(level, level.max() - RANGE_DECADES) + 4) / 4
        return scaled
