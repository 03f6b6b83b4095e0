"""Datagrams in, each person's 16 kHz audio out. Synchronous, and good for one voice session.

Consent is asked before anything of a person's is decrypted. Bytes that did not decrypt never reach Opus, which would
turn many of them into noise. A bad packet costs that packet and nothing more.
"""

from collections import deque
from collections.abc import Callable
from typing import Protocol

from bot.audio.opus import CorruptPacketError, Decoder
from bot.audio.pcm import FRAME_MS, HEARING_RATE, Samples, silence
from bot.link import rtp
from bot.link.reorder import ReorderBuffer
from bot.link.status import Drop, Reception

# Audio can outrun the message that says whose it is, so packets from an unknown source wait for that message.
UNCLAIMED_S = 2.0
UNCLAIMED_PACKETS = 100
UNCLAIMED_SOURCES = 16
SILENT_FRAME_SAMPLES = HEARING_RATE * FRAME_MS // 1000
# Keeps the place of a packet that arrived with nothing to play, so that it is not waited for or concealed.
NO_AUDIO = b""


class Hearer(Protocol):
    def may_hear(self, user_id: int) -> bool:
        """Asked for every packet, before it is decrypted."""

    def on_audio(self, user_id: int, samples: Samples) -> None:
        """16 kHz, in order, with losses concealed. Nothing arrives while someone is silent."""

    def on_undecryptable(self, user_id: int) -> None: ...


class Keys(Protocol):
    """Read afresh for every packet: the group's keys change whenever someone joins or leaves."""

    @property
    def transport_key(self) -> bytes: ...

    def group_members(self) -> list[int]:
        """The others whose frames only their own key can open."""

    def decrypt(self, user_id: int, payload: bytes) -> bytes | None: ...


class Speaker:
    def __init__(self, user_id: int, clock: Callable[[], float]) -> None:
        self.user_id = user_id
        self.buffer = ReorderBuffer(clock)
        self.decoder = Decoder()
        self.silent = False


