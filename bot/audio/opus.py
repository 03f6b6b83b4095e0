"""Opus packets to and from samples. A codec's state is a buffer of Python's, so there is nothing to close."""

import ctypes

import numpy as np

from bot.audio.libopus import load_libopus
from bot.audio.pcm import FRAME_SAMPLES, HEARING_RATE, INT16_STEP, PLAYING_RATE, Samples, silence

BITRATE = 64_000
# Of 10. At this bitrate more effort adds about 1 dB to a signal-to-noise ratio of 25, for a third more CPU.
COMPLEXITY = 2
FRAME_COUNT_BITS = 0b11
LONGEST_PACKET_MS = 120
LONGEST_FRAME_BYTES = 1276

# From libopus's opus_defines.h. At this bitrate the general mode codes in the same way, with 4 ms more delay.
_LOW_DELAY = 2051
_SET_BITRATE, _SET_COMPLEXITY, _SET_VBR_CONSTRAINT = 4002, 4010, 4020


class CorruptPacketError(ValueError):
    pass


class Encoder:
    """Encodes 20 ms frames. It lags by a few milliseconds, so a reused one leaks the end of one sound into the next."""

    def __init__(self) -> None:
        self._opus = opus = load_libopus()
        self._state = ctypes.create_string_buffer(opus.opus_encoder_get_size(1))
        self._packet = ctypes.create_string_buffer(LONGEST_FRAME_BYTES)
        _checked(opus.opus_encoder_init(self._state, PLAYING_RATE, 1, _LOW_DELAY))
        for request, value in ((_SET_BITRATE, BITRATE), (_SET_COMPLEXITY, COMPLEXITY), (_SET_VBR_CONSTRAINT, 0)):
            _checked(opus.opus_encoder_ctl(self._state, request, value))

    def encode(self, samples: Samples) -> bytes:
        # libopus would read past the end of anything shorter.
        if samples.shape != (FRAME_SAMPLES,) or samples.dtype != np.float32:
            raise ValueError(f"a frame is {FRAME_SAMPLES} float32 samples, not {samples.shape} of {samples.dtype}")
        size = self._opus.opus_encode_float(
            self._state, samples.tobytes(), FRAME_SAMPLES, self._packet, LONGEST_FRAME_BYTES
        )
        return self._packet.raw[: _checked(size)]


class Decoder:
    """Decodes one sender's packets, in order, to mono samples at `rate`: 8, 12, 16, 24 or 48 kHz."""

    def __init__(self, rate: int = HEARING_RATE) -> None:
        self._opus = opus = load_libopus()
        self._state = ctypes.create_string_buffer(opus.opus_decoder_get_size(1))
        _checked(opus.opus_decoder_init(self._state, rate, 1))
        # Whole numbers, so that no packet can decode to samples beyond full scale.
        self._buffer = (ctypes.c_int16 * (rate * LONGEST_PACKET_MS // 1000))()
        self._decoded = np.frombuffer(memoryview(self._buffer), np.int16)
        self._last_header: int | None = None

    def decode(self, packet: bytes) -> Samples:
        if not packet:
            raise CorruptPacketError("the packet is empty")
        count = self._opus.opus_decode(self._state, packet, len(packet), self._buffer, len(self._buffer), 0)
        if count < 0:
            raise CorruptPacketError(f"libopus gave error {count}")
        self._last_header = packet[0]
        samples = self._decoded[:count].astype(np.float32)
        samples *= INT16_STEP
        return samples

    def conceal(self) -> Samples:
        """Invents one lost frame. libopus does that for a packet that is only a header."""
        if self._last_header is None:
            return silence(0)
        return self.decode(bytes([self._last_header & ~FRAME_COUNT_BITS]))


def _checked(result: int) -> int:
    if result < 0:
        raise ValueError(f"libopus gave error {result}")
    return result
