"""The packet parser, against packets built by the stand-in's separate code."""

import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from nacl.bindings import crypto_aead_xchacha20poly1305_ietf_encrypt as encrypt

from bot.link import rtp
from bot.link.status import Drop
from tests.standin.discord import packets

KEY = bytes(range(32))
repeatable = settings(derandomize=True, deadline=None)


def sealed(header, plain):
    return header + encrypt(plain, header, bytes(24), KEY) + bytes(4)


@repeatable
@given(
    payload=st.binary(max_size=200),
    words=st.none() | st.integers(0, 20),
    csrcs=st.integers(0, 15),
    padding=st.integers(0, 255),
)
def test_every_shape_gives_back_its_payload(payload, words, csrcs, padding):
    datagram = packets.build(
        payload, KEY, 9, ssrc=7, sequence=65535, extension_words=words, csrcs=csrcs, padding=padding
    )
    packet = rtp.parse(datagram)
    assert (packet.sequence, packet.ssrc, rtp.unseal(packet, KEY)) == (65535, 7, payload)


@pytest.mark.parametrize(
    "datagram",
    [
        b"",
        bytes(8),
        b"\x80\x78" + bytes(9),
        b"\x81\xc9" + bytes(40),
        b"\x80\x65" + bytes(40),
        b"\0\2\0\x46" + bytes(70),
    ],
    ids=["empty", "keepalive", "short", "rtcp", "video", "discovery"],
)
def test_other_traffic_is_not_audio(datagram):
    assert rtp.parse(datagram) is None


@pytest.mark.parametrize(
    "datagram",
    [
        b"\x9f\x78" + bytes(40),
        sealed(b"\xa0\x78" + bytes(10), b""),
        sealed(b"\xa0\x78" + bytes(10), b"opus\0"),
        sealed(b"\xa0\x78" + bytes(10), b"opus\x06"),
        sealed(b"\x90\x78" + bytes(10) + b"\xbe\xde\xff\xff", b"opus"),
        sealed(b"\xb0\x78" + bytes(10) + b"\xbe\xde\0\1", b"ext.\x02"),
    ],
    ids=["cut short", "no count", "zero padding", "too much padding", "long extension", "padding in the extension"],
)
def test_lengths_that_do_not_add_up(datagram):
    with pytest.raises(rtp.PacketError, match=Drop.MALFORMED):
        rtp.unseal(rtp.parse(datagram), KEY)


def test_no_changed_or_shortened_packet_opens():
    good = packets.build(b"opus", KEY, 1, ssrc=7, sequence=1, padding=3)
    flipped = [good[:at] + bytes([good[at] ^ 1 << bit]) + good[at + 1 :] for at in range(len(good)) for bit in range(8)]
    opened = []
    for packet in filter(None, map(rtp.parse, flipped + [good[:length] for length in range(len(good))])):
        with contextlib.suppress(rtp.PacketError):
            opened.append(rtp.unseal(packet, KEY))
    assert opened == []


def test_sealing_wraps_the_counters_but_not_the_nonce():
    first, later = (rtp.seal(b"opus", KEY, ssrc=7, index=index, timestamp=2**32 + 5) for index in (1, 2**16 + 1))
    assert first[:12] == later[:12] == b"\x80\x78\0\1\0\0\0\5\0\0\0\7"
    assert first[-4:] != later[-4:]
    assert packets.read(later, KEY) == (7, b"opus")


@pytest.mark.parametrize("key", [b"", bytes(31), bytes(33)])
def test_a_key_of_the_wrong_length_never_reaches_the_cipher(key):
    sealed = rtp.seal(b"frame", bytes(32), ssrc=1, index=0, timestamp=0)
    with pytest.raises(rtp.PacketError) as refused:
        rtp.unseal(rtp.parse(sealed), key)
    assert refused.value.reason is Drop.WRONG_TRANSPORT_KEY
    with pytest.raises(ValueError, match="32 bytes"):
        rtp.seal(b"frame", key, ssrc=1, index=0, timestamp=0)
