"""As much of MLS (RFC 9420) as a voice server needs: it signs proposals and finds where a commit ends."""

import hashlib
from typing import NamedTuple

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def vector(data):
    size = len(data)
    if size < 64:
        return size.to_bytes(1) + data
    return ((size | 0x4000).to_bytes(2) if size < 16384 else (size | 0x8000_0000).to_bytes(4)) + data


def labelled(label, data):
    return vector(b"MLS 1.0 " + label) + vector(data)


class Reader:
    def __init__(self, data):
        self.data = data
        self.position = 0

    def take(self, count):
        self.position += count
        if self.position > len(self.data):
            raise ValueError("a truncated MLS message")
        return self.data[self.position - count : self.position]

    def integer(self, size):
        return int.from_bytes(self.take(size))

    def vector(self):
        size = 1 << (self.data[self.position] >> 6)
        return self.take(self.integer(size) & ((1 << (8 * size - 2)) - 1))

    def skip_vectors(self, count):
        for _ in range(count):
            self.vector()

    def leaf_node(self):
        """Gives the user id in its credential."""
        self.skip_vectors(2)
        self.take(2)
        user_id = int.from_bytes(self.vector())
        self.skip_vectors(5)
        source = self.integer(1)
        if source == 1:
            self.take(16)
        self.skip_vectors(3 if source == 3 else 2)
        return user_id


def key_package_owner(package):
    reader = Reader(package)
    reader.take(4)
    reader.vector()
    return reader.leaf_node()


class Commit(NamedTuple):
    epoch: int
    references: list
    message: bytes
    welcome: bytes


def parse_commit(data):
    reader = Reader(data)
    reader.take(4)
    reader.vector()
    epoch = reader.integer(8)
    reader.take(5)
    reader.vector()
    reader.take(1)
    proposals = Reader(reader.vector())
    references = []
    while proposals.position < len(proposals.data):
        proposals.take(1)
        references.append(proposals.vector())
    if reader.integer(1):
        reader.leaf_node()
        reader.vector()
    reader.skip_vectors(3)
    return Commit(epoch, references, data[: reader.position], data[reader.position :])


class Proposal(NamedTuple):
    message: bytes
    reference: bytes


class ExternalSender:
    def __init__(self, channel_id):
        self._group_id = channel_id.to_bytes(8)
        self._key = ec.generate_private_key(ec.SECP256R1())
        point = self._key.public_key().public_bytes(
            serialization.Encoding.X962, serialization.PublicFormat.UncompressedPoint
        )
        self.package = vector(point) + b"\0\1" + vector(b"\0")

    def add(self, epoch, key_package):
        return self._propose(epoch, b"\0\1" + key_package)

    def remove(self, epoch, leaf):
        return self._propose(epoch, b"\0\3" + leaf.to_bytes(4))

    def _propose(self, epoch, proposal):
        body = b"\0\1\0\1" + vector(self._group_id) + epoch.to_bytes(8) + b"\2\0\0\0\0" + vector(b"") + b"\2" + proposal
        message = body + vector(self._key.sign(labelled(b"FramedContentTBS", body), ec.ECDSA(hashes.SHA256())))
        return Proposal(message, hashlib.sha256(labelled(b"Proposal Reference", message[2:])).digest())


def append(proposals):
    """The payload of op 27."""
    return b"\0" + vector(b"".join(proposal.message for proposal in proposals))


def revoke(proposals):
    """The payload of an op 27 that takes proposals back."""
    return b"\1" + vector(b"".join(vector(proposal.reference) for proposal in proposals))
