"""Checks that the installed davey can do its job, with no network.

The round trip plays Discord's part in forming a group: it signs the one MLS proposal (RFC 9420) that is needed.
"""

import davey
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from bot.errors import UserError

TESTED_DAVEY = "0.1.7"
REMEDY = f"Install the tested version with: pip install --force-reinstall davey=={TESTED_DAVEY}"
CHANNEL_ID, SENDER_ID, RECEIVER_ID = 1, 2, 3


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
    key = ec.generate_private_key(ec.SECP256R1())
    public_key = key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    external_sender = _vector(public_key) + (1).to_bytes(2) + _vector(b"\0")
    sender = davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, SENDER_ID, CHANNEL_ID)
    receiver = davey.DaveSession(davey.DAVE_PROTOCOL_VERSION, RECEIVER_ID, CHANNEL_ID)
    sender.set_external_sender(external_sender)
    receiver.set_external_sender(external_sender)
    proposal = _propose_adding(receiver.get_serialized_key_package(), key)
    result = sender.process_proposals(davey.ProposalsOperationType.append, _vector(proposal))
    if result is None or result.welcome is None:
        raise ValueError("no group was formed")
    sender.process_commit(result.commit)
    receiver.process_welcome(result.welcome)
    return sender, receiver


def _propose_adding(key_package: bytes, key: ec.EllipticCurvePrivateKey) -> bytes:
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
    return body + _vector(key.sign(_vector(b"MLS 1.0 FramedContentTBS") + _vector(body), ec.ECDSA(SHA256())))


def _vector(data: bytes) -> bytes:
    return (bytes([len(data)]) if len(data) < 64 else (len(data) | 0x4000).to_bytes(2)) + data
