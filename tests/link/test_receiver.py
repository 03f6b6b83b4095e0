"""The receiver's bounds and its respect for consent, on a virtual clock."""

import pytest

from bot.link import receiver, rtp
from bot.link.status import Drop, Reception
from tests.link.rig import SPEECH, Clock, Recorder
from tests.standin.discord import packets

ANA, BEN = 1, 2


class Bench:
    """Also the keys. A frame is "encrypted" by putting its sender's id in front."""

    transport_key = bytes(32)

    def __init__(self):
        self.clock, self.listener, self.counts = Clock(), Recorder(), Reception()
        self.members, self.decrypted = [], []
        self.receiver = receiver.Receiver(self, self.listener, self.counts, lambda *_: None, self.clock)

    def group_members(self):
        return self.members

    def decrypt(self, user_id, payload):
        self.decrypted.append(user_id)
        return payload[1:] if payload[0] == user_id else None

    def feed(self, ssrc, sequence, sender=ANA, frame=SPEECH.packets[0]):
        payload = frame if frame == rtp.OPUS_SILENCE else bytes([sender]) + frame
        return self.receiver.feed(packets.build(payload, self.transport_key, sequence, ssrc=ssrc, sequence=sequence))


@pytest.fixture
def bench():
    return Bench()


def test_silence_frames_arrive_as_zeros_and_are_not_decrypted(bench):
    bench.receiver.claim(10, ANA)
    bench.feed(10, 1)
    bench.feed(10, 2, frame=rtp.OPUS_SILENCE)
    assert (bench.listener.audio[ANA][1].tolist(), bench.decrypted) == ([0.0] * 320, [ANA])


def test_a_run_of_silence_frames_is_decoded_once(bench, monkeypatch):
    decode, decoded = receiver.Decoder.decode, []
    monkeypatch.setattr(receiver.Decoder, "decode", lambda self, frame: decoded.append(frame) or decode(self, frame))
    bench.receiver.claim(10, ANA)
    sound, quiet = SPEECH.packets[0], rtp.OPUS_SILENCE
    for sequence, frame in enumerate([sound, quiet, quiet, quiet, sound, quiet]):
        bench.feed(10, sequence, frame=frame)
    assert decoded == [sound, quiet, sound, quiet]
    assert [len(chunk) for chunk in bench.listener.audio[ANA]] == [320] * 6


def test_a_loss_is_concealed_at_the_deadline(bench):
    bench.receiver.claim(10, ANA)
    assert bench.feed(10, 1) is None
    bench.clock.now = bench.feed(10, 3)
    assert bench.receiver.release() is None
    assert (len(bench.listener.sound(ANA)), bench.counts.concealed) == (3, 1)


def test_nothing_is_decrypted_without_consent(bench, monkeypatch):
    monkeypatch.delattr(rtp, "decrypt")
    bench.members, bench.listener.opted_out = [ANA], {ANA}
    bench.feed(10, 1)
    bench.receiver.claim(10, ANA)
    bench.feed(10, 2)
    assert (bench.decrypted, bench.counts.dropped) == ([], {Drop.NO_CONSENT: 2})


def test_an_unannounced_source_is_not_tried_with_the_key_of_someone_who_opted_out(bench):
    bench.members, bench.listener.opted_out = [ANA, BEN], {ANA}
    bench.feed(10, 1, sender=ANA)
    assert (bench.decrypted, bench.listener.audio) == ([BEN], {})


def test_a_frame_that_was_never_encrypted_identifies_nobody(bench):
    bench.members, bench.decrypt = [ANA], lambda _user_id, payload: payload
    bench.feed(10, 1, frame=rtp.OPUS_SILENCE)
    assert not bench.listener.audio


def test_opting_out_discards_what_was_waiting(bench):
    bench.receiver.claim(10, ANA)
    bench.feed(10, 1)
    bench.clock.now = bench.feed(10, 3)
    bench.listener.opted_out.add(ANA)
    bench.receiver.release()
    assert len(bench.listener.audio[ANA]) == 1


def test_unclaimed_packets_are_bounded_in_number_and_age(bench):
    sources, each = receiver.UNCLAIMED_SOURCES + 4, receiver.UNCLAIMED_PACKETS + 5
    for ssrc in range(sources):
        for sequence in range(each):
            bench.feed(ssrc, sequence)
    kept = sources * each - bench.counts.dropped[Drop.UNKNOWN_SENDER]
    assert kept == receiver.UNCLAIMED_SOURCES * receiver.UNCLAIMED_PACKETS
    bench.clock.now += receiver.UNCLAIMED_S + 1
    bench.receiver.claim(sources - 1, ANA)
    assert (bench.listener.audio, bench.counts.dropped[Drop.UNKNOWN_SENDER]) == ({}, sources * each)


def test_a_source_that_changes_hands_is_not_mixed_up(bench):
    bench.receiver.claim(10, ANA)
    bench.feed(10, 50)
    bench.receiver.forget(ANA)
    bench.feed(10, 1, sender=BEN)
    bench.receiver.claim(10, BEN)
    assert {user: len(chunks) for user, chunks in bench.listener.audio.items()} == {ANA: 1, BEN: 1}
