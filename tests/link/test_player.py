"""The player thread, with a virtual clock for its pacing."""

import threading
from collections import deque

import pytest

from bot.audio.opus import Decoder
from bot.audio.pcm import rms, silence
from bot.link import player
from bot.link.rtp import OPUS_SILENCE
from tests.link.rig import tone


class Stage:
    """The outlet, the source and the clock. A step of the script is a frame, or something to do before the next."""

    can_send = True
    speaking = False
    refusals = 0
    now = 0.0

    def __init__(self):
        self.script, self.sent = deque(), []
        self.done = threading.Event()
        self.player = player.Player(self.next_frame)
        self.player.outlet = self

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        self.now += seconds

    def next_frame(self):
        while self.script and callable(self.script[0]):
            self.script.popleft()()
        return self.script.popleft() if self.script else None

    def send(self, frame):
        if self.refusals:
            self.refusals -= 1
            return False
        self.sent.append((round(self.now * 1000), frame))
        return True

    def set_speaking(self, speaking):
        self.speaking = speaking
        if not speaking:
            self.done.set()

    def play(self, *script):
        """Gives the times and frames of sound."""
        self.done.clear()
        self.sent = []
        self.script.extend(script)
        self.player.wake()
        assert self.done.wait(30)
        assert [frame for _, frame in self.sent[-5:]] == [OPUS_SILENCE] * 5
        return [at for at, _ in self.sent[:-5]], [frame for _, frame in self.sent[:-5]]


@pytest.fixture
def stage(monkeypatch):
    stage = Stage()
    monkeypatch.setattr(player, "time", stage)
    stage.player.start()
    yield stage
    stage.player.stop()
    stage.player.join()


FRAME = tone(500, frames=1)


def test_the_first_frame_leaves_at_once_and_the_rest_on_the_beat(stage):
    times, _ = stage.play(FRAME, lambda: stage.sleep(0.015), FRAME, FRAME)
    assert (times, stage.player.frames_sent, stage.player.late_frames) == ([0, 35, 40], 3, 0)


def test_a_stall_is_counted_and_causes_no_burst(stage):
    times, _ = stage.play(FRAME, lambda: stage.sleep(0.5), FRAME, FRAME, FRAME)
    assert (times, stage.player.late_frames) == ([0, 520, 540, 560], 1)


def test_a_frame_that_could_not_be_encrypted_is_kept(stage):
    stage.refusals = 3
    assert stage.play(FRAME, FRAME)[0] == [60, 80]


def test_one_reply_does_not_leak_into_the_next(stage):
    stage.play(FRAME, FRAME)
    _, frames = stage.play(silence(960))
    assert rms(Decoder().decode(frames[0])) < 1e-4


def test_a_source_that_fails_ends_only_that_reply(stage, caplog):
    stage.play(FRAME, lambda: 1 / 0)
    assert "Playback failed" in caplog.text
    assert "division by zero" not in caplog.text
    assert len(stage.play(FRAME)[1]) == 1


def test_a_wake_up_that_races_with_the_end_is_not_lost(stage):
    assert len(stage.play(FRAME, stage.player.wake, None, FRAME)[1]) == 2
