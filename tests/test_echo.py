import numpy as np
import pytest

from bot.audio.echo import EchoDetector, Played
from bot.audio.opus import Decoder, Encoder
from bot.audio.pcm import FRAME_SAMPLES, PLAYING_RATE
from bot.audio.vad import SpeechDetector
from tests.speech import spoken

BOT = "The old lighthouse stands on a rocky point, and every evening the keeper climbs the stairs."
PERSON = "Wait, I wanted to ask about something else."


def judge(played, microphone):
    """For each window of speech, after Opus, whether it was taken for echo."""
    clock = [0.0]
    reference = Played(lambda: clock[0])
    echo, speech, encoder, decoder = EchoDetector(reference), SpeechDetector(), Encoder(), Decoder()
    verdicts = []
    for start in range(0, min(len(played), len(microphone)) - FRAME_SAMPLES, FRAME_SAMPLES):
        clock[0], frame = start / PLAYING_RATE, slice(start, start + FRAME_SAMPLES)
        reference.add(played[frame].astype(np.float32))
        for window in speech.feed(decoder.decode(encoder.encode(microphone[frame].astype(np.float32)))):
            is_echo = echo.is_echo(window.samples, voiced=window.voiced)
            verdicts += [is_echo] * window.voiced
    return verdicts


def in_a_room(samples, delay_s, gain, reverb):
    response = np.random.default_rng(0).standard_normal(12_000) * np.exp(-np.arange(12_000) / 2500)
    response *= reverb / np.linalg.norm(response)
    response[0] = 1
    size = 1 << 19
    wet = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response / np.linalg.norm(response), size))
    return np.pad(np.tanh(wet[: len(samples)] * gain * 3) / 3, (int(delay_s * PLAYING_RATE), 0))


@pytest.mark.parametrize("room", [(0.15, 0.3, 0), (0.4, 0.1, 0.7), (0.8, 0.8, 1.5)])
def test_an_echo_is_found_within_a_few_windows(room):
    verdicts = judge(spoken(BOT), in_a_room(spoken(BOT), *room))
    assert len(verdicts) > 80 and all(verdicts[8:])


@pytest.mark.parametrize("kind", ["the same voice", "a tone", "clicks"])
def test_a_person_with_no_loudspeaker_is_never_taken_for_echo(kind):
    seconds = np.arange(4 * PLAYING_RATE) / PLAYING_RATE
    gate = 0.3 * (seconds % 0.7 < 0.6)
    played = {"the same voice": spoken(BOT), "a tone": gate * np.sin(2 * np.pi * 220 * seconds), "clicks": gate}[kind]
    verdicts = judge(played, np.pad(spoken(PERSON), (PLAYING_RATE, 0)))
    assert len(verdicts) > 40 and not any(verdicts)
