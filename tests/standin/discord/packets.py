"""RTP as Discord relays it, and a network that mistreats it."""

import random
import struct
from dataclasses import dataclass

from nacl.bindings import crypto_aead_xchacha20poly1305_ietf_decrypt, crypto_aead_xchacha20poly1305_ietf_encrypt

MODE = "aead_xchacha20_poly1305_rtpsize"
OPUS, VIDEO = 120, 101
SILENCE = b"\xf8\xff\xfe"
DAVE_MARKER = b"\xfa\xfa"


def build(payload, key, nonce, *, ssrc, sequence, timestamp=0, kind=OPUS, extension_words=2, csrcs=0, padding=0):
    """`extension_words=None` leaves the extension out."""
    flags = 0x80 | (0x20 if padding else 0) | (0 if extension_words is None else 0x10) | csrcs
    header = struct.pack(">BBHII", flags, kind, sequence % 2**16, timestamp % 2**32, ssrc) + b"csrc" * csrcs
    if extension_words is not None:
        header += struct.pack(">HH", 0xBEDE, extension_words)
        payload = b"\x32\x11\x22\x33" * extension_words + payload
    if padding:
        payload += bytes(padding - 1) + bytes([padding])
    tail = nonce.to_bytes(4)
    return header + crypto_aead_xchacha20poly1305_ietf_encrypt(payload, header, tail + bytes(20), key) + tail


def read(datagram, key):
    """Gives the source and payload of a packet from the bot, which has a bare header."""
    payload = crypto_aead_xchacha20poly1305_ietf_decrypt(datagram[12:-4], datagram[:12], datagram[-4:] + bytes(20), key)
    return int.from_bytes(datagram[8:12]), payload


@dataclass
class Network:
    """Shares of the packets on their way to the bot. A reordered one is overtaken by its sender's next."""

    loss: float = 0.0
    reordering: float = 0.0
    duplication: float = 0.0
    seed: int = 0

    def __post_init__(self):
        self.lost = self.reordered = self.duplicated = 0
        self._random = random.Random(self.seed)
        self._delayed = {}

    def carry(self, ssrc, datagram):
        """Gives the datagrams that arrive now."""
        overtaken = self._delayed.pop(ssrc, [])
        roll = self._random.random()
        if roll < self.loss:
            self.lost += 1
            return overtaken
        if roll < self.loss + self.reordering and not overtaken:
            self.reordered += 1
            self._delayed[ssrc] = [datagram]
            return []
        if roll >= 1 - self.duplication:
            self.duplicated += 1
            return [datagram, datagram, *overtaken]
        return [datagram, *overtaken]
