"""Whole recordings, to and from files or bytes."""

import io
import math
import wave
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

import av
import numpy as np

from bot.audio.pcm import INT16_STEP, Resampler, Samples, join, resample, silence, to_int16
from bot.errors import UserError

REMEDY = "Use a WAV, MP3, Ogg or M4A recording."
OPTIONS = {
    # With no protocol allowed, a playlist cannot make FFmpeg open other files or addresses.
    "protocol_whitelist": "none",
    # Otherwise it spends milliseconds searching a WAV file for a hidden surround-sound stream.
    "max_probe_packets": "1",
}
PLAIN_RATES = range(8000, 48_001)
# The resampler's filter grows with the rate, so a damaged header could cost seconds and a gigabyte.
HIGHEST_RATE = 768_000


class UnreadableAudioError(UserError):
    pass


def read_audio(path: Path | str, rate: int) -> Samples:
    """Mono samples at `rate`, whatever the file's own rate and channels."""
    try:
        # FFmpeg would take a name with a colon in it for a network address.
        with Path(path).open("rb") as file:
            # FFmpeg would seek to before the start of an empty file, and PyAV would print a traceback for that.
            if not file.peek(1):
                raise UnreadableAudioError(f"{path} is empty. {REMEDY}")
            return decode_audio(file, rate, name=str(path))
    except OSError as error:
        raise UnreadableAudioError(f"Cannot open {path}: {error.strerror}. Check the path. {REMEDY}") from error


def decode_audio(file: BinaryIO, rate: int, *, name: str, stop_after: float = math.inf) -> Samples:
    """It reads no further once it has more than `stop_after` samples, since a small file can hold hours."""
    if isinstance(file, io.BytesIO) and stop_after == math.inf and len(plain := _plain_wav(file.getvalue(), rate)):
        return plain
    resampler, chunks = Resampler(rate), []
    try:
        with av.open(file, "r", metadata_errors="ignore", options=OPTIONS) as container:
            for frame in container.decode(audio=0) if container.streams.audio else ():
                if frame.sample_rate > HIGHEST_RATE:
                    raise ValueError(frame.sample_rate)
                chunks.append(resampler.feed(frame))
                if (stop_after := stop_after - len(chunks[-1])) < 0:
                    break
            samples = join([*chunks, resampler.feed(None)])
    except (av.FFmpegError, OSError, ValueError) as error:
        raise UnreadableAudioError(f"{name} is damaged or is not audio. {REMEDY}") from error
    if not len(samples):
        raise UnreadableAudioError(f"{name} holds no sound. {REMEDY}")
    return np.nan_to_num(samples, posinf=1.0, neginf=-1.0)


def _plain_wav(recording: bytes, rate: int) -> Samples:
    """Empty unless it is 16-bit mono, as speech servers send. FFmpeg takes longer to open that than this to read it."""
    with suppress(wave.Error, EOFError, RuntimeError), wave.open(io.BytesIO(recording)) as wav:
        if (wav.getnchannels(), wav.getsampwidth()) == (1, 2) and wav.getframerate() in PLAIN_RATES:
            data = wav.readframes(wav.getnframes())
            samples = np.multiply(np.frombuffer(data, np.int16, len(data) // 2), INT16_STEP, dtype=np.float32)
            return resample(samples, wav.getframerate(), rate)
    return silence(0)


def encode_wav(samples: Samples, rate: int) -> bytes:
    buffer = io.BytesIO()
    with wave.open(buffer, "wb") as wav:
        wav.setnchannels(1)
        wav.setsampwidth(2)
        wav.setframerate(rate)
        wav.writeframes(to_int16(samples).tobytes())
    return buffer.getvalue()


def write_wav(path: Path | str, samples: Samples, rate: int) -> None:
    try:
        Path(path).write_bytes(encode_wav(samples, rate))
    except OSError as error:
        raise UserError(f"Cannot write {path}: {error.strerror}. Use a folder that you can write to.") from error
