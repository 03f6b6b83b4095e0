"""One loaded Piper voice: text in, 48 kHz sound out, as soon as it can be played without a break. It blocks."""

import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnxruntime
import piper

from bot.audio.pcm import PLAYING_RATE, Resampler, Samples, join, to_frame
from bot.audio.trim import Trimmer
from bot.engines.local.cache import unloadable

# For a sentence's loudest sample. This leaves room for a loud cue.
LEVEL = 0.7
HIGHEST_LEVEL = 0.85
SAMPLE = "1, 2, 3, 4, 5."  # which a voice reads in its own language
FRAMES_AROUND = 12
FIRST_FRAMES = 32
# Each stretch is made while the one before it plays, so it can be only so much longer.
GROWTH = 1.5
MOST_FRAMES = 128
# Sound that took more than this share of its own length to make would run out while the next stretch is made.
KEEPS_UP_SHARE = 0.4


class PiperSpeaker:
    """Without `streams` it gives each sentence whole, and loads sooner."""

    def __init__(self, file: Path, config: piper.PiperConfig, threads: int, *, streams: bool) -> None:
        networks = None
        try:
            # A voice that reads letters may have no digits to set its level by.
            if streams and config.phoneme_type == piper.PhonemeType.ESPEAK:
                from bot.engines.voices.piper_halves import halves  # onnx is slow to import

                networks = halves(file)
            self._voice = piper.PiperVoice(_session(networks[0] if networks else str(file), threads), config)
            self._decoder = _session(networks[1], threads) if networks else None
        except Exception as error:
            # The errors of onnx and onnxruntime share no base class of their own.
            raise unloadable(file) from error
        self._usual_peak = 0.0
        if self._decoder:
            # A sentence's own peak is not known at its start, so a sample's sets the level.
            frames = next(self._run(SAMPLE, piper.SynthesisConfig(noise_scale=0, noise_w_scale=0)))
            self._usual_peak = max(map(_peak, _stretches(self._decoder, frames)))

    def sentences(self, text: str, rate: float) -> Iterator[Iterator[Samples]]:
        """The sound of each, with no silence before or after it."""
        config = self._voice.config
        if config.phoneme_type == piper.PhonemeType.TEXT:
            # Such a voice reads letters and skips any that it lacks. The Ukrainian one has no capitals.
            text = "".join(letter if letter in config.phoneme_id_map else letter.lower() for letter in text)
        for made in self._run(text, piper.SynthesisConfig(length_scale=config.length_scale / rate)):
            parts = _stretches(self._decoder, made) if self._decoder else iter([made])
            yield _in_time(self._finished(self._levelled(parts)))

    def _run(self, text: str, options: piper.SynthesisConfig) -> Iterator[Samples]:
        """For each sentence, the frames for the decoder or, with no decoder, the sound itself."""
        for phonemes in filter(None, self._voice.phonemize(text)):
            yield np.asarray(self._voice.phoneme_ids_to_audio(self._voice.phonemes_to_ids(phonemes), options))

    def _levelled(self, parts: Iterator[Samples]) -> Iterator[Samples]:
        peak = 0.0
        for part in parts:
            peak = max(peak, _peak(part))
            yield part * np.float32(min(LEVEL / (self._usual_peak or peak), HIGHEST_LEVEL / peak))

    def _finished(self, parts: Iterator[Samples]) -> Iterator[Samples]:
        resampler, trimmer = Resampler(PLAYING_RATE), Trimmer()
        for part in parts:
            yield trimmer.feed(resampler.feed(to_frame(part, self._voice.config.sample_rate)))
        yield join([trimmer.feed(resampler.feed(None)), trimmer.flush()])


def _stretches(decoder: onnxruntime.InferenceSession, frames: Samples) -> Iterator[Samples]:
    """`frames` has a column for each one."""
    [entry] = decoder.get_inputs()
    start, size = 0, FIRST_FRAMES
    while start < frames.shape[1]:
        first = max(0, start - FRAMES_AROUND)
        given = frames[np.newaxis, :, first : start + size + FRAMES_AROUND]
        sound: Samples = decoder.run(None, {entry.name: given})[0].ravel()
        step = len(sound) // given.shape[2]
        yield sound[(start - first) * step : (start - first + size) * step]
        start, size = start + size, min(int(size * GROWTH), MOST_FRAMES)


def _in_time(parts: Iterator[Samples]) -> Iterator[Samples]:
    """On a machine that is too slow to stay ahead of the sound, the sentence comes whole."""
    began_s = time.monotonic()
    first = next(parts)
    if time.monotonic() - began_s < KEEPS_UP_SHARE * len(first) / PLAYING_RATE:
        yield first
        yield from parts
    else:
        yield join([first, *parts])


def _peak(samples: Samples) -> float:
    return max(float(np.abs(samples).max()), 1e-8)


def _session(network: str | bytes, threads: int) -> onnxruntime.InferenceSession:
    # Piper's own loader would take every core.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # Optimising the graph takes a second, and the voice is no quicker for it.
    options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
    # The arena would keep for good the memory that the longest piece needed.
    options.enable_cpu_mem_arena = False
    return onnxruntime.InferenceSession(network, options, providers=["CPUExecutionProvider"])
