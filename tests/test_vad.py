import numpy as np
import pytest

from bot.audio.pcm import HEARING_RATE, join, silence
from bot.audio.vad import WINDOW_SAMPLES, SpeechDetector
from tests.speech import spoken


def test_speech_ends_where_the_sound_does_and_not_after_the_detectors_hangover():
    speech = spoken("What time is it in Tokyo?", HEARING_RATE)
    room = np.random.default_rng(0).standard_normal(HEARING_RATE).astype(np.float32) * 0.001
    windows = SpeechDetector().feed(join([speech, room]))
    voiced = [index for index, window in enumerate(windows) if window.voiced]
    assert len(voiced) > 30 and voiced[-1] <= len(speech) // WINDOW_SAMPLES


@pytest.mark.parametrize("text", ["Stop.", "Seven."])
def test_a_quiet_word_is_noticed_at_once_from_someone_who_has_spoken_before(text):
    detector = SpeechDetector()
    detector.feed(spoken("What time is it?", HEARING_RATE))
    detector.restart()
    windows = detector.feed(spoken(text, HEARING_RATE) * np.float32(0.1))
    assert any(window.voiced for window in windows[:3])


def test_a_restart_makes_no_speech_of_silence_or_music():
    seconds = np.arange(2 * HEARING_RATE) / HEARING_RATE
    chord = sum(0.1 * np.sin(2 * np.pi * pitch * seconds) for pitch in (262, 330, 392)).astype(np.float32)
    detector = SpeechDetector()
    for before in (silence(HEARING_RATE), chord, spoken("What time is it?", HEARING_RATE)[:-2000]):
        detector.feed(before)
        detector.restart()
        assert not any(window.voiced for window in detector.feed(chord))
