import contextlib
import io

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.audio.files import UnreadableAudioError, decode_audio, encode_wav, read_audio, write_wav
from bot.audio.mp3 import Mp3Decoder
from bot.audio.pcm import PLAYING_RATE, join, rms, silence
from bot.audio.trim import LEAD_SAMPLES, TAIL_SAMPLES, Trimmer, trim
from bot.errors import UserError
from tests.engines.helpers import pitch_hz, seconds
from tests.standin.service import encode, mp3, tone


@pytest.mark.parametrize(
    ("name", "codec", "rate", "layout"),
    [
        ("a.wav", "pcm_u8", 8000, "mono"),
        ("a.wav", "pcm_s24le", 96000, "5.1"),
        ("my take.mp3", "libmp3lame", 44100, "stereo"),
        ("a.ogg", "libopus", 48000, "stereo"),
        ("a.m4a", "aac", 22050, "stereo"),
    ],
)
def test_any_recording_keeps_its_length_pitch_and_level(tmp_path, name, codec, rate, layout):
    wave = (0.3 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype(np.float32)
    frame = av.AudioFrame.from_ndarray(np.tile(wave, (av.AudioLayout(layout).nb_channels, 1)), "fltp", layout)
    frame.sample_rate = rate
    with av.open(str(tmp_path / name), "w") as output:
        stream = output.add_stream(codec, rate=rate, layout=layout)
        output.mux(stream.encode(frame) + stream.encode(None))
    samples = read_audio(tmp_path / name, PLAYING_RATE)
    assert seconds(samples) == pytest.approx(1, abs=0.08)
    assert pitch_hz(samples) == pytest.approx(440, abs=2)
    assert rms(samples) == pytest.approx(rms(wave), rel=0.1)


@pytest.mark.parametrize("content", [b"", b"just some text\n" * 50, b"RIFF\x00\x00\x00\x00WAVE", None])
def test_an_unreadable_recording_names_the_file_and_the_remedy(tmp_path, content):
    path = tmp_path / "question.wav"
    if content is not None:
        path.write_bytes(content)
    with pytest.raises(UnreadableAudioError, match=r"question\.wav.*WAV, MP3"):
        read_audio(path, 16_000)


def test_a_playlist_opens_no_other_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_wav("other.wav", tone("one two"), 24_000)
    (tmp_path / "list.wav").write_text("ffconcat version 1.0\nfile other.wav\n", encoding="utf-8")
    with pytest.raises(UnreadableAudioError):
        read_audio("list.wav", 16_000)


def test_a_written_wav_reads_back(tmp_path):
    write_wav(tmp_path / "reply.wav", tone("one"), 24_000)
    assert read_audio(tmp_path / "reply.wav", 24_000) == pytest.approx(tone("one"), abs=1e-4)
    with pytest.raises(UserError, match="Cannot write"):
        write_wav(tmp_path / "missing" / "reply.wav", tone("one"), 24_000)


def test_mp3_decodes_as_it_arrives_however_it_is_split():
    data = mp3(tone("one two three four"))
    whole, piecewise = Mp3Decoder(), Mp3Decoder()
    parts = [piecewise.feed(data[start : start + 100]) for start in range(0, len(data), 100)]
    assert len(join(parts[:5]))
    assert join([*parts, piecewise.feed(None)]) == pytest.approx(join([whole.feed(data), whole.feed(None)]), abs=1e-5)


@settings(derandomize=True, deadline=None, max_examples=40)
@given(st.lists(st.integers(0, 16_000), max_size=8))
def test_trimming_keeps_inner_pauses_however_the_stream_is_split(cuts):
    sound = np.full(1000, 0.5, np.float32)
    stream = join([silence(5000), sound, silence(4000), sound, silence(5000)])
    trimmer = Trimmer()
    trimmed = join([*(trimmer.feed(part) for part in np.split(stream, sorted(cuts))), trimmer.flush()])
    assert np.array_equal(trimmed, stream[5000 - LEAD_SAMPLES : 11_000 + TAIL_SAMPLES])


def test_silence_trims_to_nothing():
    assert not len(trim(silence(5000)))


@pytest.mark.parametrize("length", [None, b"\xff" * 4, bytes(4)], ids=["whole", "streamed", "unwritten"])
@pytest.mark.parametrize("cut", [0, 1001])
def test_a_wav_in_memory_reads_as_the_same_file_does(tmp_path, length, cut):
    recording = encode(tone("one two"), "wav", "pcm_s16le")
    length_at = recording.index(b"data") + 4
    if length:
        recording = b"RIFF" + length + recording[8:length_at] + length + recording[length_at + 4 :]
    recording = recording[: len(recording) - cut]
    (tmp_path / "a.wav").write_bytes(recording)
    in_memory = decode_audio(io.BytesIO(recording), PLAYING_RATE, name="a server")
    assert in_memory.dtype == np.float32
    assert in_memory == pytest.approx(read_audio(tmp_path / "a.wav", PLAYING_RATE), abs=1e-6)


@given(st.integers(0, 43), st.binary(min_size=1, max_size=4))
@settings(deadline=None, derandomize=True)
def test_a_damaged_wav_header_gives_samples_or_a_clear_error(at, damage):
    recording = encode_wav(tone("one")[:200], 24_000)
    damaged = io.BytesIO(recording[:at] + damage + recording[at + len(damage) :])
    with contextlib.suppress(UnreadableAudioError):
        assert np.isfinite(decode_audio(damaged, PLAYING_RATE, name="a server")).all()


@pytest.mark.parametrize(("codec", "layout"), [("pcm_s16le", "stereo"), ("pcm_u8", "mono"), ("pcm_f32le", "mono")])
def test_a_wav_in_memory_of_another_kind_keeps_its_length_and_pitch(codec, layout):
    frame = av.AudioFrame.from_ndarray(
        np.tile(tone("a b c d"), (av.AudioLayout(layout).nb_channels, 1)), "fltp", layout
    )
    frame.sample_rate = 24_000
    with av.open(recording := io.BytesIO(), "w", format="wav") as output:
        stream = output.add_stream(codec, rate=24_000, layout=layout)
        output.mux(stream.encode(frame) + stream.encode(None))
    samples = decode_audio(io.BytesIO(recording.getvalue()), PLAYING_RATE, name="a server")
    assert (seconds(samples), pitch_hz(samples)) == pytest.approx((1, 220), rel=0.02)


def test_a_damaged_rate_is_refused():
    recording = bytearray(encode_wav(np.zeros(5000, np.float32), 16_000))
    recording[24:28] = (100_000_007).to_bytes(4, "little")
    with pytest.raises(UnreadableAudioError):
        decode_audio(io.BytesIO(recording), 48_000, name="It")
