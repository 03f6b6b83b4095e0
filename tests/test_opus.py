import numpy as np
import pytest

from bot.audio.opus import Decoder, Encoder
from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, PLAYING_RATE, Decimator, join, rms


def tone(hz):
    return (0.3 * np.sin(2 * np.pi * hz * np.arange(PLAYING_RATE) / PLAYING_RATE)).astype(np.float32)


@pytest.mark.parametrize(
    ("hz", "rate", "gain"),
    [(440, HEARING_RATE, 1), (6000, HEARING_RATE, 1), (10_000, HEARING_RATE, 0), (10_000, 48_000, 1)],
)
def test_decoding_keeps_the_level_of_what_fits_and_does_not_fold_the_rest(hz, rate, gain):
    encoder, decoder = Encoder(), Decoder(rate)
    heard = join([decoder.decode(encoder.encode(frame)) for frame in tone(hz).reshape(-1, FRAME_SAMPLES)])
    assert len(heard) == rate and heard.dtype == np.float32
    assert rms(heard[rate // 4 :]) / rms(tone(hz)) == pytest.approx(gain, abs=0.08)


def test_how_a_stream_is_split_does_not_change_its_decimation():
    decimator = Decimator(3)
    parts = [decimator.feed(part) for part in np.split(tone(440), [0, 1, 5, 100, 1001])]
    assert join(parts) == pytest.approx(Decimator(3).feed(tone(440)), abs=1e-6)
