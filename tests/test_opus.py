import numpy as np
import pytest

from bot.audio import libopus
from bot.audio.opus import CorruptPacketError, Decoder, Encoder
from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, PLAYING_RATE, Decimator, join, rms, silence
from bot.errors import UserError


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


@pytest.mark.parametrize(
    "frame", [silence(FRAME_SAMPLES - 1), silence(2 * FRAME_SAMPLES), np.zeros(FRAME_SAMPLES, "f2")]
)
def test_only_a_whole_frame_reaches_the_encoder(frame):
    with pytest.raises(ValueError, match="a frame is 960 float32 samples"):
        Encoder().encode(frame)


def test_the_longest_packet_is_decoded_whole_and_earlier_samples_stay_as_they_were():
    decoder = Decoder()
    earlier = decoder.decode(Encoder().encode(tone(440)[:FRAME_SAMPLES]))
    kept = earlier.copy()
    six_frames = bytes([0xF8 | 3, 6]) + b"\xff\xfe" * 6
    assert len(decoder.decode(six_frames)) == HEARING_RATE * 120 // 1000
    assert kept.any() and (earlier == kept).all()


@pytest.mark.parametrize("packet", [b"", bytes([0xF8 | 3]), bytes([0xF8 | 3, 7]) + b"\xff\xfe" * 7])
def test_a_packet_that_is_not_opus_is_refused(packet):
    with pytest.raises(CorruptPacketError):
        Decoder().decode(packet)


def test_a_library_without_opus_is_passed_over_and_having_none_names_the_remedy(monkeypatch):
    places = ["no-such-file", np._core._multiarray_umath.__file__, *libopus._places()]
    monkeypatch.setattr(libopus, "_places", lambda: places)
    assert libopus.load_libopus.__wrapped__().opus_decoder_get_size(1) > 0
    del places[2:]
    with pytest.raises(UserError, match="install your system's libopus"):
        libopus.load_libopus.__wrapped__()
