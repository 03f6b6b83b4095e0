"""Checks that the installed davey can do its job, with no network.

The round trip plays Discord's part in forming a group: it signs the one MLS proposal (RFC 9420) that is needed.
"""

import hashlib
import secrets

import davey

from bot.errors import UserError

TESTED_DAVEY = "0.1.7"
REMEDY = f"Install the tested version with: pip install --force-reinstall davey=={TESTED_DAVEY}"
CHANNEL_ID, SENDER_ID, RECEIVER_ID = 1, 2, 3

# The curve P-256. Signing is done by hand because the bot has no other use for a library that offers it.
# The key signs one proposal and is thrown away, so it has nothing to protect.
PRIME = 2**256 - 2**224 + 2**192 + 2**96 - 1
ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551
Point = tuple[int, int]
GENERATOR = (
    0x6B17D1F2E12C4247F8BCE6E563A440F277037D812DEB33A0F4A13945D898C296,
    0x4FE342E2FE1A7F9B8EE7EB4A7C0F9E162BCE33576B315ECECBB6406837BF51F5,
)


def check_davey() -> None:
    # From 0.2 on, keys stay inactive until this method is called, and discord.py 2.7.1 never calls it.
    if hasattr(davey.DaveSession, "prepare_transition"):
        raise UserError(
            f"davey {davey.__version__} does not work with this discord.py: the bot would join calls, "
            f"hear nothing and not be heard. {REMEDY}"
        )
    probe = [bytes(range(64))]
    if dave_round_trip(probe) != probe:
        raise UserError(f"davey {davey.__version__} garbles voice on this machine. {REMEDY}")


def dave_round_trip(packets: list[bytes]) -> list[bytes]:
    """Encrypts Opus packets as one member of a group and decrypts them as another."""
    try:
        sender, receiver = _form_group()
        return [receiver.decrypt(SENDER_ID, davey.MediaType.audio, sender.encrypt_opus(packet)) for packet in packets]
    except ValueError as error:
        raise UserError(f"davey {davey.__version__} cannot encrypt voice on this machine ({error}). {REMEDY}") from None


def _form_group() -> tuple[davey.DaveSession, davey.DaveSession]:
    secret = 1 + secrets.randbelow(ORDER - 1)
    x, y = _times_generator(secret)
    external_sender = _vector(b"\x04" + x.to_bytes(32) + y.to_bytes(32)) + (1).to_bytes(2) + _vector(b"\0")
    sender = davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, SENDER_ID, CHANNEL_ID)
    receiver = davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, RECEIVER_ID, CHANNEL_ID)
    sender.set_external_sender(external_sender)
    receiver.set_external_sender(external_sender)
    proposal = _propose_adding(receiver.get_serialized_key_package(), secret)
    result = sender.process_proposals(davey.ProposalsOperationType.append, _vector(proposal))
    if result is None or result.welcome is None:
        raise ValueError("no group was formed")
    sender.process_commit(result.commit)
    receiver.process_welcome(result.welcome)
    return sender, receiver


def _propose_adding(key_package: bytes, secret: int) -> bytes:
    body = b"".join(
        (
            b"\0\1\0\1",  # MLS 1.0, a public message
            _vector(CHANNEL_ID.to_bytes(8)),
            bytes(8),  # epoch 0
            b"\2" + bytes(4),  # from the first external sender
            _vector(b""),  # no authenticated data
            b"\2\0\1",  # a proposal, to add
            key_package,
        )
    )
    return body + _vector(_sign(_vector(b"MLS 1.0 FramedContentTBS") + _vector(body), secret))


def _vector(data: bytes) -> bytes:
    return (bytes([len(data)]) if len(data) < 64 else (len(data) | 0x4000).to_bytes(2)) + data


def _sign(message: bytes, secret: int) -> bytes:
    """ECDSA with SHA-256, in DER."""
    nonce = 1 + secrets.randbelow(ORDER - 1)
    r = _times_generator(nonce)[0] % ORDER
    s = pow(nonce, -1, ORDER) * (int.from_bytes(hashlib.sha256(message).digest()) + r * secret) % ORDER
    integers = (value.to_bytes(value.bit_length() // 8 + 1) for value in (r, s))
    body = b"".join(bytes([0x02, len(integer)]) + integer for integer in integers)
    return bytes([0x30, len(body)]) + body


def _times_generator(factor: int) -> Point:
    point = GENERATOR
    for bit in f"{factor:b}"[1:]:
        point = _add(point, point)
        if bit == "1":
            point = _add(point, GENERATOR)
    return point


def _add(a: Point, b: Point) -> Point:
    rise, run = (3 * a[0] ** 2 - 3, 2 * a[1]) if a == b else (b[1] - a[1], b[0] - a[0])
    slope = rise * pow(run, -1, PRIME)
    x = (slope**2 - a[0] - b[0]) % PRIME
    return x, (slope * (a[0] - x) - a[1]) % PRIME
