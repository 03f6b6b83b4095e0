"""Discord's RTP packets under `aead_xchacha20_poly1305_rtpsize`.

    | header | CSRCs | extension preamble | extension body, payload, padding | tag | nonce |
    |<--------- clear, authenticated ---->|<------------ encrypted --------->|

Whatever the bytes, reading them gives a result or a `PacketError`. The sender can be read without decrypting.
"""

import struct
from typing import NamedTuple

# PyNaCl's own wrappers word a dozen error messages on every call, which takes longer than the cipher does.
# discord.py holds PyNaCl to one minor version, so the C functions behind them are as fixed as they are.
from nacl.bindings.crypto_aead import ffi, lib  # type: ignore[attr-defined]

from bot.link.status import Drop

OPUS_SILENCE = b"\xf8\xff\xfe"
OPUS_PAYLOAD_TYPE = 120
VERSION = 2
FIXED_HEADER = struct.Struct(">BBHII")
PADDED, EXTENDED, CSRC_COUNT, PAYLOAD_TYPE = 0x20, 0x10, 0x0F, 0x7F
MARKER = 0x80
WORD_BYTES = 4
TAG_BYTES = 16
NONCE_BYTES = 4
NONCE_FILL = bytes(20)
KEY_BYTES = 32


class PacketError(ValueError):
    def __init__(self, reason: Drop) -> None:
        super().__init__(reason)
        self.reason = reason


class Packet(NamedTuple):
    sequence: int
    ssrc: int
    datagram: bytes


def parse(datagram: bytes) -> Packet | None:
    """Gives None for what else shares the socket: RTCP, video, and replies to discovery and keepalives."""
    if len(datagram) < FIXED_HEADER.size:
        return None
    flags, kind, sequence, _, ssrc = FIXED_HEADER.unpack_from(datagram)
    if flags >> 6 != VERSION or kind & PAYLOAD_TYPE != OPUS_PAYLOAD_TYPE:
        return None
    return Packet(sequence, ssrc, datagram)


def unseal(packet: Packet, key: bytes) -> bytes:
    """Gives the payload, which is empty when the packet was only padding."""
    datagram = packet.datagram
    flags = datagram[0]
    clear = FIXED_HEADER.size + WORD_BYTES * ((flags & CSRC_COUNT) + bool(flags & EXTENDED))
    if len(datagram) < clear + TAG_BYTES + NONCE_BYTES:
        raise PacketError(Drop.MALFORMED)
    plain = decrypt(datagram[clear:-NONCE_BYTES], datagram[:clear], datagram[-NONCE_BYTES:] + NONCE_FILL, key)
    start = WORD_BYTES * int.from_bytes(datagram[clear - 2 : clear]) if flags & EXTENDED else 0
    end = len(plain)
    if flags & PADDED:
        # The last byte counts the padding, itself included, so it cannot be zero.
        if not plain or not plain[-1]:
            raise PacketError(Drop.MALFORMED)
        end -= plain[-1]
    if start > end:
        raise PacketError(Drop.MALFORMED)
    return plain[start:end]


def seal(payload: bytes, key: bytes, *, ssrc: int, index: int, timestamp: int, marker: bool = False) -> bytes:
    """`index` counts the packets sealed with `key`: it gives the sequence number and a nonce that does not repeat."""
    kind = OPUS_PAYLOAD_TYPE | (MARKER if marker else 0)
    header = FIXED_HEADER.pack(VERSION << 6, kind, index % 2**16, timestamp % 2**32, ssrc)
    nonce = (index % 2**32).to_bytes(NONCE_BYTES)
    return header + encrypt(payload, header, nonce + NONCE_FILL, key) + nonce


def decrypt(sealed: bytes, header: bytes, nonce: bytes, key: bytes) -> bytes:
    plain = ffi.new("unsigned char[]", len(sealed) - TAG_BYTES)
    if len(key) != KEY_BYTES or lib.crypto_aead_xchacha20poly1305_ietf_decrypt(
        plain, ffi.NULL, ffi.NULL, sealed, len(sealed), header, len(header), nonce, key
    ):
        raise PacketError(Drop.WRONG_TRANSPORT_KEY)
    return bytes(ffi.buffer(plain))


def encrypt(plain: bytes, header: bytes, nonce: bytes, key: bytes) -> bytes:
    if len(key) != KEY_BYTES:
        raise ValueError(f"a transport key has {KEY_BYTES} bytes, not {len(key)}")
    sealed = ffi.new("unsigned char[]", len(plain) + TAG_BYTES)
    lib.crypto_aead_xchacha20poly1305_ietf_encrypt(
        sealed, ffi.NULL, plain, len(plain), header, len(header), ffi.NULL, nonce, key
    )
    return bytes(ffi.buffer(sealed))
