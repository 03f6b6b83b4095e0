"""Fuzzes the receive path: the RTP parser, the reorder buffer and the Opus decoder.

    pip install atheris
    python -m benchmarks.fuzz_rtp -max_total_time=120

Random bytes never pass authentication, so most inputs are sealed with the right key first. That is the position of
someone in the call, who can put anything at all inside a valid packet.
"""

import sys

import atheris
import numpy as np
from nacl.bindings import crypto_aead_xchacha20poly1305_ietf_encrypt as encrypt

from bot.audio.pcm import HEARING_RATE, Samples

with atheris.instrument_imports(include=["bot.link", "bot.audio.opus"]):
    from bot.link.receiver import Receiver
    from bot.link.status import Reception

KEY = bytes(32)
SSRC, USER_ID = 7, 1
PACKETS_PER_INPUT = 24
# The longest Opus packet is 120 ms, and the resampler may add what it held back.
LONGEST_CHUNK_SAMPLES = HEARING_RATE * 130 // 1000


class Call:
    """The keys of a call without DAVE, the listener, and the clock."""

    transport_key = KEY
    now = 0.0

    def group_members(self) -> list[int]:
        return []

    def decrypt(self, user_id: int, payload: bytes) -> bytes:
        return payload

    def may_hear(self, user_id: int) -> bool:
        return True

    def on_audio(self, user_id: int, samples: Samples) -> None:
        assert samples.dtype == np.float32 and 0 < len(samples) <= LONGEST_CHUNK_SAMPLES
        assert np.isfinite(samples).all()

    def on_undecryptable(self, user_id: int) -> None:
        assert user_id == USER_ID


def next_datagram(source: atheris.FuzzedDataProvider) -> bytes:
    if source.ConsumeIntInRange(0, 3) == 3:
        return bytes(source.ConsumeBytes(source.ConsumeIntInRange(0, 120)))
    flags = 0x80 | source.ConsumeIntInRange(0, 0x3F)
    header = bytes([flags, 120]) + source.ConsumeIntInRange(0, 2**16 - 1).to_bytes(2) + bytes(4) + SSRC.to_bytes(4)
    header += bytes(4 * (flags & 0x0F))
    if flags & 0x10:
        header += b"\xbe\xde" + source.ConsumeBytes(2).rjust(2, b"\0")
    plain = source.ConsumeBytes(source.ConsumeIntInRange(0, 255))
    return header + encrypt(plain, header, bytes(24), KEY) + bytes(4)


def test_one_input(data: bytes) -> None:
    source = atheris.FuzzedDataProvider(data)
    call = Call()
    receiver = Receiver(call, call, Reception(), lambda _user_id, _succeeded: None, lambda: call.now)
    receiver.claim(SSRC, USER_ID)
    for _ in range(PACKETS_PER_INPUT):
        if not source.remaining_bytes():
            break
        call.now += source.ConsumeIntInRange(0, 255) ** 2 / 50_000
        receiver.feed(next_datagram(source))
    call.now += 1
    assert receiver.release() is None


if __name__ == "__main__":
    atheris.Setup(sys.argv, test_one_input)
    atheris.Fuzz()
