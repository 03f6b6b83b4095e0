"""Several players at once. The clock is virtual, and moves only when a test lets a beat fall."""

import queue
import threading

import pytest

from bot.link import player
from bot.link.rtp import OPUS_SILENCE
from tests.link.rig import tone

FRAME = tone(500, frames=1)
PATIENCE_S = 30


class Clock:
    now = 0.0

    def __init__(self):
        self.sleepers = queue.SimpleQueue()
        self.runs_free = False

    def monotonic(self):
        return self.now

    def sleep(self, seconds):
        if threading.current_thread().name == "voice-beat" and not self.runs_free:
            self.sleepers.put((self.now + seconds, woken := threading.Event()))
            woken.wait(PATIENCE_S)

    def beat(self, late_s=0.0):
        """Returns once the players have had it."""
        due, woken = self.sleepers.get(timeout=PATIENCE_S)
        self.now = max(self.now, due) + late_s
        woken.set()
        self.sleepers.put(self.sleepers.get(timeout=PATIENCE_S))


class Listener:
    can_send = True
    speaking = False

    def __init__(self, clock):
        self.times, self.threads, self.announced_on = [], [], []
        self.source = lambda: FRAME
        self.closed = threading.Event()
        self.player = player.Player(lambda: self.source())
        self.player.outlet = self
        self._clock = clock

    def send(self, frame):
        if frame != OPUS_SILENCE:
            self.times.append(round(self._clock.now * 1000))
            self.threads.append(threading.current_thread())
        return True

    def set_speaking(self, speaking):
        self.speaking = speaking
        self.announced_on.append(threading.current_thread().name)
        if not speaking:
            self.closed.set()


class Hall:
    def __init__(self, beats):
        self.clock, self.listeners = Clock(), []
        self._beats = beats

    def start(self):
        """Gives a listener whose sound has begun."""
        self.listeners.append(listener := Listener(self.clock))
        listener.player.start()
        listener.player.wake()
        self.wait_until_all_follow()
        return listener

    def wait_until_all_follow(self):
        for _ in range(PATIENCE_S * 1000):
            if sum(map(len, self._beats._groups)) == len(self.listeners):
                return
            threading.Event().wait(0.001)
        raise TimeoutError("a player did not join a beat")


@pytest.fixture
def hall(monkeypatch):
    monkeypatch.setattr(player, "_BEATS", beats := player._Beats())
    hall = Hall(beats)
    monkeypatch.setattr(player, "time", hall.clock)
    yield hall
    for listener in hall.listeners:
        listener.player.stop()
    hall.clock.runs_free = True
    for _ in list(beats._groups):
        hall.clock.sleepers.get(timeout=PATIENCE_S)[1].set()
    for listener in hall.listeners:
        listener.player.join()
    assert beats._groups == []


def test_a_first_frame_does_not_wait_for_the_beat_that_the_rest_share(hall):
    first = hall.start()
    hall.clock.beat()
    hall.clock.now += 0.005
    second = hall.start()
    hall.clock.beat()
    hall.clock.beat()
    assert (first.times, second.times) == ([0, 20, 40, 60], [25, 40, 60])
    assert first.threads[-1] is second.threads[-1]
    # The 5 ms that it gained are given back by its closing silence.
    assert second.player._silence_due == pytest.approx(0.085)


def test_a_newcomer_takes_no_part_in_making_up_for_a_late_beat(hall):
    first = hall.start()
    hall.clock.beat()
    hall.clock.now = 0.085
    second = hall.start()
    for _ in range(4):
        hall.clock.beat()
    assert (first.times, first.player.late_frames) == ([0, 20, 85, 85, 85, 100], 2)
    assert (second.times, second.player.late_frames) == ([85, 100], 0)


def test_a_source_that_fails_does_not_stop_the_others(hall, caplog):
    failing, other = hall.start(), hall.start()
    failing.source = lambda: 1 / 0
    hall.clock.beat()
    hall.clock.beat()
    assert failing.closed.wait(PATIENCE_S) and "Playback failed" in caplog.text
    assert (failing.times, other.times) == ([0], [0, 20, 40])


def test_a_new_session_is_announced_off_the_shared_thread(hall):
    moved, _ = hall.start(), hall.start()
    moved.speaking = False
    hall.clock.beat()
    hall.wait_until_all_follow()
    assert (moved.times, moved.announced_on) == ([0, 20], ["voice-player"] * 2)


def test_only_a_few_players_share_a_beat(hall):
    for _ in range(player.PLAYERS_PER_BEAT + 1):
        hall.start()
    assert [len(group) for group in player._BEATS._groups] == [player.PLAYERS_PER_BEAT, 1]


def test_a_lead_in_that_lost_its_keys_is_finished_off_the_shared_thread(hall):
    resumed, _ = hall.start(), hall.start()
    resumed.player._lead_in_left = 1
    hall.clock.now = 0.02
    hall.clock.beat()
    hall.wait_until_all_follow()
    assert [thread.name for thread in resumed.threads] == ["voice-player"] * 2
