"""Opus through the libopus inside PyAV, so that no system library is needed."""

import av
import numpy as np

from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, PLAYING_RATE, Decimator, Samples, silence, to_frame

BITRATE = 64_000
FRAME_COUNT_BITS = 0b11


class CorruptPacketError(ValueError):
    pass


class Encoder:
    """Encodes 20 ms frames. It lags by a few milliseconds, so a reused one leaks the end of one sound into the next."""

    def __init__(self) -> None:
        self._codec = av.CodecContext.create("libopus", "w")
        assert isinstance(self._codec, av.AudioCodecContext)
        self._codec.sample_rate = PLAYING_RATE
        self._codec.layout = "mono"
        self._codec.format = "flt"
        self._codec.bit_rate = BITRATE
        # Half the default effort: at this bitrate speech sounds the same, and a call costs less CPU.
        self._codec.options = {"compression_level": "5"}
        self._encode = self._codec.encode
        self._position = 0

    def encode(self, samples: Samples) -> bytes:
        frame = to_frame(samples, PLAYING_RATE)
        frame.pts = self._position
        self._position += FRAME_SAMPLES
        return b"".join(bytes(packet) for packet in self._encode(frame))


class Decoder:
    """Decodes one sender's packets, in order, to mono samples at `rate`, which divides 48 kHz."""

    def __init__(self, rate: int = HEARING_RATE) -> None:
        codec = av.CodecContext.create("libopus", "r")
        assert isinstance(codec, av.AudioCodecContext)
        codec.sample_rate = PLAYING_RATE
        codec.layout = "mono"
        self._codec = codec
        self._decimator = Decimator(PLAYING_RATE // rate)
        self._last_header: int | None = None

    def decode(self, packet: bytes) -> Samples:
        if not packet:
            raise CorruptPacketError("an empty packet would end the stream")
        try:
            frames = self._codec.decode(av.Packet(packet))
        except av.FFmpegError as error:
            raise CorruptPacketError(str(error)) from error
        self._last_header = packet[0]
        decoded = b"".join(bytes(frame.planes[0])[: frame.samples * 2] for frame in frames)
        return self._decimator.feed(np.divide(np.frombuffer(decoded, np.int16), 32768, dtype=np.float32))

    def conceal(self) -> Samples:
        """Invents one lost frame. libopus does that for a packet that is only a header."""
        if self._last_header is None:
            return silence(0)
        return self.decode(bytes([self._last_header & ~FRAME_COUNT_BITS]))
