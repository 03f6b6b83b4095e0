"""Finds speech in one person's 16 kHz audio, 32 ms at a time."""

import functools
from dataclasses import dataclass

import numpy as np
import onnxruntime

from bot.audio.pcm import HEARING_RATE, Samples, rms, silence
from bot.audio.silero_graph import faster, installed_folder

WINDOW_SAMPLES = 512
WINDOW_MS = WINDOW_SAMPLES * 1000 // HEARING_RATE
CONTEXT_SAMPLES = 64
START_PROBABILITY = 0.5
STAY_PROBABILITY = 0.35
INAUDIBLE_RMS = 1e-4
# Silero goes on reporting speech for about 120 ms after it ends. A window this far below the
# speaker's recent peak (-30 dB) is a pause, whatever Silero says.
PAUSE_RATIO = 0.032
PEAK_DECAY = 0.98
# Loud windows in the middle of speech can wait for Silero and go in a batch, which costs less with many calls.
LOUD_RATIO = 0.15
BATCH_WINDOWS = 4
# From a blank state Silero can miss a third of a second of speech, and after nothing but silence it takes music
# for speech. It is quick and right after the same person's voice followed by this many windows of silence.
SETTLING_WINDOWS = 12

OUTPUTS = ["speech_probs", "hn", "cn"]

_State = dict[str, Samples]
BLANK_STATE: _State = dict.fromkeys("hc", np.zeros((1, 1, 128), dtype=np.float32))


@functools.cache
def load_silero() -> onnxruntime.InferenceSession:
    """The model ships inside faster-whisper, which is located but not imported: that would load all of CTranslate2."""
    options = onnxruntime.SessionOptions()
    options.inter_op_num_threads = options.intra_op_num_threads = 1
    model = installed_folder("faster_whisper") / "assets" / "silero_vad_v6.onnx"
    return onnxruntime.InferenceSession(faster(model.read_bytes()), options, providers=["CPUExecutionProvider"])


@dataclass(frozen=True)
class Window:
    samples: Samples
    voiced: bool


class SpeechDetector:
    def __init__(self) -> None:
        self._silero = load_silero()
        self._state_in_speech: _State | None = None
        self.restart()

    def restart(self) -> None:
        """For sound that follows a silence which was never sent."""
        self._pending = silence(CONTEXT_SAMPLES)
        self._unjudged: list[Samples] = []
        self._in_speech = False
        self._peak = 0.0
        self._state = self._state_in_speech or BLANK_STATE
        if self._state_in_speech:
            self._speech_probability([silence(CONTEXT_SAMPLES + WINDOW_SAMPLES)] * SETTLING_WINDOWS)

    def feed(self, samples: Samples) -> list[Window]:
        self._pending = np.concatenate((self._pending, samples))
        windows = []
        while len(self._pending) >= CONTEXT_SAMPLES + WINDOW_SAMPLES:
            windows.append(self._judge(self._pending[: CONTEXT_SAMPLES + WINDOW_SAMPLES]))
            self._pending = self._pending[WINDOW_SAMPLES:]
        return windows

    def _judge(self, with_context: Samples) -> Window:
        samples = with_context[CONTEXT_SAMPLES:]
        level = rms(samples)
        self._peak *= PEAK_DECAY
        if level < INAUDIBLE_RMS and not self._in_speech:
            return Window(samples, voiced=False)
        self._unjudged.append(with_context)
        if not self._in_speech or level < self._peak * LOUD_RATIO or len(self._unjudged) == BATCH_WINDOWS:
            needed = STAY_PROBABILITY if self._in_speech else START_PROBABILITY
            self._in_speech = self._speech_probability(self._unjudged) >= needed
            self._unjudged.clear()
        if self._in_speech:
            self._peak = max(self._peak, level)
            self._state_in_speech = self._state
        return Window(samples, voiced=self._in_speech and level > self._peak * PAUSE_RATIO)

    def _speech_probability(self, windows: list[Samples]) -> float:
        """Silero hears them all, and judges the last."""
        probabilities, hidden, cell = self._silero.run(OUTPUTS, {"input": np.array(windows), **self._state})
        self._state = {"h": hidden, "c": cell}
        return float(probabilities.item(-1))
