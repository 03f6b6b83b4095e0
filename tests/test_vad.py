import numpy as np

from bot.audio.pcm import HEARING_RATE, join
from bot.audio.vad import WINDOW_SAMPLES, SpeechDetector
from tests.speech import spoken


def test_speech_ends_where_the_sound_does_and_not_after_the_detectors_hangover():
    speech = spoken("What time is it in Tokyo?", HEARING_RATE)
    room = np.random.default_rng(0).standard_normal(HEARING_RATE).astype(np.float32) * 0.001
    windows = SpeechDetector().feed(join([speech, room]))
    voiced = [index for index, window in enumerate(windows) if window.voiced]
    assert len(voiced) > 30 and voiced[-1] <= len(speech) // WINDOW_SAMPLES