class Receiver:
    """`on_decryption(user_id, succeeded)` hears of every frame of sound that it tries to open."""

    def __init__(
        self,
        keys: Keys,
        hearer: Hearer,
        counts: Reception,
        on_decryption: Callable[[int, bool], None],
        clock: Callable[[], float],
    ) -> None:
        self._keys = keys
        self._hearer = hearer
        self._counts = counts
        self._on_decryption = on_decryption
        self._clock = clock
        self._owners: dict[int, int] = {}
        self._speakers: dict[int, Speaker] = {}
        self._unclaimed: dict[int, deque[tuple[float, rtp.Packet]]] = {}

    def claim(self, ssrc: int, user_id: int) -> None:
        if self._owners.get(ssrc) == user_id:
            return
        self.forget(user_id)
        self._speakers.pop(ssrc, None)
        self._owners[ssrc] = user_id
        self._expire_unclaimed()
        for _, packet in self._unclaimed.pop(ssrc, ()):
            self._accept(packet, user_id)

    def forget(self, user_id: int) -> None:
        for ssrc in [ssrc for ssrc, owner in self._owners.items() if owner == user_id]:
            del self._owners[ssrc]
            self._speakers.pop(ssrc, None)

    def feed(self, datagram: bytes) -> float | None:
        """Gives the time at which to call `release`, if this packet has to wait for an earlier one."""
        packet = rtp.parse(datagram)
        if packet is None:
            return None
        self._counts.received += 1
        if (user_id := self._owners.get(packet.ssrc)) is not None:
            self._accept(packet, user_id)
        elif not self._claim_by_key(packet):
            self._keep_unclaimed(packet)
        speaker = self._speakers.get(packet.ssrc)
        return speaker.buffer.deadline if speaker else None

    def release(self) -> float | None:
        """Stops waiting for overdue packets, and gives the time at which to call it again."""
        for ssrc, speaker in list(self._speakers.items()):
            if speaker.buffer.deadline is None:
                continue
            if self._hearer.may_hear(speaker.user_id):
                self._play(speaker, speaker.buffer.release())
            else:
                del self._speakers[ssrc]
        deadlines = (speaker.buffer.deadline for speaker in self._speakers.values())
        return min((deadline for deadline in deadlines if deadline is not None), default=None)

    def _accept(self, packet: rtp.Packet, user_id: int) -> None:
        if not self._hearer.may_hear(user_id):
            self._speakers.pop(packet.ssrc, None)
            self._counts.dropped[Drop.NO_CONSENT] += 1
            return
        try:
            payload = rtp.unseal(packet, self._keys.transport_key)
        except rtp.PacketError as error:
            if error.reason is Drop.WRONG_TRANSPORT_KEY:
                self._undecryptable(user_id, error.reason)
            else:
                self._counts.dropped[error.reason] += 1
            return
        speaker = self._speaker(packet.ssrc, user_id)
        # Checked first, because DAVE refuses a duplicate just as it refuses a wrong key.
        if not speaker.buffer.wants(packet.sequence):
            self._counts.dropped[Drop.LATE_OR_DUPLICATE] += 1
            return
        self._play(speaker, speaker.buffer.push(packet.sequence, self._open(user_id, payload)))

    def _speaker(self, ssrc: int, user_id: int) -> Speaker:
        if ssrc not in self._speakers:
            self._speakers[ssrc] = Speaker(user_id, self._clock)
        return self._speakers[ssrc]

    def _open(self, user_id: int, payload: bytes) -> bytes:
        if not payload:
            self._counts.dropped[Drop.PADDING_ONLY] += 1
            return NO_AUDIO
        if payload == rtp.OPUS_SILENCE:
            return payload
        frame = self._keys.decrypt(user_id, payload)
        if frame is None:
            self._undecryptable(user_id, Drop.UNDECRYPTABLE)
            return NO_AUDIO
        self._on_decryption(user_id, True)
        return frame

    def _undecryptable(self, user_id: int, reason: Drop) -> None:
        self._counts.dropped[reason] += 1
        self._on_decryption(user_id, False)
        self._hearer.on_undecryptable(user_id)

    def _play(self, speaker: Speaker, frames: list[bytes | None]) -> None:
        for frame in frames:
            if frame != NO_AUDIO and len(samples := self._decode(speaker, frame)):
                self._hearer.on_audio(speaker.user_id, samples)

    def _decode(self, speaker: Speaker, frame: bytes | None) -> Samples:
        was_silent, speaker.silent = speaker.silent, frame == rtp.OPUS_SILENCE
        if speaker.silent:
            # One brings the decoder to rest. The others would cost as much as speech, and change nothing.
            if not was_silent:
                speaker.decoder.decode(rtp.OPUS_SILENCE)
            return silence(SILENT_FRAME_SAMPLES)
        if frame is not None:
            try:
                return speaker.decoder.decode(frame)
            except CorruptPacketError:
                self._counts.dropped[Drop.CORRUPT_OPUS] += 1
        self._counts.concealed += 1
        return speaker.decoder.conceal()

    def _claim_by_key(self, packet: rtp.Packet) -> bool:
        """Discord does not always say whose a source is, but only the sender's key opens their frames."""
        known = set(self._owners.values())
        candidates = [user for user in self._keys.group_members() if user not in known and self._hearer.may_hear(user)]
        if not candidates:
            return False
        try:
            payload = rtp.unseal(packet, self._keys.transport_key)
        except rtp.PacketError:
            return False
        for user_id in candidates:
            frame = self._keys.decrypt(user_id, payload)
            # A frame that passes through unchanged was never encrypted, and proves nothing.
            if frame is not None and frame != payload:
                self.claim(packet.ssrc, user_id)
                speaker = self._speaker(packet.ssrc, user_id)
                self._play(speaker, speaker.buffer.push(packet.sequence, frame))
                return True
        return False

    def _keep_unclaimed(self, packet: rtp.Packet) -> None:
        self._expire_unclaimed()
        if packet.ssrc not in self._unclaimed and len(self._unclaimed) >= UNCLAIMED_SOURCES:
            self._counts.dropped[Drop.UNKNOWN_SENDER] += len(self._unclaimed.pop(next(iter(self._unclaimed))))
        waiting = self._unclaimed.setdefault(packet.ssrc, deque(maxlen=UNCLAIMED_PACKETS))
        if len(waiting) == UNCLAIMED_PACKETS:
            self._counts.dropped[Drop.UNKNOWN_SENDER] += 1
        waiting.append((self._clock(), packet))

    def _expire_unclaimed(self) -> None:
        oldest = self._clock() - UNCLAIMED_S
        for ssrc, waiting in list(self._unclaimed.items()):
            while waiting and waiting[0][0] < oldest:
                waiting.popleft()
                self._counts.dropped[Drop.UNKNOWN_SENDER] += 1
            if not waiting:
                del self._unclaimed[ssrc]
